"""What is stored, and each thing that a player does to it. Knows nothing of Flask."""
