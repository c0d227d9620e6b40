"""The parts that several drawings share, as values for the macros of `labs/parts.html`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from course.i18n import language, t
from course.labs.examples import ExamplesLab
from course.labs.model_lab import chance
from course.labs.next.writing import rest_of
from course.labs.presets import Preset, preset_names, preset_number
from course.model.results import Candidate
from course.text.chips import CHIP_STYLES
from course.text.display import is_whole, piece_label, visible
from course.text.numbers import format_number
from course.web.html import chips_html
from course.web.labs.drawing import Button

# More would slow a phone down at each key, and nobody reads that far.
MOST_CHIPS = 1_500


@dataclass(kw_only=True)
class Bar:
    label: str
    # Of the longest bar that there is room for, from 0 to 1.
    share: float
    figure: str
    aside: str = ""
    # A colour of `labs.css`.
    tone: str = "primary"
    mark: str = ""
    # With one, the row is a button.
    act: str = ""
    key: str = ""
    is_on: bool = False
    # What is drawn under the row.
    under: str = ""


@dataclass(frozen=True)
class Stretch:
    """One part of a window's bar. `start` and `width` are shares of the bar."""

    part: str
    name: str
    tokens: int
    start: float
    width: float


@dataclass(frozen=True)
class WindowBar:
    stretches: list[Stretch]
    window: int
    # Where the window ends: before the bar does, if the request is larger.
    edge: float
    free: int


def window_bar(parts: Mapping[str, int], window: int, names: str = "context.part") -> WindowBar:
    used = sum(parts.values())
    whole, start, stretches = max(used, window), 0, []
    for part, tokens in parts.items():
        stretches.append(Stretch(part, t(f"{names}.{part}"), tokens, start / whole, tokens / whole))
        start += tokens
    return WindowBar(stretches, window, window / whole, window - used)


def number(value: int) -> str:
    return format_number(value, language())


def chip(piece: bytes, index: int) -> Markup:
    classes = f"chip c{index % len(CHIP_STYLES)}{'' if is_whole(piece) else ' hex'}"
    return Markup('<bdi class="{}" translate="no">{}</bdi>').format(classes, piece_label(piece))


def some_chips(
    pieces: Sequence[bytes], titles: Sequence[str] = (), most: int = MOST_CHIPS
) -> Markup:
    shown = chips_html(pieces[:most], titles)
    if len(pieces) <= most:
        return shown
    return Markup("{} <small>{}</small>").format(shown, t("playground.more", n=len(pieces) - most))


def odds_bars(candidates: Sequence[Candidate], count: int) -> list[Bar]:
    """The likeliest tokens, and then one bar for all the others."""
    listed = candidates[:count]
    bars = [
        Bar(label=chip(token.piece, n), share=token.probability, figure=chance(token.probability))
        for n, token in enumerate(listed)
    ]
    rest = rest_of(listed)
    return [*bars, Bar(label=t("next.others"), share=rest, figure=chance(rest), tone="muted")]


def preset_buttons(presets: Sequence[Preset], text: str, own_text: str) -> list[Button]:
    """The learner's own text is among them, so that looking at an example does not lose it."""
    now, names = preset_number(presets, text), preset_names(presets, text, own_text)
    return _with_key([Button(visible(names[n]), f"example:{n}", is_on=n == now) for n in names])


def example_buttons(lab: ExamplesLab) -> list[Button]:
    numbered = enumerate(lab.examples, 1)
    return _with_key(
        [Button(visible(one.name), f"example:{n}", is_on=n == lab.preset) for n, one in numbered]
    )


def _with_key(buttons: list[Button]) -> list[Button]:
    """Gives the key `x` to the button that follows the selected one."""
    if buttons:
        index = next((n + 1 for n, each in enumerate(buttons) if each.is_on), 0) % len(buttons)
        buttons[index] = Button(buttons[index].label, buttons[index].act, "x", buttons[index].is_on)
    return buttons
