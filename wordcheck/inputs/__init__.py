"""Users' files, read in one way for every command."""
