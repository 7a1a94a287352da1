"""Word Rush: rules, bots, practice and screens."""
