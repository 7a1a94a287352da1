"""From a pack, what it includes and the user's differences, to the index that verdicts read."""

from collections.abc import Iterator
from typing import Protocol

from wordcheck.languages import Language
from wordcheck.packs.category import TABLE_JUDGED, Index, Numbers
from wordcheck.packs.differences import Differences
from wordcheck.packs.format import EntryLine, Pack
from wordcheck.packs.members import (
    EntrySpelling,
    Member,
    has_singular,
    keys_in,
    members_of,
    merged,
    spelling_of,
    without,
)

_PROPER_SHARE = 0.9


class Source(Protocol):
    def included(self, pack: Pack, slug: str) -> Pack: ...

    def differences(self, slug: str) -> Differences: ...


def build_index(pack: Pack, source: Source) -> Index:
    language = pack.language
    gatherer = _Gatherer(source, pack)
    implied = _keys_of(pack.implied, language)
    members = _accepted_first(gatherer.gather(pack), pack, implied)
    entries = merged(members)
    proper = sum(entry.proper for entry in entries) > _PROPER_SHARE * len(entries)

    exact: dict[str, Numbers] = {}
    loose: dict[str, Numbers] = {}
    short_forms: list[str] = []
    for number, entry in enumerate(entries):
        for spelling in entry.spellings:
            _file(exact, spelling.keys, number)
            shortened = _shortened(spelling, implied, language)
            shortened += language.derived_keys(spelling.text, spelling.words)
            short_forms += shortened
            _file(loose, shortened, number)
            _file(loose, language.looser_keys(spelling.text, spelling.words), number)
            if spelling.singular_keys and not proper and has_singular(spelling, language):
                _file(loose, spelling.singular_keys, number)
    for table in (exact, loose):
        for key, numbers in table.items():
            if len(numbers) > 1:
                table[key] = _likeliest_first(key, numbers, entries)

    refused = gatherer.refused_keys(set(exact))
    typo_targets = [key for key in dict.fromkeys([*exact, *short_forms]) if key not in refused]
    by_initial: dict[str, list[str]] = {}
    by_onset: dict[str, tuple[list[str], list[str]]] = {}
    # The shortest come first, so that a search can skip all that are too short or too long.
    heard = zip(typo_targets, language.sounds(typo_targets), strict=True)
    for key, sound in sorted(heard, key=lambda pair: len(pair[1])):
        sounds, keys = by_onset.setdefault(language.habits.onset(sound), ([], []))
        sounds.append(sound)
        keys.append(key)
    for key in sorted(typo_targets, key=len):
        by_initial.setdefault(key[0], []).append(key)

    return Index(
        slug=pack.slug,
        title=pack.title,
        scope=pack.scope,
        language=pack.language_code,
        proper=proper,
        kind=pack.kind,
        open_ended="open" in pack.tags,
        table_judges=TABLE_JUDGED in pack.tags,
        towns=pack.towns,
        size=sum(not entry.arguable for entry in entries),
        spellings=["=".join(each.text for each in entry.spellings) for entry in entries],
        well_known=bytes(entry.well_known for entry in entries),
        exact=exact,
        loose=loose,
        refused=refused,
        own_names=gatherer.own_names(),
        meant=_misspellings(source.differences(pack.slug), exact, language),
        brands=frozenset(at for at, entry in enumerate(entries) if entry.pack.kind == "brands"),
        implied=_followers(pack, members, exact),
        setting=frozenset(_keys_of(pack.setting, language)),
        by_initial=by_initial,
        by_onset=by_onset,
    )


class _Gatherer:
    """Walks the includes. Each pack is read once, which also makes a cycle harmless."""

    def __init__(self, source: Source, top: Pack) -> None:
        self._source = source
        self._top = top
        self._gathered: dict[Pack, list[Member]] = {}
        self._title = self._members([EntryLine((top.title, top.slug))], top)

    def _members(self, lines: list[EntryLine], pack: Pack) -> list[Member]:
        return members_of(lines, pack, self._top.language)

    def gather(self, pack: Pack) -> list[Member]:
        if pack in self._gathered:
            return self._gathered[pack]
        self._gathered[pack] = []
        borrowed = list(self._borrowed(pack))
        if pack is self._top:
            borrowed = without(borrowed, self._title)
        members = self._members(pack.entries, pack)
        arguable = [_as_arguable(member) for member in self._members(pack.arguable, pack)]
        members += arguable + without(borrowed, self._members(pack.refuse, pack) + arguable)
        differences = self._source.differences(pack.slug)
        members += self._members(differences.accept, pack)
        self._gathered[pack] = without(members, self._members(differences.refuse, pack))
        return self._gathered[pack]

    def _borrowed(self, pack: Pack) -> Iterator[Member]:
        seen: set[int] = set()
        for slug, field in pack.borrows_from.items():
            for member in self.gather(self._source.included(pack, slug)):
                if id(member) in seen:
                    continue
                seen.add(id(member))
                if field == "includes":
                    yield member
                elif field == "also_accepts":
                    yield member._replace(well_known=False)
                elif not member.arguable:
                    yield _as_arguable(member)

    def own_names(self) -> frozenset[str]:
        spellings = (spelling for member in self._title for spelling in member.spellings)
        return frozenset(key for each in spellings for key in each.keys + each.singular_keys)

    def refused_keys(self, entry_keys: set[str]) -> frozenset[str]:
        """What must not be read as a plural or typo of something else."""
        top = self._top
        names = self._title + self._members([EntryLine((name,)) for name in top.names], top)
        keys = keys_in(names + self._members(top.refuse, top))
        keys.update(key for name in names for each in name.spellings for key in each.singular_keys)
        ruled_out = keys_in(self._members(self._source.differences(top.slug).refuse, top))
        return frozenset((keys - entry_keys) | ruled_out)


def _accepted_first(members: list[Member], top: Pack, implied: set[str]) -> list[Member]:
    """With the arguable members last, a word that is listed both ways is accepted.

    A borrowed arguable spelling also gives way to an accepted entry's plural or short form:
    "snakes" are snakes before they are sweets, and "ham" is a ham sandwich before it is a meat.
    """
    accepted = [member for member in members if not member.arguable]
    if len(accepted) == len(members):
        return members
    keys = keys_in(accepted)
    spellings = (spelling for member in accepted for spelling in member.spellings)
    short = {key for each in spellings for key in _shortened(each, implied, top.language)} - keys

    def stands(spelling: EntrySpelling, head: bool) -> bool:
        # A head that is a plural stays, and is then merged with its singular.
        return short.isdisjoint(spelling.keys) and (head or keys.isdisjoint(spelling.singular_keys))

    arguable = []
    for member in (each for each in members if each.arguable):
        head, *others = member.spellings
        if member.pack is top:
            arguable.append(member)
        elif stands(head, head=True):
            kept = [head, *(each for each in others if stands(each, head=False))]
            arguable.append(member._replace(spellings=kept))
    return accepted + arguable


def _as_arguable(member: Member) -> Member:
    return member._replace(well_known=False, arguable=True)


def _misspellings(
    differences: Differences, exact: dict[str, Numbers], language: Language
) -> dict[str, str]:
    """A ruling whose entry has since left the pack is passed over."""
    meant: dict[str, str] = {}
    for line in differences.meant:
        right, *wrong = (spelling_of(text, language).keys[0] for text in line.spellings)
        if right in exact:
            meant |= dict.fromkeys(wrong, right)
    return meant


def _file(table: dict[str, Numbers], keys: list[str], number: int) -> None:
    for key in keys:
        numbers = table.get(key, ())
        if number not in numbers:
            table[key] = (*numbers, number)


def _likeliest_first(key: str, numbers: Numbers, entries: list[Member]) -> Numbers:
    def rank(number: int) -> tuple[bool, bool, bool]:
        entry = entries[number]
        return entry.arguable, key not in entry.spellings[0].keys, not entry.well_known

    return tuple(sorted(numbers, key=rank))


def _shortened(spelling: EntrySpelling, implied: set[str], language: Language) -> list[str]:
    """The keys of a spelling without its implied last words: coral, for coral snake."""
    words = spelling.words
    for at in range(len(words) - 1, 0, -1) if implied else ():
        ending = "".join(words[at:])
        if ending in implied or not implied.isdisjoint(language.singulars(ending)):
            return language.keys(words[:at])
    return []


def _followers(
    top: Pack, members: list[Member], exact: dict[str, Numbers]
) -> dict[str, list[frozenset[int]]]:
    """Each last word that may be added, with the entries of each pack that allows it.

    A pack's words share one set, so the work grows with words plus entries, not their product.
    """
    by_pack: dict[Pack, set[int]] = {top: set()}
    for member in members:
        numbers = exact[member.spellings[0].keys[0]]
        by_pack[top].update(numbers)
        by_pack.setdefault(member.pack, set()).update(numbers)
    followers: dict[str, list[frozenset[int]]] = {}
    for pack, entries in by_pack.items():
        if words := [*pack.implied, *pack.endings]:
            shared = frozenset(entries)
            for key in _keys_of(words, top.language):
                followers.setdefault(key, []).append(shared)
    return followers


def _keys_of(texts: list[str], language: Language) -> set[str]:
    return {key for text in texts for key in spelling_of(text, language).keys}
