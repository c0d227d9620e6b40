"""Prices a log of usage, model by model."""

from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass, field
from datetime import UTC, date, datetime
from decimal import Decimal
from operator import add
from typing import Any

from course.budget.prices import PriceTable
from course.budget.tariff import MILLION, Model, Tariff
from course.budget.usage_log import Counts, Row
from course.errors import Message, UserError

# Looking up a name that nobody lists is slow, and a log of real requests has few models.
MAX_MODELS = 200


@dataclass
class ModelTotal:
    model: Model
    counts: Counts = field(default_factory=lambda: Counts(requests=0))
    cost: Decimal = Decimal(0)


@dataclass
class UsageBill:
    """`usual_model` is for rows that name none, and `batch` prices every row as a batch's."""

    table: PriceTable
    usual_model: str = ""
    batch: bool = False
    totals: dict[tuple[str, str], ModelTotal] = field(default_factory=dict)
    # Each with its `problem`.
    unpriced: list[Row] = field(default_factory=list)
    # How many replies have the id of an earlier one.
    repeated: int = 0
    _ids: set[str] = field(default_factory=set)
    _models: dict[str, Model | Message] = field(default_factory=dict)

    @property
    def total(self) -> Decimal:
        return sum((each.cost for each in self.totals.values()), Decimal(0))

    def by_cost(self) -> list[ModelTotal]:
        return sorted(self.totals.values(), key=lambda each: -each.cost)

    def add_rows(self, rows: Iterable[Row]) -> None:
        for row in rows:
            try:
                self._add(row)
            except UserError as error:
                self.unpriced.append(Row(line=row.line, model=row.model, problem=error.message))

    def _add(self, row: Row) -> None:
        if row.problem:
            raise UserError.of(row.problem)
        name = row.model or self.usual_model
        model, batch = self._model(name), row.batch or self.batch
        counts, cost = row.counts or Counts(), None
        if row.reply:
            counts, cost = self._reply_cost(row.reply, name, model, batch)
            if isinstance(reply_id := row.reply.get("id"), str):
                self.repeated += reply_id in self._ids
                self._ids.add(reply_id)
        if counts.read + counts.written > counts.input:
            raise UserError("usage.cache_over_input")
        if cost is None:
            cost = counts_cost(counts, model.batch if batch and model.batch else model)
        total = self.totals.setdefault((model.provider, model.id), ModelTotal(model))
        total.counts = Counts(*map(add, astuple(total.counts), astuple(counts)))
        total.cost += cost

    def _model(self, name: str) -> Model:
        if not name:
            raise UserError("usage.no_model")
        if name not in self._models:
            if len(self._models) >= MAX_MODELS:
                raise UserError("usage.too_many_models", n=MAX_MODELS)
            try:
                self._models[name] = self.table.find(name)
            except UserError as error:
                self._models[name] = error.message
        if isinstance(found := self._models[name], Message):
            raise UserError.of(found)
        return found

    def _reply_cost(
        self, reply: Mapping[str, Any], name: str, model: Model, batch: bool
    ) -> tuple[Counts, Decimal | None]:
        """The library knows what else a reply bills: audio, searches, an hour's cache."""
        from course.budget import price_library as library

        usage = library.reply_usage(reply)
        kinds = ("input", "output", "cache_read", "cache_write")
        counts = Counts(*(int(usage.reported_value(f"{kind}_tokens")) for kind in kinds))
        found = None if model.own else library.listing(f"{model.provider}/{name}")
        if not found or counts.read + counts.written > counts.input:
            return counts, None
        moment = _sent_at(reply) or library.noon(date.fromisoformat(self.table.date))
        return counts, library.usage_cost(found, usage, moment, reply, batch=batch)


def counts_cost(counts: Counts, tariff: Tariff) -> Decimal:
    """A row that sums several requests is at the tier of their average."""
    rates = tariff.rates(counts.input // counts.requests)
    read = rates.input if rates.cache_read is None else rates.cache_read
    write = rates.input if rates.cache_write is None else rates.cache_write
    fresh = counts.input - counts.read - counts.written
    cached = counts.read * read + counts.written * write
    return (fresh * rates.input + cached + counts.output * rates.output) / MILLION


def _sent_at(reply: Mapping[str, Any]) -> datetime | None:
    try:
        return datetime.fromtimestamp(reply.get("created") or reply["created_at"], UTC)
    except (KeyError, TypeError, ValueError, OverflowError, OSError):
        return None
