import pytest

from course import i18n
from course.classroom.assignment_file import assignment_path, preset_names, read_assignment
from course.errors import UserError
from tests.support.courses import edit, study_of


def read(school):
    return read_assignment(school.file, study_of(school.course).course)


def test_what_is_assigned_is_what_is_read_back(school):
    title = 'Año 2: "tokens" #1 \\ 🦙'
    written = school.assign("--title", title, "--quiz", "one,two")
    assignment = read(school)
    assert (assignment.id, assignment.title) == ("ano-2-tokens-1-7", title)
    assert (assignment.lessons, assignment.quizzes) == (("one",), ("one", "two"))
    assert written["activities"] == ["one/try-it"]


def test_with_no_title_each_language_has_its_own(school, language):
    assignment = read(school)
    i18n.set_language(language)
    assert assignment.title == {"en": "Lesson one", "es": "Lección uno"}[language]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ((), "Nothing is assigned"),
        (("onee",), "Did you mean “one”?"),
        (("--activity", "one/recap"), "one/try-it"),
        (("one", "-o", "task.yaml"), "--force"),
        (("one", "--title", "x" * 121), "longer than 120"),
        (("--preset", "tokens-45"), "is for the course “tokentutor”"),
    ],
)
def test_a_slip_in_assign_writes_nothing(school, arguments, said):
    before = {path: path.read_bytes() for path in school.folder.glob("*.yaml")}
    outcome = school.run("class", "assign", *arguments)
    assert (outcome.status, said in outcome.err) == (1, True), outcome.err
    assert {path: path.read_bytes() for path in school.folder.glob("*.yaml")} == before


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("  - two", "  - twoo", "Did you mean “two”?"),
        ("quizzes:", "quizes:", "Did you mean “quizzes”?"),
        ("variants: each", "variants: all", "cannot go here"),
        ("course: small", "course: other", "--course"),
    ],
)
def test_a_slip_in_the_file_is_named_with_its_line(school, old, new, said):
    line = edit(school.folder, "task.yaml", old, new)
    complaint = school.run("join", school.file, "--name", "Ana").err
    assert f"task.yaml:{line}: " in complaint
    assert said in complaint


def test_a_newer_or_foreign_file_is_refused(school):
    edit(school.folder, "task.yaml", "version: 3", "version: 99\ndue: tomorrow")
    with pytest.raises(UserError, match=r"classroom\.newer"):
        read(school)
    assert "neither an assignment" in school.run("join", school.course / "lessons/one.yaml").err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad_reads_the_same(school, encoding):
    clean, text = read(school), school.file.read_text(encoding="utf-8")
    school.file.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read(school) == clean


@pytest.mark.parametrize("name", preset_names())
def test_a_ready_assignment_fits_the_course_and_opens_by_name(cli, tmp_path, name):
    ready = read_assignment(assignment_path(name), study_of().course)
    assert cli("join", name, "--name", "Ana", "--json").json["assignment"] == name
    copy = cli("class", "assign", "--preset", name, "-o", tmp_path, "--json").json
    assert (copy["quizzes"], copy["title"]) == (list(ready.quizzes), ready.title)
    assert copy["id"] != name


@pytest.mark.parametrize("data", [b"<p>Cost: in: out</p>\n<p>a: b</p>", b"PK\x03\x04\x00\x00"])
def test_a_wrong_file_is_called_that_and_not_bad_yaml(cli, tmp_path, data):
    (path := tmp_path / "other").write_bytes(data)
    result = cli("join", path)
    assert (result.status, "is neither an assignment nor" in result.err) == (1, True)
