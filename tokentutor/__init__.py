"""Count, split, chunk, fit and price text for language models, from a notebook or a script.

>>> import tokentutor
>>> tokentutor.count("Hello", tokenizer="mini") == len(tokentutor.split("Hello", "mini").ids)
True
"""

from course import __version__ as __version__
from course.api import *  # noqa: F403
from course.api import __all__ as __all__
