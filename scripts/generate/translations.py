"""Bring the catalogues in wordcheck/locales/ up to date with the source, and compile them.

python scripts/generate/translations.py            lists what is left to translate or mend
python scripts/generate/translations.py --check    writes nothing, and fails on a stale file too
"""

import argparse
import json
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from extraction import ROOT, source_messages
from wordcheck.translation import LANGUAGES, LOCALES, SOURCE_LANGUAGE

TRANSLATED = [code for code in LANGUAGES if code != SOURCE_LANGUAGE]
FOR_PAGES = ROOT / "wordcheck/service/parts/translations.js"
# gettext numbers a language's plural forms in this order, and browsers call them by these names.
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")


class _Compiled(Catalog):
    plural_rule = ""

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        return [("Content-Type", "text/plain; charset=utf-8"), ("Plural-Forms", self.plural_rule)]


def updated(code: str, template: Catalog) -> Catalog:
    """The language's catalogue, with the template's messages and no others."""
    path = LOCALES / f"{code}.po"
    catalogue = Catalog(code, project="wordrush", fuzzy=False, header_comment="# Model-written.")
    if path.exists():
        catalogue = read_po(BytesIO(path.read_bytes()), abort_invalid=True)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


def faults(catalogue: Catalog) -> Iterator[str]:
    for message in catalogue:
        if message.id and (fault := _fault(message, catalogue.num_plurals)):
            place = message.context or message.locations[0][0]
            yield f"{catalogue.locale}.po: {fault}: {message.id!r} ({place})"


def _fault(message: Message, plurals: int) -> str | None:
    forms = _forms(message.string)
    if not all(forms) or len(forms) != (plurals if message.pluralizable else 1):
        return "not translated"
    if message.fuzzy:
        return "fuzzy"
    # Even the first form needs `count`, since in many languages it serves for 21 too.
    wanted = _arguments(_forms(message.id)[-1])
    try:
        return "other arguments" if any(_arguments(form) != wanted for form in forms) else None
    except ValueError:
        return "a stray brace"


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _arguments(template: str) -> set[tuple[str | None, ...]]:
    return {part[1:] for part in Formatter().parse(template) if part[1] is not None}


def files_of(catalogues: dict[str, Catalog]) -> dict[Path, bytes]:
    files = {}
    for code, catalogue in catalogues.items():
        source, compiled = BytesIO(), BytesIO()
        write_po(source, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        write_mo(compiled, _for_python(catalogue))
        files[LOCALES / f"{code}.po"] = source.getvalue()
        files[LOCALES / f"{code}.mo"] = compiled.getvalue()
    pages = {code: _for_pages(catalogue) for code, catalogue in catalogues.items()}
    files[FOR_PAGES] = (
        "// Written by scripts/generate/translations.py, from wordcheck/locales/.\n\n"
        f"export const TRANSLATIONS = {json.dumps(pages, ensure_ascii=False, indent=2)};\n"
    ).encode()
    return files


def _for_python(catalogue: Catalog) -> Catalog:
    """With a header that holds only what gettext needs, so that it changes with the words alone."""
    compiled = _Compiled(catalogue.locale, fuzzy=False)
    compiled.plural_rule = catalogue.plural_forms
    for message in catalogue:
        if message.id and not message.context and not _fault(message, catalogue.num_plurals):
            compiled[message.id] = message
    return compiled


def _for_pages(catalogue: Catalog) -> dict[str, str | dict[str, str]]:
    assert isinstance(catalogue.locale, Locale)
    names = [name for name in PLURAL_FORMS if name in {*catalogue.locale.plural_form.tags, "other"}]
    words: dict[str, str | dict[str, str]] = {}
    for message in catalogue:
        if message.context and not _fault(message, catalogue.num_plurals):
            forms = _forms(message.string)
            # Only fractions have no form of their own in gettext.
            by_name = dict(zip(names, [*forms, forms[-1]], strict=False))
            words[message.context] = by_name if message.pluralizable else forms[0]
    return words


def current_catalogues() -> dict[str, Catalog]:
    template = source_messages()
    return {code: updated(code, template) for code in TRANSLATED}


def stale_files(catalogues: dict[str, Catalog]) -> list[str]:
    """Of the compiled files. A catalogue may be laid out as its translator's editor likes."""
    return [
        f"{path.relative_to(ROOT)} is stale. Run scripts/generate/translations.py."
        for path, content in files_of(catalogues).items()
        if path.suffix != ".po" and (not path.exists() or path.read_bytes() != content)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="Write nothing.")
    is_check, catalogues = parser.parse_args().check, current_catalogues()
    problems = [fault for catalogue in catalogues.values() for fault in faults(catalogue)]
    if is_check:
        problems += stale_files(catalogues)
    else:
        for path, content in files_of(catalogues).items():
            path.write_bytes(content)
    sys.exit("\n".join(problems) or None)


if __name__ == "__main__":
    main()
