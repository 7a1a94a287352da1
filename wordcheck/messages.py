"""Words for players, kept as a template with its arguments so that they can be translated."""

from collections.abc import Sequence


class Message:
    """A sentence that is put into words only when it is shown.

    >>> str(Message("{name} wins.", name="Ann"))
    'Ann wins.'
    >>> str(Message("{count} word", "{count} words", count=2))
    '2 words'

    Write the template as a literal, so that it can be extracted. An argument may be another
    message. A second template is the plural, which `count` chooses.
    """

    __slots__ = ("arguments", "plural", "template")

    def __init__(self, template: str, plural: str = "", /, **arguments: object) -> None:
        self.template, self.plural, self.arguments = template, plural, arguments

    def __str__(self) -> str:
        many = self.plural and self.arguments["count"] != 1
        return (self.plural if many else self.template).format_map(self.arguments)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return (self.template, self.arguments) == (other.template, other.arguments)

    def __hash__(self) -> int:
        return hash(self.template)


def any_of(choices: Sequence[str | Message]) -> str | Message:
    """Choices as they are spoken: "C, D or E"."""
    if len(choices) < 2:
        return choices[0] if choices else ""
    return Message("{others} or {last}", others=_with_commas(choices[:-1]), last=choices[-1])


def all_of(items: Sequence[str | Message]) -> str | Message:
    """Items as they are spoken: "Ann, Bo and Cy"."""
    if len(items) < 2:
        return items[0] if items else ""
    return Message("{others} and {last}", others=_with_commas(items[:-1]), last=items[-1])


def _with_commas(items: Sequence[str | Message]) -> str | Message:
    if all(isinstance(item, str) for item in items):
        return ", ".join(map(str, items))
    joined = items[0]
    for item in items[1:]:
        joined = Message("{first}, {second}", first=joined, second=item)
    return joined
