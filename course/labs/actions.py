"""The moves that a lab declares, such as a step, a step back or a prediction."""

from collections.abc import Callable
from dataclasses import dataclass

from course.labs.controls import Control
from course.labs.lab import Lab

# The `key` of an action that plain mode takes as Enter alone, and as a number alone.
ENTER, NUMBER = "", "#"


@dataclass(frozen=True)
class Action:
    """A button in a browser, and a key in plain mode. `label` is already translated."""

    name: str
    label: str
    key: str
    # Takes the value that `asks` read, if there is one. Gives the next state, or lines to show.
    do: Callable[..., Lab | list[str]]
    asks: Control | None = None
