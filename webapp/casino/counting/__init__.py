"""The counter's path: its quizzes, the bets by the ramp, and each shoe's report."""
