"""Finding what is wrong in a pack."""
