"""Finds the rows in a table of usage: one's own, or the export of a provider or a gateway."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from course.budget.usage.fields import Keys, count_kind, keys_of, role
from course.budget.usage.rows import (
    MAYBE_SUM,
    MAYBE_TOTAL,
    NO_USAGE,
    TOTAL_ROW,
    UsageRow,
    usage_row,
)
from course.errors import Message, UserError
from course.text.tables import Table, TableRow

_TOTAL = re.compile(
    r"(grand |sub-?|\S+ )?total(s|es)?( general| \S*\d\S*)?:?|suma?:?", re.IGNORECASE
)


def heading_score(cells: list[str]) -> int:
    kinds = {count_kind(cell)[0] for cell in cells}
    return int("output_tokens" in kinds and not kinds.isdisjoint(("input_tokens", "uncached")))


def table_rows(table: Table | None) -> Iterator[UsageRow]:
    if table is None:
        raise UserError("usage.not_a_log")
    headings = table.headings.cells
    if twice := [cell for cell in headings if role(cell) and headings.count(cell) > 1]:
        raise UserError("usage.twice", names=twice[0])
    keys = keys_of(tuple(headings))
    rows = (_row(headings, keys, cells) for cells in table.rows if cells.cells != headings)
    sums, summed, has_labels = dict.fromkeys(keys.main, 0), 0, False
    for row, following in pairwise(chain(filter(None, rows), [None])):
        assert row
        counts = dict(zip(row.names, row.values, strict=False))
        is_labelled = bool(row.model or row.id or row.time)
        has_labels |= is_labelled
        is_bare = not (is_labelled or row.problem) and summed > 1
        is_the_sum = is_bare and all(counts.get(key, 0) == sums[key] for key in sums)
        if is_the_sum and has_labels:
            row = UsageRow(row.line, problem=TOTAL_ROW)
        elif is_the_sum and following is None:  # In the middle, it can only be chance.
            row = row._replace(labels=(*row.labels, MAYBE_TOTAL))
        elif counts:
            summed += 1
            for key in sums:
                sums[key] += counts.get(key, 0)
        yield row


def _row(headings: list[str], keys: Keys, table_row: TableRow) -> UsageRow | None:
    line, cells = table_row.line, table_row.cells
    named = dict(zip(headings, cells, strict=False))
    model, id, time = (
        named.get(key, "") if key else "" for key in (keys.model, keys.id, keys.time)
    )
    if any(_TOTAL.fullmatch(cell) for cell in (next(filter(None, cells)), model, time)):
        return UsageRow(line, problem=TOTAL_ROW)
    is_short = any(key not in named for key in keys.main)
    if is_short or any(cells[len(headings) :]) or table_row.quotes == "unclosed":
        return UsageRow(line, model, problem=Message("usage.ragged"))
    counts = {key: named.get(key) for key in keys.counts}
    if time and not model and not any(counts.values()):
        return None  # OpenAI's export has such a row for each day with no use.
    if not all(named[key] for key in keys.main if count_kind(key)[0] != "uncached"):
        return UsageRow(line, model, problem=NO_USAGE)
    labels = tuple((role(key), named[key][:60]) for key in keys.labels if named.get(key))
    return usage_row(line, counts, model, id, time, (*labels, MAYBE_SUM))
