"""The bot's evaluation and search."""
