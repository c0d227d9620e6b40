"""Tokens, their odds and their rows of numbers, as parts of blocks."""

from collections.abc import Iterable, Sequence

from course.budget.summary import percent
from course.i18n import language, t
from course.labs.blocks import Bar, Chip, Span
from course.model.questions import Model
from course.model.results import Candidate, Token
from course.text.display import piece_label, shortened
from course.text.numbers import format_number

_LEVELS = "▁▂▃▄▅▆▇█"
# A number this far from zero fills a cell, or leaves it all but empty. Few in a row go further.
_FULL_SCALE = 0.25


def chips(pieces: Iterable[bytes]) -> list[Chip]:
    return [Chip(piece, index) for index, piece in enumerate(pieces)]


def on_one_line(text: str, most: int) -> str:
    return shortened(text, most).replace("\n", "↵")


def rest_of(candidates: Sequence[Candidate]) -> float:
    """The probability of all the tokens but these."""
    return max(1 - sum(candidate.probability for candidate in candidates), 0)


def odds_bars(candidates: Sequence[Candidate]) -> list[Bar]:
    """One for each, and a last one for all the rest."""
    rest = rest_of(candidates)
    return [
        *(
            Bar(Chip(token.piece, n), token.probability, chance(token.probability))
            for n, token in enumerate(candidates)
        ),
        Bar(Span(t("next.others"), "muted"), rest, chance(rest), tone="muted"),
    ]


def two_places(number: float) -> str:
    return format_number(number, language(), places=2)


def signed(number: float) -> str:
    return ("-" if round(number, 2) < 0 else "+") + two_places(abs(number))


def numbers(row: Sequence[float]) -> list[Span]:
    return [*(_by_sign(f"{signed(number)} ", number) for number in row), Span("…", "muted")]


def strip(row: Sequence[float]) -> list[Span]:
    """One small bar a number: half height is zero."""
    heights = (min(max(int((number / _FULL_SCALE + 1) * 4), 0), 7) for number in row)
    bars = (_by_sign(_LEVELS[level], n, level) for level, n in zip(heights, row, strict=True))
    return [*bars, Span("…", "muted")]


def _by_sign(text: str, number: float, level: int | None = None) -> Span:
    return Span(text, "secondary" if number < 0 else "primary", level=level)


def model_label(model: Model) -> str:
    return model.title if model.is_live else t("lab.model.recorded", title=model.title)


def chance(probability: float) -> str:
    """As a percentage that is never rounded up to a certainty."""
    return f">{percent(0.99)}" if 0.995 <= probability < 1 else percent(probability)


def bracketed(token: Token) -> str:
    return f"[{piece_label(token.piece)}]"
