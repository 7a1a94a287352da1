"""The weights for each size of board and set of aims, from scripts/generate/rushi_networks.py."""
