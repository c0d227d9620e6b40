"""What the merges add up to: the vocabulary, the plot of tokens, and at last the ids."""

from math import pi, sin

from rich.cells import cell_len
from textual.geometry import Offset, Region

from course.i18n import language, t
from course.labs.bpe.narration import made_title, short_label
from course.text.numbers import format_number
from course.ui.labs.bpe.canvas import Canvas, fit
from course.ui.labs.bpe.ink import LIT, Ink
from course.ui.labs.bpe.scene import Scene, between

_HEIGHTS = " ▁▂▃▄▅▆▇█"
_LONGEST_TOKEN = 7


def heading(canvas: Canvas, ink: Ink, area: Region, title: str) -> None:
    x = canvas.put(area.x, area.y, fit(title, area.width), ink.pen(ink.primary, bold=True))
    canvas.put(x + 1, area.y, "─" * (area.right - x - 1), ink.pen(ink.panel))


def paint_vocabulary(canvas: Canvas, scene: Scene, area: Region, launch: Offset | None) -> None:
    """The newest tokens, with their ids in training and their ranks in encoding."""
    run, ink, step = scene.run, scene.ink, scene.position
    heading(canvas, ink, area, made_title(run, step))

    def number(index: int) -> str:
        return str(run.vocabulary_size(index) if run.is_training else run.merge(index).value)

    listed = step + scene.is_merging
    if not listed:
        canvas.put(area.x, area.y + 1, t("bpe.panel.no_merges"), ink.pen(ink.muted))
        return
    digits = len(number(run.total - 1))
    rows = area.height - 1
    columns = max((area.width + 1) // (digits + _LONGEST_TOKEN + 2), 1) if run.total > rows else 1
    width = (area.width + 1) // columns
    first = max(-(-listed // columns) - rows, 0) * columns
    for index in range(first, listed):
        row, column = divmod(index - first, columns)
        x, y = area.x + column * width, area.y + 1 + row
        is_newest = index == listed - 1
        pen = ink.pen(ink.foreground if is_newest else ink.muted, bold=is_newest)
        x = canvas.put(x, y, number(index).rjust(digits) + " ", pen)
        room = width - digits - 2
        label = fit(short_label(run.merge(index).token, room), room)
        if index < step:
            canvas.put(x, y, label, ink.chip(ink.fill(index + 1)), f"made({index + 1})")
            continue
        canvas.put(x, y, "┄" * cell_len(label), ink.pen(ink.accent))
        if scene.beat == "land":
            _fly(canvas, scene, label, launch or Offset(x, area.y), Offset(x, y))


def _fly(canvas: Canvas, scene: Scene, label: str, start: Offset, end: Offset) -> None:
    """The new token on its way down, with a short trail."""
    ink = scene.ink

    def at(along: float) -> tuple[int, int]:
        return between(start.x, end.x, sin(along * pi / 2)), between(start.y, end.y, along)

    for lag in (0.3, 0.2, 0.1):
        if scene.along > lag:
            x, y = at(scene.along - lag)
            canvas.put(x + cell_len(label) // 2, y, "·", ink.pen(ink.accent, bold=True))
    x, y = at(scene.along)
    fill = LIT.blend(ink.fill(scene.position + 1), scene.along**3)
    canvas.put(x - 1, y, f" {label} ", ink.chip(fill))


def paint_plot(canvas: Canvas, scene: Scene, area: Region) -> None:
    """The text's tokens against the vocabulary's size, as far as the merges have gone."""
    run, ink, step = scene.run, scene.ink, scene.position
    counts = run.trace.token_counts
    title = t("bpe.panel.tokens", before=counts[0], n=counts[step])
    fits = step and cell_len(title) <= area.width
    heading(canvas, ink, area, title if fits else t("tokens.count", n=counts[step]))
    rows, points = area.height - 2, run.total + 1
    steps = [column * points // area.width for column in range(area.width)]
    current = max(at for at in steps if at <= step)
    reached = [at for at in steps if at <= step]
    past = [round(8 * rows * counts[at] / counts[0]) for at in reached if at < current]
    now = [round(8 * rows * counts[step] / counts[0])] * (len(reached) - len(past))
    for row in range(rows):
        x, y = area.x, area.y + rows - row
        for heights, colour in (
            (past, ink.primary.blend(ink.background, 0.45)),
            (now, ink.primary),
        ):
            bars = "".join(_HEIGHTS[max(0, min(height - 8 * row, 8))] for height in heights)
            x = canvas.put(x, y, bars, ink.pen(colour))
        if not row:
            canvas.put(x, y, "▁" * (area.right - x), ink.pen(ink.panel))
    ends = [run.vocabulary_size(at) if run.is_training else at for at in (0, run.total)]
    low, high = (format_number(end, language()) for end in ends)
    name = t(f"bpe.panel.axis_{scene.lab.mode}")
    room = area.width - len(low) - len(high)
    if len(name) > room - 2:
        name = f"{name[:5]}." if room >= 8 else ""
    axis = low + name.center(room) + high
    canvas.put(area.x, area.bottom - 1, axis, ink.pen(ink.muted))


def paint_ids(canvas: Canvas, scene: Scene, area: Region, top: int) -> None:
    """Each token with its id, from the first in view."""
    run, ink = scene.run, scene.ink
    heading(canvas, ink, area, t("bpe.panel.ids"))
    x, y, at = area.x, area.y + 1, top
    while at < len(run.trace.data):
        start, at = run.trace.span(at, run.total)
        label, number = short_label(run.trace.data[start:at]), str(run.token_id(start, at))
        label = fit(label, area.width - len(number) - 3)
        is_last_row = y == area.bottom - 1
        if x + cell_len(label) + 1 + len(number) > area.right - (2 if is_last_row else 0):
            if is_last_row:
                canvas.put(x - 1, y, "…", ink.pen(ink.muted))
                return
            x, y = area.x, y + 1
        fill = ink.fill(run.trace.born(start, at))
        x = canvas.put(x, y, label, ink.chip(fill), f"tree({start})")
        x = canvas.put(x + 1, y, number, ink.pen(ink.primary)) + 2
