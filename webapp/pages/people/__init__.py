"""The profile and the ranking."""
