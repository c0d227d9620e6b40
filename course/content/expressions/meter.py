"""Counts work, so that no course file can keep the program busy for long.

A unit is a character handled, or about a microsecond. Counting, unlike a clock, gives the same
verdict on every machine.
"""

from course.errors import Message
from course.yamlfile.problems import FileProblems, Origin, Problem

# For all the pages, or all the variants of all the questions, of one file in one language.
MAX_FILE_WORK = 6_000_000


class Exhausted(FileProblems):
    """Nothing more can be worked out for this file."""


class Meter:
    def __init__(self) -> None:
        self.spent = 0

    def spend(self, units: int, origin: Origin) -> None:
        self.spent += units
        if self.spent > MAX_FILE_WORK:
            raise Exhausted([Problem(origin, Message("expressions.exhausted"))])
