"""Signs that an answer which the pack lacks may belong all the same.

Each sign needs real words or names, so a made-up string earns nothing.
"""

from functools import partial

from wordcheck.languages import Answer, Language, Phrase, Role
from wordcheck.matching.forms import is_refused, listed
from wordcheck.matching.names import is_region, surname_last
from wordcheck.matching.reading import Ground, Reading
from wordcheck.packs.category import Category
from wordcheck.verdict import Spelling

_LONGEST = 8
"""No sign is looked for in an answer of more words."""
_COMMON_ZIPF = 2.5
_FAMOUS_ZIPF = 4.0
_SHORTEST_CLIP = 4
_LIKE_ENOUGH, _PLAINLY_ALIKE = 0.55, 0.65
_NEAR_MISS_ODDS = -1.0
_NEAR_MISS_ODDS_IN_A_PHRASE = -4.0
_WORLD = "world"


def grounds_for(
    answer: Answer, category: Category, described: Reading | None, spelling: str
) -> Reading | None:
    """The first sign that holds. `described` is the answer's reading as "blue car", if any."""
    if len(answer.words) > _LONGEST or not answer.language.has_dictionary:
        return None
    if category.index.kind == "words":
        return None  # A word has five letters or it doesn't, whatever it means.
    if category.index.kind == "people" and is_known_otherwise(answer):
        return None
    if described:
        # "New Philadelphia" and "streaky bacon" only look like a described member.
        signs = [_full_name, _town, _title, _known_kind]
    else:
        signs = [_full_name, _town, _title, _clipped, _compound, _narrowed, _model, _noun_tree]
        if spelling != Spelling.EXACT:
            signs.insert(0, _near_name)
        # At the lenient level, a better judge of near misses has already said no.
        if spelling == Spelling.FORGIVING:
            signs.append(_near_miss)
    return next(filter(None, (sign(answer, category) for sign in signs)), None)


def for_the_table(answer: Answer) -> Reading | None:
    """On a card with no pack, all but gibberish is unsure."""
    language = answer.language
    if any(map(language.is_gibberish, answer.words)) or len(answer.key) < 2:
        return None
    describers = answer.words[: language.describing_run(answer.words[:-1])]
    fixed = language.roles(answer.key) or language.broader_terms(answer.key)
    return _unlisted(answer, Ground.NO_PACK, "" if fixed else " ".join(describers))


def is_known_otherwise(phrase: Phrase) -> bool:
    """Whether another pack has this name, so that it is no unknown person."""
    return bool(phrase.language.roles(phrase.key) & (Role.PERSON | Role.OTHER_NAME))


def _unlisted(answer: Answer, ground: Ground, like: str = "") -> Reading:
    return Reading(answer.key, (), doubt=ground, like=like)


def _is_common(word: str, language: Language) -> bool:
    return language.look_up(word) is not None or language.zipf(word) >= _COMMON_ZIPF


def _is_ordinary(word: str, language: Language) -> bool:
    """Some town is called Banana or Jordan, but that is seldom what a player means."""
    return language.is_everyday(word) or language.zipf(word) >= _FAMOUS_ZIPF


def _full_name(answer: Answer, category: Category) -> Reading | None:
    """A first name and a surname, among people."""
    words, language = surname_last(answer) or answer.words, answer.language
    if category.index.kind != "people" or not 2 <= len(words) <= 4:
        return None
    if not all(map(language.is_written, words)):
        return None
    first, last = words[0], words[-1]
    first_name = Role.FIRST_NAME in language.roles(first) or len(first) == 1
    surname = Role.SURNAME in language.roles(last)
    # One known half vouches for the other, unless that is an ordinary word in the wrong place.
    likely = (first_name and (surname or not language.is_everyday(last))) or (
        surname and not language.describing_run([first])
    )
    return _unlisted(answer, Ground.FULL_NAME) if likely else None


def _town(answer: Answer, category: Category) -> Reading | None:
    """A town in the gazetteer, perhaps with its region after it."""
    wanted, language = category.index.towns, answer.language
    if not wanted or is_region(answer):
        return None
    if len(answer.words) == 1 and _is_ordinary(answer.key, language):
        return None
    ends = [at for at in range(1, len(answer.words)) if is_region(answer.part(at))]
    for place in (answer, *(answer.part(end=at) for at in ends)):
        for town in filter(None, map(language.town, place.keys)):
            if _WORLD in wanted or not set(wanted).isdisjoint(town.regions):
                return _unlisted(answer, Ground.TOWN, town.name)
    return None


def _title(answer: Answer, category: Category) -> Reading | None:
    """Among films, books or songs, any phrase of real words may be one, but a person is not."""
    language = answer.language
    if category.index.kind != "titles" or language.roles(answer.key):
        return None
    several = len(answer.words) > 1 or answer.with_article
    real = all(_is_common(word, language) for word in answer.words)
    return _unlisted(answer, Ground.TITLE) if several and real and not answer.items else None


def _last_words(answer: Answer, category: Category) -> tuple[int, Reading] | None:
    """Where the longest member at the end of `answer` starts, and that member."""
    for at in range(1, len(answer.words)):
        head = answer.part(at)
        if not category.index.own_names.isdisjoint(head.forms):
            return at, Reading(head.key, (), like=" ".join(head.words))
        reading = None if is_refused(head, category) else listed(head, category)
        if reading:
            number = reading.numbers[0]
            like = category.text(number)
            return None if category.is_arguable(number) else (at, reading._replace(like=like))
    return None


def _compound(answer: Answer, category: Category) -> Reading | None:
    """Nouns before a member: "lab chemist"."""
    found = None if category.index.proper or answer.items else _last_words(answer, category)
    if not found or _is_something_else(answer, found[1].like, category):
        return None
    at, head = found
    before, language = answer.words[:at], answer.language
    # A name may follow a rarer name, as a model follows its maker.
    real = language.is_written if head.like[0].isupper() else partial(_is_common, language=language)
    if not all(map(real, before)):
        return None
    if language.describing_run(before[:1]) and not _starts_with_a_kind(answer):
        return None
    if before[-1] in language.joining_words or not language.can_end_a_compound(answer.words[at]):
        return None
    return head._replace(key=answer.key, doubt=Ground.COMPOUND)


def _narrowed(answer: Answer, category: Category) -> Reading | None:
    """A member, then which kind of it, in a language that puts them so: "вчитель хімії"."""
    words, language = answer.words, answer.language
    if category.index.proper or answer.items:
        return None
    for at in reversed(range(1, len(words))):
        if language.narrows_a_noun(words[at:]) and not is_refused(answer.part(end=at), category):
            head = listed(answer.part(end=at), category)
            real = all(_is_common(word, language) for word in words[at:])
            if head and real and not category.is_arguable(head.numbers[0]):
                like = category.text(head.numbers[0])
                return head._replace(doubt=Ground.COMPOUND, like=like)
    return None


def _starts_with_a_kind(answer: Answer) -> bool:
    """In "white chocolate mousse", white belongs to the chocolate, and describes no member."""
    start = answer.part(end=2)
    known = Role.KIND in start.language.roles(start.key) or start.language.broader_terms(start.key)
    return len(answer.words) > 2 and bool(known)


def _known_kind(answer: Answer, category: Category) -> Reading | None:
    """What looks like a described member, but is a kind that another pack lists."""
    found = None if category.index.proper else _last_words(answer, category)
    if not found or _is_something_else(answer, found[1].like, category):
        return None
    if any(Role.KIND in answer.language.roles(key) for key in answer.forms):
        return found[1]._replace(key=answer.key, doubt=Ground.KNOWN_KIND)
    return _noun_tree(answer, category) or _compound(answer, category)


def _is_something_else(answer: Answer, head: str, category: Category) -> bool:
    """Whether the dictionary has the whole phrase, but not under its last word: "hot dog"."""
    steps = _broader_terms(answer)
    terms = {term for step in steps for term in step}
    expected = {answer.language.word_key(head), answer.words[-1], *category.index.own_names}
    return bool(steps) and terms.isdisjoint(expected) and not _noun_tree(answer, category)


def _broader_terms(answer: Answer) -> list[list[str]]:
    keys = (*answer.keys, *answer.singular_keys)
    return next(filter(None, map(answer.language.broader_terms, keys)), [])


def _noun_tree(answer: Answer, category: Category) -> Reading | None:
    """A noun that the dictionary has as a kind of the category, or of one of its members."""
    index = category.index
    for distance, terms in enumerate(_broader_terms(answer)):
        for term in terms:
            if distance and term in index.own_names:
                return _unlisted(answer, Ground.NOUN_TREE, category.title.lower())
            # An open pack has toy and furniture, but not every toy or piece of furniture fits it.
            near = distance <= (0 if index.open_ended else 1) and not index.proper
            if near and term in index.exact and not category.is_arguable(index.exact[term][0]):
                return _unlisted(answer, Ground.NOUN_TREE, category.text(index.exact[term][0]))
    return None


def _model(answer: Answer, category: Category) -> Reading | None:
    """A make and a model, in a pack that holds makes beside other things: "Ford Kuga"."""
    index, language = category.index, answer.language
    if index.kind or not index.brands or answer.items:
        return None
    for at in range(1, len(answer.words)):
        numbers = index.exact.get(answer.part(end=at).key, ())
        make = bool(numbers) and numbers[0] in index.brands
        if make and all(map(language.is_written, answer.words[at:])):
            return _unlisted(answer, Ground.MODEL, category.text(numbers[0]))
    return None


def _clipped(answer: Answer, category: Category) -> Reading | None:
    """An entry with its last word cut short: "trig", or "early childhood ed"."""
    index, language, last = category.index, answer.language, answer.words[-1]
    if len(answer.words) == 1:
        usual = language.look_up(last) is None and language.zipf(last) >= _COMMON_ZIPF
        if len(last) < _SHORTEST_CLIP or not usual:
            return None
    elif len(last) < 2 or not _is_common(last, language):
        return None
    for key in index.by_initial.get(answer.key[0], ()):
        if key.startswith(answer.key) and key in index.exact:
            numbers = index.exact[key]
            for text in index.spellings[numbers[0]].split("="):
                words = language.split(text)
                if words[:-1] == answer.words[:-1] and words[-1].startswith(last):
                    return Reading(key, numbers[:1], doubt=Ground.CLIPPED, like=text)
    return None


def _near_name(answer: Answer, category: Category) -> Reading | None:
    """A name with one part right, and the other too garbled for the usual search for typos."""
    from rapidfuzz.distance import Indel

    index, language = category.index, answer.language
    if index.kind != "people" or len(answer.words) != 2:
        return None
    first, last = answer.words
    if language.is_written(last):
        return None
    keys = (key for key in index.by_initial.get(first[0], ()) if key.startswith(first + last[0]))
    scored = [(Indel.normalized_similarity(key[len(first) :], last), key) for key in keys]
    likeness, key = max(scored, default=(0.0, ""))
    if likeness < _LIKE_ENOUGH or key not in index.exact:
        return None
    numbers = index.exact[key][:1]
    if likeness >= _PLAINLY_ALIKE:
        return Reading(key, numbers, typo=True)
    return Reading(key, numbers, True, doubt=Ground.NEAR_MISS, like=category.text(numbers[0]))


def _near_miss(answer: Answer, category: Category) -> Reading | None:
    """A typo whose odds fall a little short. One word alone could too easily be made up."""
    from wordcheck.matching.typos import guess

    if all(map(answer.language.look_up, answer.words)):
        return None
    least = _NEAR_MISS_ODDS if len(answer.words) == 1 else _NEAR_MISS_ODDS_IN_A_PHRASE
    for best in guess(answer, category, least)[:1]:
        like = category.text(best.numbers[0])
        return Reading(best.key, best.numbers[:1], True, doubt=Ground.NEAR_MISS, like=like)
    return None
