"""Next token: the model's odds for what follows a text, and a text written from them."""

from course.labs.next.lab import NextLab

__all__ = ["NextLab"]
