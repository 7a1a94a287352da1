"""What the terminal calls the settings' values and the plain commands, which players also type."""

from wordcheck import Spelling
from wordcheck.messages import Message
from wordrush.rush import Scoring
from wordrush.terminal.keyboard import latin_keys
from wordrush.terminal.words import named


def _by_own_name(*names: Message) -> dict[str, Message]:
    return {name.template: name for name in names}


SCORINGS = {Scoring.LAST_STANDING: Message("last-standing"), Scoring.QUICK: Message("quick")}
SPELLINGS = {
    Spelling.FORGIVING: Message("forgiving"),
    Spelling.EXACT: Message("exact"),
    Spelling.LENIENT: Message("lenient"),
}
THEMES = _by_own_name(
    *(Message("nature"), Message("food"), Message("home"), Message("travel"), Message("people")),
    *(Message("body"), Message("science"), Message("culture"), Message("screen")),
    *(Message("sport"), Message("brands"), Message("words"), Message("open")),
)
COMMANDS = _by_own_name(
    *(Message("/dispute"), Message("/meant"), Message("/keep"), Message("/concede")),
    *(Message("/board"), Message("/pause"), Message("/help"), Message("/quit")),
    *(Message("/end"), Message("/add"), Message("/hint")),
)


def command_for(typed: str) -> str:
    """A command may be translated, or typed on a Cyrillic layout, where the / key gives a dot."""
    same_keys = latin_keys(typed).replace(".", "/", 1)
    return named(typed, COMMANDS) or named(same_keys, COMMANDS) or typed.lower()
