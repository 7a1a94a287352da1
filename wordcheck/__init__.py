"""An offline referee for category word games.

>>> Referee().check("Cats", category="animals", letters="CDE", said=["dog"]).message
'Read as cat.'
"""

from wordcheck.errors import InputError, PackError, UnknownCategoryError, UserError
from wordcheck.referee import Referee
from wordcheck.verdict import Reason, Spelling, Verdict

__all__ = [
    "InputError",
    "PackError",
    "Reason",
    "Referee",
    "Spelling",
    "UnknownCategoryError",
    "UserError",
    "Verdict",
]
