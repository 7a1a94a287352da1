"""Finding what is wrong, or looks wrong, in a pack."""

from wordcheck.authoring.linting.findings import Finding, Severity, lint, unreadable

__all__ = ["Finding", "Severity", "lint", "unreadable"]
