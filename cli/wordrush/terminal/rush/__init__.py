"""Word Rush at the terminal. The full screen and plain mode both draw a live game's view."""
