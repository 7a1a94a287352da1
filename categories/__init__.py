"""The shipped category packs, one TOML file each."""
