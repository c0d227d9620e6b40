"""Tools for maintainers: `python -m scripts.NAME`."""
