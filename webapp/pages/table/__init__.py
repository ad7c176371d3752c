"""The table, its history and its fairness."""
