"""The rules of everyone at once: one board and one glass, for a class or a big party."""
