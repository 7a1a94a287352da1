"""Rebuilds lexicons/en/pronunciations.tsv from CMUdict, as Debian's pocketsphinx-en-us has it."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from wordcheck.languages import ENGLISH
from wordcheck.languages.english.lexicon import FOLDER
from wordcheck.languages.lexicon_files import lines_of

DICTIONARY = Path("/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict")
NOTICE = Path("/usr/share/doc/pocketsphinx-en-us/copyright")


def rows(dictionary: Path) -> Iterator[str]:
    """The first pronunciation of each word that the other lexicons know, a sign for each sound."""
    signs = {name: sign for sign, name, *_ in lines_of("en/sound-spellings.txt")}
    for word, *sounds in map(str.split, dictionary.read_text(encoding="utf-8").splitlines()):
        if word.isalpha() and ENGLISH.look_up(word):
            yield f"{word}\t{''.join(signs[sound] for sound in sounds)}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dictionary", type=Path, default=DICTIONARY)
    parser.add_argument("--notice", type=Path, default=NOTICE)
    options = parser.parse_args()
    try:
        table, notice = "".join(sorted(rows(options.dictionary))), options.notice.read_text("utf-8")
    except FileNotFoundError as error:
        raise SystemExit(f"{error.filename} is missing. See lexicons/README.md.") from None
    (FOLDER / "pronunciations.tsv").write_bytes(table.encode())
    # The notice's later parts are about the package's other files.
    (FOLDER / "NOTICE-cmudict.txt").write_bytes(notice.split("\n\n")[1].encode() + b"\n")


if __name__ == "__main__":
    main()
