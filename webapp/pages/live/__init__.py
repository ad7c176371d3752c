"""Playing with friends: the way in, the live table, and its stream of events."""
