"""A newcomer on a phone takes the short path, comes back, and finishes an assignment."""

from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import pytest

from course.classroom.assignment_file import read_assignment
from course.i18n import t
from course.study import rounds
from course.study.take_away import take_away
from course.web.limits import Allowance
from tests.support.courses import play, read, study_of
from tests.support.served import FIRST_ASSIGNMENT, PHONE, join, serious_findings
from tests.support.term import give as give_assignment
from tests.web.test_in_chromium import give, press, take_quiz

pytestmark = pytest.mark.browser


# What a learner does at each activity: a selector to tap, or a field and what to type in it.
MOVES = {
    "break-a-word": [("text", "hippopotomonstrosesquipedalian")],
    "merges": ["#bpe-forward"] * 3,
    "rule-of-thumb": [".examples button:last-child"],
    "languages": [".chart li:nth-child(1) button", ".chart li:nth-child(7) button"],
    "make-room": [("reply", "1000"), "[value=-turns]", "[value=-turns]"],
    "forgets": [("window", "96"), "#act-again"],
    "your-feature": [("prompt_text", "Answer questions about my bakery."), ("requests", "30000")],
    "the-challenge": [
        "[name='set.model'][value=small]",
        ("documents", "1000"),
        ("output", "100"),
        "[name='set.cache'][value=True]",
        "[name='set.batch'][value=True]",
    ],
}


def solve(page, activity):
    for move in MOVES[activity]:
        if isinstance(move, str):
            page.tap(move)
        else:
            page.fill(f"#set-{move[0]}", move[1])
            page.locator(f"#set-{move[0]}").blur()
        page.wait_for_selector("#lab:not([aria-busy])")
    page.wait_for_selector("#goal .met.right")
    assert page.locator("#bpe-forward.primary").count() == 0


def read_to_the_ending(page, served):
    while "/ending/" not in page.url:
        path = urlsplit(page.url).path
        opened = {"path": "/path", "lesson": path.rpartition("/")[0]}.get(path.split("/")[1], path)
        flow = served.student_state().opened("lesson", opened, None)
        if flow.page.guess:
            give(page, flow.guess(flow.page).drawn)
        elif flow.page.activity and not flow.attempt(flow.page).is_solved:
            solve(page, flow.page.id)
        press(page, "[rel=next].primary")
    assert t("ending.can_do") in page.inner_text("main")


def is_in_view(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["y"] + box["height"] <= PHONE["height"]


def test_on_a_phone(serve, new_page, language, tmp_path):
    served = serve()
    served.site.requests = Allowance(burst=10_000, a_second=1000)
    page = join(new_page(), served)
    assert is_in_view(page, "[href='/placement']") and serious_findings(page) == []
    press(page, "[href='/path']")
    read_to_the_ending(page, served)
    assert is_in_view(page, "#continue") and serious_findings(page) == []
    press(page, "[href='/practice']")
    take_quiz(page, served)

    served.student_state().study.clock = lambda: datetime.now(UTC) + timedelta(days=30)
    page.goto(served.url)
    assert t("next_step.practice", n=rounds.PRACTICE_SIZE) in page.inner_text("#continue")
    assert t("home.mark.path") in page.inner_text(".hero")
    assert is_in_view(page, "[href='/topics']") and serious_findings(page) == []

    (tmp_path / "week.yaml").write_text(FIRST_ASSIGNMENT, encoding="utf-8")
    served.room.give(read_assignment(tmp_path / "week.yaml", served.room.course))
    page.goto(served.url)
    press(page, "#continue")
    read_to_the_ending(page, served)
    press(page, "#continue")
    take_quiz(page, served)
    press(page, "#continue")
    assert t("ending.teacher_has_it") in page.inner_text("main")
    page.goto(served.url)
    assert "✓ week" in page.inner_text(".hero")


def test_a_glossary_link_leads_back_and_moves_no_place(served, new_page):
    page = join(new_page(), served)
    page.goto(f"{served.url}/lesson/two/only")
    press(page, "#contents summary")
    press(page, "#contents [href='/glossary']")
    press(page, "#terms a")
    assert "That is all." in page.inner_text("main")
    press(page, "[rel=next]")
    assert page.url.endswith("/lesson/two/only")
    assert [place.lesson for place in served.student_state().study.store.places()] == ["two"]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_fullest_summary_prints_on_one_sheet(new_page, language, paper):
    study, page = study_of(None), new_page()
    for name in study.course.lesson_ids:
        read(study, name)
        quiz = rounds.quiz(study, name)
        play(quiz, miss=quiz.keys[:3])
    play(rounds.exam(study))
    page.set_content(take_away(study, "María de los Ángeles Fernández de la Torre"))
    assert b"/Count 1\n" in page.pdf(format=paper)
    assert serious_findings(page) == []


def test_a_page_goes_on_by_itself_once_its_student_is_let_in_or_brought_back(served, new_page):
    teacher, page = served.teacher(), new_page()
    give_assignment(teacher, served.room, quiz="two", kind="test")
    page.goto(served.room.join_url)
    page.fill("[name=name]", "Ana")
    page.press("[name=name]", "Enter")
    page.wait_for_selector("#waiting")
    (ana,) = served.room.served.members.waiting
    for path, form, shown in (
        ("/let-in", {"refuse": ana.id}, "[name=code]"),
        ("/let-in", {"admit": ana.id}, "#continue"),
        ("/student/1", {"do": "remove"}, "[name=code]"),
        ("/let-in", {"admit": ana.id}, "#continue"),
    ):
        teacher.post(path, data=form)
        page.wait_for_selector(shown)
