"""What `tokentutor cost` prints."""

from dataclasses import dataclass, fields
from decimal import Decimal
from typing import Any

from course.budget import cost_words as words
from course.budget.cost import PARTS, Workload, bill
from course.budget.prices import PriceTable
from course.budget.savings import Quote, Saving, fits, quotes, savings
from course.budget.tariff import Model, Rates, Tariff
from course.cli.output import exact, notice, number, print_json, print_table
from course.i18n import t
from course.text.display import visible

_TOP_SAVINGS = 3


@dataclass(frozen=True)
class Estimate:
    """With no `model`, there is only the comparison."""

    work: Workload
    model: Model | None
    table: PriceTable | None
    monthly: bool
    compare: bool

    def print_json(self) -> None:
        result: dict[str, Any] = {"currency": "USD", "requests": self.work.requests}
        if self.model:
            result = self._bill_json(self.model) | result
            notice(*words.warnings(self.work, self.model))
        if self.compare:
            result["models"] = [
                {"id": quote.model.id, "total": exact(quote.total), "fits": quote.fits}
                | self._origin_json(quote.model)
                for quote in self._quotes()
            ]
        print_json(result)

    def print_text(self) -> None:
        if self.model:
            self._print_bill(self.model)
        if self.model and self.compare:
            print()
        if self.table and self.compare:
            print(f"{self._volume()}; {self.table.origin()}.")
            quoted = self._quotes()
            remark = {True: "", False: t("cost.cli.too_small")}
            rows = [(model_label(q.model), words.money(q.total), remark[q.fits]) for q in quoted]
            print_table([*columns("model", "cost"), ""], rows, numeric=[1])
            print_own_file(self.table)
            print(t("cost.same_counts"))

    def _bill_json(self, model: Model) -> dict[str, Any]:
        result = bill(self.work, model)
        return {
            "total": exact(result.total),
            "input_cost": exact(result.input_cost),
            "output_cost": exact(result.output_cost),
            "model": model.id or None,
            "provider": model.provider or None,
            **self._origin_json(model),
            "parts": {
                part: {"tokens": result.tokens[part], "cost": exact(result.costs[part])}
                for part in PARTS
            },
            "by_turn": [exact(cost) for cost in result.by_turn],
            "fits": fits(self.work, model),
            "long_context": result.long_turns > 0,
            "savings": [
                {"change": saving.field, "to": saving.value, "saves": exact(saving.amount)}
                for saving in self._savings(model)
            ],
        }

    def _origin_json(self, model: Model) -> dict[str, Any]:
        return origin_json(self.table, model) if self.table and model.id else {}

    def _print_bill(self, model: Model) -> None:
        work, result = self.work, bill(self.work, model)
        total = words.money(result.total)
        headline = t("cost.total.month" if self.monthly else "cost.total.once", amount=total)
        print(f"{headline}: {self._volume()}.")
        if self.table and model.id:
            origin = self.table.origin(model)
            print(f"{visible(model.id)}: {words.rates_line(work, model)} ({origin}).")
        parts = words.billed_parts(result)
        print_parts([(t(f"cost.part.{p}"), result.tokens[p], result.costs[p]) for p in parts])
        growth = words.growth_line(result) if work.turns > 1 else ""
        if remarks := "\n".join(filter(None, (growth, words.cache_line(work, model)))):
            print(f"\n{remarks}")
        if best := self._savings(model)[:_TOP_SAVINGS]:
            print(f"\n{t('cost.cli.would_save')}")
        for saving in best:
            share = words.share(saving.amount, result.total)
            print(f"  {words.saving_name(saving)}: {words.money(saving.amount)} ({share})")
        notice(*words.warnings(work, model))
        if model.id and not model.tokenizer:
            notice(t("cost.cli.estimate"))

    def _volume(self) -> str:
        key = "conversations_line" if self.work.turns > 1 else "requests_line"
        return t(f"cost.cli.{key}", n=self.work.conversations, turns=self.work.turns)

    def _quotes(self) -> list[Quote]:
        listed = self.table.models if self.table else ()
        named = self.model and self.model.id and self.model.id not in [each.id for each in listed]
        return quotes(self.work, [*listed, self.model] if self.model and named else listed)

    def _savings(self, model: Model) -> list[Saving]:
        return savings(self.work, model, self.table.models if self.table and model.id else ())


def print_prices(table: PriceTable, *, as_json: bool) -> None:
    if as_json:
        models = [_model_json(model) | origin_json(table, model) for model in table.models]
        print_json({"date": table.date, "source": table.source, "models": models})
        return
    print(t("cost.cli.listed", dated=table.origin(), source=table.source))
    rows = [
        (
            model_label(model) + (" +" if model.tiers else ""),
            words.money(model.input),
            words.money(model.output),
            "–" if model.cache_read is None else words.money(model.cache_read),
            number(model.window) if model.window else "–",
            visible(model.tokenizer or "–"),
        )
        for model in table.models
    ]
    header = columns("model", "input", "output", "cache_read", "window", "tokenizer")
    print_table(header, rows, numeric=[1, 2, 3, 4])
    print_own_file(table)
    print(t("cost.cli.tiered"), t("cost.cli.no_tokenizer"), t("cost.cli.any_model"), sep="\n")


def print_parts(parts: list[tuple[str, int | None, Decimal]]) -> None:
    """Each part of a bill, by its name, its tokens if it has any, and its cost."""
    total = sum((cost for *_, cost in parts), Decimal(0))
    rows = [
        (name, "" if n is None else number(n), words.money(cost), words.share(cost, total))
        for name, n, cost in parts
    ]
    print()
    print_table(columns("part", "tokens", "cost", "share"), rows, numeric=[1, 2, 3])


def print_own_file(table: PriceTable) -> None:
    if table.own_file:
        dated = f" ({visible(table.own_date)})" if table.own_date else ""
        print(t("cost.cli.own_listed", path=table.own_file) + dated)


def origin_json(table: PriceTable, model: Model) -> dict[str, Any]:
    date = table.own_date if model.own else table.date
    return {"prices_date": date or None, "own_prices": model.own}


def _model_json(model: Model) -> dict[str, Any]:
    facts = ("id", "provider", "window", "tokenizer", "output_cap", "input_cap")
    named = {name: getattr(model, name) for name in facts}
    batch = _tariff_json(model.batch) if model.batch else None
    return named | _tariff_json(model) | {"batch": batch}


def _tariff_json(tariff: Tariff) -> dict[str, Any]:
    def rates(of: Rates) -> dict[str, Any]:
        prices = {field.name: getattr(of, field.name) for field in fields(Rates)}
        return {name: None if price is None else exact(price) for name, price in prices.items()}

    return rates(tariff) | {"tiers": [{"above": tier.above} | rates(tier) for tier in tariff.tiers]}


def model_label(model: Model) -> str:
    return visible(model.id) + ("*" if model.own else "")


def columns(*names: str) -> list[str]:
    return [t(f"cost.column.{name}") for name in names]
