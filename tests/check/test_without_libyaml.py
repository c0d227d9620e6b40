"""PyYAML can be installed without libyaml, and its own parser is stricter."""

import pytest
import yaml

from course.check import check_course
from course.content.course import Course
from course.i18n import say
from course.paths import PACKAGE, bundled_course
from course.tokens.installed import InstalledTokenizers
from tests.support.courses import edit

LESSON = "lessons/one.yaml"


def test_every_bundled_file_is_read_by_the_python_parser():
    folders = (bundled_course() / "lessons", bundled_course() / "quizzes", PACKAGE / "classroom")
    for path in (path for folder in folders for path in folder.rglob("*.yaml")):
        assert list(yaml.parse(path.read_text("utf-8"), yaml.BaseLoader))


@pytest.mark.skipif(not yaml.__with_libyaml__, reason="the file does not load at all")
@pytest.mark.parametrize(
    ("new", "said"),
    [("{en: Is that all?, es: Eso es todo.}", "“?”"), ("{en: All.,\tes: Todo.}", "tab")],
)
def test_check_finds_what_only_libyaml_reads(small, new, said):
    line = edit(small, LESSON, "{en: That is all., es: Eso es todo.}", new)
    [problem] = check_course(Course(InstalledTokenizers(), small))
    assert problem.origin.line == line
    assert said in say(problem.message)


def test_a_bare_question_mark_is_found_in_a_name_too(small):
    quiz = "samples: {why?: a}\nquestions:\n  - {ask: Which, right: Red, wrong: [Green]}\n"
    (small / "quizzes" / "own.yaml").write_text(quiz, encoding="utf-8")
    problems = check_course(Course(InstalledTokenizers(), small))
    assert [(p.what.key, p.origin.line) for p in problems] == [("check.question_mark", 1)]


def test_a_quoted_question_mark_or_tab_is_fine(small):
    edit(small, LESSON, "{en: That is all., es: Eso es todo.}", '{en: "All?", es: "¿\tTodo?"}')
    assert check_course(Course(InstalledTokenizers(), small)) == []
