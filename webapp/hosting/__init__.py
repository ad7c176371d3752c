"""Running the site: its settings and its server."""
