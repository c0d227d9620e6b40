"""What is wrong in a file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from course.errors import Message, UserError

MAX_PROBLEMS = 100
_MAX_KNOWN = 300


@dataclass(frozen=True, order=True)
class Origin:
    path: Path
    line: int = 1


@dataclass(frozen=True)
class Problem:
    origin: Origin
    what: Message
    warning: bool = False

    @property
    def message(self) -> Message:
        key = "yaml.warning_at" if self.warning else "yaml.error_at"
        return Message(key, path=self.origin.path, line=self.origin.line, what=self.what)


class FileProblems(UserError):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(dict.fromkeys(problems), key=lambda problem: problem.origin)
        super().__init__("yaml.problems", lines=[problem.message for problem in self.problems])


class FieldError(UserError):
    """Raised by a dataclass about one of its fields, so that a file's error names that line."""

    def __init__(self, field: str, key: str, /, **values: object) -> None:
        super().__init__(key, **values)
        self.field = field


def add_problem(problems: list[Problem], problem: Problem) -> None:
    """Gives up on a file with more problems than anyone would read."""
    problems.append(problem)
    if len(problems) >= MAX_PROBLEMS:
        enough = Problem(problem.origin, Message("yaml.enough", limit=MAX_PROBLEMS))
        raise FileProblems([*problems, enough])


def problem_at(origin: Origin, key: str, /, **values: object) -> FileProblems:
    return FileProblems([Problem(origin, Message(key, **values))])


def nearest(word: str, known: list[str]) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:100].lower(), known, n=1)), None)


def suggestion(word: str, known: Iterable[str]) -> Message:
    """The nearest of the `known` words, or else a list of them."""
    known = [each[:100] for each in islice(known, _MAX_KNOWN)]
    if near := nearest(word, known):
        return Message("yaml.did_you_mean", word=near)
    return Message("yaml.known", words=", ".join(known[:30]) or "—")
