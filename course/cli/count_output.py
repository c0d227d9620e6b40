"""What `tokentutor count` prints: a table and its budget, or JSON."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from itertools import chain

from course.budget import summary
from course.budget.bulk import bulk_of
from course.budget.calibration import Calibration, by_kind, estimate_error, ratio_of
from course.budget.counting import FileCount, Tally
from course.budget.plan import Budget
from course.cli.inputs import caveats
from course.cli.output import aligned, exact, is_terminal, notice
from course.errors import UserError
from course.i18n import say, t
from course.labs.tokenizer_names import tokenizer_label
from course.text.numbers import rounded

_LISTED, _KINDS, _NAMED = 12, 4, 5


def give_notices(tally: Tally) -> None:
    """Each kind a few times at most: a Windows project has CR LF in every file."""
    said: Counter[str] = Counter()
    for message in dict.fromkeys(chain.from_iterable(file.notices for file in tally.files)):
        said[message.key] += 1
        if said[message.key] <= _NAMED:
            notice(message)
    for key, n in said.items():
        if n > _NAMED:
            more = "more_guessed" if key == "files.guessed" else "more_alike"
            notice(t(f"budget.cli.{more}", n=n - _NAMED))
    notice(*(bulk.line for bulk in bulk_of(tally.files)))


def check_counted(tally: Tally) -> None:
    """It is an error if every file was skipped."""
    if len(tally.skipped) == 1 and not tally.files:
        raise UserError.of(tally.skipped[0].message)
    if tally.skipped and not tally.files:
        raise UserError("budget.cli.all_skipped", reasons=_left_out(tally, short=True))


def print_total(budget: Budget, tally: Tally) -> None:
    """The number alone, for a script. What qualifies it goes to standard error."""
    if tally.skipped:
        notice(*_left_out(tally, short=True))
    if budget.is_estimate:
        notice(summary.estimate_line(budget))
    print(budget.total)


def print_budget(budget: Budget, tally: Tally, *, everything: bool) -> None:
    """On a terminal, long lists are cut so that the budget stays in view."""
    short = is_terminal() and not everything
    files = sorted(tally.files, key=lambda file: -file.tokens)
    shown = files[:_LISTED] if short else files
    blocks = [_table(t("budget.column.file"), shown, budget.total) if len(files) > 1 else []]
    if len(shown) < len(files):
        blocks[0].append(t("budget.cli.more", n=len(files) - len(shown)))
    if len(files) > len(kinds := by_kind(files)) > 1:
        kinds = kinds[:_KINDS] if short else kinds
        blocks.append(_table(t("budget.column.kind"), kinds, budget.total))
    blocks.append(_left_out(tally, short))
    label = tokenizer_label(tally.tokenizer)
    blocks.append([t("budget.total", tokens=budget.total, n=len(files), tokenizer=label)])
    if budget.total:
        blocks[-1] += summary.fit_lines(budget)
        hint = [] if budget.plan.model.id else [t("budget.cli.model_hint")]
        blocks += [
            [*summary.cost_lines(budget), *hint],
            summary.calibration_lines(budget.calibration),
        ]
    print("\n\n".join("\n".join(block) for block in blocks if block))


def _table(last: str, files: Sequence[FileCount], total: int) -> list[str]:
    """Names come last, so that no width of theirs can spoil the columns."""
    header = [t(f"budget.column.{name}") for name in ("tokens", "share", "ratio_short")]
    rows = [(*summary.file_figures(file, total), summary.file_label(file)) for file in files]
    return aligned([(*header, last), *rows], numeric=(0, 1, 2))


def _left_out(tally: Tally, short: bool) -> list[str]:
    skipped = tally.skipped[:_NAMED] if short else tally.skipped
    lines = [t("budget.skipped", why=say(skip.message)) for skip in skipped]
    if len(skipped) < len(tally.skipped):
        lines.append(t("budget.cli.more", n=len(tally.skipped) - len(skipped)))
    return [*lines, t("budget.cli.ignored", n=len(tally.ignored))] if tally.ignored else lines


def as_json(budget: Budget, tally: Tally) -> dict[str, object]:
    plan = budget.plan
    return {
        "tokenizer": tally.tokenizer,
        "total": budget.total,
        "files": [
            {"path": file.path, "tokens": file.tokens, "characters": file.characters}
            | caveats([file])
            for file in tally.files
        ],
        "skipped": [
            {"path": skip.path, "why": skip.why, "message": say(skip.message)}
            for skip in tally.skipped
        ],
        "ignored": tally.ignored,
        "bulk": [
            {"what": bulk.what, "tokens": bulk.tokens, "share": round(bulk.share, 4)}
            for bulk in bulk_of(tally.files)
        ],
        "model": plan.model.id or None,
        "estimate": budget.is_estimate,
        "window": {
            "size": plan.window,
            "base": plan.base,
            "reply": plan.reply,
            "share": _figure(budget.share),
            "free": budget.free,
            "fits": budget.fits,
            "fit_smallest": budget.fit_smallest,
            "fit_average": budget.fit_average,
        },
        "cost": {
            "parts": budget.parts,
            "once": exact(budget.cost),
            "requests": plan.requests,
            "monthly": exact(budget.monthly),
            "prices": plan.origin or None,
        },
        "calibration": budget.calibration and _calibration(budget.calibration),
    }


def _calibration(found: Calibration) -> dict[str, float]:
    return {
        "characters_per_token": _figure(found.ratio),
        "lowest": _figure(ratio_of(found.lowest)),
        "median": _figure(found.median),
        "highest": _figure(ratio_of(found.highest)),
        "rule_error": _figure(estimate_error(found.ratio)),
    }


def _figure(value: Decimal) -> float:
    return float(rounded(value, 4))
