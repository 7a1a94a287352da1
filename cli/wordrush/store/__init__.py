"""History and saved games, in SQLite."""
