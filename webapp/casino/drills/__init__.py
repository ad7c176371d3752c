"""Runs of hands to decide, spaced by how well each is known."""
