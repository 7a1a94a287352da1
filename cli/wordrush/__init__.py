"""The `wordrush` command and its games."""

__version__ = "1.0.0"
__all__ = ["__version__"]
