"""Players: their names, passwords, logins and ranks."""
