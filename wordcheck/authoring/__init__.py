"""Making packs: importing, editing, linting, drafting and exporting."""
