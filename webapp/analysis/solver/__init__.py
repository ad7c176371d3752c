"""The exact value of each move, by enumeration. docs/coach.md gives the method."""
