"""The pairs that could merge next: bars and counts in training, ranks in encoding."""

from rich.cells import cell_len
from textual.geometry import Region

from course.i18n import language, t
from course.labs.bpe.narration import short_label
from course.labs.bpe.report import score_line
from course.labs.bpe.run import Rival
from course.text.numbers import format_number
from course.ui.labs.bpe.canvas import Canvas, fit, press
from course.ui.labs.bpe.ink import LIT
from course.ui.labs.bpe.panels import heading
from course.ui.labs.bpe.scene import Scene
from course.ui.widgets.bars import chart_bar


def paint_rivals(canvas: Canvas, scene: Scene, area: Region) -> None:
    lab, run, step, ink = scene.shown, scene.run, scene.position, scene.ink
    choices = run.choices(step) if lab.is_predicting else []
    rivals = choices or run.rivals(step)[: area.height - 1]
    has_score = lab.predict and lab.score().predicted
    title = "bpe.panel.pick" if choices else f"bpe.panel.{lab.mode}"
    heading(canvas, ink, area, score_line(lab) if has_score else t(title))
    if not rivals:
        return
    most = (area.width - 15) // 2
    labels = [[fit(short_label(p, most), most) for p in rival.pair] for rival in rivals]
    left_width, right_width = (max(cell_len(pair[side]) for pair in labels) for side in (0, 1))
    best = run.merge(step) if step < run.total else None
    guess = lab.guess()
    is_tie = best is not None and sum(rival.value == best.value for rival in rivals) > 1
    for index, (rival, (left, right)) in enumerate(zip(rivals, labels, strict=True)):
        y = area.y + 1 + index
        wins = scene.shows_winner and rival == best
        pointed = scene.is_asking and index == scene.cursor
        if guess and guess.choice == rival:
            mark, colour = ("✓", ink.success) if guess.right else ("✗", ink.error)
        else:
            mark, colour = "▶" if wins or pointed else " ", ink.accent
        x = canvas.put(area.x, y, f"{mark} ", ink.pen(colour, bold=True))
        if choices:
            number = ink.pen(ink.accent if scene.is_asking else ink.muted, bold=scene.is_asking)
            x = canvas.put(x, y, f"{index + 1} ", number)
        chip = ink.chip(LIT) if wins or pointed else ink.pen(ink.foreground, bold=True)
        x = canvas.put(x + left_width - cell_len(left), y, left, chip)
        x = canvas.put(x, y, " + ", ink.pen(ink.muted))
        canvas.put(x, y, right, chip)
        rest = Region(x + right_width + 1, y, area.right - x - right_width - 1, 1)
        if scene.is_asking:
            canvas.on_click(Region(area.x, y, area.width, 1), press(str(index + 1)))
        if scene.is_asking and not lab.clues:
            canvas.put(rest.x + 1, y, "?", ink.pen(ink.muted))
        elif run.is_training:
            ties = is_tie and not scene.is_asking and best is not None and rival.value == best.value
            _bar(canvas, scene, rest, rival, max(r.value or 0 for r in rivals), wins, ties)
        else:
            _rank(canvas, scene, rest, rival, wins)


def _bar(
    canvas: Canvas, scene: Scene, area: Region, rival: Rival, top: int, wins: bool, ties: bool
) -> None:
    ink, grown = scene.ink, scene.along if scene.beat == "count" else 1
    digits = len(format_number(top, language()))
    count = format_number(round((rival.value or 0) * grown), language()).rjust(digits)
    colour = ink.accent if wins else ink.primary
    x = canvas.put(area.x, area.y, count, ink.pen(colour if wins else ink.foreground, bold=wins))
    tag = t("bpe.panel.tie")
    room = area.right - x - 1 - (cell_len(tag) + 1)
    if room < 4:
        tag, room = "=", area.right - x - 3
    bar = chart_bar(grown * (rival.value or 0) / top, room)
    x = canvas.put(x + 1, area.y, bar, ink.pen(colour))
    if ties and grown == 1:
        canvas.put(x + 1, area.y, tag, ink.pen(ink.accent))


def _rank(canvas: Canvas, scene: Scene, area: Region, rival: Rival, wins: bool) -> None:
    ink = scene.ink
    if rival.value is None:
        canvas.put(area.x, area.y, t("bpe.value.none").rjust(7), ink.pen(ink.muted))
        return
    pen = ink.pen(ink.accent if wins else ink.foreground, bold=wins)
    x = canvas.put(area.x, area.y, format_number(rival.value, language()).rjust(7), pen)
    tag = t("bpe.panel.lowest")
    if wins and x + 1 + cell_len(tag) <= area.right:
        canvas.put(x + 1, area.y, tag, ink.pen(ink.accent))
