"""Reads WordNet's database files, as Debian's wordnet-base installs them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_SENSE_KEY_PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_ENDINGS = {
    "n": [("s", ""), ("es", ""), ("ies", "y"), ("men", "man")],
    "v": [("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e")],
    "a": [("er", ""), ("er", "e"), ("est", ""), ("est", "e")],
    "r": [],
}


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.senses: dict[str, dict[str, list[str]]] = {}
        self.irregular: dict[str, dict[str, list[str]]] = {}
        for name, part in PARTS.items():
            self.senses[part] = {row[0]: row[-int(row[2]) :] for row in self._rows(f"index.{name}")}
            self.irregular[part] = {row[0]: row[1:] for row in self._rows(f"{name}.exc")}
        # How often each sense was met in WordNet's tagged corpus.
        self.uses: defaultdict[tuple[str, str], Counter[int]] = defaultdict(Counter)
        for key, sense, count in self._rows("cntlist.rev"):
            lemma, _, rest = key.partition("%")
            self.uses[lemma, _SENSE_KEY_PARTS[rest[0]]][int(sense)] += int(count)

    def _rows(self, name: str) -> Iterator[list[str]]:
        for line in (self.folder / name).read_text(encoding="utf-8").splitlines():
            if not line.startswith(" "):
                yield line.split()

    def notice(self) -> str:
        lines = (self.folder / "data.noun").read_text(encoding="utf-8").splitlines()
        return "".join(
            line.strip().partition(" ")[2].strip() + "\n" for line in lines if line.startswith(" ")
        )

    def lemmas(self, word: str, part: str) -> list[str]:
        """The dictionary forms of `word` as this part of speech."""
        forms = [word, *self.irregular[part].get(word, [])]
        forms += [word.removesuffix(old) + new for old, new in _ENDINGS[part] if word.endswith(old)]
        return [form for form in dict.fromkeys(forms) if form in self.senses[part]]

    def noun_tree(self) -> Iterator[str]:
        """A line for each sense: id, parents, what it is an instance of, usage, words, gloss."""
        for row in self._rows("data.noun"):
            end = 4 + 2 * int(row[3], 16)
            bar = row.index("|")
            pointers = [row[at : at + 2] for at in range(end + 1, bar, 4)]
            words = []
            for word in row[4:end:2]:
                rank = self.senses["n"][word.lower()].index(row[0]) + 1
                words.append(
                    f"{word.replace('_', ' ')}:{rank}:{self.uses[word.lower(), 'n'][rank]}"
                )
            parents, classes, usage = (
                " ".join(str(int(target)) for symbol, target in pointers if symbol == wanted)
                for wanted in ("@", "@i", ";u")
            )
            gloss = " ".join(row[bar + 1 :]).split(";")[0][:100].strip()
            yield "\t".join([str(int(row[0])), parents, classes, usage, "|".join(words), gloss])

    def sentences(self) -> Iterator[str]:
        """Every gloss and example sentence."""
        for name in PARTS:
            for row in self._rows(f"data.{name}"):
                for part in " ".join(row[row.index("|") + 1 :]).split(";"):
                    if " " in (sentence := part.strip(' "')):
                        yield sentence
