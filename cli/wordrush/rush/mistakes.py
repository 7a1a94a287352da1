"""The sentences that refuse a table or a setting. They are kept here, apart from the rules."""

from collections.abc import Iterable

from wordcheck.errors import InputError, PackError
from wordcheck.messages import Message


def out_of_range(setting: str, value: float, least: float, most: float) -> InputError:
    span = Message("from {least:g} to {most:g}", least=least, most=most)
    facts = {"span": span, "value": value}
    sentences = {
        "glass": Message("The glass must be {span} seconds, not {value:g}.", **facts),
        "deal_cost": Message("The deal's cost must be {span} percent, not {value:g}.", **facts),
        "least_sand": Message("The least sand must be {span} seconds, not {value:g}.", **facts),
        "handover": Message("The handover must be {span} seconds, not {value:g}.", **facts),
    }
    return InputError(sentences[setting])


def bad_handicap(name: str, value: float, most: float) -> InputError:
    return InputError(
        Message(
            "{name}'s handicap must be from 1 to {most:g}, not {value:g}.",
            name=name,
            most=most,
            value=value,
        )
    )


def empty_name() -> InputError:
    return InputError(Message("A player's name can't be empty."))


def long_name(name: str, most: int) -> InputError:
    return InputError(
        Message("'{name}…' is too long: use {most} characters.", name=name[:most], most=most)
    )


def unprintable_name(name: str) -> InputError:
    return InputError(
        Message("The name '{name}' has control characters. Leave them out.", name=name)
    )


def same_name(name: str) -> InputError:
    return InputError(
        Message("Two players are called {name}. Give each a different name.", name=name)
    )


def unknown_name(name: str, names: Iterable[str]) -> InputError:
    return InputError(
        Message(
            "Nobody at the table is called {name}. The players are {names}.",
            name=name,
            names=", ".join(names),
        )
    )


def wrong_count(count: int, fewest: int, most: int) -> InputError:
    advice = (
        Message("Add a player or a bot, or play alone with `wordrush practice`.")
        if count < fewest
        else Message("Leave some out, or choose Everyone at once in `wordrush party`.")
    )
    return InputError(
        Message(
            "Word Rush seats {fewest} to {most} players, not {players}. {advice}",
            fewest=fewest,
            most=most,
            players=count,
            advice=advice,
        )
    )


def wrong_letters(most: int) -> InputError:
    return InputError(Message("Give 1 to {most} letters, such as --letters BCD.", most=most))


def several_ways_to_practise() -> InputError:
    return InputError(
        Message("Choose one way to practise: letters or weak spots, the whole list, or meanings.")
    )


def no_meanings() -> InputError:
    return InputError(
        Message(
            "The drill needs a pack with meanings. "
            "Make one from a list with lines such as “Hund - dog”, and choose it."
        )
    )


def empty_pack(slug: str) -> PackError:
    return PackError(Message("The pack {slug} has no entries. Add some to play it.", slug=slug))


def unknown_tag(tag: str, tags: Iterable[str]) -> InputError:
    return InputError(
        Message("No pack has the tag '{tag}'. The tags are: {tags}.", tag=tag, tags=", ".join(tags))
    )


def no_own_packs() -> InputError:
    return InputError(Message("You have no packs of your own yet. See `wordrush pack --help`."))


def no_categories() -> InputError:
    return InputError(Message("That leaves no category to play. Name one with --category."))


def unknown_theme(theme: str, themes: Iterable[str]) -> InputError:
    return InputError(
        Message(
            "There is no theme '{theme}'. The themes are: {themes}.",
            theme=theme,
            themes=", ".join(themes),
        )
    )


def too_many_cards(most: int) -> InputError:
    return InputError(Message("A deck holds at most {most:,} cards. Leave some out.", most=most))


def cards_need_people(wording: str) -> InputError:
    return InputError(
        Message(
            "No pack has “{card}”, so bots can't play it, and it takes two people. "
            "Add a person or another category, or play it alone in practice.",
            card=wording,
        )
    )
