from itertools import accumulate

from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from course.text.chipline import ChipLine
from course.text.chips import cut_characters
from course.text.display import piece_label

AWKWARD = [
    b"",
    b"a",
    b" word",
    b"\n",
    b".\n\n",
    b"|",
    b"x" * 40,
    b"y" * 9 + b"\n",
    b"\xc3",
    b"\xb1",
]
PIECES = st.lists(st.sampled_from([*AWKWARD, "日本".encode()]), max_size=30)


def edges_of(pieces):
    spelled = cut_characters(pieces)
    labels = (piece_label(piece) + spelled.get(n, "") for n, piece in enumerate(pieces))
    return list(accumulate((cell_len(label) + 1 for label in labels), initial=0))


def rows_chip_by_chip(pieces, width):
    edges, rows = edges_of(pieces), [0]
    for piece, start, end in zip(pieces, edges, edges[1:], strict=False):
        if end - rows[-1] > width and start > rows[-1]:
            rows.append(start)
        while end - rows[-1] > width:
            rows.append(rows[-1] + width)
        if b"\n" in piece:
            rows.append(end)
    return rows if rows[-1] == edges[-1] else [*rows, edges[-1]]


@given(PIECES, st.integers(1, 45))
def test_rows_are_those_of_laying_out_one_chip_at_a_time(pieces, width):
    assert ChipLine(pieces).wrapped(width) == rows_chip_by_chip(pieces, width)


@given(PIECES, st.sampled_from([1, 12]))
def test_cells_and_chips_find_each_other(pieces, copies):
    pieces *= copies
    line, edges = ChipLine(pieces), edges_of(pieces)
    for index in range(len(pieces)):
        start, last = edges[index], edges[index + 1] - 1
        assert line.start_of(index) == start
        assert (line.chip_at(start), line.chip_at(last)) == (index, index)
        assert line.cells_into_chip(last) == last - start
