"""A worksheet to print, and its answer key. Every figure is computed, with no vocabulary."""
