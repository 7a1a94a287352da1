"""English at large, as data. README.md gives each file's source and licence."""
