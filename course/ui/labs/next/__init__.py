"""The Next token lab."""

from course.ui.labs.next.widget import EmbeddedNextWidget, NextWidget

__all__ = ["EmbeddedNextWidget", "NextWidget"]
