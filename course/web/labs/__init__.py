"""The labs as drawings. One with no module here is shown through its report, in words.

The module for a kind has its name and holds `DRAWING`, and its template is `labs/KIND.html`.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from course.web.labs.drawing import Drawing


@cache
def drawing_of(kind: str) -> Drawing[Any]:
    name = f"{__name__}.{kind}"
    return import_module(name).DRAWING if find_spec(name) else Drawing()
