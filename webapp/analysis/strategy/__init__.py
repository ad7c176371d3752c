"""Basic strategy: the cells of a chart, and the moves in them."""
