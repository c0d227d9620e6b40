"""The prices that hold for a row: its model's, on its day, at its service tier and its length."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Any

from course.budget import price_library as library
from course.budget.prices import PriceTable
from course.budget.spending import Costs, Counts, token_costs
from course.budget.tariff import Model, Rates, Tariff
from course.budget.usage.fields import bare
from course.budget.usage.rows import is_yes
from course.errors import Message, UserError

# Looking up a name that nobody lists is slow, and a log of real requests has few models.
MAX_MODELS = 200
_ORDINARY = ("", "standard", "default", "auto", "ondemand", "global", "notavailable", "unspecified")
# No price changes at a finer step than this.
_HALF_AN_HOUR = 1800


@dataclass(frozen=True, eq=False)
class UnitPrices:
    """The prices of one length of request. `listed` has those that `rates` cannot hold."""

    model: Model
    rates: Rates
    listed: dict[str, Any]

    def costs(self, counts: Counts, requests: int) -> Costs:
        costs = token_costs(counts, self.rates, self.listed.get("cache_write_1h_mtok"))
        fee = self.listed.get("requests_kcount")
        return costs._replace(other=Decimal(fee) * requests / 1000) if fee else costs

    def surcharge(self, counts: Counts, extras: dict[str, int]) -> Costs:
        """What sound, pictures and searches add to `costs`, by the library's own arithmetic."""
        kinds = ("input", "output", "cache_read", "cache_write", "cache_write_1h")
        usage = {f"{kind}_tokens": n for kind, n in zip(kinds, counts, strict=True)}
        sent, made, total = library.costs_at(self.listed, usage | extras)
        plain = self.costs(counts, 1)
        more_in, more_out = sent - plain.fresh - plain.read - plain.written, made - plain.output
        return Costs(more_in, output=more_out, other=total - sent - made - plain.other)


class Offer:
    """A model's prices at one moment and service tier, for every length of request."""

    def __init__(self, model: Model, tariff: Tariff, price: library.ModelPrice | None) -> None:
        def at(size: int) -> UnitPrices:
            listed = library.flat_rates(price, size) if price else {}
            return UnitPrices(model, tariff.rates(size), listed)

        self.short = at(0)
        starts = sorted((tier.above for tier in tariff.tiers), reverse=True)
        self._long = [(start, at(start + 1)) for start in starts]

    def at(self, input_tokens: int) -> UnitPrices:
        for start, prices in self._long:
            if input_tokens > start:
                return prices
        return self.short


class ModelPrices:
    """A model's offers over time, under the conditions that a row's labels state."""

    def __init__(
        self, model: Model, found: library.Listing | None, labels: dict[str, str], undated: datetime
    ) -> None:
        self.model, self._found, self._undated = model, found, undated
        self._context = _price_context(labels)
        self.varies = bool(found and isinstance(found.model.prices, list))
        self._by_time: dict[float | None, Offer] = {}
        self._by_price: dict[str, Offer] = {}
        # Why these prices may not be the ones that were charged.
        self.doubt = None
        for key, value in self._context.items():
            if found:
                is_priced = library.has_variant(found, key, value)
            else:
                is_priced = value == "batch" and model.batch is not None
            if not is_priced:
                self.doubt = Message("usage.no_such_price", model=model.id, what=value)

    def has_price_for(self, kind: str) -> bool:
        return bool(self._found and library.has_price_for(self._found, kind))

    def offer(self, time: float | None) -> Offer:
        slot = time // _HALF_AN_HOUR if time and self.varies else None
        if slot not in self._by_time:
            moment = datetime.fromtimestamp(time, UTC) if time and slot else self._undated
            self._by_time[slot] = self._offer_at(moment)
        return self._by_time[slot]

    def _offer_at(self, moment: datetime) -> Offer:
        if not self._found:
            batch = self.model.batch if "processing" in self._context else None
            return Offer(self.model, batch or self.model, None)
        price = library.price_at(self._found, moment, self._context)
        if (key := repr(price)) not in self._by_price:
            self._by_price[key] = Offer(self.model, library.tariff(price), price)
        return self._by_price[key]


def _price_context(labels: dict[str, str]) -> dict[str, str]:
    stated = {key: bare(labels.get(key, "")) for key in ("service_tier", "speed", "region")}
    stated["service_tier"] = stated["service_tier"].removeprefix("ondemand")
    if is_yes(labels.get("batch", "")) or stated["service_tier"] == "batch":
        stated |= {"service_tier": ""} | library.BATCH
    return {key: value for key, value in stated.items() if value not in _ORDINARY}


class PriceFinder:
    def __init__(self, table: PriceTable) -> None:
        self._table = table
        self._undated = library.noon(date.fromisoformat(table.date))
        self._models: dict[str, Model | Message] = {}
        self._prices: dict[object, ModelPrices] = {}

    def find(self, name: str, labels: dict[str, str]) -> ModelPrices:
        if not name:
            raise UserError("usage.no_model")
        model = self._model(name)
        # The same open model has another price at each host.
        if "host" in labels and not (isinstance(model, Model) and model.own):
            hosted = f"{labels['host']}/{name}"
            if library.is_served(labels["host"], name):
                model, name = self._model(hosted), hosted
        if isinstance(model, Message):
            raise UserError.of(model)
        key = (name, *_price_context(labels).items())
        if key not in self._prices:
            found = None if model.own else library.listing_of(model, name)
            self._prices[key] = ModelPrices(model, found, labels, self._undated)
        return self._prices[key]

    def _model(self, name: str) -> Model | Message:
        if name not in self._models:
            if len(self._models) >= MAX_MODELS:
                raise UserError("usage.too_many_models", n=MAX_MODELS)
            try:
                self._models[name] = self._table.find(name)
            except UserError as error:
                self._models[name] = error.message
        return self._models[name]
