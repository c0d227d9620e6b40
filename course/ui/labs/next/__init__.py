"""The Next token lab."""

from course.ui.labs.next.widget import NextWidget

__all__ = ["NextWidget"]
