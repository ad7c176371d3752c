"""Looking back at one's play: the review, and every round."""
