"""Rehearsing a planned trip."""
