"""The game itself: pure, immutable, and built on the standard library alone."""
