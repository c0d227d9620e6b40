"""The views of a bill, as lines for a given room."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Size
from textual.style import Style

from course.budget import cost_words as words
from course.budget.cost import OUTPUT_PARTS
from course.i18n import t
from course.labs.cost import CostLab, View
from course.ui.widgets.bars import chart_bar

_LONGEST_BAR = 60
_SHORTEST_BAR = 3
_LONGEST_NAME = 26


@dataclass(frozen=True)
class _Bar:
    name: str
    amount: Decimal
    colour: str
    aside: str = ""


def lines(lab: CostLab, view: View, room: Size) -> list[Content]:
    if lab.is_hidden:
        return [Content.styled(lab.guess_line(), "bold $accent")]
    if view == "models":
        return _models(lab, room.width)
    if view == "savings":
        return _savings(lab, room.width)
    if view == "turns":
        return [Content(words.growth_line(lab.bill) if lab.turns > 1 else t("cost.one_turn"))]
    shown = _breakdown(lab, room.width)
    spare = room.height - len(shown) - 4
    if spare >= 2 and "savings" in lab.shown_views() and lab.savings():
        heading = Content.styled(t("cost.saves_most"), "bold")
        shown += [Content(), heading, *_savings(lab, room.width, spare)]
    return shown


def model_choices(lab: CostLab) -> dict[str, Content]:
    width = max(cell_len(lab.name_of(key)) for key in lab.catalog)
    choices = {}
    for key, model in lab.catalog.items():
        window = t("cost.window", n=model.window) if model.window else ""
        choices[key] = Content.assemble(
            Content(lab.name_of(key)).truncate(min(width, _LONGEST_NAME), ellipsis=True, pad=True),
            f" {words.money(model.input):>8} {words.money(model.output):>8}  ",
            (window, "italic"),
        )
    return choices


def _breakdown(lab: CostLab, width: int) -> list[Content]:
    result = lab.bill
    bars = [
        _Bar(
            t(f"cost.part.{part}"),
            result.costs[part],
            "$accent" if part in OUTPUT_PARTS else "$primary",
            words.share(result.costs[part], result.total),
        )
        for part in words.billed_parts(result)
    ]
    sides = Content.assemble(
        (f"{t('cost.side.input')} {words.money(result.input_cost)}", "$primary"),
        " + ",
        (f"{t('cost.side.output')} {words.money(result.output_cost)}", "$accent"),
    )
    cached = words.cache_line(lab.work, lab.chosen)
    unpublished = t("cost.estimated") if lab.is_real and not lab.chosen.tokenizer else ""
    return [*_chart(bars, width), sides, *map(_muted, filter(None, (cached, unpublished)))]


def _models(lab: CostLab, width: int) -> list[Content]:
    quotes = lab.quotes()
    bars = [
        _Bar(
            ("▶ " if quote.model == lab.chosen else "  ") + lab.name_of(quote.model.id),
            quote.total,
            "$accent" if quote.model == lab.chosen else "$primary" if quote.fits else "$text-muted",
            "" if quote.fits else "✗",
        )
        for quote in quotes
    ]
    rows = [
        row.stylize(Style.from_meta({"model": quote.model.id}))
        for row, quote in zip(_chart(bars, width), quotes, strict=True)
    ]
    if not all(quote.fits for quote in quotes):
        rows.insert(0, _muted(t("cost.too_small")))
    if lab.table and lab.table.origin() != lab.origin():
        # The heading dates only the chosen prices, and these are not they.
        rows.insert(0, _muted(t("cost.others_dated", origin=lab.table.origin())))
    return [*rows, _muted(t("cost.same_counts"))] if lab.real_prices else rows


def _savings(lab: CostLab, width: int, most: int | None = None) -> list[Content]:
    total = lab.bill.total
    bars = [
        _Bar(lab.saving_name(saving), saving.amount, "$success", words.share(saving.amount, total))
        for saving in lab.savings()[:most]
    ]
    return [
        *_chart(bars, width, "−"),
        _muted(t("cost.savings_note" if bars else "cost.no_savings")),
    ]


def _chart(bars: Sequence[_Bar], width: int, sign: str = "") -> list[Content]:
    """Name, bar, amount and aside. Where room is short, the bar goes first."""
    if not bars:
        return []
    amounts = [sign + words.money(bar.amount) for bar in bars]
    amount_width = max(map(len, amounts))
    aside_width = max(len(bar.aside) + bool(bar.aside) for bar in bars)
    room = max(width - amount_width - aside_width - 1, 1)
    name_width = min(max(cell_len(bar.name) for bar in bars), room)
    length = min(room - name_width - 1, _LONGEST_BAR)
    top = max(bar.amount for bar in bars)
    return [
        Content.assemble(
            Content(bar.name).truncate(name_width, ellipsis=True, pad=True),
            (" " + _bar(bar.amount, top, length) if length >= _SHORTEST_BAR else "", bar.colour),
            (f" {amount:>{amount_width}}", "bold"),
            (bar.aside.rjust(aside_width), "$text-muted"),
        )
        for bar, amount in zip(bars, amounts, strict=True)
    ]


def _bar(amount: Decimal, top: Decimal, length: int) -> str:
    return chart_bar(float(amount / top) if top else 0, length).ljust(length)


def _muted(text: str) -> Content:
    return Content.styled(text, "$text-muted")
