"""The shipped category packs, one TOML file each, in a folder for each language."""
