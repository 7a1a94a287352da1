"""English at large, read from lexicons/en/ when it is first needed."""

from functools import cache

from wordcheck.languages.language import Role, Town, Word
from wordcheck.languages.lexicon_files import ROOT, lines_of, pairs, sorted_table, word_list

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
    return Word(
        code[0] == "e", code[0] == "p", code[1] == "d", code[2:].lower(), _is_noun(code[2:])
    )


def _is_noun(classes: str) -> bool:
    """A capital N marks a word that is usually an adjective, but often a noun too."""
    return "N" in classes or ("n" in classes and classes[0] not in "ar")


def is_everyday(word: str) -> bool:
    found = look_up(word)
    return bool(found and found.everyday)


def everyday_words() -> list[str]:
    lines = (FOLDER / "words.tsv").read_text(encoding="utf-8").splitlines()
    return [line.partition("\t")[0] for line in lines if "\te" in line]


def roles(key: str) -> Role:
    return Role(int(sorted_table("en/roles.tsv").get(key) or 0))


def town(key: str) -> Town | None:
    name, _, regions = (sorted_table("en/towns.tsv").get(key) or b"").decode().partition("\t")
    return Town(name or key.capitalize(), regions.split()) if regions else None


def broader_terms(key: str) -> list[list[str]]:
    """Walks kinds.tsv, whose rows give a noun's senses, and a sense's parents and names."""
    table = sorted_table("en/kinds.tsv")
    senses = (table.get(key) or b"").decode().split()
    steps = []
    while senses:
        rows = [(table.get(f"#{sense}") or b"\t").decode().split("\t") for sense in senses]
        steps.append([name for _, names in rows for name in names.split()])
        senses = list(dict.fromkeys(parent for parents, _ in rows for parent in parents.split()))
    return steps


def pronunciation(word: str) -> str:
    return (sorted_table("en/pronunciations.tsv").get(word) or b"").decode()


@cache
def sound_spellings() -> dict[str, dict[str, float]]:
    chances = {}
    for sign, _, *ways in lines_of("en/sound-spellings.txt"):
        weights = {way.partition(":")[0].strip("-"): int(way.partition(":")[2]) for way in ways}
        chances[sign] = {way: weight / sum(weights.values()) for way, weight in weights.items()}
    return chances


def plural(word: str) -> str | None:
    regular = (word + "s", word + "es", word[:-1] + "ies")
    return next(filter(is_everyday, (*regular, _irregular_plurals().get(word, ""))), None)


@cache
def _irregular_plurals() -> dict[str, str]:
    return {one: many for many, ones in pairs("en/plurals.tsv").items() for one in ones.split()}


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
