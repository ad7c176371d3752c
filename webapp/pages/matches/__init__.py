"""Matches against the computer: the ladder, and the last bet explained."""
