"""`wordrush serve`: the referee over HTTP, and its page for a phone."""

import io
import os
import sys
from ipaddress import ip_address
from typing import Annotated

import typer

from wordrush.home import user_home

EXAMPLES = """Examples:

wordrush serve

wordrush serve --host 0.0.0.0

wordrush serve --port 9000 --workers 4 --allow-origin https://example.org
"""

PortOption = Annotated[
    int, typer.Option("--port", min=0, max=65535, help="The port; 0 takes any free one.")
]

app = typer.Typer(add_completion=False)


@app.command(epilog=EXAMPLES)
def serve(
    host: Annotated[
        str, typer.Option("--host", help="The address to serve on; 0.0.0.0 lets phones in.")
    ] = "127.0.0.1",
    port: PortOption = 8000,
    workers: Annotated[
        int, typer.Option("--workers", min=1, max=64, help="How many processes serve.")
    ] = 1,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(
            "--allow-origin",
            metavar="ORIGIN",
            help="A site whose pages may call the API, or * for any. Repeat for more.",
        ),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(
            "--allow-host",
            metavar="NAME",
            help="Answer only to this name, localhost and IP addresses. Repeat for more.",
        ),
    ] = None,
) -> None:
    """Serve the referee as an HTTP API, with a page for settling doubts on a phone."""
    from wordcheck.service import as_host, network_addresses, server

    origins = [server.as_origin(origin) for origin in allow_origin or ()]
    hosts = [as_host(name) for name in allow_host or ["*"]]
    with server.listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        announce(bound, port, network_addresses(bound))
        if not server.run(listener, user_home(), origins, hosts, workers):
            raise typer.Exit(1)


def announce(bound: str, port: int, network: list[str]) -> None:
    """`network` holds the addresses at which other devices reach `bound`."""
    from wordcheck.service import url_of

    here = own_url(bound, port)
    typer.echo(f"The referee is at {here}, and its API is described at {here}openapi.json")
    if network:
        first, *others = (url_of(address, port) for address in network)
        typer.echo(f"On a phone on the same network, open {first}")
        print_qr_code(first)
        if others:
            typer.echo(f"If that doesn't answer, try {' or '.join(others)}")
        typer.echo("Anyone on that network can use the referee and read your packs.")
    elif ip_address(bound).is_loopback:
        typer.echo("Only this computer can reach it. To let phones in, add --host 0.0.0.0")
    else:
        typer.echo("This computer is on no network. Join one and start again, to let phones in.")
    typer.echo("Press Ctrl+C to stop.")


def own_url(bound: str, port: int) -> str:
    from wordcheck.service import url_of

    return url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(bound, bound), port)


def print_qr_code(url: str) -> None:
    import segno

    drawn = io.StringIO()
    segno.make_qr(url).terminal(drawn, compact=True)
    try:
        drawn.getvalue().encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return
    # The blocks draw the light squares, so a terminal with dark text would invert the code.
    coloured = not os.environ.get("NO_COLOR")
    for line in drawn.getvalue().splitlines():
        typer.echo(typer.style(line, fg="bright_white", bg="black") if coloured else line)
