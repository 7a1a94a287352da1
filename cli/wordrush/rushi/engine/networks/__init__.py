"""The weights that scripts/rushi_tune.py wrote, for each size of board and set of aims."""
