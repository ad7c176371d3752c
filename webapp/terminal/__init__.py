"""The game in a terminal. It needs no database and no server."""
