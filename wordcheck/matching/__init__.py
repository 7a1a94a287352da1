"""Reading an answer as an entry of a pack: in its forms, as a typo, or behind describing words."""

from wordcheck.matching.forms import is_refused, is_several
from wordcheck.matching.identify import identify
from wordcheck.matching.reading import Reading

__all__ = ["Reading", "identify", "is_refused", "is_several"]
