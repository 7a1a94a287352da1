"""Entry lines with their keys, and the rules for when two lines are one entry."""

from collections.abc import Iterable
from typing import NamedTuple

from wordcheck.languages import Language
from wordcheck.packs.format import EntryLine, Pack


class EntrySpelling(NamedTuple):
    text: str
    words: list[str]
    keys: list[str]
    singular_keys: list[str]


class Member(NamedTuple):
    spellings: list[EntrySpelling]
    well_known: bool
    meant: bool
    proper: bool
    """A proper name, by its capital."""
    among_names: bool
    """In a list that is nearly all proper names."""
    pack: Pack
    number: int
    """Its line in the file."""
    arguable: bool = False

    def own_names(self) -> list[EntrySpelling]:
        """The spellings that point to this entry alone, as a surname does not."""
        full, *others = self.spellings
        if not self.proper or len(full.words) == 1:
            return self.spellings
        return [full, *(other for other in others if not set(other.words) < set(full.words))]


def spelling_of(text: str, language: Language) -> EntrySpelling:
    words = language.split(text)
    singular_keys = [key for each in language.entry_singulars(words) for key in language.keys(each)]
    return EntrySpelling(text, words, language.entry_keys(words), singular_keys)


def has_singular(spelling: EntrySpelling, language: Language) -> bool:
    """A chip is one of chips, but short is not one of shorts, nor blue one of the blues."""
    if len(spelling.words) > 1:
        return True
    found = [word for key in spelling.singular_keys if (word := language.look_up(key))]
    return not found or any(word.noun for word in found)


def members_of(lines: list[EntryLine], pack: Pack, language: Language) -> list[Member]:
    sample = [line.spellings[0] for line in lines[:: len(lines) // 100 + 1]]
    capitalised = len(sample) > 2 and sum(text[:1].isupper() for text in sample) > 0.9 * len(sample)
    # Capitals say nothing in a list of ordinary words written Cat, Dog, Scissors.
    everyday = (language.is_everyday(text.lower()) for text in sample)
    ordinary = capitalised and language.has_dictionary and sum(everyday) > 0.6 * len(sample)
    among_names = capitalised and not ordinary
    members = []
    for line in lines:
        spellings = [spelling_of(text, language) for text in line.spellings]
        if spellings := [spelling for spelling in spellings if spelling.words]:
            proper = not ordinary and spellings[0].text[0].isupper()
            marks = line.well_known, line.meant, proper, among_names
            members.append(Member(spellings, *marks, pack, line.number))
    return members


def keys_in(members: Iterable[Member]) -> set[str]:
    return {key for member in members for spelling in member.spellings for key in spelling.keys}


def without(members: list[Member], refused: list[Member]) -> list[Member]:
    """`members`, less those that are refused in any spelling or number."""
    if not refused:
        return members
    keys = keys_in(refused)
    either_number = keys.union(*(each.singular_keys for one in refused for each in one.spellings))

    def is_refused(member: Member) -> bool:
        if member.proper or member.meant:
            return any(not keys.isdisjoint(name.keys) for name in member.own_names())
        return any(
            not either_number.isdisjoint(name.keys) or not keys.isdisjoint(name.singular_keys)
            for name in member.spellings
        )

    return [member for member in members if not is_refused(member)]


def merged(members: list[Member]) -> list[Member]:
    """One member for each entry, however many lines and includes it came by."""
    entries: list[Member] = []
    by_head: dict[str, int] = {}
    by_name: dict[str, int] = {}
    by_singular: dict[str, int] = {}

    def twin_of(member: Member, names: list[EntrySpelling]) -> int | None:
        # Two lines that share only a later spelling stay apart: CD is a disc and a deposit.
        for name in names:
            known = by_name if name is names[0] else by_head
            for key in name.keys:
                if key in known:
                    return known[key]
        plural_twins = [by_head.get(key) for key in names[0].singular_keys]
        for number in (by_singular.get(names[0].keys[-1]), *plural_twins):
            if number is not None and not differ_by_number(entries[number], member):
                return number
        return None

    for member in members:
        names = member.own_names()
        number = twin_of(member, names)
        if number is None:
            number = len(entries)
            entries.append(member)
        else:
            entries[number] = _joined(entries[number], member)
        for key in names[0].keys:
            by_head.setdefault(key, number)
        for key in names[0].singular_keys:
            by_singular.setdefault(key, number)
        for name in names:
            for key in name.keys:
                by_name.setdefault(key, number)
    return entries


def differ_by_number(one: Member, other: Member) -> bool:
    """Andrea is not Andreas, and an author may mean both glass and glasses."""
    if one.proper and other.proper:
        # In a mixed list, Apple and Apples more likely have their capitals by accident.
        keys = (each.spellings[0].keys[0] for each in (one, other))
        if (
            one.among_names
            or other.among_names
            or not all(map(one.pack.language.is_everyday, keys))
        ):
            return True
    return one.pack is other.pack and (one.meant or other.meant)


def _joined(first: Member, second: Member) -> Member:
    have = [spelling.words for spelling in first.spellings]
    more = [spelling for spelling in second.spellings if spelling.words not in have]
    return first._replace(
        spellings=first.spellings + more, well_known=first.well_known or second.well_known
    )
