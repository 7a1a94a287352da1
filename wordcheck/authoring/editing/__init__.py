"""Changing packs."""
