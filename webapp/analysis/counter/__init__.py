"""What a Hi-Lo counter should do at any table. docs/counting.md gives the method."""
