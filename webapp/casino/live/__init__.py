"""Live tables: several people at one felt, in free play or in a match."""
