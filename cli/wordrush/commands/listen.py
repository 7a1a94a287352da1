"""What `check --audio` and `--listen` share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from wordcheck import InputError, Referee, Verdict
from wordcheck.messages import Message
from wordcheck.packs.category import card_with_no_pack
from wordcheck.rows import Row
from wordcheck.text import printable
from wordrush.commands.inputs import input_name, opened
from wordrush.home import user_home
from wordrush.terminal.words import worded

if TYPE_CHECKING:
    from wordrush.listening.recogniser import Recogniser
    from wordrush.terminal.rush.listener import Listener

ListenOption = Annotated[
    bool,
    typer.Option("--listen", help="Hear English words through this computer's microphone."),
]


def recogniser() -> "Recogniser":
    from wordrush.listening import load_recogniser

    return load_recogniser(user_home(), _tell)


@contextmanager
def listener(is_wanted: bool) -> Iterator["Listener | None"]:
    """A missing microphone is found out before the model is fetched."""
    if not is_wanted:
        yield None
        return
    from wordrush.listening import require_extra

    require_extra()
    from wordrush.listening.microphone import Microphone
    from wordrush.terminal.rush.listener import listening

    with closing(Microphone()) as microphone:
        microphone.open()
        with listening(recogniser(), microphone) as opened_listener:
            yield opened_listener


def judge_recording(referee: Referee, file: str, row: Row) -> Verdict:
    """Whatever is wrong with the call is said before the model is fetched."""
    from wordrush import listening

    listening.require_extra()
    from wordrush.listening.sound import read_recording
    from wordrush.listening.verdicts import verdict_on

    if not row.card:
        category = referee.shelf.category(row.category)
    elif (card := referee.shelf.card(row.card)).taken:
        category = referee.shelf.by_slug(card.taken.slug)
    else:
        category = card_with_no_pack(card.wording, listening.LANGUAGE)
    if category.language.code != listening.LANGUAGE:
        raise InputError(
            f"The referee hears only English, and {category.title} is in another language. "
            "Type the answer in place of --audio."
        )
    with opened(file) as stream:
        samples = read_recording(stream, input_name(file))
    hearing = recogniser().hear(samples, category, row.letters)
    return verdict_on(hearing, category, row.letters, row.said)


def _tell(message: Message) -> None:
    typer.echo(printable(worded(message)), err=True)
