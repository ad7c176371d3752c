"""Looking back at a player's rounds: skill, luck and mistakes."""
