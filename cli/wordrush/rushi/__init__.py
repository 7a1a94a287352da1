"""Rushi."""
