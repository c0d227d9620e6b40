"""Prices logs of usage: each reply once, and with a word on each that may not be whole."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from operator import add

from course.budget.prices import PriceTable
from course.budget.spending import Costs, Counts
from course.budget.tariff import Model
from course.budget.usage import rows
from course.budget.usage.pricing import PriceFinder, UnitPrices
from course.budget.usage.replies import Flagged, LastRecords, Reply, RowPricer
from course.budget.usage.rows import Labels, UsageRow
from course.budget.usage.sources import Log, LogReader, Progress
from course.errors import Message, UserError

# Each of `Counts`, and the requests.
_NO_SUMS = (*Counts(), 0)


@dataclass
class ModelTotal:
    model: Model
    counts: Counts
    costs: Costs
    requests: int = 0


class LogBill:
    """`model` is for rows that name none, and `batch` prices every row as a batch's.

    `replies` gives them only with `keep_replies`, since a log may have millions.
    """

    def __init__(
        self,
        logs: list[Log],
        table: PriceTable,
        *,
        model: str | None = None,
        batch: bool = False,
        encoding: str | None = None,
        progress: Progress | None = None,
        keep_replies: bool = False,
    ) -> None:
        if model is not None:
            table.find(model)
        self.table, self._usual_model, self._batch = table, model or "", batch
        self.unpriced: list[Flagged] = []
        self.incomplete: list[Flagged] = []
        # Files met in a folder that are not logs.
        self.skipped: list[str] = []
        self.unknown_fields: dict[str, None] = {}
        self.repeated = self.total_rows = self.summed_rows = self.gateway_hits = 0
        self.notices: list[Message] = []
        self._keep_replies = keep_replies
        self._finder = PriceFinder(table)
        self._pricer = lru_cache(maxsize=4096)(self._new_pricer)
        # Replies that a later record may still replace, in order.
        self._latest = LastRecords()
        # Pricing is linear, so replies at the same prices are added up first.
        self._sums: dict[UnitPrices, list[int]] = {}
        self._surcharges: dict[UnitPrices, Costs] = {}
        self._undated: set[Model] = set()
        self._read_all(logs, LogReader(logs, encoding, progress))
        self.models = self._by_model()

    @property
    def costs(self) -> Costs:
        return Costs().plus(*(each.costs for each in self.models))

    @property
    def counts(self) -> Counts:
        return Counts(*map(sum, zip(Counts(), *(each.counts for each in self.models), strict=True)))

    @property
    def requests(self) -> int:
        return sum(each.requests for each in self.models)

    @property
    def complete(self) -> bool:
        return not (self.unpriced or self.incomplete)

    def replies(self) -> Iterator[Reply]:
        return (record for record in self._latest if isinstance(record, Reply))

    def check_priced(self) -> None:
        """Raises the first row's problem if none could be priced."""
        if not self.models:
            first = self.unpriced[0]
            place = Message("usage.place", path=first.path, line=first.line)
            raise UserError("usage.unpriced", place=place, problem=first.problem)

    def _read_all(self, logs: list[Log], reader: LogReader) -> None:
        for log in logs:
            try:
                self._read(log, reader.rows(log))
            except UserError as error:
                self._refuse(log, error)
        for reply in self._latest:
            self._count(reply)
        if not self._keep_replies:
            self._latest = LastRecords()
        self.notices[:0] = reader.notices
        if not (self._sums or self.unpriced):
            if self.gateway_hits:
                raise UserError("usage.gateway_hits", n=self.gateway_hits)
            raise UserError("usage.no_logs" if self.skipped else "usage.empty")
        order = {log.name: place for place, log in enumerate(logs)}
        for flagged in (self.unpriced, self.incomplete):
            flagged.sort(key=lambda row: (order[row.path], row.line))

    def _refuse(self, log: Log, error: UserError) -> None:
        key = error.message.key
        if key == "usage.too_big" or (log.named and key.startswith(("files.", "tables."))):
            raise error
        if log.named:
            raise UserError("usage.in_file", path=log.name, problem=error.message) from error
        if key in ("usage.not_a_log", "files.binary", "files.document", "tables.broken"):
            self.skipped.append(log.name)
        else:
            self.unpriced.append(Flagged(log.name, 0, "", error.message))

    def _read(self, log: Log, found: Iterable[UsageRow]) -> None:
        latest, path = self._latest, log.name
        flagged_before, has_counts, has_sums = len(self.unpriced), False, False
        # Long rows that are sums if any other row of this file turns out to be one.
        undecided: list[tuple[Hashable, Reply]] = []
        for row in found:
            if row.problem is rows.TOTAL_ROW:
                self.total_rows += 1
                continue
            if row.problem:
                self.unpriced.append(Flagged(path, row.line, row.model, row.problem))
                continue
            has_counts, key = True, row.id
            pricer = self._pricer(row.model, row.names, row.labels)
            if pricer is rows.GATEWAY_HIT:
                self.gateway_hits += 1
                continue
            try:
                if isinstance(pricer, Message):
                    raise UserError.of(pricer)
                reply, short, is_sum = pricer.price(path, row)
            except UserError as error:
                latest.keep(key or object(), Flagged(path, row.line, row.model, error.message))
                continue
            if key and not pricer.has_own_id:
                # Some servers and logs use one id again, for what is plainly another request.
                key = f"{key} {reply.counts.input}"
            if row.time is None and pricer.prices.varies:
                self._undated.add(pricer.prices.model)
            if is_sum:
                has_sums, self.summed_rows = True, self.summed_rows + 1
            is_undecided = short and short is not reply.prices
            if not (key or is_undecided or self._keep_replies):
                self._count(reply)
                continue
            held = key or object()
            if latest.keep(held, reply) and reply.requests:
                self.repeated += 1
            if short and is_undecided:
                undecided.append((held, reply._replace(prices=short)))
        for held, as_a_sum in undecided if has_sums else ():
            latest.keep(held, as_a_sum)
        if not (has_counts or log.named):
            del self.unpriced[flagged_before:]
            self.skipped.append(path)

    def _new_pricer(
        self, model: str, names: tuple[str, ...], labels: Labels
    ) -> RowPricer | Message:
        if rows.is_gateway_hit(labels):
            return rows.GATEWAY_HIT
        if self._batch:
            labels += (("batch", "true"),)
        model = model.strip()
        # `groq/llama` also says who served the rows that name only `llama`.
        if not model or self._usual_model.lower().endswith(f"/{model.lower()}"):
            model = self._usual_model
        try:
            pricer = RowPricer(self._finder, model, names, labels)
        except UserError as error:
            return error.message
        self.unknown_fields |= dict.fromkeys(pricer.layout.unknown)
        return pricer

    def _count(self, reply: Reply | Flagged) -> None:
        if isinstance(reply, Flagged):
            self.unpriced.append(reply)
            return
        path, line, _, prices, counts, requests, surcharge, doubt = reply
        self._sums[prices] = [*map(add, self._sums.get(prices, _NO_SUMS), (*counts, requests))]
        if surcharge:
            self._surcharges[prices] = surcharge.plus(self._surcharges.get(prices, Costs()))
        if doubt:
            self.incomplete.append(Flagged(path, line, prices.model.id, doubt))

    def _by_model(self) -> list[ModelTotal]:
        """The dearest first."""
        totals: dict[tuple[str, str], ModelTotal] = {}
        for prices, (*counts, requests) in self._sums.items():
            model = prices.model
            total = totals.setdefault(
                (model.provider, model.id), ModelTotal(model, Counts(), Costs())
            )
            total.counts = Counts(*map(add, total.counts, counts))
            total.costs = total.costs.plus(prices.costs(Counts(*counts), requests))
            total.costs = total.costs.plus(self._surcharges.get(prices, Costs()))
            total.requests += requests
        for model in sorted(self._undated, key=lambda model: model.id):
            if "prices.by_hour" in model.caveats:
                problem = Message("prices.by_hour")
                self.notices.append(Message("usage.in_file", path=model.id, problem=problem))
        return sorted(totals.values(), key=lambda each: -each.costs.total)
