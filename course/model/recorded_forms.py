"""Whether a recorded answer has the form that `measuring` gives it. A file can be edited."""

import re
from typing import Any

from course.model.results import TENTHS

# A list stands for any number of its one item, and a tuple for exactly its items.
_NEAREST = ([int], [float])
_FORMS: dict[str, Any] = {
    "ids": [int],
    "special": [int],
    "prediction": ([int], [float], (float,) * len(TENTHS)),
    "pick": (int, float),
    "write": [(int, float)],
    "surprise": [(float, int, int)],
    "timing": (int, int, float, int, float),
    "row": [float],
    "similarity": float,
    "neighbours": _NEAREST,
    "analogy": _NEAREST,
    "flat_map": ([float], [float], float),
}
_PAIRED = ("prediction", "neighbours", "analogy", "flat_map")


def is_well_formed(question: str, answer: Any) -> bool:
    kind = question.split(" ")[1]
    if kind == "piece":
        return isinstance(answer, str) and bool(re.fullmatch("(?:[0-9a-f]{2})*", answer))
    if not _has_form(answer, _FORMS[kind]):
        return False
    return kind not in _PAIRED or len(answer[0]) == len(answer[1]) > 0


def _has_form(value: Any, form: Any) -> bool:
    if isinstance(form, type):
        return type(value) in (int, form) and abs(value) < 10**9
    if not isinstance(value, list):
        return False
    forms = form * len(value) if isinstance(form, list) else form
    return len(value) == len(forms) and all(map(_has_form, value, forms))
