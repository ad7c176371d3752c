"""Ten hands that are the same for all who play them: the daily ten, and those made for friends."""
