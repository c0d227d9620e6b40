"""Token chips on standard output: coloured on a terminal, and in brackets anywhere else."""

import os
import shutil
from collections.abc import Iterator, Sequence
from functools import cache

from course.cli.output import console, is_terminal
from course.text.chips import chip_style, cut_characters
from course.text.display import piece_label


def print_chips(pieces: Sequence[bytes], *, plain: bool) -> None:
    """A line break in the text ends a line here too. On a terminal, no chip is cut in two."""
    label = cache(piece_label)
    if plain or not is_terminal() or os.environ.get("NO_COLOR"):
        chips = (f"[{label(piece)}]" + ("\n" if b"\n" in piece else "") for piece in pieces)
        if pieces:
            print("".join(chips).removesuffix("\n"))
        return
    from rich.cells import cell_len
    from rich.segment import Segment, Segments
    from rich.style import Style

    spelled, width, dim = (
        cut_characters(pieces),
        shutil.get_terminal_size().columns,
        Style(dim=True),
    )

    def lines() -> Iterator[list[Segment]]:
        line: list[Segment] = []
        used = 0
        for index, piece in enumerate(pieces):
            chip, after = label(piece), spelled.get(index, "") + " "
            size = cell_len(chip) + cell_len(after)
            if line and (used + size > width or b"\n" in pieces[index - 1]):
                yield line
                line, used = [], 0
            line += Segment(chip, Style.parse(chip_style(index))), Segment(after, dim)
            used += size
        if line:
            yield line

    output = console()
    for line in lines():
        output.print(Segments([*line, Segment.line()]), crop=False)
