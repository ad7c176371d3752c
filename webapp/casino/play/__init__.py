"""Playing, at the table and through the API, and the records that it leaves."""
