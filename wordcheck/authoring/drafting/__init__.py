"""Proposing entries: a whole draft from WordNet, or suggestions for a pack that exists."""

from wordcheck.authoring.drafting.drafts import Choice, choices, draft
from wordcheck.authoring.drafting.suggestions import suggest

__all__ = ["Choice", "choices", "draft", "suggest"]
