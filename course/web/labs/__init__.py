"""The labs that are drawn. One with no module here is shown through its report, in words.

The module for a kind has its name, and a `draw(visit, panel)` that gives the HTML to show.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from markupsafe import Markup


@cache
def drawing_of(kind: str) -> Callable[..., Markup | None] | None:
    name = f"{__name__}.{kind}"
    return import_module(name).draw if find_spec(name) else None
