"""Writes a table of students so that a spreadsheet or a learning platform reads it as it is."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence

from course.classroom.matching import Match
from course.classroom.roster import Person, Roster
from course.i18n import t
from course.text.display import visible

# Excel splits a UTF-8 file at the regional list separator: a comma in Mexico, a semicolon in
# Spain. Only UTF-16 with tabs is split the same way everywhere, so that comes first.
SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";"}
# Any separator, not just this file's: the program that opens it may split at another.
_NEEDS_QUOTES = re.compile('[\t,;|"\r\n]')
# The letters that a number, a time or a date can hold: 1E5, 3 A (three in the morning), 3 de mayo.
_IN_A_VALUE = re.compile(
    r"(?<=\d)[et](?=[+-]?\d)|[ap]\.? ?m\b|(?<=\d )[ap]\b|\bde\b"
    r"|(?:jan|ene|feb|mar|apr|abr|may|jun|jul|aug|ago|sep|oct|nov|dec|dic)[a-z]*",
    re.IGNORECASE,
)

Cell = str | int


def table_bytes(table: list[list[Cell]], separator: str) -> bytes:
    text = "".join(SEPARATORS[separator].join(map(_quoted, cells)) + "\r\n" for cells in table)
    return f"\ufeff{text}".encode("utf-16-le" if separator == "tab" else "utf-8")


def known_fields(roster: Roster) -> list[str]:
    return [name for name in ("id", "email") if any(getattr(each, name) for each in roster.people)]


def identity_of(roster: Roster | None) -> tuple[list[str], Callable[[Person], list[str]]]:
    """The headings that say who a student is, and a person's cells under them."""
    if roster and roster.headings:
        return [*map(as_listed, roster.headings)], lambda person: [*map(as_listed, person.cells)]
    fields = known_fields(roster) if roster else []

    def cells(person: Person) -> list[str]:
        return [as_text(person.name), *(as_listed(getattr(person, name)) for name in fields)]

    return [t("report.student"), *(t(f"roster.column.{name}") for name in fields)], cells


def listed_rows(
    roster: Roster | None,
    missing: Collection[Person],
    work: Sequence[tuple[str, Match | None, list[Cell]]],
    blank: list[Cell],
) -> Iterator[list[Cell]]:
    """Everyone in the roster, in its order, and then any work that is nobody's.

    Part of a name is match enough, with a remark: a person reads this file. Those with no work get
    `blank`, and why.
    """
    headings, identity = identity_of(roster)
    matched = {match.person: cells for _, match, cells in work if match}
    for person in roster.people if roster else ():
        status = t("roster.status.missing" if person in missing else "roster.status.shared")
        yield [*identity(person), *matched.get(person, [*blank, status])]
    for name, match, cells in work:
        if not (match and match.person):
            names = [""] * len(headings)
            names[roster.name_column if roster else 0] = as_text(name)
            yield [*names, *cells]


def as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date."""
    cell = visible(cell)
    if cell[:1].isdigit():
        is_text = any(each.isalpha() or each == "°" for each in _IN_A_VALUE.sub("", cell))
    else:
        is_text = not cell or cell[0].isalpha() or cell[0] in "%¿¡"
    return cell if is_text else f"'{cell}"


def as_listed(cell: str) -> str:
    """An id goes back to its platform exactly as it came, so only a formula is changed."""
    cell = visible(cell)
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell


def _quoted(cell: Cell) -> str:
    text = str(cell)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text
