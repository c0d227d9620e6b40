"""One module for each kind of question. `base.QuestionKind` says what a kind decides."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from course.quiz.kinds.base import QuestionKind


@cache
def kind_named(name: str) -> "QuestionKind":
    """The kind `number` is the class `NumberKind` of the module `number`."""
    kind: QuestionKind = getattr(import_module(f"{__name__}.{name}"), f"{name.title()}Kind")()
    return kind
