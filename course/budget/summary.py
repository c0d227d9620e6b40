"""A budget in sentences, for the shell, the lab and the saved page."""

from decimal import Decimal

from course.budget.calibration import RULE_OF_THUMB, Calibration, estimate_error, ratio_of
from course.budget.cost_words import money
from course.budget.counting import FileCount
from course.budget.plan import Budget
from course.i18n import language, t
from course.text.display import visible
from course.text.numbers import format_number, format_percent, rounded
from course.tokens.sources import DEFAULTS

_BAR_CELLS = 20


def percent(share: Decimal | float) -> str:
    if share > 0 and not rounded(share, 3):
        return f"<{format_percent(0.001, language(), places=1)}"
    return format_percent(share, language(), places=1 if 0 < abs(float(share)) < 0.1 else 0)


def ratio_text(ratio: Decimal) -> str:
    return format_number(ratio, language(), places=2)


def error_text(error: Decimal) -> str:
    """An estimate's error in words, since a sign does not say which way it is wrong."""
    if not rounded(error, 3):
        return t("budget.error.none")
    return t("budget.error.low" if error < 0 else "budget.error.high", percent=percent(abs(error)))


def file_label(file: FileCount) -> str:
    return visible(file.path) + (f" ({t('documents.mark')})" if file.extracted else "")


def file_figures(file: FileCount, total: int) -> tuple[str, str, str]:
    """Its tokens, their share of `total`, and its characters per token."""
    ratio = ratio_text(ratio_of(file)) if file.tokens else ""
    return format_number(file.tokens, language()), percent(file.tokens / max(total, 1)), ratio


def progress_line(done: int, total: int) -> str:
    """With no total, files are still being found."""
    if not total:
        return t("budget.finding", n=done)
    bar = ("█" * (_BAR_CELLS * done // total)).ljust(_BAR_CELLS, "░")
    return t("budget.counting", bar=bar, done=done, total=total)


def fit_lines(budget: Budget) -> list[str]:
    plan = budget.plan
    lines = [
        t("budget.share", percent=percent(budget.share), window=plan.window),
        t("budget.room", base=plan.base, reply=plan.reply, room=plan.room),
    ]
    return [*lines, verdict(budget), *([how_many(budget)] if len(budget.files) > 1 else [])]


def verdict(budget: Budget) -> str:
    if budget.free >= 0 and budget.uncounted:
        return t("budget.unknown_fit", n=budget.uncounted, free=budget.free)
    return t("budget.fits" if budget.free >= 0 else "budget.over", n=abs(budget.free))


def how_many(budget: Budget) -> str:
    return t("budget.how_many", n=budget.fit_smallest, average=budget.fit_average)


def cost_line(budget: Budget) -> str:
    return t(
        "budget.cost" if budget.parts == 1 else "budget.cost_in_parts",
        parts=budget.parts,
        cost=money(budget.cost),
        n=budget.plan.requests,
        monthly=money(budget.monthly),
    )


def cost_lines(budget: Budget) -> list[str]:
    plan = budget.plan
    rates = plan.model.rates(plan.base + -(-budget.total // budget.parts))
    prices = t("budget.prices", input=money(rates.input), output=money(rates.output))
    source = t("budget.priced_by", model=plan.model.id, origin=plan.origin, prices=prices)
    lines = [cost_line(budget), source if plan.model.id else f"{prices}."]
    if budget.is_estimate:
        lines.append(estimate_line(budget))
    return lines


def estimate_line(budget: Budget) -> str:
    if model := budget.plan.model.id:
        return t("budget.estimate", model=model, tokenizer=budget.tokenizer)
    return t("budget.stands_in", tokenizer=budget.tokenizer, wanted=DEFAULTS[0])


def calibration_lines(
    found: Calibration | None, assumed: Decimal | int = RULE_OF_THUMB
) -> list[str]:
    if found is None:
        return []
    error = error_text(estimate_error(found.ratio, assumed))
    lines = [t("budget.ratio", ratio=ratio_text(found.ratio), assumed=assumed, error=error)]
    if found.lowest != found.highest:
        low, high = (ratio_text(ratio_of(file)) for file in (found.lowest, found.highest))
        worst = found.worst(assumed)
        error = error_text(estimate_error(ratio_of(worst), assumed))
        lines.append(t("budget.spread", low=low, median=ratio_text(found.median), high=high))
        lines.append(t("budget.worst", path=worst.path, error=error))
    return lines
