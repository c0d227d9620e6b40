"""My files: a tree of counted files to tick, and what sending them takes."""

from course.ui.labs.files.widget import FilesWidget

__all__ = ["FilesWidget"]
