"""One module a lab: its settings as a dataclass, and its logic."""
