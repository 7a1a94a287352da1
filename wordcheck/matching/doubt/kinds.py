"""Signs that an answer is a kind of a member: a compound, or a noun in the dictionary."""

from functools import partial

from wordcheck.languages import Answer, Role
from wordcheck.matching.doubt.signs import is_common, unlisted
from wordcheck.matching.forms import is_refused, listed
from wordcheck.matching.reading import Ground, Reading
from wordcheck.packs.category import Category


def compound(answer: Answer, category: Category) -> Reading | None:
    """Nouns before a member: "lab chemist"."""
    found = None if category.index.proper or answer.items else _last_words(answer, category)
    if not found or _is_something_else(answer, found[1].like, category):
        return None
    at, head = found
    before, language = answer.words[:at], answer.language
    # A name may follow a rarer name, as a model follows its maker.
    real = language.is_written if head.like[0].isupper() else partial(is_common, language=language)
    if not all(map(real, before)):
        return None
    if language.describing_run(before[:1]) and not _starts_with_a_kind(answer):
        return None
    if before[-1] in language.joining_words or not language.can_end_a_compound(answer.words[at]):
        return None
    return head._replace(key=answer.key, doubt=Ground.COMPOUND)


def narrowed(answer: Answer, category: Category) -> Reading | None:
    """A member, then which kind of it, in a language that puts them so: "вчитель хімії"."""
    words, language = answer.words, answer.language
    if category.index.proper or answer.items:
        return None
    for at in reversed(range(1, len(words))):
        if language.narrows_a_noun(words[at:]) and not is_refused(answer.part(end=at), category):
            head = listed(answer.part(end=at), category)
            real = all(is_common(word, language) for word in words[at:])
            if head and real and not category.is_arguable(head.numbers[0]):
                like = category.text(head.numbers[0])
                return head._replace(doubt=Ground.COMPOUND, like=like)
    return None


def known_kind(answer: Answer, category: Category) -> Reading | None:
    """What looks like a described member, but is a kind that another pack lists."""
    found = None if category.index.proper else _last_words(answer, category)
    if not found or _is_something_else(answer, found[1].like, category):
        return None
    if any(Role.KIND in answer.language.roles(key) for key in answer.forms):
        return found[1]._replace(key=answer.key, doubt=Ground.KNOWN_KIND)
    return noun_tree(answer, category) or compound(answer, category)


def noun_tree(answer: Answer, category: Category) -> Reading | None:
    """A noun that the dictionary has as a kind of the category, or of one of its members."""
    index = category.index
    for distance, terms in enumerate(_broader_terms(answer)):
        for term in terms:
            if distance and term in index.own_names:
                return unlisted(answer, Ground.NOUN_TREE, category.title.lower())
            # An open pack has toy and furniture, but not every toy or piece of furniture fits it.
            near = distance <= (0 if index.open_ended else 1) and not index.proper
            if near and term in index.exact and not category.is_arguable(index.exact[term][0]):
                return unlisted(answer, Ground.NOUN_TREE, category.text(index.exact[term][0]))
    return None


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


def _starts_with_a_kind(answer: Answer) -> bool:
    """In "white chocolate mousse", white belongs to the chocolate, and describes no member."""
    start = answer.part(end=2)
    known = Role.KIND in start.language.roles(start.key) or start.language.broader_terms(start.key)
    return len(answer.words) > 2 and bool(known)


def _is_something_else(answer: Answer, head: str, category: Category) -> bool:
    """Whether the dictionary has the whole phrase, but not under its last word: "hot dog"."""
    steps = _broader_terms(answer)
    terms = {term for step in steps for term in step}
    expected = {answer.language.word_key(head), answer.words[-1], *category.index.own_names}
    return bool(steps) and terms.isdisjoint(expected) and not noun_tree(answer, category)


def _broader_terms(answer: Answer) -> list[list[str]]:
    keys = (*answer.keys, *answer.singular_keys)
    return next(filter(None, map(answer.language.broader_terms, keys)), [])
