"""Reads a spreadsheet: a row a question, under headings in English or Spanish."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from decimal import ROUND_UP, Context, Decimal
from itertools import islice

from course.classroom.imports.bank import (
    FULL,
    NONE,
    Bank,
    BankAnswer,
    BankQuestion,
    Remark,
    true_or_false,
    truth_of,
)
from course.classroom.imports.markup import from_plain
from course.errors import Message, UserError
from course.text.accents import folded
from course.text.numbers import AmbiguousNumber, parse_number
from course.text.tables import DateCell, NumberCell, Table

# What a heading starts with, without case or accents. The first that matches decides.
_COLUMNS = {
    "other": r"(question )?type\b|tipo\b|(question|pregunta) (no|number|num\w*)\b",
    "name": r"((question )?(id|name|title)|nombre|titulo|(nombre|titulo) de la pregunta)$",
    "why": r"((answer|general) )?(explanation|feedback)|why|explicacion|retroalimentacion|por que",
    "hint": r"hint|pista",
    "tolerance": r"toleranc|margin|margen",
    "wrong": r"((answer|option|respuesta|opcion) )?(wrong|incorrect|distractor|erronea|falsa)",
    "right": r"((answer|option|respuestas?|opcion(es)?) )?(right|correct)|key$|clave$|solucion",
    "option": r"(option|choice|answer|opcion|respuesta|alternativa) ?([a-i]|\d)\b|[a-i]$",
    "answer": r"(answers?|respuestas?)$",
    "ask": r"questions?\b|preguntas?\b|enunciado|ask$|prompt$|stem$",
}
_FIGURE = re.compile(r"(\$?) ?[-+−]?(?!0\d)\d[\d.,\s']*(%|\$|€)?")
# How a spreadsheet writes a very large or very small number.
_SCIENTIFIC = re.compile(r"-?[0-9]([.,][0-9]{1,18})?E[-+][0-9]{1,2}", re.IGNORECASE)

Columns = dict[str, list[int]]


def heading_score(cells: list[str]) -> int:
    columns = _columns(cells)
    return sum(map(len, columns.values())) if columns["ask"] and columns["right"] else 0


def read_sheet(table: Table) -> Bank:
    headings, rows = table.headings.cells, list(table.rows)
    titles = (next(filter(None, row.cells)) for row in table.above)
    bank = Bank(next((each[:120] for each in titles if not re.match("sep=|#|```", each)), ""))
    columns = _columns(headings)
    # Some programs end every row with a separator, which adds a cell to each alike.
    width = max(len(headings), min(len(row.cells) for row in rows) if rows[1:] else 0)
    for row in rows:
        if row.cells != headings:
            with bank.question(row.line) as found:
                if row.quotes:
                    raise UserError("import.why.quotes")
                if len(row.cells) > width:
                    raise UserError("import.why.extra_cells")
                _read_row(row.cells, headings, columns, found)
    used = {index for name, indexes in columns.items() if name != "other" for index in indexes}
    if unread := [name[:40] for index, name in enumerate(headings) if name and index not in used]:
        message = Message("import.changed.columns", names=", ".join(unread[:20]))
        bank.changes.append(Remark(table.headings.line, message))
    return bank


def _columns(headings: list[str]) -> Columns:
    columns: Columns = defaultdict(list)
    for index, heading in enumerate(islice(headings, 200)):
        words = " ".join(re.findall(r"[^\W_]+", folded(heading[:200])))
        if name := next((name for name, start in _COLUMNS.items() if re.match(start, words)), None):
            columns[name].append(index)
    # "Answer" is the right one, unless another column is headed as that.
    if not columns["right"]:
        columns["right"] = columns["answer"]
    elif len(columns["answer"]) > 1:
        columns["option"] += columns["answer"]
    columns["answer"], columns["ask"] = [], columns["ask"][:1]
    return columns


def _read_row(cells: list[str], headings: list[str], columns: Columns, found: BankQuestion) -> None:
    if any(
        cell and not "".join(headings[index : index + 1]) for index, cell in _past(cells, columns)
    ):
        raise UserError("import.why.extra_cells")
    padded = cells + [""] * len(headings)

    def written(name: str) -> list[str]:
        return [padded[index] for index in columns[name] if padded[index]]

    found.name = " ".join(written("name"))
    found.ask, found.why, found.hint = (
        from_plain("\n\n".join(written(name))) for name in ("ask", "why", "hint")
    )
    right, wrong = written("right"), written("wrong")
    if not right:
        raise UserError("import.why.no_right")
    after = padded[columns["ask"][0] + 1]
    if after.endswith("?") and after[0].islower() and found.ask[-1:].isalnum():
        raise UserError("import.why.cut", text=after[:60])
    for cell in (*right, *wrong, *written("option"), *written("tolerance")):
        if isinstance(cell, DateCell):  # A spreadsheet turns a typed 1/2 into a date.
            found.changes.append(Message("import.changed.cell_format", text=cell))
            break
    if written("option"):
        options = [(headings[index], padded[index]) for index in columns["option"]]
        picked = set().union(*(_picked(key, options) for key in right))
        right = [text for index, (_, text) in enumerate(options) if index in picked]
        wrong += [text for index, (_, text) in enumerate(options) if text and index not in picked]
    if wrong:
        found.shape = "several" if len(right) > 1 else "single"
        found.answers = [BankAnswer(from_plain(text), FULL) for text in right]
        found.answers += [BankAnswer(from_plain(text), NONE) for text in wrong]
    elif written("option"):
        raise UserError("import.why.no_wrong")
    else:
        _read_typed(right, written("tolerance"), found)


def _past(cells: list[str], columns: Columns) -> Iterator[tuple[int, str]]:
    """The cells after the question. Before it, people number their rows under no heading."""
    return islice(enumerate(cells), columns["ask"][0], None)


def _picked(key: str, options: list[tuple[str, str]]) -> set[int]:
    """The options that a key names: by their words, their letters or their numbers."""
    filled = {index: folded(text) for index, (_, text) in enumerate(options) if text}
    by_words = {index for index, text in filled.items() if text == folded(key)}
    marks = [
        mark
        for mark in re.findall(r"[^\W_]+", folded(key))
        if mark not in ("y", "and", "option", "opcion")
    ]
    places = {mark: index for index in filled for mark in (str(index + 1), chr(ord("a") + index))}
    by_place = {places[mark] for mark in marks} if places.keys() >= {*marks} else set()
    # Under the headings A, B and C, a 2 can only be an option's own words.
    is_lettered = not re.search(r"\d", options[0][0])
    if by_words and by_place and by_words != by_place and is_lettered != key[0].isdigit():
        raise UserError("import.why.ambiguous_key", answer=key[:40])
    if not (by_words or by_place):
        raise UserError("import.why.no_such_option", answer=key[:40])
    return by_words or by_place


def _number(cell: str, unit: str) -> Decimal:
    if _SCIENTIFIC.fullmatch(cell):
        return Decimal(cell.replace(",", "."))
    try:
        return parse_number(cell, unit=unit)
    except AmbiguousNumber as doubt:
        if not isinstance(cell, NumberCell):
            raise
        value = _unrounded(cell)
        return min(doubt.readings, key=lambda reading: abs(reading - value))


def _unrounded(cell: NumberCell) -> Decimal:
    return Decimal(f"{cell.value:.15g}") * (100 if "%" in cell else 1)


def _rounding(cell: str, shown: Decimal) -> Decimal:
    """Where a format rounds the key, as 0.125 to 0.13, the exact answer must be right too."""
    hidden = abs(_unrounded(cell) - shown) if isinstance(cell, NumberCell) else NONE
    if hidden >= 1:  # The format scales it, as to thousands.
        return NONE
    # Rounded up, so that 1/3 is within it though the cell has 0.333333.
    return Context(prec=1, rounding=ROUND_UP).plus(hidden)


def _read_typed(right: list[str], tolerance: list[str], found: BankQuestion) -> None:
    """A row with no wrong options is true or false, a number or a short text."""
    only = right[0] if len(right) == 1 else ""
    if (truth := truth_of(only)) is not None:
        found.answers = true_or_false(truth)
    elif (figure := _FIGURE.fullmatch(only)) or _SCIENTIFIC.fullmatch(only) or tolerance:
        found.shape, found.unit = "numerical", (figure[1] or figure[2] or "") if figure else ""
        number = _number(only, found.unit)
        margin = abs(_number(tolerance[0], found.unit)) if tolerance else _rounding(only, number)
        if tolerance and tolerance[0].endswith("%") and found.unit != "%":
            margin = abs(number) * margin / 100
        found.answers = [BankAnswer(str(number), FULL, tolerance=margin)]
    else:
        accepted = dict.fromkeys(text for cell in right for text in _spellings(cell))
        found.shape, found.answers = "shortanswer", [BankAnswer(text, FULL) for text in accepted]


def _spellings(cell: str) -> Iterator[str]:
    """A student cannot know how a date's cell was formatted, only the order of day and month."""
    yield cell
    numbers = re.findall(r"\d+", cell)
    if isinstance(cell, DateCell) and isinstance(when := cell.value, date) and len(numbers) == 3:
        orders = [(when.day, when.month), (when.month, when.day)]
        # A cell that starts with its year does not tell the order.
        for first, second in [each for each in orders if each[0] == int(numbers[0])] or orders:
            for mark in "/-":
                yield f"{first}{mark}{second}{mark}{when.year}"
                yield f"{first:02}{mark}{second:02}{mark}{when.year}"
