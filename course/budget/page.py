"""A budget as one page of Markdown."""

import re
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from course.budget.bulk import bulk_of
from course.budget.calibration import by_kind
from course.budget.counting import FileCount, Tally
from course.budget.plan import Budget
from course.budget.summary import calibration_lines, cost_lines, file_figures, file_label, fit_lines
from course.errors import UserError
from course.i18n import t
from course.paths import typed_path
from course.text.files import holds_other

VERSION = 1
_MARK = rb"(?s)\A.{0,70}<!-- tokentutor budget %s -->"
_LARGEST, _KINDS = 10, 6
# An underscore between letters is no emphasis, and is left readable.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~$#]|(?<![^\W_])_|_(?![^\W_])")


def budget_page(budget: Budget, tally: Tally, *, title: str, tokenizer: str, today: date) -> str:
    """`tally` has all that was counted, and `budget` the files that are sent."""
    total = t("budget.total", tokens=budget.total, n=len(budget.files), tokenizer=tokenizer)
    left_out = t(
        "budget.page.left_out",
        unsent=len(tally.files) - len(budget.files),
        skipped=len(tally.skipped),
        ignored=len(tally.ignored),
    )
    largest = sorted(budget.files, key=lambda file: -file.tokens)[:_LARGEST]
    kinds = by_kind(budget.files)[:_KINDS]
    blocks = [
        f"<!-- tokentutor budget {VERSION} -->",
        f"# {_escaped(t('budget.page.title', name=title))}",
        _escaped(f"{today.isoformat()} · {total} {left_out}"),
        f"## {t('budget.page.window')}",
        _bullets([*fit_lines(budget), *(bulk.line for bulk in bulk_of(budget.files))]),
        f"## {t('budget.page.cost')}",
        _bullets(cost_lines(budget)),
        f"## {t('budget.page.largest')}",
        _table(t("budget.column.file"), largest, budget.total),
        f"## {t('budget.page.calibration')}",
        _bullets(calibration_lines(budget.calibration)),
        _table(t("budget.column.kind"), kinds, budget.total),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def page_path(typed: str) -> Path:
    """A budget replaces only an earlier budget, so a slip of the hand costs no file."""
    if not typed.strip():
        raise UserError("budget.no_name")
    path = typed_path(typed)
    if holds_other(path, _MARK % rb"\d+"):
        raise UserError("budget.not_a_budget", path=path)
    if holds_other(path, _MARK % (b"[0-%d]" % VERSION)):
        raise UserError("budget.newer", path=path)
    return path


def _bullets(lines: Sequence[str]) -> str:
    return "\n".join(f"- {_escaped(line)}" for line in lines)


def _table(first: str, files: Sequence[FileCount], total: int) -> str:
    header = [first, *(t(f"budget.column.{name}") for name in ("tokens", "share", "ratio"))]
    rows = [(_escaped(file_label(file)), *file_figures(file, total)) for file in files]
    rule = ["---", "---:", "---:", "---:"]
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
