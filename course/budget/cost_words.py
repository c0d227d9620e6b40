"""A bill in words, the same in the app, in plain mode and in the shell."""

from decimal import Decimal

from course.budget.cost import PARTS, Bill, Workload, bill
from course.budget.savings import Saving
from course.budget.tariff import Model
from course.i18n import language, t
from course.text.numbers import format_money, format_percent


def money(amount: Decimal) -> str:
    return format_money(amount, language())


def share(amount: Decimal, total: Decimal) -> str:
    """Rounding never makes 0% of something, nor 100% of a little less or a little more."""
    part = amount / total if total else Decimal(0)
    if 0 < part < Decimal("0.005"):
        return "<" + format_percent(Decimal("0.01"), language())
    if Decimal("0.995") <= part < 1:
        return ">" + format_percent(Decimal("0.99"), language())
    if 1 < part < Decimal("1.005"):
        return ">" + format_percent(1, language())
    return format_percent(part, language())


def rates_line(work: Workload, model: Model) -> str:
    """The prices that the first request pays."""
    rates = bill(work, model).tariff.rates(work.sent(1))
    key = "cost.batch_rates" if work.batch and model.batch else "cost.rates"
    return t(key, price_in=money(rates.input), price_out=money(rates.output))


def billed_parts(result: Bill) -> list[str]:
    return [part for part in PARTS if result.tokens[part]]


def saving_name(saving: Saving, model_name: str = "") -> str:
    if saving.field == "cache" and not saving.value:
        return t("cost.saving.no_cache")
    return t(f"cost.saving.{saving.field}", value=model_name or saving.value)


def growth_line(result: Bill) -> str:
    first, last = result.by_turn[0], result.by_turn[-1]
    whole = money(sum(result.by_turn, Decimal(0)))
    turns = len(result.by_turn)
    return t("cost.growth", first=money(first), last=money(last), turns=turns, whole=whole)


def warnings(work: Workload, model: Model) -> list[str]:
    """Where a provider's rule makes the bill other than it looks."""
    result, found = bill(work, model), list(map(t, model.caveats))
    source = model.caps_source or t("prices.own")
    if model.window and work.peak > model.window:
        found.append(t("cost.note.too_long", peak=work.peak, window=model.window))
    elif model.input_cap and work.sent(work.turns) > model.input_cap:
        found.append(t("cost.note.input_cap", cap=model.input_cap, source=source))
    if model.output_cap and work.reasoning + work.output > model.output_cap:
        found.append(t("cost.note.output_cap", cap=model.output_cap, source=source))
    if result.long_turns:
        found.append(t("cost.note.tier", above=min(tier.above for tier in result.tariff.tiers)))
    if work.batch and not model.batch:
        found.append(t("cost.note.no_batch"))
    elif work.batch and work.turns > 1:
        found.append(t("cost.note.batch_chat"))
    if work.cache and model.cache_read is None:
        found.append(t("cost.note.no_cache"))
    elif work.cache and work.conversations and not result.cache_written:
        found.append(t("cost.note.short_prefix", minimum=work.cache_minimum))
    return found


def cache_line(work: Workload, model: Model) -> str:
    """Empty when nothing is cached."""
    result = bill(work, model)
    if not result.cache_written:
        return ""
    sent = Decimal(sum(map(work.sent, range(1, work.turns + 1))) * work.conversations)
    read, written = share(result.cache_read, sent), share(result.cache_written, sent)
    return t("cost.note.cached", read=read, written=written)
