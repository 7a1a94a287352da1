"""Reading, writing, linting and drafting packs."""
