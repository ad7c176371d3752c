"""Planning a trip, and rehearsing it."""
