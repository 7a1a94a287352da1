"""YAML, read into the values that JSON has."""

import re
from typing import Any

from wordcheck.errors import InputError

YAML_START = re.compile(r"^( *)- [\w-]+: .*\n\1  [\w-]+: ", re.MULTILINE)
"""A record of two fields, by which pasted text is told from a list with bullets."""
_DEEPEST = 20


def parsed_yaml(text: str, name: str) -> Any:
    """Every value stays text, so that "no" and "null" are words. Several documents make a list."""
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        depth = 0
        for event in yaml.parse(text, loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > _DEEPEST:
                raise InputError(f"{name} is nested too deeply to be a list of words.")
            # A few aliases of aliases can stand for billions of words.
            if isinstance(event, yaml.AliasEvent):
                raise InputError(
                    f"{name} has a YAML alias (*{event.anchor}). Write it out in full."
                )
        documents = list(yaml.load_all(text, loader))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise InputError(
            f"{name}, line {mark.line + 1 if mark else 1}: not valid YAML "
            f"({getattr(error, 'problem', 'a control character')}). Mend it, or name the file .txt."
        ) from None
    return documents[0] if len(documents) == 1 else documents
