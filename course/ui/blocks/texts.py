"""The blocks that are words: text, figures, tabs and a transcript."""

from textual.content import Content

from course.labs.blocks import Figures, Tabs, Text, Transcript
from course.text.display import visible
from course.ui.blocks.drawing import COLOURS, Drawing, content, fitted, flowed, wrapped

_WIDEST_HEADING = 26


def _banded(lines: list[Content], width: int) -> list[Content]:
    return [fitted(line.pad_left(1), width).stylize_before("on $surface") for line in lines]


class TextDrawing(Drawing[Text]):
    least_rows = 4

    def __init__(self, block: Text, width: int) -> None:
        super().__init__(block, width)
        room = width - 2 if block.is_caption else width
        words, aside = content(block.words, lines=True), content(block.aside, "$text-muted")
        lines = wrapped(words, room) or [Content()]
        if aside and (gap := room - lines[-1].cell_length - aside.cell_length) >= 2:
            lines[-1] = Content.assemble(lines[-1], " " * gap, aside)
        else:
            lines += wrapped(aside, room)
        self.lines = _banded(lines, width) if block.is_caption else lines


class FiguresDrawing(Drawing[Figures]):
    def __init__(self, block: Figures, width: int) -> None:
        super().__init__(block, width)
        entries = []
        for figure in block.figures:
            style = f"bold {COLOURS[figure.tone]}".strip()
            label = (visible(figure.label), style if figure.tone else "$text-muted")
            entries.append(Content.assemble((visible(figure.value), style), " ", label))
        self.lines = _banded(flowed(entries, width - 2, gap=3), width)
        self.least_rows = self.full


class TabsDrawing(Drawing[Tabs]):
    """Where they do not all fit, those around the current one are drawn."""

    is_across = True

    def __init__(self, block: Tabs, width: int) -> None:
        super().__init__(block, width)
        listed = list(block.tabs)
        self.current = listed.index(block.current) if block.current in listed else None
        self._names = [visible(name) for name in block.tabs.values()]
        sizes = [Content(name).cell_length + 2 for name in self._names]
        first, end = 0, len(sizes)
        room = width if sum(sizes) <= width else width - 2
        while sum(sizes[first:end]) > room and end - first > 1:
            at = self.current or 0
            first, end = (first + 1, end) if at - first > end - 1 - at else (first, end - 1)
        self._shown, self._sizes = range(first, end), sizes
        self.lines = [Content()]

    def line(self, row: int, pointer: int | None) -> Content:
        chosen = "bold $primary" if pointer is None else "bold $accent on $panel"
        tabs = [
            (f"[{self._names[n]}]", chosen)
            if n == self.current
            else (f" {self._names[n]} ", "$text-muted")
            for n in self._shown
        ]
        before = "‹" if self._shown.start else ""
        after = "›" if self._shown.stop < len(self._names) else ""
        return Content.assemble((before, "$accent"), *tabs, (after, "$accent"))

    def rows_of(self, place: int) -> range:
        return range(1)

    def place_at(self, x: int, row: int) -> int | None:
        x -= self._shown.start > 0
        for place in self._shown:
            if (x := x - self._sizes[place]) < 0:
                return place
        return None


class TranscriptDrawing(Drawing[Transcript]):
    def __init__(self, block: Transcript, width: int) -> None:
        super().__init__(block, width)
        headings = [content(passage.heading, "$text-muted") for passage in block.passages]
        asides = [content(passage.aside, "$text-muted") for passage in block.passages]
        left = min(max((one.cell_length for one in headings), default=0), _WIDEST_HEADING) + 1
        right = max((one.cell_length + 1 for one in asides if one), default=0)
        lines: list[Content] = []
        for passage, heading, aside in zip(block.passages, headings, asides, strict=True):
            words = content(passage.words, lines=True)
            if block.is_ruled:
                label = Content(" ").join(filter(None, (heading, aside)))
                rule = "─" * max(width - label.cell_length - 3, 0)
                lines.append(Content.assemble(("┌ ", "dim"), label, " ", (rule, "dim")))
                lines += wrapped(words, width)
                continue
            room = max(width - left - right, 8)
            first, *rest = wrapped(words, room) or [Content()]
            ends = fitted(heading, left), fitted(first, room), fitted(aside, right, right=True)
            lines += [Content.assemble(*ends), *(line.pad_left(left) for line in rest)]
        self.lines = lines

    def resting_row(self) -> int | None:
        return max(self.full - 1, 0) if self.block.follows_end else None
