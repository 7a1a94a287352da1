"""Word Rush: its rules and bots."""
