import pytest

from tests.support.courses import FILES, edit


@pytest.mark.parametrize("languages", [None, "en", "es", "en,es"])
def test_a_new_course_passes_its_check_with_nothing_downloaded(cli, tmp_path, language, languages):
    folder = tmp_path / "Año 2: [b]"
    made = cli(
        "new", folder, "--lang", language, *(["--languages", languages] if languages else [])
    )
    assert f'tokentutor --course "{folder}"' in made.out
    assert cli("check", folder, "--json").json == {"ok": True, "problems": []}
    spoken = language if languages in (None, "en,es") else languages
    listed = cli("list", "--course", folder, "--lang", language, "--json").json
    titles = {"en": "A word is not a token", "es": "Una palabra no es un token"}
    assert listed["lessons"][0]["title"] == titles[spoken]


def test_new_never_overwrites(cli, tmp_path):
    (tmp_path / "notes.txt").write_text("mine", encoding="utf-8")
    assert cli("new", tmp_path).status == 0
    edit(tmp_path, "quizzes/first-lesson.yaml", "20000", "25000")
    for lesson in (tmp_path / "lessons").iterdir():
        lesson.unlink()
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    assert "already has files" in cli("new", tmp_path).err
    assert "Cannot write" in cli("new", tmp_path / "notes.txt").err
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == before


COMMANDS = [
    *("", "list", "lesson one", "quiz one", "quiz one --json", "practice", "exam", "placement"),
    *("glossary", "progress", "check", "export one --format gift", "class present one"),
]


@pytest.mark.parametrize("name", ["lessons/course.yaml", "lessons/one.yaml", "quizzes/one.yaml"])
def test_no_command_crashes_on_a_broken_file(cli, small, name):
    (small / name).write_text(FILES[name].replace("id:", "id: [", 1), encoding="utf-8")
    for command in COMMANDS:
        outcome = cli(*command.split(), "--course", small, stdin="1\n1\n1\n")
        assert outcome.status == 0 or f"{small / name}:" in outcome.out + outcome.err, command


@pytest.mark.parametrize("name", ["nowhere", "x" * 300])
def test_a_folder_that_is_no_course_is_named(cli, tmp_path, name):
    for command in ([], ["list"], ["progress"]):
        assert "is not a course" in cli(*command, "--course", tmp_path / name).err
