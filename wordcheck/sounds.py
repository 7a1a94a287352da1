"""Respelling a key by sound, so that elefant and elephant come out alike."""

import re

from wordcheck.folding import without_accents

# Applied in order to keys that stand between line breaks, which so mark a start and an end.
# Capitals are sounds with no letter of their own: C as in chip, S as in ship, T as in thin.
_SOFT = re.compile(r"c(?=[eiy])")
_SH = re.compile(r"(?<=[a-z])(?:ss|[tsc])i(?=[ao])")
_RESPELLINGS = [
    tuple(rule.replace("^", "\n").replace("$", "\n").split(">"))
    for rule in """
        ^kn>^n ^gn>^n ^pn>^n ^ps>^s ^pt>^t ^wr>^r ^x>^s ^eu>^u mb$>m$ mn$>m$ gue$>g$ que$>k$
        eau>o ight>it ough>o gh>g ph>f wh>w rh>r tch>C chr>kr chl>kl sch>sk ch>C sh>S th>T
        qu>kw q>k c>k x>ks dg>j z>s ay>a ey>i y>i le$>el$
        ee>i ea>i ie>i ei>i oo>u ou>u ew>u ue>u ui>u oa>o ow>o oe>o ai>a ae>e au>o aw>o
        ar$>er$ or$>er$ ur$>er$ ir$>er$ re$>er$
    """.split()  # noqa: SIM905
]
_SILENT_E = re.compile(r"(?<=[a-zA-Z]{2})e(?=s?\n)")
_DOUBLE = re.compile(r"(.)(?=\1)")


def sounds_of(keys: list[str], english: bool) -> list[str]:
    """One sound for each key. A pack's keys go through together, which is far quicker."""
    text = "\n" + "\n".join(keys) + "\n"
    if english:
        text = _SOFT.sub("s", _SH.sub("S", text))
        for written, heard in _RESPELLINGS:
            if written in text:
                text = text.replace(written, heard)
        text = _SILENT_E.sub("", text)
    else:
        # Keyboards without accents give Bär as Bar or Baer.
        text = without_accents(text).replace("ae", "a").replace("oe", "o").replace("ue", "u")
    return _DOUBLE.sub("", text)[1:-1].split("\n") if keys else []


_UNSAYABLE = re.compile(
    "^(?![bcfgkps]l|[bcdfgkptw]r|[cgkprstwz]h|[dkst]w|s[ckmnpqt]|[gkp]n|p[st]|ts|mc)[^aeiouy]{2}"
    "|(?:[b-dfgjkpqvxz][b-dfgjmnpqvwxz]|[hs][bdfgjqvwxz]|h[ckp]|[mn][jqvw]|t[bdfgjkmnpqvwx])s?$"
)
_DOUBLED_END = re.compile(r"(.)\1s?$")


def is_unsayable(key: str) -> bool:
    """Whether `key` starts or ends as no English word does, which points to a slipped finger."""
    return bool(_UNSAYABLE.search(key)) and not _DOUBLED_END.search(key)


_ONSETS = dict.fromkeys("aeiou", "a") | {"g": "j", "C": "k", "S": "s"}


def onset(sound: str) -> str:
    """The group of first sounds that people confuse with this one's."""
    return _ONSETS.get(sound[0], sound[0])
