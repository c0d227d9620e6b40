"""Paints the sentence that explains a step, with its tokens as chips."""

import re

from rich.cells import cell_len
from textual.geometry import Region

from course.i18n import t
from course.labs.bpe.narration import narrate
from course.text.chips import chip_gap
from course.ui.labs.bpe.canvas import Canvas, fit
from course.ui.labs.bpe.ink import style
from course.ui.labs.bpe.scene import Scene

# A token's label has no spaces but those between its hex bytes.
_SPACE = r" (?![0-9A-F]{2}[ ›…])"
_WORD_GAP = re.compile(_SPACE)
_LINE_BREAK = re.compile(rf"(?<! \+){_SPACE}(?!\+ )")
_TOKEN = re.compile(r"\[(.+)\]([.,:;]?)")
_PAUSES = {".": 0, "?": 0, ":": 1}


def paint_words(canvas: Canvas, scene: Scene, area: Region) -> None:
    ink, lab, run = scene.ink, scene.shown, scene.run
    guess, said = lab.guess(), narrate(lab, run)
    colour = ink.foreground
    if guess and guess.choice:
        colour = ink.success if guess.right else ink.error
    elif scene.beat == "count" and scene.position < run.total and not scene.is_asking:
        said, colour = t(f"bpe.say.looking_{lab.mode}"), ink.muted
    pen, chip = ink.pen(colour, bold=scene.is_asking), style(ink.foreground, ink.panel, True)
    sides = " {} " if chip_gap() == " " else "[{}]"
    first, *rest = wrapped(said, area.width)
    lines = [first, fit(" ".join(rest), area.width)] if rest else [first]
    for y, line in enumerate(lines, start=area.bottom - len(lines)):
        x = (area.width - cell_len(line)) // 2
        for word in _WORD_GAP.split(line):
            if token := _TOKEN.fullmatch(word):
                x, word = canvas.put(x, y, sides.format(token[1]), chip), token[2]
            x = canvas.put(x, y, word, pen) + 1


def wrapped(text: str, width: int) -> list[str]:
    """Never parts a pair. Two lines break after a sentence if they can, or else evenly."""
    if cell_len(text) <= width:
        return [text]
    words = _LINE_BREAK.split(text)
    halves = [[" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words))]
    if fitting := [lines for lines in halves if max(map(cell_len, lines)) <= width]:
        return min(fitting, key=lambda two: (_PAUSES.get(two[0][-1], 2), max(map(cell_len, two))))
    lines = [words[0]]
    for word in words[1:]:
        if cell_len(lines[-1]) + 1 + cell_len(word) > width:
            lines.append(word)
        else:
            lines[-1] += f" {word}"
    return lines
