"""From a word to its plain forms, and from a noun to its diminutives and feminines."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache

from wordcheck.languages.lexicon_files import lines_of, pairs, word_list
from wordcheck.languages.paradigms import ADJECTIVE, NAME, NOUN, UNCHANGING, VERB, Parse, parses

_LONGEST_SUFFIX = 6


class WordForms:
    """Reads the tables, forms.txt, derived.txt and suffixes.txt of one folder in lexicons/."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self.plain_forms = lru_cache(maxsize=8192)(self._plain_forms)

    def parses(self, word: str) -> tuple[Parse, ...]:
        return self._irregular.get(word, ()) + parses(self._folder, word)

    def _plain_forms(self, word: str) -> list[str]:
        """What `word` is another form of, as a pack would list it."""
        found = self.parses(word)
        singulars = self._rewritten(word, "plural")
        if not found:
            # A word that the dictionary lacks is taken to change as most do.
            guesses = singulars + self._rewritten(word, "case")
            return [guess for guess in guesses if not self.parses(guess)]
        own = {each.word_class for each in found if each.lemma == word}
        if UNCHANGING in own and word not in self._irregular:
            return []
        has_noun = any(each.word_class == NOUN for each in found)
        forms = [each.lemma for each in self._irregular.get(word, ())]
        for lemma, word_class in found:
            if word_class == ADJECTIVE:
                forms += [] if lemma == word else [lemma, *self._rewritten(lemma, "gender")]
            elif word_class == VERB:
                forms += [] if own or has_noun else [lemma]
            # A noun of its own is taken as typed: математика is not a form of математик.
            elif own.isdisjoint((NOUN, word_class)) or (lemma in singulars and word_class != NAME):
                forms.append(lemma)
        return [form for form in dict.fromkeys(forms) if form != word]

    def singulars_of(self, word: str) -> list[str]:
        """Those plain forms that `word` is the regular nominative plural of."""
        return [form for form in self._rewritten(word, "plural") if form in self.plain_forms(word)]

    def derived(self, noun: str, *, in_dictionary: bool) -> list[str]:
        """Its diminutives and feminines: those that the dictionary has, or those freely coined."""
        if not in_dictionary:
            return [each for each in self._rewritten(noun, "coined") if not self.parses(each)]
        regular = self._rewritten(noun, "coined") + self._rewritten(noun, "derived")
        apart = word_list(f"{self._folder}/special-cases.txt", "not-derived")
        real = [word for word in regular if Parse(word, NOUN) in self.parses(word)]
        return [word for word in real if word not in apart] + self._odd_derived.get(noun, [])

    def other_spellings(self, word: str) -> list[str]:
        """The spellings that have `word` as their standard one."""
        return self._by_standard.get(word, [])

    def _rewritten(self, word: str, section: str) -> list[str]:
        rules = _suffix_rules(self._folder, section)
        cuts = range(max(1, len(word) - _LONGEST_SUFFIX), len(word) + 1)
        return [word[:cut] + new for cut in cuts for new in rules.get(word[cut:], ())]

    @cached_property
    def _irregular(self) -> dict[str, tuple[Parse, ...]]:
        lines = lines_of(f"{self._folder}/forms.txt")
        table = _grouped((form, lemma) for lemma, *forms in lines for form in forms)
        return {form: tuple(Parse(each, NOUN) for each in table[form]) for form in table}

    @cached_property
    def _odd_derived(self) -> dict[str, list[str]]:
        return {noun: derived for noun, *derived in lines_of(f"{self._folder}/derived.txt")}

    @cached_property
    def _by_standard(self) -> dict[str, list[str]]:
        spellings = pairs(f"{self._folder}/spellings.tsv")
        return _grouped((standard, other) for other, standard in spellings.items())


@cache
def _suffix_rules(folder: str, section: str) -> dict[str, list[str]]:
    """Each rule is written old>new, or old>one,another."""
    rules = (rule.split(">") for rule in sorted(word_list(f"{folder}/suffixes.txt", section)))
    return _grouped((old, new) for old, news in rules for new in news.split(","))


def _grouped(items: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for key, value in items:
        groups.setdefault(key, []).append(value)
    return groups
