"""Question banks from other programs, turned into a quiz that a person can edit."""
