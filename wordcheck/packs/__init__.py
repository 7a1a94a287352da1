"""What a verdict needs of packs: the format, finding, indexing, the cache and differences."""
