"""The terminal front ends of both games, full screen and plain, and what they share."""
