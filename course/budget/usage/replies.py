"""Prices one row, and keeps the last record of each reply."""

import struct
from collections.abc import Hashable, Iterator
from decimal import Decimal
from typing import NamedTuple

from course.budget.spending import Costs, Counts
from course.budget.tariff import Model
from course.budget.usage import rows
from course.budget.usage.layout import Layout
from course.budget.usage.pricing import PriceFinder, UnitPrices
from course.budget.usage.rows import Labels, UsageRow
from course.errors import Message

# Stands in for the window of a model that has none listed.
_LARGE_WINDOW = 2**20
# A row's own cost may be rounded, to the cent at worst.
_COST_MARGIN, _HALF_A_CENT = Decimal("0.02"), Decimal("0.005")
# A reply's file and prices, line, time, counts and requests.
_PACKED = struct.Struct("=IId6Q")


class Reply(NamedTuple):
    """A priced row. `requests` is 0 for a later step of one request."""

    path: str
    line: int
    time: float | None
    prices: UnitPrices
    counts: Counts
    requests: int
    surcharge: Costs | None = None
    doubt: Message | None = None

    @property
    def costs(self) -> Costs:
        costs = self.prices.costs(self.counts, self.requests)
        return costs.plus(self.surcharge) if self.surcharge else costs


class Flagged(NamedTuple):
    """A row that is not priced, or is priced only in part. Line 0 stands for a whole file."""

    path: str
    line: int
    model: str
    problem: Message


class LastRecords:
    """Replies by id, in the order first met. Packed, they take a third of the memory."""

    def __init__(self) -> None:
        self._records: dict[Hashable, bytes | Reply | Flagged] = {}
        self._origins: dict[tuple[str, UnitPrices], int] = {}

    def keep(self, id: Hashable, record: Reply | Flagged) -> bool:
        """Whether it replaces an earlier record."""
        is_repeat = id in self._records
        if isinstance(record, Flagged) or record.surcharge or record.doubt:
            self._records[id] = record
        else:
            path, line, time, prices, counts, requests, _, _ = record
            origin = self._origins.setdefault((path, prices), len(self._origins))
            self._records[id] = _PACKED.pack(origin, line, time or 0, *counts, requests)
        return is_repeat

    def __iter__(self) -> Iterator[Reply | Flagged]:
        origins = list(self._origins)
        for record in self._records.values():
            if isinstance(record, bytes):
                origin, line, time, *counts, requests = _PACKED.unpack(record)
                path, prices = origins[origin]
                yield Reply(path, line, time or None, prices, Counts._make(counts), requests)
            else:
                yield record


class RowPricer:
    """All that is the same for rows with one model, one set of fields and the same labels."""

    def __init__(
        self, finder: PriceFinder, model: str, names: tuple[str, ...], labels: Labels
    ) -> None:
        stated = dict(labels)
        self.prices = finder.find(model, stated)
        self.layout = Layout(names, self.prices.model.provider)
        self.has_own_id = rows.OWN_ID in labels
        self._requests = 0 if rows.STEP in labels else 1
        self._is_sum, self._may_be_sum = rows.SUM in labels, rows.MAYBE_SUM in labels
        self._window = _largest_request(self.prices.model)
        self._stated_size = _stated_size(stated.get("window", ""))
        self._doubt = Message("usage.cut_stream") if rows.STARTED in labels else self.prices.doubt
        if rows.BLANK in labels and not self.layout.has_total:
            self._doubt = Message("usage.blank_count")
        if rows.MAYBE_TOTAL in labels:
            self._doubt = Message("usage.maybe_total")
        if rows.ODD_DATE in labels and self.prices.varies:
            self._doubt = Message("usage.odd_date")
        self._zero_cost = stated.get(rows.ZERO_COST, "")
        # Some logs mean the provider's cache by this, and then they count what was read from it.
        if rows.is_yes(stated.get("cache_hit", "")) and not (
            self.layout.states_cost or self.layout.has_cache_reads
        ):
            self._doubt = Message("usage.whose_cache")
        self._extras = list(filter(self.prices.has_price_for, self.layout.extra_kinds))
        for kind in self.layout.extra_kinds.difference(self._extras):
            if not kind.endswith("_tokens"):  # With no price of their own, tokens have the usual.
                self._doubt = Message("usage.no_such_price", model=self.prices.model.id, what=kind)

    def price(self, path: str, row: UsageRow) -> tuple[Reply, UnitPrices | None, bool]:
        """The reply; its prices should it prove to be a sum; and whether it plainly is one."""
        layout, values = self.layout, row.values
        counts, doubt = layout.counts(values)
        offer, requests = self.prices.offer(row.time), values[layout.requests_at]
        size, short, is_sum = counts.input, None, False
        if self._stated_size is not None:
            size, is_sum = self._stated_size, not requests
        elif requests:
            size //= requests
        elif self._is_sum or size > self._window:
            size, is_sum = 0, True
        elif self._may_be_sum:
            short = offer.short
        prices, surcharge = offer.at(size), None
        if self._extras:
            surcharge = prices.surcharge(counts, layout.extras(values, self._extras))
        requests, doubt = requests or self._requests, doubt or self._doubt
        reply = Reply._make((path, row.line, row.time, prices, counts, requests, surcharge, doubt))
        if (layout.states_cost or self._zero_cost) and not doubt and not prices.model.own:
            stated = layout.stated_cost(values) if layout.states_cost else self._zero_cost
            reply = _checked_against(Decimal(stated), reply)
        return reply, short, is_sum


def _largest_request(model: Model) -> int:
    """A price for requests over the listed window shows that a larger one can be asked for."""
    if model.window and all(tier.above < model.window for tier in model.tiers):
        return model.window
    return _LARGE_WINDOW


def _stated_size(window: str) -> int | None:
    """Anthropic's export sums short and long requests apart: `≤ 200k`, and `200k - 1M`."""
    if "200k" not in window.lower():
        return None
    return 200_001 if window.lower().lstrip("> ").startswith("200k") else 0


def _checked_against(stated: Decimal, reply: Reply) -> Reply:
    counted = reply.costs.total
    exponent = int(stated.as_tuple().exponent)
    # `0.00` may be a rounded cost, but `0` and `0.0` say that nothing was charged.
    is_free = not stated and exponent > -2
    rounding = 0 if is_free else min(Decimal(5).scaleb(exponent - 1), _HALF_A_CENT)
    if abs(counted - stated) <= max(stated * _COST_MARGIN, rounding):
        return reply
    return reply._replace(doubt=Message("usage.cost_differs", stated=stated, counted=counted))
