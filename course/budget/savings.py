"""What a workload would cost with one thing changed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from course.budget.cost import Workload, bill
from course.budget.tariff import MAX_TOKENS, Model


@dataclass(frozen=True)
class Saving:
    """Setting `field` of the workload (or `model`) to `value` takes `amount` off the bill."""

    field: str
    value: int | str
    amount: Decimal


@dataclass(frozen=True)
class Quote:
    model: Model
    total: Decimal
    fits: bool


def fits(work: Workload, model: Model) -> bool:
    sizes = (work.peak, work.reasoning + work.output, work.sent(work.turns))
    limits = (model.window, model.output_cap, model.input_cap)
    return all(limit is None or size <= limit for size, limit in zip(sizes, limits, strict=True))


def quotes(work: Workload, models: Sequence[Model]) -> list[Quote]:
    """Cheapest first."""
    found = (Quote(model, bill(work, model).total, fits(work, model)) for model in models)
    return sorted(found, key=lambda quote: quote.total)


def savings(work: Workload, model: Model, models: Sequence[Model] = ()) -> list[Saving]:
    """Largest first. Each is measured alone, so they do not add up."""
    total = bill(work, model).total
    found = [
        Saving(name, value, total - bill(replace(work, **{name: value}), model).total)  # type: ignore[arg-type]
        for name, value in _changes(work)
    ]
    # The cheapest model of all would always win, and say nothing: go one step down.
    family = quotes(work, [other for other in models if other.provider == model.provider])
    if cheaper := [quote for quote in family if quote.fits and quote.total < total]:
        found.append(Saving("model", cheaper[-1].model.id, total - cheaper[-1].total))
    return sorted((each for each in found if each.amount > 0), key=lambda each: -each.amount)


def _changes(work: Workload) -> Iterator[tuple[str, int]]:
    for part in ("system", "documents", "input", "reasoning", "output"):
        if (size := getattr(work, part)) > 1:
            yield part, size // 2
    if (history := work.history(work.turns)) > 1:
        yield "history_limit", min(history // 2, MAX_TOKENS)
    yield "cache", not work.cache
    # Each turn of a conversation waits for the last reply, and a batch may take a day.
    if work.turns == 1:
        yield "batch", True
