"""What can be set in the cost lab, and within what bounds."""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from course.budget.cost_words import money
from course.budget.prices import PriceTable
from course.budget.tariff import MAX_TYPED_PRICE, Model
from course.errors import UserError
from course.i18n import t
from course.labs.blocks import Need
from course.labs.controls import ChoiceControl, Control, NumberControl, switch
from course.labs.lab import Lab

MAX_LAB_TURNS = 200
TOKEN_STOPS = (
    *(20, 50, 100, 150, 200, 300, 400, 500, 750),
    *(lead * 10**power for power in (2, 3, 4) for lead in (10, 15, 20, 30, 40, 50, 60, 80)),
    *(1_000_000, 2_000_000),
)
TURN_STOPS = (*range(1, 11), 12, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200)
_PRICE_STOPS = (
    *(Decimal(1) / n for n in (10, 4, 2)),
    *map(Decimal, (1, 2, 3, 4, 5, 8, 10, 15, 20, 40)),
)
_WRITE_STOPS = tuple(map(Decimal, ("1", "1.25", "1.5", "2")))
_TIER_STOPS = tuple(map(Decimal, ("1.25", "1.5", "2", "3")))
_READ_STOPS = tuple(map(Decimal, ("0.025", "0.05", "0.1", "0.25", "0.5")))
_FURTHER = {"reasoning", "per", "history_limit", "cache_minimum", "cache_write", "cache_read"}
_FURTHER |= {"tier_above", "tier_in", "tier_out"}


@dataclass(frozen=True)
class OptionalControl(NumberControl):
    """A number whose zero means that it is not set, and is shown as `unset`."""

    unset: str = ""

    def read(self, typed: str) -> int | Decimal:
        return super().read("0" if typed.strip().casefold() == self.unset else typed)

    def show(self, value: int | Decimal) -> str:
        return super().show(value) if value else self.unset


def cost_controls(lab: Lab, model: Control, turns: int) -> list[Control]:
    def label(field: str) -> str:
        return t(f"cost.control.{field}")

    def size(field: str) -> NumberControl:
        return NumberControl(field, t(f"cost.part.{field}"), most=10**7, stops=TOKEN_STOPS)

    def limit(field: str) -> NumberControl:
        unset = t("cost.no_limit")
        return OptionalControl(field, label(field), most=10**7, stops=TOKEN_STOPS, unset=unset)

    def decimal(field: str, most: int, stops: tuple[Decimal, ...]) -> NumberControl:
        return lab.number(field, 0, most, stops, whole=False)

    # A lesson leaves few controls, and so room for sliders.
    slides = 0 < len(lab.adjust) < 4
    hit_rates = (*range(0, 101, 10), 95, 99)
    controls = [
        OptionalControl("guess", label("guess"), most=10**12, whole=False, unset="?", is_sent=True),
        model,
        decimal("price_in", MAX_TYPED_PRICE, _PRICE_STOPS),
        decimal("price_out", MAX_TYPED_PRICE, _PRICE_STOPS),
        *map(size, ("system", "documents", "input", "reasoning", "output")),
        NumberControl("requests", label("conversations" if turns > 1 else "requests"), least=1),
        lab.choice("per", ("month", "day", "once")),
        lab.number("turns", 1, MAX_LAB_TURNS, TURN_STOPS, slides=slides),
        limit("history_limit"),
        switch("cache", label("cache")),
        lab.number("hit_rate", 0, 100, hit_rates, slides=slides),
        lab.number("cache_minimum", 0, 10**6, (512, 1024, 2048, 4096)),
        decimal("cache_write", 10, _WRITE_STOPS),
        decimal("cache_read", 1, _READ_STOPS),
        switch("batch", label("batch")),
        limit("tier_above"),
        *(
            NumberControl(field, t(f"lab.{field}"), 1, 10, _TIER_STOPS, whole=False)
            for field in ("tier_in", "tier_out")
        ),
    ]
    return [replace(c, need=Need.EXTRA) if c.field in _FURTHER else c for c in controls]


@dataclass(frozen=True)
class PricedModelControl(ChoiceControl):
    """With no `table`, the lab's models are made up, and there are no others."""

    table: PriceTable | None = None
    needs_window: bool = False

    def read(self, typed: str) -> Any:
        try:
            return super().read(typed)
        except UserError:
            if not self.table or typed.strip().isdigit():
                raise
        model = self.table.find(typed)
        if self.needs_window and not model.window:
            raise UserError("context.no_window", name=model.id)
        return typed.strip()


def price_tag(model: Model) -> str:
    window = f"  {t('cost.window', n=model.window)}" if model.window else ""
    return f"{money(model.input):>8} {money(model.output):>8}{window}"
