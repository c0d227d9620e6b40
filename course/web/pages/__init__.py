"""A student's pages. Each module lists its own in `ROUTES`."""
