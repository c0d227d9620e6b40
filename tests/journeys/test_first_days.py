"""A newcomer takes the short path, comes back another day, and finishes an assignment.

In the terminal they press only Enter, arrows and digits, and type answers.
"""

from course.classroom.assignment_file import assignment_path, read_assignment
from course.i18n import t
from course.study.destination import Destination
from course.study.enrolment import join_as
from course.study.homework import homework
from course.study.path_flow import PathFlow
from course.study.rounds import sitting_for
from course.ui.widgets.answers import AnswerWidget
from tests.support.courses import play, read, study_of
from tests.support.learner import learner
from tests.support.served import FIRST_ASSIGNMENT
from tests.support.typist import talk

# What meets each activity's goal.
KEYS = {
    "break-a-word": [*"Huitzilopochtli"],
    "merges": ["right"] * 3,
    "rule-of-thumb": ["down"] * 3,
    "languages": ["7"],
    "make-room": ["left", "left", "down", *"1000", "enter"],
    "forgets": [*"96", "enter", "enter"],
    "your-feature": ["enter", *"Sum up this short email", "enter", *["down"] * 4, *"900", "enter"],
    "the-challenge": [
        *("right", "down", *"1000", "enter", "down", *"100", "enter"),
        *("down", "right", "down", "right"),
    ],
}


async def read_to_the_ending(user):
    while user.on == "LessonScreen":
        page = user.screen.flow.page
        if page.guess:
            await user.answer()
        elif page.activity and not user.screen.activity.attempt.is_solved:
            for key in KEYS[page.id]:
                await user.press(key)
            assert user.screen.activity.attempt.is_solved, user.sees
        assert t("ui.keyname.enter") in user.sees
        await user.press("enter")
    assert t("ending.can_do") in user.sees


async def take_round(user, misses=0):
    while user.on == "QuizScreen":
        await user.answer(right=user.screen.sitting.index >= misses)
        while user.on == "QuizScreen" and not user.on_show(AnswerWidget):
            await user.press("right")


async def test_in_the_terminal(language, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    study = study_of(None)
    async with learner(study=study) as user:
        await user.press("down", "enter")
        await read_to_the_ending(user)
        assert t("ending.path") in user.sees
        await user.press("3")
        asked = map(study.course.question, user.screen.sitting.keys)
        assert {question.page for question in asked} <= {link.page for link in study.read_links()}
        await take_round(user, misses=1)

    study = study_of(None)
    study.clock.skip(days=1)
    async with learner(study=study) as user:
        assert f"▶ 1 → {t('next_step.practice', n=1)}" in user.sees
        assert t("home.mark.path") in user.sees
        await user.press("enter")
        await take_round(user)

    study = study_of(None)
    (tmp_path / "week.yaml").write_text(FIRST_ASSIGNMENT, encoding="utf-8")
    join_as(study, read_assignment(assignment_path("week.yaml"), study.course), "Ana")
    async with learner(study=study) as user:
        await user.press("enter")
        await read_to_the_ending(user)
        await user.press("enter")
        await take_round(user)
        await user.press("enter")
        await read_to_the_ending(user)
        assert t("ending.assignment", title="week") in user.sees
        for _ in ("hand in", "in this folder", "the next step"):
            await user.press("enter")
        assert len(list(tmp_path.glob("ana-*.json"))) == 1
        assert user.on == "LessonScreen"
        await user.press("escape")
        assert "✓ week" in user.sees


def test_in_plain_mode_the_path_leads_to_its_ending(language):
    study = study_of(None)

    def script():
        said = yield "2"
        for _ in range(4 * len(PathFlow(study).pages)):
            if t("ending.path") in said:
                return
            said = yield "n"

    assert t("ending.path") in talk(study, None, script())
    assert t("home.mark.path") in talk(study, Destination("menu"), [])


async def test_the_pointer_follows_the_arrows():
    async with learner() as user:
        await user.press("down")
        assert user.sees.count("▶") == 1 and "▶ 2 Short path" in user.sees


async def test_a_text_setting_offers_no_letter_and_still_gives_help():
    async with learner(None, Destination("lesson", "your-own-project", "your-feature")) as user:
        assert "v view" not in user.sees and "h hint" not in user.sees
        await user.press("question_mark")
        assert user.on == "HelpDialog"
        await user.press("escape", "down")
        assert "v view" in user.sees and "h hint" in user.sees


def test_in_plain_mode_an_ending_hands_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    study = study_of(None)
    (tmp_path / "week.yaml").write_text(FIRST_ASSIGNMENT, encoding="utf-8")
    join_as(study, read_assignment(assignment_path("week.yaml"), study.course), "Ana")
    (work,) = homework(study)
    for task in work.tasks:
        if task.kind == "quiz":
            play(sitting_for(study, task.destination))
        elif task.kind == "lesson":
            read(study, task.destination.name)
        else:
            study.mark(task.destination.name, task.destination.page, "solved")
    talk(study, work.ending, ["1", ""])
    assert len(list(tmp_path.glob("ana-*.json"))) == 1


def test_in_plain_mode_a_page_takes_a_text_without_its_number():
    page = Destination("lesson", "what-is-a-token", "break-a-word")
    said = talk(study_of(None), page, ["help", "x", "22", "Huitzilopochtli"])
    assert said.count("is not on the list") == 2 and "Goal met" in said


def test_the_tokenizer_is_not_named_before_it_is_explained():
    flow, labels = PathFlow(study_of(None)), []
    for index in range(4):
        flow.turn_to(index)
        labels.append(flow.page_tokenizer_label)
    assert labels == ["", "", "o200k_base", "o200k_base"]


async def test_a_later_start_leads_back_to_an_assignment(tmp_path):
    (tmp_path / "week.yaml").write_text(FIRST_ASSIGNMENT, encoding="utf-8")
    study = study_of(None)
    join_as(study, read_assignment(tmp_path / "week.yaml", study.course), "Ana")
    study.store.close()
    async with learner() as user:
        assert "4 Class assignment" in user.sees
        await user.press("4")
        assert "Ana" in user.sees


def test_plain_mode_puts_no_colon_after_a_question():
    said = talk(study_of(None), Destination("lesson", "agents", "step-by-step"), [])
    assert "send?" in said and "?:" not in said
