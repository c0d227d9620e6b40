"""The cost lab: price a feature, and find what makes it cheaper."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal, Self, get_args

from course.budget import cost_words as words
from course.budget.cost import (
    CACHE_MINIMUM,
    DAYS_A_MONTH,
    HIT_RATE,
    OUTPUT_PARTS,
    PARTS,
    Bill,
    Workload,
    bill,
)
from course.budget.cost_words import money, share
from course.budget.prices import DEFAULT_MODEL, PriceTable, usable_prices
from course.budget.savings import Saving, fits, quotes, savings
from course.budget.tariff import CACHE_READ, CACHE_WRITE, Model, Rules, check_range
from course.errors import UserError
from course.i18n import t
from course.keys import Key
from course.labs.blocks import (
    FOR_LARGE_SCREENS,
    Bar,
    Bars,
    Block,
    Column,
    Need,
    Plot,
    Span,
    Text,
    Words,
)
from course.labs.context_counts import PromptCount, count_prompt, model_named_by, request_in
from course.labs.controls import Control, TextControl, named, tabs
from course.labs.cost_controls import MAX_LAB_TURNS, PricedModelControl, cost_controls, price_tag
from course.labs.lab import LEARNER_ONLY, Fact, Lab
from course.text.display import visible
from course.tokens.selection import TokenizerChooser

Tab = Literal["breakdown", "turns", "models", "savings"]
_SIZES = ("system", "documents", "input", "reasoning", "output")
_SETTINGS = (*_SIZES, "requests", "turns", "history_limit", "cache", "hit_rate", "batch", "model")
_BEST = 5
_OWN_PRICES = ("price_in", "price_out", "cache_write", "cache_read", "tier_above")


@dataclass(frozen=True, kw_only=True)
class Offer:
    """A made-up model. Goals use its `id`, and the screen its `name`."""

    id: str
    name: str = ""
    price_in: Decimal
    price_out: Decimal
    window: int | None = None


@dataclass(frozen=True, kw_only=True)
class CostLab(Lab):
    kind = "cost"
    main_field = "guess"
    never_locked = ("view",)
    showable = ("prices", "givens", "bill", "best", "growth")

    # Text whose count becomes `system` when it is entered.
    prompt_text: str = ""
    counted: PromptCount | None = field(default=None, metadata=LEARNER_ONLY)
    system: int = 0
    documents: int = 0
    input: int = 1000
    reasoning: int = 0
    output: int = 300
    # With more than one turn, this counts conversations.
    requests: int = 1000
    per: Literal["month", "day", "once"] = "month"
    turns: int = 1
    history_limit: int = 0
    cache: bool = False
    hit_rate: int = HIT_RATE
    cache_minimum: int = CACHE_MINIMUM
    batch: bool = False

    # An id from `models` or from the real table. Empty means `price_in` and `price_out`.
    model: str = ""
    models: tuple[Offer, ...] = ()
    real_prices: bool = False
    price_in: Decimal = Decimal(2)
    price_out: Decimal = Decimal(10)
    cache_write: Decimal = CACHE_WRITE
    cache_read: Decimal = CACHE_READ
    tier_above: int = 0
    tier_in: Decimal = Rules.tier_in
    tier_out: Decimal = Rules.tier_out

    tab: Tab = field(default="breakdown", metadata={"yaml": "view"})
    views: tuple[Tab, ...] = get_args(Tab)
    # Hides the bill until the learner has made a guess.
    ask_guess: bool = False
    guess: Decimal = Decimal(0)

    def __post_init__(self) -> None:
        check_range("turns", self.turns, 1, MAX_LAB_TURNS)
        known = [offer.id for offer in self.models]
        if known and not self.model:
            object.__setattr__(self, "model", known[0])
        if self.model and not self.real_prices and self.model not in known:
            raise UserError("cost.unlisted", name=self.model)
        _ = self.work  # Checks every size.

    @classmethod
    def sample(cls) -> Self:
        return cls(
            real_prices=True,
            model=DEFAULT_MODEL,
            system=2000,
            documents=3000,
            input=150,
            output=400,
            requests=10_000,
            turns=6,
        )

    @cached_property
    def work(self) -> Workload:
        return Workload(
            **{name: getattr(self, name) for name in _SIZES},
            conversations=self.requests * (DAYS_A_MONTH if self.per == "day" else 1),
            turns=self.turns,
            history_limit=self.history_limit or None,
            cache=self.cache,
            hit_rate=self.hit_rate,
            cache_minimum=self.cache_minimum,
            batch=self.batch,
        )

    @cached_property
    def table(self) -> PriceTable | None:
        return usable_prices() if self.real_prices else None

    @cached_property
    def catalog(self) -> dict[str, Model]:
        """Every model that can be chosen, by id."""
        rules = Rules(**{name: getattr(self, name) for name in Rules.__dataclass_fields__})
        stated = self.models or (Offer(id="", price_in=self.price_in, price_out=self.price_out),)
        made_up = (rules.model(o.id, o.price_in, o.price_out, o.window) for o in stated)
        listed = {m.id: m for m in (*made_up, *(self.table.models if self.table else ()))}
        if self.table and self.model not in listed:
            named = self.table.find(self.model)
            listed[named.id] = named
        return listed

    @cached_property
    def chosen(self) -> Model:
        if self.table and self.model not in self.catalog:
            return self.table.find(self.model)
        return self.catalog[self.model]

    @property
    def bill(self) -> Bill:
        return bill(self.work, self.chosen)

    @property
    def is_hidden(self) -> bool:
        return self.ask_guess and not self.guess

    @property
    def is_real(self) -> bool:
        made_up = ("", *(offer.id for offer in self.models))
        return self.table is not None and (
            self.chosen in self.table.models or self.chosen.id not in made_up
        )

    def name_of(self, model_id: str) -> str:
        names = {offer.id: offer.name for offer in self.models}
        stated = t("cost.my_prices" if self.real_prices else "cost.these_prices")
        return visible(names.get(model_id) or model_id or stated)

    @property
    def tabs(self) -> list[Tab]:
        """Those of `views` that have something to show."""
        empty = {
            "models": len(self.catalog) < 2,
            "turns": self.turns == 1 and not self.allows("turns"),
            "savings": not any(map(self.allows, _SETTINGS)),
        }
        return [tab for tab in self.views if not empty.get(tab)] or ["breakdown"]

    @property
    def open_tab(self) -> Tab:
        return self.tab if self.tab in self.tabs else self.tabs[0]

    def savings(self) -> list[Saving]:
        """Only the changes that the learner is free to make."""
        others = [model for model in self.catalog.values() if model.id and self.chosen.id]
        return [s for s in savings(self.work, self.chosen, others) if self.allows(s.field)]

    def all_controls(self, chooser: TokenizerChooser) -> list[Control]:
        views = tabs(
            "tab", t("lab.bill_view"), named("cost.view", self.tabs), Key.VIEW, place="beside"
        )
        controls = cost_controls(self, self._model_control(), self.turns)
        pasted = TextControl("prompt_text", t("pasted.label"), takes_file=True, need=Need.EXTRA)
        if pasted.field in self.adjust:  # The lesson asks for a prompt: it is the first thing.
            return [replace(pasted, need=Need.ESSENTIAL), *controls, views]
        return [*controls, pasted, views]

    def _model_control(self) -> Control:
        return PricedModelControl(
            "model",
            t("cost.control.model"),
            {key: self.name_of(key) for key in self.catalog},
            self.table,
            details={key: price_tag(model) for key, model in self.catalog.items()},
            other=t("cost.model_id") if self.table else "",
            # A real model's name is too long for the form.
            shown_as="button" if self.real_prices else "row",
            key=Key.MODEL if self.real_prices else "",
        )

    def value_of(self, control: Control) -> Any:
        shown = {"tab": self.open_tab, "model": self.chosen.id}
        return shown.get(control.field, getattr(self, control.field))

    def changed(self, name: str, value: Any, chooser: TokenizerChooser) -> Self:
        if name == "prompt_text":
            return self._with_prompt(value, chooser)
        if name == "system":
            return replace(self, prompt_text="", counted=None, system=value)
        return super().changed(name, value, chooser)

    def _with_prompt(self, text: str, chooser: TokenizerChooser) -> Self:
        """A request is priced at the model that it names, until the learner chooses another."""
        body = request_in(text)
        named = model_named_by(body, self.table) if self.allows("model") else None
        counted = count_prompt(text, chooser, named) if text else None
        lab = replace(self, model=body.model) if body and named else self
        size = counted.tokens if counted else 0
        return replace(lab, prompt_text=text, counted=counted, system=size)

    def played(self, chooser: TokenizerChooser) -> Self:
        return self._with_prompt(self.prompt_text, chooser) if self.prompt_text else self

    def settled(self, chooser: TokenizerChooser) -> Self:
        """A prompt that a lesson starts with is counted as a pasted one is."""
        return self if self.counted else self.played(chooser)

    def matters(self, name: str) -> bool:
        has_tier = bool(self.tier_above) and not self.chosen.id
        matters = dict.fromkeys(_OWN_PRICES, not self.chosen.id) | {
            "view": len(self.tabs) > 1 and not self.is_hidden,
            "tier_in": has_tier,
            "tier_out": has_tier,
            "guess": self.ask_guess,
            "model": len(self.catalog) > 1,
            "history_limit": self.turns > 1,
            "hit_rate": self.cache,
            "cache_minimum": self.cache,
            "cache_write": self.cache and not self.is_real,
            "cache_read": self.cache and not self.is_real,
        }
        return matters.get(name, True)

    def facts(self, chooser: TokenizerChooser) -> Mapping[str, Fact]:
        result, work, total = self.bill, self.work, self.bill.total
        conversation = sum(result.by_turn, Decimal(0))
        first, last = result.by_turn[0], result.by_turn[-1]
        return {
            **self.values_of(*_SETTINGS, "guess"),
            "view": self.tab,
            **{f"cost_{part}": cost for part, cost in result.costs.items()},
            "model": self.chosen.id,
            "price_in": self.chosen.input,
            "price_out": self.chosen.output,
            "total": total,
            "total_in": result.input_cost,
            "total_out": result.output_cost,
            "output_share": result.output_cost / total if total else Decimal(0),
            "biggest": max(PARTS, key=result.costs.__getitem__),
            "calls": work.requests,
            "per_request": conversation / self.turns,
            "per_conversation": conversation,
            "first_turn": first,
            "last_turn": last,
            "growth": last / first if first else Decimal(1),
            "history": work.history(self.turns),
            "sent": work.sent(self.turns),
            "fits": fits(work, self.chosen),
            "long_context": result.long_turns > 0,
            "cached": result.cache_read > 0,
            "prompt_tokens": self.counted.tokens if self.counted else 0,
            "guessed": self.guess > 0,
            "guess_error": abs(self.guess - total) / total if total else self.guess,
        }

    def givens(self) -> set[str]:
        given = {n for n in (*_SIZES, "history_limit", "cache", "batch") if getattr(self, n)}
        applies = {"turns": self.turns > 1, "hit_rate": self.cache, "per": self.per == "day"}
        return {*given, "requests", *filter(applies.get, applies)}

    def blocks(self, shown: None, chooser: TokenizerChooser) -> Iterator[Block]:
        yield from self._heading()
        if self.is_hidden:
            yield Text(Span(t("cost.guess.ask"), "accent", bold=True), place="beside")
            return
        tab = self.open_tab
        picture = {"turns": self._turns, "models": self._models, "savings": self._savings}
        yield replace(picture.get(tab, self._breakdown)(), name="bill", place="beside")
        if tab == "breakdown" and "savings" in self.tabs and (best := self._savings(_BEST)).bars:
            yield replace(best, name="best", title=t("cost.saves_most"), need=Need.EXTRA)
        if tab != "turns" and "turns" in self.tabs and self.turns > 1:
            yield replace(self._turns(), name="growth", **FOR_LARGE_SCREENS)
        if self.ask_guess:
            yield Text(Span(self._guess_line(), bold=True), place="below")
        failed = [t("prices.own_failed")] if self.table and self.table.own_failed else []
        counted = [self.counted.line()] if self.counted else []
        for warning in (*counted, *failed, *words.warnings(self.work, self.chosen)):
            yield Text(Span(warning, "warning"), place="below")

    def _heading(self) -> Iterator[Block]:
        amount = "$ ?" if self.is_hidden else money(self.bill.total)
        total = t("cost.total.once" if self.per == "once" else "cost.total.month", amount=amount)
        each = t(
            "cost.each.conversation" if self.turns > 1 else "cost.each.request",
            amount=money(sum(self.bill.by_turn, Decimal(0))),
        )
        yield Text(
            [Span(total, "good", bold=True), "" if self.is_hidden else f" · {each}"], self._origin()
        )
        name = Span(self.name_of(self.chosen.id), "primary", bold=True)
        rates = words.rates_line(self.work, self.chosen)
        yield Text([name, f": {rates}"], name="prices")

    def _origin(self) -> str:
        if self.table and self.is_real:
            return self.table.origin(self.chosen)
        return t("cost.stated" if self.real_prices and self.allows("price_in") else "cost.made_up")

    def _guess_line(self) -> str:
        total, guess = self.bill.total, money(self.guess)
        if abs(self.guess - total) <= total / 200:
            return t("cost.guess.right", guess=guess)
        side = "low" if self.guess < total else "high"
        return t(f"cost.guess.{side}", guess=guess, gap=money(abs(self.guess - total)))

    def _breakdown(self) -> Block:
        bill = self.bill
        bars = [
            Bar(
                t(f"cost.part.{part}"),
                bill.costs[part],
                money(bill.costs[part]),
                aside=share(bill.costs[part], bill.total),
                tone="accent" if part in OUTPUT_PARTS else "primary",
            )
            for part in words.billed_parts(bill)
        ]
        sides: Words = [
            Span(f"{t('cost.side.input')} {money(bill.input_cost)}", "primary"),
            " + ",
            Span(f"{t('cost.side.output')} {money(bill.output_cost)}", "accent"),
        ]
        unpublished = t("cost.estimated") if self.is_real and not self.chosen.tokenizer else ""
        return Bars(bars, notes=[sides, words.cache_line(self.work, self.chosen), unpublished])

    def _turns(self) -> Block:
        if self.turns == 1:
            return Text(t("cost.one_turn"))
        columns = [Column(str(n), cost, money(cost)) for n, cost in enumerate(self.bill.by_turn, 1)]
        growth = words.growth_line(self.bill)
        return Plot(columns, t("cost.plot_axis"), notes=[growth], place="beside")

    def _models(self) -> Block:
        quoted = quotes(self.work, [m for m in self.catalog.values() if m.id or m == self.chosen])
        bars = [
            Bar(
                self.name_of(quote.model.id),
                quote.total,
                money(quote.total),
                aside="" if quote.fits else "✗",
                tone="accent"
                if quote.model == self.chosen
                else "primary"
                if quote.fits
                else "muted",
                value=quote.model.id,
                is_current=quote.model == self.chosen,
            )
            for quote in quoted
        ]
        notes = [] if all(quote.fits for quote in quoted) else [t("cost.too_small")]
        if self.table and self.table.origin() != self._origin():
            # The heading gives the origin of the chosen model's prices, and the others' differs.
            notes.append(t("cost.others_dated", origin=self.table.origin()))
        if self.real_prices:
            notes.append(t("cost.same_counts"))
        return Bars(bars, notes=notes, picks="model")

    def _savings(self, most: int | None = None) -> Bars:
        bars = [
            Bar(
                words.saving_name(
                    one, self.name_of(str(one.value)) if one.field == "model" else ""
                ),
                one.amount,
                f"−{money(one.amount)}",
                aside=share(one.amount, self.bill.total),
                tone="good",
            )
            for one in self.savings()[:most]
        ]
        note = t("cost.savings_note" if bars else "cost.no_savings")
        return Bars(bars, notes=[note], place="beside")
