"""`wordrush check`: one answer, or a batch of them."""

import os
import sys
from collections.abc import Mapping
from typing import Annotated

import typer

from wordcheck import InputError, Reason, Referee, Spelling, UserError, Verdict
from wordcheck.rows import Row
from wordcheck.text import printable
from wordcheck.translation import SOURCE_LANGUAGE, speaker
from wordrush.commands.inputs import input_name, opened
from wordrush.commands.options import SpellingOption, complete_category, language_option
from wordrush.home import referee_at, user_home

EXAMPLES = """Examples:

wordrush check "cat" --category animals

wordrush check "jiraffe" --category animals --letters GHK --said goat

wordrush check "brie" --card "Types of cheese"

wordrush check --audio answer.wav --category animals --letters C

wordrush check --batch answers.csv --json

wordrush check --batch class.csv --category week-3 --by Name
"""

MOST_CARDS_NOTED = 200

app = typer.Typer(add_completion=False)


@app.command(epilog=EXAMPLES)
def check(
    answer: Annotated[str | None, typer.Argument(help="The answer, as it was typed.")] = None,
    category: Annotated[
        str,
        typer.Option(
            "--category",
            "-c",
            help="A slug, title or other name.",
            autocompletion=complete_category,
        ),
    ] = "",
    card: Annotated[
        str,
        typer.Option(
            "--card", metavar="WORDING", help="Any card's words. With no pack, a word is unsure."
        ),
    ] = "",
    letters: Annotated[
        str, typer.Option("--letters", "-l", help="The free letters. Without them, any will do.")
    ] = "",
    said: Annotated[
        list[str] | None, typer.Option("--said", "-s", help="A word said before. Repeat for more.")
    ] = None,
    batch: Annotated[
        str | None,
        typer.Option(
            "--batch", metavar="FILE", help="JSON Lines, CSV, TSV or a list; - is standard input."
        ),
    ] = None,
    audio: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="A recording of the answer: WAV or Ogg, up to 30 s."),
    ] = None,
    carry: Annotated[
        list[str] | None,
        typer.Option(
            metavar="COLUMN", help="A batch's column to repeat in its results. Repeat for more."
        ),
    ] = None,
    by: Annotated[
        str | None,
        typer.Option(
            metavar="COLUMN", help="Carry it, and count repeats within each of its values."
        ),
    ] = None,
    spelling: SpellingOption = Spelling.FORGIVING,
    language: Annotated[
        str | None, language_option("the language of the sentence, and of a card with no pack.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print each verdict as JSON.")] = False,
) -> None:
    """Judge an answer. Exits 0 if it is accepted, 1 if refused or unsure, 2 on a wrong call."""
    if audio is not None and (answer, batch) != (None, None):
        raise InputError("--audio is the answer. Give no other answer, and no --batch.")
    if audio is None and (answer is None) == (batch is None):
        raise InputError(
            'Give either an answer or --batch FILE, like: wordrush check "cat" --category animals'
        )
    if batch is None and (carry or by):
        raise InputError("--carry and --by name columns of a batch. Give --batch FILE too.")
    home = user_home()
    referee = referee_at(home)
    row = Row(answer or "", category, letters, tuple(said or ()), card.strip(), language or "")
    if batch is not None:
        raise typer.Exit(_check_batch(referee, batch, row, spelling, as_json, carry or [], by))

    if audio is None:
        verdict = _judged(referee, row.checked(), spelling)
    else:
        from wordrush.commands.listen import judge_recording

        verdict = judge_recording(referee, audio, row.checked())
    if row.card:
        _note_card(referee, row)
    _say(_as_json(verdict.as_dict()) if as_json else _as_text(verdict))
    if verdict.reason is Reason.NOT_IN_CATEGORY and verdict.category and audio is None:
        from wordcheck.packs.refusals import note_refusal

        note_refusal(home, verdict.category, verdict.answer)
    raise typer.Exit(0 if verdict.accepted else 1)


def _check_batch(
    referee: Referee,
    file: str,
    defaults: Row,
    spelling: Spelling,
    as_json: bool,
    carry: list[str],
    by: str | None,
) -> int:
    from wordcheck.inputs import Groups, read_batch

    if defaults.category:
        referee.shelf.find(defaults.checked().category)
    exit_code, cards = 0, set[str]()
    groups, columns = Groups(by or None), list(dict.fromkeys([by, *carry] if by else carry))
    with opened(file) as stream:
        for line, row in read_batch(stream, input_name(file), defaults, _note, columns):
            carried: dict[str, str] = {}
            try:
                if isinstance(row, InputError):
                    raise row
                row = groups.named(row)
                carried = dict(row.carried)
                topic = _topic(referee, row) if by else ""
                verdict = _judged(
                    referee, row._replace(said=row.said + groups.said(topic)), spelling
                )
                groups.keep(topic, verdict)
                if row.card and row.card not in cards and len(cards) < MOST_CARDS_NOTED:
                    cards.add(row.card)
                    _note_card(referee, row)
            except UserError as error:
                exit_code = 2
                if as_json:
                    _say(_as_json({"error": str(error), "line": line}, carried))
                else:
                    typer.echo(f"Error, line {line}: {printable(str(error))}", err=True)
            else:
                if as_json:
                    _say(_as_json(verdict.as_dict(), carried))
                else:
                    cells = "".join(f"{printable(cell)}\t" for cell in carried.values())
                    _say(cells + _as_text(verdict, quote=True))
    return exit_code


def _topic(referee: Referee, row: Row) -> str:
    """The same for every row of one category, by whichever name it is asked for."""
    if row.category:
        return referee.shelf.find(row.category)
    taken = referee.shelf.card(row.card).taken
    return taken.slug if taken else row.card.casefold()


def _judged(referee: Referee, row: Row, spelling: Spelling) -> Verdict:
    return referee.check(
        row.answer,
        row.category,
        row.letters,
        row.said,
        spelling=spelling,
        card=row.card or None,
        language=row.language,
    )


def _note_card(referee: Referee, row: Row) -> None:
    _note(speaker(row.language or SOURCE_LANGUAGE)(referee.shelf.card(row.card).message))


def _note(text: str) -> None:
    typer.echo(f"Note: {printable(text)}", err=True)


def _say(line: str) -> None:
    # Only Typer's echo turns colour codes into what an older Windows console understands.
    if "\x1b" in line:
        typer.echo(line)
    else:
        print(line, flush=True)


def _as_json(fields: Mapping[str, object], carried: dict[str, str] | None = None) -> str:
    import json

    return json.dumps({**fields, "carried": carried} if carried else fields)


def _as_text(verdict: Verdict, *, quote: bool = False) -> str:
    label, colour = ("Accepted", "green") if verdict.accepted else ("Refused", "red")
    if verdict.unsure:
        label, colour = "Unsure", "yellow"
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        label = typer.style(label, fg=colour, bold=True)
    if quote:
        shown = verdict.answer.strip()
        label += f' "{printable(shown[:40])}{"…" * (len(shown) > 40)}"'
    return f"{label}: {verdict.message}"
