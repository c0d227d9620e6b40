import re

import pytest

from course.content.prose import Block, Prose, Run
from course.i18n import t
from course.labs.lab import LAB_KINDS, lab_class
from course.plain.speech import spoken
from course.settings import load_settings
from course.study.destination import Destination
from tests.support.courses import edit, study_of
from tests.support.labs import menu_of
from tests.support.typist import in_order, talk

LESSON, ACTIVITY = Destination("lesson", "one"), Destination("lesson", "one", "try-it")


def marks(study):
    return [(mark.page, mark.kind) for mark in study.store.marks()]


def test_enter_alone_goes_through_a_lesson_and_on_to_its_quiz(study):
    said = talk(study, LESSON, [""] * 5)
    assert said.index("The answer: Several of them") < said.index("It is ")
    assert "Quiz: Lesson one" in said
    assert marks(study) == [("", "finished")]


def test_the_first_tokens_are_explained_with_no_word_of_colours_or_boxes():
    study = study_of()
    said = talk(study, Destination("path"), [""] * 3)
    study.store.close()
    assert "is a token, and" in said and not re.search("colour|box", said)


def test_a_wrong_guess_is_explained_and_never_scored(study):
    def learner():
        said = yield "r"
        yield 1 if "1. Just one" in said else 2

    said = talk(study, LESSON, learner())
    assert "Not quite. You said: Just one\nRare words split.\nThe answer: Several" in said
    assert study.store.answers() == []


@pytest.mark.parametrize("text", ["q", "s", "?", "1", "  h ", "quit", "[/INST]"])
def test_text_in_an_activity_is_never_a_command(study, text):
    said = talk(study, ACTIVITY, ["1", text, "", "v"])
    assert f"1. Text: {text}\n" in said
    assert "Goal not met yet." in said
    assert marks(study) == []


def test_meeting_the_goal_reveals_and_is_saved(study):
    said = talk(study, ACTIVITY, ["h", "h", "1", "a b", " a b c", "c"])
    assert "Hint 1 of 2: Use spaces." in said
    assert "Hint 2 of 2: Two of them." in said
    assert "Goal met.\nThose are 6 characters." in said
    assert "2. Try it (activity, solved)" in said
    assert marks(study) == [("try-it", "solved")]


def test_a_solution_that_was_shown_is_not_solved(study):
    said = talk(study, ACTIVITY, ["s", "1", "x y z"])
    assert "1. Text: a b c\n" in said
    assert "Those are 5 characters." in said
    assert marks(study) == [("try-it", "shown")]


def test_a_text_may_have_several_lines_or_come_from_a_file(study, tmp_path):
    assert "Those are 6 characters." in talk(study, ACTIVITY, ["e", "3", "q", "", ". b"])
    (tmp_path / "año.txt").write_text("un año más", encoding="utf-16")
    said = talk(study, ACTIVITY, ["o", tmp_path / "missing", tmp_path / "año.txt"])
    assert "Cannot read" in said
    assert "Those are 10 characters." in said


def test_going_back_and_switching_language_lose_nothing(study):
    said = talk(study, LESSON, ["", "", "1", "mine", "", "b", "", "l"])
    assert said.count("Your option") == 1
    assert said.rindex("Página 2 de 3. Pruébalo") < said.rindex("1. Texto: mine")
    assert load_settings().language == "es"


def test_a_lesson_resumes_where_the_contents_left_it(study):
    talk(study, LESSON, ["c", "9", "2"])
    said = talk(study, LESSON, [])
    assert "Page 2 of 3." in said
    assert "Page 1" not in said


def test_a_page_that_cannot_be_drawn_can_be_passed(study, folder):
    edit(folder, "lessons/one.yaml", "{{ pieces(word) }}", "{{ 1 / 0 }}")
    said = talk(study, LESSON, ["", ""])
    assert "one.yaml" in said
    assert "Page 2 of 3." in said


def test_each_cell_of_a_table_is_said_with_its_heading():
    rows = [["", "Tokens"], ["English", "9"]]
    table = Block("table", rows=tuple(tuple((Run(cell),) for cell in row) for row in rows))
    assert spoken(Prose((table,))) == ["English; Tokens: 9"]


@pytest.mark.parametrize("kind", LAB_KINDS)
def test_every_control_of_every_lab_takes_any_line(study, kind, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def learner():
        for number in range(len(menu_of(lab_class(kind).sample())[0]), 0, -1):
            for value in ("\x1b[2J\0", "2"):
                said = yield number
                while re.search("Enter to (go back|cancel)", said.splitlines()[-1]):
                    said, value = (yield value), ""
        yield "l"

    said = talk(study, Destination("lab", kind), learner())
    assert t(f"lab.name.{kind}") in said or kind == "bpe"  # Its last move opens another lab.
    assert said.endswith("Hasta pronto.\n")
    assert "\x1b" not in said


def test_o_opens_what_it_opens_in_the_app(study, tmp_path):
    (tmp_path / "work").mkdir()
    (tmp_path / "work" / "notes.txt").write_text("Some words.")
    assert "Sending 1 file" in talk(study, Destination("lab", "files"), ["o", tmp_path / "work"])


def test_a_long_report_is_said_again_only_where_it_changes(study, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "notes.txt").write_text("hola", encoding="utf-8")

    def number(name):
        return [action.name for action in menu_of(lab_class("files").sample())[0]].index(name) + 1

    def learner():
        yield number("requests")
        said = yield "2k"
        assert "2,000" in said
        assert "orders.csv" not in said
        yield from in_order(["", number("project"), tmp_path / "mine"])
        listed = yield "v"
        yield from in_order([re.search(r"(\d+)\. Save", listed)[1], tmp_path / "budget.html"])

    talk(study, Destination("lab", "files"), learner())
    assert "notes.txt" in (tmp_path / "budget.html").read_text(encoding="utf-8")
