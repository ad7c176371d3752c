"""A lone player at the table, and the records that they leave."""
