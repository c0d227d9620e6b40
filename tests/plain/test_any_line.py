"""The random walk, line by line."""

import random

import pytest

from course.labs.lab import LAB_KINDS
from course.text.display import visible
from tests.support.fence import fenced
from tests.support.folders import write_files
from tests.support.walk_choices import FILES, LINES, PASTES

TYPED = [*"123456789" * 2, *"abcefghlnoprstuvx?0", *[""] * 12, *LINES, "1 2", "1,2,3"]
TYPED += [paste for paste in PASTES if len(paste) < 100]
STARTS = ["", "exam", "practice", "lesson what-is-a-token", *(f"lab {kind}" for kind in LAB_KINDS)]


@pytest.mark.parametrize("start", STARTS)
def test_any_lines_end_cleanly_and_are_shown_safely(cli, tmp_path, language, start):
    lines = "\n".join(random.Random(start + language).choices(TYPED, k=60))
    with fenced(write_files(tmp_path, FILES)):
        typed = lines.encode("utf-8", "surrogatepass")
        outcome = cli(*start.split(), "--plain", "--lang", language, stdin=typed)
    shown = outcome.out + outcome.err
    assert (outcome.status, visible(shown, lines=True)) == (0, shown)
