"""English at large, read from lexicons/en/ when it is first needed."""

from wordcheck.languages.language import Word
from wordcheck.languages.lexicon_files import ROOT, pairs, sorted_table, word_list

FOLDER = ROOT / "en"


def words_in(name: str) -> frozenset[str]:
    return word_list(f"en/{name}")


def special_cases(kind: str) -> frozenset[str]:
    return word_list("en/special-cases.txt", kind)


def look_up(word: str) -> Word | None:
    """What the dictionaries say of one folded word; None if it is in none of them."""
    found = sorted_table("en/words.tsv").get(word)
    if found is None:
        return None
    code = found.decode()
    return Word(code[0] == "e", code[0] == "p", code[1] == "d", code[2:])


def is_everyday(word: str) -> bool:
    found = look_up(word)
    return bool(found and found.everyday)


def everyday_words() -> list[str]:
    lines = (FOLDER / "words.tsv").read_text(encoding="utf-8").splitlines()
    return [line.partition("\t")[0] for line in lines if "\te" in line]


def zipf(word: str) -> float:
    """How common one folded word is: 3 is once in a million words, 6 once in a thousand."""
    return float(sorted_table("en/familiarity.tsv").get(word) or 0)


def standard_spellings() -> dict[str, str]:
    """Regional spellings and abbreviations, each with the form that stands for them all."""
    return pairs("en/spellings.tsv")


def singulars(word: str) -> list[str]:
    """What `word` could be the plural of. Only a pack can tell which is a real word."""
    forms = pairs("en/plurals.tsv").get(word, "").split()
    if word.endswith("men"):
        forms.append(word[:-3] + "man")
    elif word.endswith("s") and not word.endswith("ss") and len(word) > 2:
        forms.append(word[:-1])
        if word.endswith("ies"):
            forms.append(word[:-3] + "y")
        elif word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
            forms.append(word[:-2])
    elif word.endswith(("mice", "lice", "geese", "teeth", "feet", "children")):
        forms += _compound_singulars(word)
    if word.endswith("ves"):
        forms += _compound_singulars(word)
    return forms


def _compound_singulars(word: str) -> list[str]:
    """A compound takes its last part's plural: fieldmice, bookshelves."""
    irregular = pairs("en/plurals.tsv")
    return [
        word[:at] + singular
        for at in range(2, len(word) - 3)
        for singular in irregular.get(word[at:], "").split()
    ]
