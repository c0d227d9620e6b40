"""A request as blocks: the window's bar, what is in it, and how it grows."""

from dataclasses import replace

from course.budget.context import Fit
from course.i18n import language, t
from course.labs.blocks import FOR_LARGE_SCREENS, Bar, Bars, Part, Span, Window
from course.labs.context_request import Entry, WindowContents
from course.text.numbers import format_number

_TURNS_SHOWN = 18


def window_block(result: Fit) -> Window:
    return Window(_parts(result), result.window, t("context.free"))


def _parts(result: Fit) -> list[Part]:
    return [Part(part, t(f"context.part.{part}"), n) for part, n in result.parts.items() if n]


def contents_block(contents: WindowContents, most: int) -> Bars:
    bars, said = [], []
    for row in contents.rows(most):
        label = [Span("✓ ", "good"), Span(row.label)]
        if row.lost:
            label = [Span("✗ ", "bad"), Span(row.label, "bad", struck=True)]
            said.append(t("context.lost_row", what=row.label, n=row.tokens))
        elif not contents.accepted:
            label = [Span(f"· {row.label}", "muted")]
        parts = [] if row.lost else [Part(row.part, "", row.tokens)]
        figure = format_number(row.tokens, language())
        bars.append(Bar(label, row.tokens, figure, tone="bad", parts=parts))
    return Bars(bars, name="contents", place="beside", said=said)


def growth_block(contents: WindowContents, now: int, turn: tuple[int, int]) -> Bars:
    """The same conversation after fewer turns and after more."""
    *fixed, message = (entry for entry in contents.entries if entry.kind != "turn")
    first = max(now - _TURNS_SHOWN // 3, 0)
    history = [Entry("turn", turn, n + 1) for n in range(first + _TURNS_SHOWN)]
    bars = []
    for turns in range(first, first + _TURNS_SHOWN):
        then = replace(contents, entries=(*fixed, *history[:turns], message))
        if not then.accepted:
            outcome = Span(f"✗ {t('context.growth.refused')}", "bad")
        elif then.lost:
            key = "summarised" if then.compacted else "lost"
            outcome = Span(f"✗ {t(f'context.growth.{key}', n=len(then.lost))}", "warning")
        else:
            outcome = Span(f"✓ {t('context.growth.free', n=then.fit.free)}", "muted")
        parts = _parts(then.fit)
        bars.append(
            Bar(str(turns), then.fit.used, aside=outcome, parts=parts, is_current=turns == now)
        )
    title, edge = t("context.growth.heading"), contents.window
    return Bars(bars, edge=edge, name="growth", title=title, place="beside", **FOR_LARGE_SCREENS)
