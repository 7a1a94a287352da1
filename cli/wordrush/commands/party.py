"""`wordrush party`: Word Rush in the browser, with everyone on their own phone."""

from ipaddress import ip_address
from threading import Thread
from typing import Annotated

import typer

from wordcheck.messages import any_of
from wordcheck.translation import SOURCE_LANGUAGE
from wordrush.commands.listen import ListenOption, recogniser
from wordrush.commands.options import language_option
from wordrush.commands.serve import PortOption, own_url, print_qr_code
from wordrush.home import user_home
from wordrush.terminal.words import speaking, tr

EXAMPLES = """Examples:

wordrush party

wordrush party --host 127.0.0.1 --port 9001 --no-open --codes B-M --allow-host words.example.org
"""

app = typer.Typer(add_completion=False)


@app.command(epilog=EXAMPLES)
def party(
    host: Annotated[
        str, typer.Option("--host", help="The address to serve on; 127.0.0.1 keeps phones out.")
    ] = "0.0.0.0",
    port: PortOption = 8642,
    no_open: Annotated[
        bool, typer.Option("--no-open", help="Don't open the table page in a browser.")
    ] = False,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="A name to answer to, besides localhost and IP addresses. Repeat for more.",
        ),
    ] = None,
    codes: Annotated[
        str,
        typer.Option(metavar="B-M", help="The first letters of this server's rooms, for a proxy."),
    ] = "B-Z",
    language: Annotated[
        str | None, language_option("the deck, its letter cards, and the table's words.")
    ] = None,
    hear: ListenOption = False,
) -> None:
    """Play Word Rush on everyone's own phone, with this computer as the table."""
    import webbrowser

    from wordcheck.service import as_host, listen, network_addresses, url_of
    from wordrush.web import server
    from wordrush.web.codes import first_letters

    hosts, letters = [as_host(name) for name in allow_host or ()], first_letters(codes)
    with speaking(language or SOURCE_LANGUAGE), listen(host, port) as listener:
        ears = recogniser() if hear else None
        bound, port = listener.getsockname()[:2]

        def announce(code: str, fragment: str) -> None:
            table = f"{own_url(bound, port)}#{fragment}" + (
                f"&language={language}" if language else ""
            )
            # Programs read this line, so it stays English.
            typer.echo(f"Table page: {table}")
            typer.echo(tr("Keep that link to yourself: it opens your packs and your history."))
            _invite(code, bound, [url_of(ip, port) for ip in network_addresses(bound)])
            if ears:
                typer.echo(tr("Press Listen on the table page. Only this computer can listen."))
            typer.echo(tr("Press Ctrl+C to stop."))
            if not no_open:
                # Some browsers don't return until they are closed.
                Thread(target=webbrowser.open, args=[table], daemon=True).start()

        if not server.run(listener, user_home(), hosts, letters, announce, language, ears):
            raise typer.Exit(1)


def _invite(code: str, bound: str, urls: list[str]) -> None:
    if urls:
        first, *others = urls
        typer.echo(
            tr(
                "On each phone, scan this, or open {url} and type the code {code}",
                url=first,
                code=code,
            )
        )
        print_qr_code(f"{first}#room={code}")
        if others:
            typer.echo(tr("If that doesn't answer, try {urls}", urls=any_of(others)))
    elif ip_address(bound).is_loopback:
        typer.echo(
            tr(
                "Only this computer can reach room {code}. To let phones in, leave out --host.",
                code=code,
            )
        )
    else:
        typer.echo(
            tr("This computer is on no network. Join one, or a phone's hotspot, to let phones in.")
        )
