"""Making packs. No verdict imports anything from here.

Each job has a face of its own: `importing`, `editing`, `linting`, `drafting`, `exporting`, and
`previewing` for an editor in a browser. The names here are what they share: a pack's contents,
and what the user asks of a new pack.
"""

from wordcheck.authoring.contents import (
    Contents,
    PackRequest,
    checked_language,
    safe_text,
    slug_for,
)

__all__ = ["Contents", "PackRequest", "checked_language", "safe_text", "slug_for"]
