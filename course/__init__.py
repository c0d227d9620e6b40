"""tokentutor: a terminal course on how language models read text."""

import sys

from course.moved import MovedFinder

__version__ = "1.1.0"

sys.meta_path.insert(0, MovedFinder())
