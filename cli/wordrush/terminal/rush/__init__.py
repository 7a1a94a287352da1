"""The ways to play Word Rush: full screens and plain lines. They hold no rules."""
