"""Making packs from lists and exported packs."""
