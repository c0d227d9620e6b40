"""A teacher builds on the bundled course, and students get it all in one file."""

import base64
import shutil
import zlib

import pytest

from course.check import check_course
from course.classroom.assignment_file import read_assignment
from course.content.course import Course
from course.content.material import MAX_UNPACKED, unpacked
from course.errors import UserError
from course.quiz.selection import selected
from course.tokens.installed import InstalledTokenizers
from tests.support.classes import notes_of, scores_of
from tests.support.courses import edit, study_of

OURS = Course(InstalledTokenizers())
FIRST, SECOND, *_ = OURS.lesson_ids
OUTLINE = "lessons/course.yaml"
EXIT = """\
- id: city
  kind: text
  ask: ¿Capital de Perú?
  right: Lima
- ask: ¿Cuántos tokens es {{ "hipopótamo" }}?
  kind: number
  right: count("hipopótamo", "mini")
"""
LESSON = "title: 👩‍🔬 Mi lección\npages:\n  - id: one\n    text: Son {{ pieces('hipopótamo') }}.\n"


@pytest.fixture
def mine(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli("new", "mine", "--extend").status == 0
    (tmp_path / "mine/quizzes/Salida 1.yaml").write_text(EXIT, encoding="utf-8")
    return tmp_path / "mine"


def found(folder):
    return [
        (problem.what.key, problem.warning)
        for problem in check_course(Course(InstalledTokenizers(), folder))
    ]


def assign(cli, *what):
    return cli("--course", "mine", "class", "assign", *what, "-o", "task.yaml", "--force", "--json")


def test_an_extension_has_our_course_and_any_file_as_a_quiz(mine, language):
    course = Course(InstalledTokenizers(), mine)
    assert found(mine) == []
    assert (course.outline.id, course.lesson_ids) == ("mine", OURS.lesson_ids)
    assert course.outline.short_path == OURS.outline.short_path
    assert course.quiz_ids == [*OURS.quiz_ids, "Salida-1", "my-questions"]
    assert (course.title("Salida-1"), course.title(FIRST)) == ("Salida 1", OURS.title(FIRST))


def test_it_can_leave_out_reorder_and_add_to_ours(mine, cli):
    dropped = OURS.question_keys(FIRST)[0]
    edit(mine, OUTLINE, "leave_out: []", f"leave_out: [{SECOND}, {dropped}]\ntokenizer: mini")
    (mine / f"quizzes/{FIRST}.yaml").write_text("samples: {n: 5}\nquestions:\n" + EXIT, "utf-8")
    (mine / "lessons/extra.yaml").write_text(LESSON, encoding="utf-8")
    course = Course(InstalledTokenizers(), mine)
    assert found(mine) == []
    assert SECOND not in course.lesson_ids + course.quiz_ids
    assert (course.lesson_ids[-1], course.question(dropped)) == ("extra", None)
    assert all(f"{FIRST}/city" in selected(course, FIRST, seed) for seed in range(20))
    # Ours keep their own tokenizer, and show with no vocabulary on the machine.
    asked = cli("--course", mine, "quiz", FIRST, "--json").json["questions"]
    assert len(asked) == len(selected(course, FIRST, 1)) > 10
    assert "👩‍🔬 Mi lección" in cli("--course", mine, "list").out
    edit(mine, OUTLINE, "# parts:", f"parts: [{{lessons: [extra, {FIRST}]}}]")
    assert (found(mine), Course(InstalledTokenizers(), mine).outline.short_path) == ([], None)
    assert Course(InstalledTokenizers(), mine).quiz_ids == [FIRST, "Salida-1", "my-questions"]


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ("leave_out: []", "leave_out: [chunkin]", "check.not_ours"),
        ("leave_out: []", f"leave_out: [{FIRST}/none]", "check.not_ours"),
        ("extends: tokentutor", "extends: other", "yaml.not_allowed"),
        ("id: mine", "id: tokentutor", "check.our_id"),
    ],
)
def test_a_slip_in_the_outline_is_found_on_its_line(mine, old, new, key):
    line = edit(mine, OUTLINE, old, new)
    assert [
        (p.what.key, p.origin.line) for p in check_course(Course(InstalledTokenizers(), mine))
    ] == [(key, line)]


def test_files_that_are_not_read_are_mentioned(mine):
    for name in ("bank.gift", "exam.docx", "Thumbs.db"):
        (mine / "quizzes" / name).touch()
    assert found(mine) == [("check.unread_bank", True), ("check.not_a_quiz", True)]


def test_one_file_is_all_that_a_student_and_the_report_need(mine, cli, tmp_path):
    assert assign(cli, "Salida-1/city").json["material"] == [OUTLINE, "quizzes/Salida 1.yaml"]
    shutil.rmtree(mine)
    joined = cli("join", "task.yaml", "--name", "Ana", "--json").json
    assert [(task["id"], task["state"]) for task in joined["tasks"]] == [("Salida-1", "todo")]
    assert cli("--profile", "Ana", "list", "--json").json["quizzes"][-1]["questions"] == 1
    assert cli("join", "--plain", stdin="1\n\nLIMA\n\n").status == 0
    written = cli("handin", "-o", "box", "--json").json["handins"][0]["path"]
    assert scores_of(cli("class", "report", "box", "--json").json) == [("Ana", 1)]
    assert "Perú" not in (tmp_path / "task.yaml").read_text("utf-8")
    moved = cli("--profile", "other", "join", written, "--json").json
    assert moved["tasks"][0]["state"] == "done"


def test_a_student_can_have_assignments_from_two_courses(mine, cli):
    assign(cli, "my-questions")
    for file in ("task.yaml", "tokens-45"):
        assert cli("join", file, "--name", "Ana", "--json").json["profile"] == "Ana"
    assert len(cli("handin", "--all", "-o", "box", "--json").json["handins"]) == 2
    assert cli("--profile", "Ana", "quiz", "my-questions", "--json").status == 1


def test_a_copy_that_keeps_our_id_is_not_mistaken_for_ours(small, cli, monkeypatch):
    monkeypatch.chdir(small.parent)
    edit(small, OUTLINE, "id: small", "id: tokentutor")
    cli("--course", small, "class", "assign", "two", "-o", "task.yaml")
    joined = cli("join", "task.yaml", "--name", "Ana", "--json").json
    assert [task["id"] for task in joined["tasks"]] == ["two", "two"]


def test_recordings_travel_and_stale_ones_are_refused(mine, cli, installed, monkeypatch, tmp_path):
    (mine / "lessons/extra.yaml").write_text(LESSON, encoding="utf-8")
    assert "check --record" in assign(cli, "extra").err
    assert assign(cli, "my-questions").status == 0
    assert cli("check", mine, "--record").status == 0
    assert "lessons/splits.lock" in assign(cli, "extra").json["material"]
    shown = cli("--course", mine, "lesson", "extra").out.split("Son ")[1].split("\n")[0]
    edit(mine, "lessons/extra.yaml", "hipopótamo", "rinoceronte")
    assert "out of date" in assign(cli, "extra").err
    monkeypatch.setenv("TOKENTUTOR_HOME", str(tmp_path / "bare"))
    assert f"Son {shown}" in cli("join", "task.yaml", "--name", "Ana", stdin="\n").out


def test_the_models_answers_travel_too(mine, cli):
    source = "text: \"Es {{ next_tokens('The capital of France is', 1) }}\""
    (mine / "lessons/extra.yaml").write_text(f"title: M\npages:\n  - id: p\n    {source}", "utf-8")
    assert "check --record" in assign(cli, "extra").err
    assert cli("check", mine, "--record").status == 0
    assert "lessons/model.lock" in assign(cli, "extra").json["material"]
    carried = read_assignment(mine.parent / "task.yaml", OURS).course_from(OURS)
    assert (
        carried.recording.model.stored
        == Course(InstalledTokenizers(), mine).recording.model.stored
        != {}
    )


def test_only_what_is_assigned_has_to_be_sound(mine, cli, tmp_path):
    line = edit(mine, "quizzes/Salida 1.yaml", "right: Lima", 'right: ""')
    assert f"Salida 1.yaml:{line}" in assign(cli, "Salida-1").err
    assert not (tmp_path / "task.yaml").exists()
    assert assign(cli, "my-questions", "--preset", "tokens-45").status == 0


def test_a_mismatch_of_courses_is_said_at_join_and_in_the_report(mine, cli, small):
    assign(cli, "Salida-1")
    assert "Leave out --course" in cli("--course", small, "join", "task.yaml", "--name", "A").err
    edit(mine, "quizzes/Salida 1.yaml", "- id", "- {ask: Nueva, right: a, wrong: [b]}\n- id")
    joined = cli("--course", mine, "join", "task.yaml", "--name", "Ana", "--json")
    assert "differs in quizzes/Salida 1.yaml" in joined.err
    cli("handin", "-o", "box")
    report = cli("--course", mine, "class", "report", "box", "--json").json
    assert ("course_differs",) in notes_of(report)


def test_damaged_material_is_refused_on_its_line(mine, cli, tmp_path):
    assign(cli, "Salida-1")
    lines = (tmp_path / "task.yaml").read_text("utf-8").splitlines()
    (tmp_path / "task.yaml").write_text("\n".join(lines[:-2]), encoding="utf-8")
    said = cli("join", "task.yaml", "--name", "Ana").err
    assert f"task.yaml:{lines.index('material: |') + 1}" in said and "cut short" in said
    with pytest.raises(UserError):
        unpacked(base64.b64encode(zlib.compress(b"{}" + b" " * MAX_UNPACKED)).decode())


def test_an_exit_ticket_asks_just_its_questions_and_passes_no_quiz(school):
    school.run("class", "assign", "one/word", "--seed", "7", "-o", school.file, "--force")
    school.join("Ana")
    school.run("--profile", "Ana", "quiz", "one", stdin="1\n\n")
    school.hand_in("Ana")
    assert [(s["answered"], s["total"]) for s in school.report()["students"]] == [(1, 1)]
    assert study_of(school.course, "Ana").standings()[0].best is None


@pytest.mark.parametrize(
    ("old", "new"), [("seed: 7", "seed: -7"), ("course: small", "course: a b")]
)
def test_an_error_in_an_assignment_names_the_line_at_fault(school, old, new):
    line = edit(school.folder, "task.yaml", old, new)
    assert f"task.yaml:{line}:" in school.run("join", school.file, "--name", "Ana").err


@pytest.mark.parametrize(
    "last", ["    output: -2", "    output: 2\n  - {id: A, input: 1, output: 1}"]
)
def test_an_error_in_a_price_file_names_the_line_at_fault(tmp_path, last):
    from course.budget.pricefile import read_price_file

    text = f"version: 1\nmodels:\n  - id: a\n    input: 1\n{last}"
    (tmp_path / "prices.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(UserError) as refused:
        read_price_file(tmp_path / "prices.yaml")
    assert [problem.origin.line for problem in refused.value.problems] == [text.count("\n") + 1]
