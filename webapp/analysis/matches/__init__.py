"""How much to bet in a match: the chance of finishing first, and the computer's rivals."""
