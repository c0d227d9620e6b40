"""The labs as values: one module a lab, with its settings, its controls and its logic."""
