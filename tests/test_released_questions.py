"""What a class stored with any release asks the same questions and gets the same marks.

Every file in `stored/class-N` was written by release N, and `expected.json` is what it gave.
"""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from course.classroom.assignment_file import assignment_path, preset_names, read_assignment
from course.content.course import Course
from course.quiz.selection import without_clashes
from course.study import rounds
from course.study.destination import Destination
from course.study.enrolment import course_of
from course.study.overview import overview
from course.study.study import Study
from course.tokens.installed import InstalledTokenizers
from tests.support.fingerprints import RELEASED, STORED, fingerprint

CLASS, SECOND = STORED / "class-1", STORED / "class-2"
GIVEN = {at: json.loads((at / "expected.json").read_bytes()) for at in (CLASS, SECOND)}
EXPECTED = GIVEN[CLASS]
COURSE = Course(InstalledTokenizers())


def assignment(folder, name):
    return folder / name if name.endswith(".yaml") else name


def cases(part):
    return [(folder, name) for folder, given in GIVEN.items() for name in given[part]]


def ids(keys):
    return " ".join(key.partition("/")[2] for key in keys)


def marks(report):
    """But for the pages to teach again, which may move, and keys that later releases add."""
    wanted = EXPECTED["reports"]["each.yaml"]
    return {
        part: [{name: row[name] for name in wanted[part][0]} for row in report[part]]
        for part in ("students", "quizzes", "questions", "misconceptions")
    }


def test_no_released_question_has_changed_but_for_its_words():
    released = json.loads(RELEASED.read_bytes())
    assert [key for key, digest in released.items() if fingerprint(COURSE, key) != digest] == []


@pytest.mark.parametrize(("folder", "name"), [c for c in cases("asked") if ".yaml" in c[1]])
def test_an_assignment_asks_what_it_did(cli, folder, name):
    joined = cli("join", folder / name, "--name", "Student Z", "--json").json
    study = Study(course_of(joined["profile"], COURSE), joined["profile"])
    expected = GIVEN[folder]["asked"][name]
    asked = {quiz: rounds.sitting_for(study, Destination("quiz", quiz)).keys for quiz in expected}
    assert {quiz: ids(keys) for quiz, keys in asked.items()} == expected
    if not study.course.material:
        quiz = next(iter(expected))
        printed = cli("quiz", quiz, "--seed", joined["seed"], "--json").json["questions"]
        assert " ".join(question["id"] for question in printed) == expected[quiz]


@pytest.mark.parametrize(("folder", "name"), cases("reports"))
def test_hand_ins_get_the_same_marks(cli, folder, name):
    box, named = folder / name.removesuffix(".yaml"), assignment(folder, name)
    report = cli("class", "report", box, "--assignment", named, "--json").json
    assert marks(report) == marks(GIVEN[folder]["reports"][name])
    assert report["notes"] == []


@pytest.mark.parametrize("name", preset_names())
def test_a_ready_assignment_asks_todays_questions(name):
    ready = read_assignment(assignment_path(name), COURSE)
    today = {key for quiz in ready.quizzes for key in COURSE.question_keys(quiz)}
    asked = without_clashes(COURSE, ready.every_question(COURSE))
    assert len(today.intersection(asked)) == 10 * len(ready.quizzes)


def test_todays_rounds_never_read_the_retired_questions(cli, monkeypatch):
    monkeypatch.delattr(Course, "retired")
    joined = cli("join", "tokens-90", "--name", "Student Z", "--json").json
    assert cli("quiz", "what-is-a-token", "--seed", joined["seed"], "--json").json["questions"]


def test_a_new_assignment_asks_the_questions_that_it_lists(cli, tmp_path):
    path = tmp_path / "new.yaml"
    asked = cli("class", "assign", "languages", "-o", path, "--json").json["asked"]["languages"]
    path.write_text(path.read_text("utf-8").replace(f"    - {asked[0]}\n", ""), "utf-8")
    assert ids(read_assignment(path, COURSE).every_question(COURSE)) == " ".join(asked[1:])
    path.write_text(path.read_text("utf-8") + "    - from-a-later-release\n", "utf-8")
    assert "Update tokentutor" in cli("join", path, "--name", "Student Z").err


def test_a_ready_assignment_that_was_begun_goes_on_when_it_is_joined_again(cli, home):
    folder = restored(home, SECOND, "tokens-45")
    cli("join", "tokens-45", "--name", folder.name)
    sitting = rounds.sitting_for(Study(COURSE, folder.name), Destination("quiz", "what-is-a-token"))
    assert [" ".join(sitting.keys), sitting.index] == GIVEN[SECOND]["unfinished"]


@pytest.mark.parametrize("more", [(), ("--assignment", "tokens-90")])
def test_old_and_new_work_on_a_ready_assignment_is_marked_together(cli, tmp_path, more):
    box = shutil.copytree(SECOND / "tokens-90", tmp_path / "box")
    joined = cli("join", "tokens-90", "--name", "Student Z", "--json").json
    study = Study(COURSE, joined["profile"])
    sitting = rounds.sitting_for(study, Destination("quiz", "what-a-call-costs"))
    while not sitting.is_over:
        sitting.answer(sitting.drawn.right_response)
        sitting.advance()
    cli("--profile", joined["profile"], "handin", "-o", box)
    old, new = marks(cli("class", "report", box, *more, "--json").json)["students"]
    assert [old] == GIVEN[SECOND]["reports"]["tokens-90"]["students"]
    assert new["right"] == 10


def test_a_hand_in_taken_to_another_computer_is_handed_in_whole(cli, tmp_path):
    for path in (CLASS / "each").iterdir():
        joined = cli("join", path, "--json").json
        cli("--profile", joined["profile"], "handin", "-o", tmp_path)
    report = cli("class", "report", tmp_path, "--assignment", CLASS / "each.yaml", "--json").json
    assert marks(report)["questions"] == EXPECTED["reports"]["each.yaml"]["questions"]


def restored(home, stored, assignment_id):
    folder = home / "profiles" / "Estudiante B"
    (folder / "assignments").mkdir(parents=True)
    shutil.copy(stored / "enrolment.json", folder / f"assignments/tokentutor.{assignment_id}.json")
    with closing(sqlite3.connect(folder / "progress.sqlite")) as database:
        database.executescript((stored / "progress.sql").read_text(encoding="utf-8"))
    return folder


@pytest.fixture
def returning(home):
    study = Study(COURSE, restored(home, CLASS, "each-7").name)
    yield study
    study.store.close()


def test_passed_quizzes_scores_and_mastery_are_kept(returning):
    topics = {
        t.standing.id: [t.standing.passed, t.standing.best, t.answered, t.known, t.mastery]
        for t in overview(returning).topics
        if t.answered
    }
    assert topics == EXPECTED["topics"]


@pytest.mark.parametrize(("kind", "name"), [("quiz", "spending-less"), ("exam", "")])
def test_an_unfinished_round_goes_on(returning, kind, name):
    sitting = rounds.sitting_for(returning, Destination(kind, name))
    assert [" ".join(sitting.keys), sitting.index] == EXPECTED["unfinished"][kind]
    while not sitting.is_over:
        assert sitting.answer(sitting.drawn.right_response).right
        sitting.advance()


def test_an_assigned_quiz_goes_on_where_it_was_left(returning):
    sitting = rounds.sitting_for(returning, Destination("quiz", "full-window"))
    assert (sitting.round.tag, sitting.index) == ("each-7", 4)
    assert set(sitting.keys) == set(COURSE.question_keys("full-window", edition=1))
