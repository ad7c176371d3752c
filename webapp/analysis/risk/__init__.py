"""What play does to a bankroll, computed without simulating. docs/planner.md gives the method."""
