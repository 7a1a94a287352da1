"""Rushi at the terminal: the full screen and the plain mode."""
