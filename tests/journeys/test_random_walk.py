import re
from pathlib import Path

import pytest

from course.budget.walk import walk as find_files
from course.errors import UserError
from course.paths import PACKAGE
from course.text.files import write_file
from tests.support.fence import fenced
from tests.support.folders import write_files
from tests.support.walk import walk

BASES = {"Dialog", "CourseScreen", "StudyScreen"}


def screen_names():
    sources = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    return set(re.findall(r"(?m)^class ([A-Z]\w+)\((?:\w*Screen|Dialog|Prompt|Menu)\b", sources))


async def test_a_short_random_walk_meets_every_screen_and_never_crashes(tmp_path):
    screens = screen_names() - BASES - {"ProblemsDialog"}
    seen = await walk(tmp_path, 400, seed=1, stay=4, meet=screens)
    assert seen.total() >= 400
    assert seen.keys() >= screens


async def test_a_course_can_be_edited_in_the_middle_of_a_walk(tmp_path):
    seen = await walk(tmp_path, 90, seed=1, stay=10, meet={"ProblemsDialog"}, editing=True)
    assert "ProblemsDialog" in seen


def test_a_walk_neither_writes_nor_counts_outside_its_folder(tmp_path):
    write_files(tmp_path, {"inside/a.txt": "a", "outside/b.txt": "b"})
    with fenced(tmp_path / "inside"):
        write_file(Path("c.txt"), "c")
        with pytest.raises(UserError, match="unwritable"):
            write_file(Path("../outside/c.txt"), "c")
        assert "b.txt" not in repr(list(find_files([tmp_path / "outside"])))
    assert sorted(path.name for path in tmp_path.rglob("*.txt")) == ["a.txt", "b.txt", "c.txt"]
