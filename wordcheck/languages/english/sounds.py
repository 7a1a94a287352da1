"""Respelling a key by sound, so that elefant and elephant come out alike."""

import re

from wordcheck.languages.folding import without_doubles

# The rules are applied in order. Each key stands between line breaks, which mark its two ends.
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


def sounds_of(keys: list[str]) -> list[str]:
    """One sound for each key. A pack's keys go through together, which is far quicker."""
    text = _SOFT.sub("s", _SH.sub("S", "\n" + "\n".join(keys) + "\n"))
    for written, heard in _RESPELLINGS:
        if written in text:
            text = text.replace(written, heard)
    return without_doubles(_SILENT_E.sub("", text))[1:-1].split("\n") if keys else []


_UNSAYABLE = re.compile(
    "^(?![bcfgkps]l|[bcdfgkptw]r|[cgkprstwz]h|[dkst]w|s[ckmnpqt]|[gkp]n|p[st]|ts|mc)[^aeiouy]{2}"
    "|(?:[b-dfgjkpqvxz][b-dfgjmnpqvwxz]|[hs][bdfgjqvwxz]|h[ckp]|[mn][jqvw]|t[bdfgjkmnpqvwx])s?$"
)
_DOUBLED_END = re.compile(r"(.)\1s?$")


def is_unsayable(key: str) -> bool:
    """Whether `key` starts or ends as no English word does, which points to a slipped finger."""
    return bool(_UNSAYABLE.search(key)) and not _DOUBLED_END.search(key)
