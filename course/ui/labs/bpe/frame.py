"""Lays out one frame of the studio, and paints its top lines."""

from dataclasses import dataclass

from rich.cells import cell_len
from textual.geometry import Region, Size

from course.i18n import language, t
from course.keys import Key
from course.labs.bpe import BpeLab
from course.labs.bpe.narration import narrate
from course.labs.bpe.report import score_line
from course.labs.bpe.state import STAGES
from course.text.numbers import format_number, format_percent
from course.ui.labs.bpe.canvas import Canvas, fit, press
from course.ui.labs.bpe.ink import Ink, style
from course.ui.labs.bpe.panels import paint_ids, paint_plot, paint_vocabulary
from course.ui.labs.bpe.pieces import Pieces
from course.ui.labs.bpe.rivals import paint_rivals
from course.ui.labs.bpe.scene import Scene
from course.ui.labs.bpe.words import paint_words, wrapped
from course.ui.widgets.keybar import key_name

# A key, and what it does.
Hint = tuple[Key, str]
_GUTTER = 2


@dataclass(frozen=True)
class Areas:
    text: Region
    words: Region
    panels: Region

    @classmethod
    def of(cls, size: Size) -> "Areas":
        width, height = max(size.width, 40), max(size.height, 11)
        panels, gap = max(5, min(height // 3, 13)), int(height >= 18)
        text = height - 4 - panels - gap
        return cls(
            Region(0, 2, width, text - (height >= 26)),
            Region(0, 2 + text, width, 2),
            Region(0, height - panels, width, panels),
        )


def paint(scene: Scene, size: Size) -> Canvas:
    ink, run, areas = scene.ink, scene.run, Areas.of(size)
    if not run.trace.data:
        return paint_notice(scene.lab, ink, size, narrate(scene.lab, run), text_hints(scene.lab))
    canvas = Canvas(size.width, size.height, ink.pen(ink.foreground))
    _header(canvas, scene)
    _timeline(canvas, scene)
    pieces = Pieces(canvas, scene, areas.text)
    pieces.paint()
    paint_words(canvas, scene, areas.words)
    panels = areas.panels
    if scene.position < 0:
        _hints(canvas, ink, panels.y + 1, [(Key.RIGHT, t("bpe.hint.next")), *text_hints(scene.lab)])
    elif run.is_training and not run.total and run.stopped != "limit":
        _hints(canvas, ink, panels.y + 1, text_hints(scene.lab))
    else:
        first, rest = panels.split_vertical(panels.width * 2 // 5)
        second, third = rest.shrink((0, 0, 0, _GUTTER)).split_vertical(rest.width // 2)
        if scene.position < run.total:
            paint_rivals(canvas, scene, first)
        elif scene.lab.has_stages:
            paint_ids(canvas, scene, first, pieces.rows[0].start)
        paint_plot(canvas, scene, third.shrink((0, 0, 0, _GUTTER)))
        paint_vocabulary(canvas, scene, second, pieces.launch)
    return canvas


def text_hints(lab: BpeLab) -> list[Hint]:
    hints = {
        "text": (Key.EDIT, t("bpe.hint.text")),
        "corpus": (Key.NEXT_EXAMPLE, t("bpe.hint.samples")),
    }
    return [hint for name, hint in hints.items() if lab.allows(name)]


def paint_notice(
    lab: BpeLab, ink: Ink, size: Size, text: str, hints: list[Hint], done: float | None = None
) -> Canvas:
    """In place of the steps: why there are none, or how far along their making is."""
    canvas = Canvas(size.width, size.height, ink.pen(ink.foreground))
    _modes(canvas, lab, ink)
    lines = wrapped(text, size.width)
    y = max((size.height - len(lines) - 3) // 2, 1)
    for line in lines:
        canvas.put((size.width - cell_len(line)) // 2, y, line, ink.pen(ink.foreground))
        y += 1
    if done is not None:
        width = size.width // 2
        x = canvas.put(width // 2, y, "━" * round(width * done), ink.pen(ink.accent))
        x = canvas.put(x, y, "─" * (width - round(width * done)), ink.pen(ink.faint))
        canvas.put(x + 1, y, format_percent(done, language()), ink.pen(ink.muted))
    _hints(canvas, ink, y + 2, hints)
    return canvas


def _hints(canvas: Canvas, ink: Ink, y: int, hints: list[Hint]) -> None:
    x = (canvas.width - sum(cell_len(key_name(key) + label) + 6 for key, label in hints) + 3) // 2
    for key, label in hints:
        action = "samples" if key == Key.NEXT_EXAMPLE else press(key)
        x = canvas.put(x, y, f" {key_name(key)} ", style(ink.accent, ink.panel, True), action)
        x = canvas.put(x, y, f" {label}", ink.pen(ink.foreground), action) + 3


def _modes(canvas: Canvas, lab: BpeLab, ink: Ink) -> int:
    x = 0
    for mode in ("train", "encode"):
        name = t(f"bpe.mode.{mode}")
        if mode == lab.mode:
            x = canvas.put(x, 0, f" {name.upper()} ", style(ink.background, ink.primary, True))
        elif lab.allows("mode"):
            x = canvas.put(x, 0, f" {name} ", style(ink.muted, ink.panel), press(Key.VIEW))
    return x + 1


def _header(canvas: Canvas, scene: Scene) -> None:
    ink, lab = scene.ink, scene.lab
    x = _modes(canvas, lab, ink)
    action = press(Key.NEXT_FIELD if scene.run.is_training else Key.TOKENIZER)
    x = canvas.put(x, 0, fit(scene.setting, canvas.width - x), ink.pen(ink.muted), action)
    if lab.predict and scene.position == scene.run.total and lab.score().predicted:
        status, action = score_line(lab), ""
    elif scene.playing or scene.speed != 1:
        status = f"{'▶' if scene.playing else '‖'} {format_number(scene.speed, language())}×"
        action = press(Key.ANIMATE)
    else:
        return
    # The score or the speed may cover the options, but never the tokenizer's name.
    if scene.run.is_training or x + 2 + cell_len(status) <= canvas.width:
        pen = ink.pen(ink.accent, bold=True)
        canvas.put(canvas.width - cell_len(status) - 2, 0, f"  {status}", pen, action)


def _timeline(canvas: Canvas, scene: Scene) -> None:
    """text › chunks › bytes › merges ━━●── › ids, with the current stage in capitals."""
    ink, total, position = scene.ink, scene.run.total, scene.lab.position(scene.run)

    def stage(x: int, name: str, first: int, last: int) -> int:
        label = t(f"bpe.stage.{name}")
        if first <= position <= last:
            label, pen = label.upper(), ink.pen(ink.accent, bold=True)
        else:
            pen = ink.pen(ink.foreground if position > last else ink.muted)
        return canvas.put(x, 1, label, pen, f"go({first})")

    x, has_stages = 0, scene.lab.has_stages
    for place, name in enumerate(STAGES[:-1] if has_stages else (), start=1 - len(STAGES)):
        is_chars = name == "bytes" and scene.run.is_training and scene.lab.unit == "chars"
        x = stage(x, "chars" if is_chars else name, place, place)
        x = canvas.put(x, 1, " › ", ink.pen(ink.faint))
    x = stage(x, "merges", 0, total - 1) + 1
    count = f" {max(position, 0):>{len(str(total))}}/{total}"
    width = max(canvas.width - x - len(count) - 3 - cell_len(t("bpe.stage.ids")), 2)
    canvas.track = Region(x, 1, width, 1)
    done = round((width - 1) * max(position, 0) / max(total, 1))
    x = canvas.put(x, 1, "━" * done, ink.pen(ink.primary))
    x = canvas.put(x, 1, "●", ink.pen(ink.accent if position >= 0 else ink.faint))
    x = canvas.put(x, 1, "─" * (width - done - 1), ink.pen(ink.faint))
    x = canvas.put(x, 1, count, ink.pen(ink.foreground), press(Key.JUMP))
    if has_stages:
        stage(canvas.put(x, 1, " › ", ink.pen(ink.faint)), "ids", total, total)
