"""Drafts and suggestions from WordNet."""
