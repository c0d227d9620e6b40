"""Marks that can be trusted."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from course.i18n import t
from tests.support.courses import Clock, edit, wrong_response
from tests.support.served import ASSIGNMENT, answer_fields, hidden, words

TEXT_QUESTION = """\
questions:
  - id: typed
    kind: text
    page: only
    ask: {en: What is a piece called?, es: "¿Cómo se llama una pieza?"}
    right: [lexeme]
"""


def send(student, page, **form):
    return student.post(page.url, data={"turn": hidden(page, "turn"), **form})


def finish(served, student, page, respond=lambda drawn: drawn.right_response):
    """Gives every page on the way."""
    sitting, pages = served.sitting(page.url), [page]
    while not sitting.is_over:
        answer = answer_fields(sitting.drawn, respond(sitting.drawn))
        pages.append(send(student, pages[-1], do="next" if sitting.answered else "", answer=answer))
    return pages


def test_no_question_holds_its_key_its_reasons_its_option_ids_or_its_seed(served):
    ana = served.student()
    page = ana.get("/quiz/one")
    sitting = served.sitting(page.url)
    while not sitting.is_over:
        drawn = sitting.drawn
        for early in ("solution", "hint", "variant", "next"):
            page = send(ana, page, do=early)
        secrets = [drawn.why.text, drawn.hint.text, *(each.why.text for each in drawn.options)]
        assert [text for text in secrets if text and text in words(page)] == []
        assert not re.search(rf'"[rw]\d"|{drawn.seed}|checked|selected', page.text)
        if drawn.rules.picks in ("one", "several"):
            sent = re.findall(r'name="answer" value="(.*?)"', page.text)
            assert sent == [str(n + 1) for n in range(len(drawn.options))]
        assert sitting.drawn.key == drawn.key and not sitting.answered
        page = send(ana, send(ana, page, do="pass"), do="next")


def test_a_guess_keeps_its_reveal_until_it_is_made_and_the_first_stands(served):
    ana, url = served.student(), "/lesson/one/opening"
    assert "It is" not in words(ana.get(url))
    first = ana.post(url, data={"turn": "en", "answer": "1"})
    assert "It is" in words(first)
    assert words(ana.post(url, data={"turn": "en", "answer": "2"})) == words(first)


@pytest.mark.parametrize("url", ["/quiz/two", "/placement"])
def test_an_answer_sent_many_times_at_once_counts_once_even_after_a_restart(served, url):
    ana = served.student()
    page = ana.get(url)
    drawn = served.sitting(page.url).drawn
    wrong = answer_fields(drawn, wrong_response(drawn))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: send(ana, page, answer=wrong), range(4)))
    send(ana, page, answer=answer_fields(drawn))
    served.restart()
    assert send(ana, page, answer=answer_fields(drawn)).status_code == 200
    assert [answer.correct for answer in served.student_state().study.store.answers()] == [False]


def test_a_retry_after_a_hint_is_not_scored(assigned):
    ana = assigned.student()
    page = ana.get("/quiz/one")
    sitting = assigned.sitting(page.url)
    while not sitting.drawn.hint:
        page = send(ana, send(ana, page, do="pass"), do="next")
    page = send(ana, send(ana, page, do="pass"), do="hint")
    assert "Right." in words(send(ana, page, answer=answer_fields(sitting.drawn)))
    assert sitting.outcome().right == 0


@pytest.mark.parametrize("answer", [[], ["0"], ["r1"], ["1", "2"], ["\x00"], ["9" * 9000]])
def test_what_cannot_be_read_is_not_a_wrong_answer(served, answer):
    ana = served.student()
    assert send(ana, ana.get("/quiz/two"), answer=answer).status_code == 422
    assert served.student_state().study.store.answers() == []


def test_a_short_text_is_typed_and_shown_as_text(serve, small):
    edit(small, "quizzes/two.yaml", "questions:\n", TEXT_QUESTION)
    served = serve(small)
    ana = served.student()

    def respond(drawn):
        return ("<b>word</b>",) if drawn.rules.view == "text" else drawn.right_response

    pages = finish(served, ana, ana.get("/quiz/two"), respond)
    assert ["lexeme" in page.text for page in pages] == [False] * 4 + [True]
    assert "&lt;b&gt;word" in pages[-1].text and "<b>word" not in pages[-1].text


def test_no_other_round_asks_what_is_still_assigned(assigned):
    ana = assigned.student()
    ana.get("/lesson/two/only")
    assert "Take the assigned quiz first" in ana.get("/practice/one").text
    for page in (
        ana.get("/practice"),
        ana.get("/placement"),
        ana.post("/exam", data={"exam": "0.1"}),
    ):
        assert assigned.sitting(page.url).keys == ("two/double",)
        assert not assigned.sitting(page.url).round.can_be_passed
    finish(assigned, ana, ana.get("/quiz/one"))
    assert "6 of 6 right" in words(ana.get("/"))
    assert "Question 1 of" in ana.get("/practice/one").text


def test_a_rename_changes_no_question(assigned):
    ana = assigned.student()
    finish(assigned, ana, ana.get("/quiz/one"))
    roll = assigned.room.served.members
    roll.rename(roll.all()[0], "Ana Ruiz")
    assigned.restart()
    assert "Hello, Ana Ruiz" in (home := words(ana.get("/"))) and "6 of 6 right" in home


def test_held_feedback_shows_nowhere_until_it_is_released(assigned):

    assigned.room.hold_feedback(True)
    ana = assigned.student()
    pages = finish(assigned, ana, ana.get("/quiz/one"), wrong_response)
    assert len(pages) == 7 and "6 answers saved" in words(pages[-1])
    for page in [*pages, *map(ana.get, ("/", "/progress", "/topics"))]:
        assert not re.search(r"Not quite|is-wrong|\d right|\d%|/mistakes", page.text), page.url
    assert t("study.no_mistakes") in words(ana.get("/mistakes"))
    assigned.room.hold_feedback(False)
    assert "0 of 6 right" in words(ana.get(pages[-1].url))


def test_holding_feedback_takes_back_an_offer_of_the_solution(served):
    ana = served.student()
    page = send(ana, ana.get("/quiz/one"), do="pass")
    served.room.hold_feedback(True)
    assert "Question 2 of 6" in (said := words(send(ana, page, do="solution")))
    assert "The answer" not in said


def test_an_answer_after_the_time_is_up_is_not_taken(served):
    ana = served.student()
    clock = served.student_state().study.clock = Clock()
    page = ana.post("/exam", data={"exam": "30.1"})
    answer = answer_fields(served.sitting(page.url).drawn)
    clock.skip(minutes=31)
    assert "Time is up" in (said := words(send(ana, page, answer=answer))) and "0 of 7" in said


@pytest.mark.parametrize("way_back", ["address", "menu"])
def test_an_exams_clock_runs_on_however_much_else_is_opened(served, way_back):
    ana = served.student()
    clock = served.student_state().study.clock = Clock()
    page = ana.post("/exam", data={"exam": "30.1"})
    for number in range(20):
        served.student_state().opened("lab", str(number), object)
    clock.skip(minutes=20)
    page = ana.get(page.url) if way_back == "address" else ana.post("/exam", data={"exam": "0.0"})
    assert 'data-left="600"' in page.text


def test_a_full_disk_gives_no_feedback_tells_both_and_loses_nothing(served):
    ana, teacher, warned = served.student(), served.teacher(), []
    served.site.warn, database = warned.append, served.room.served.database
    page = ana.get("/quiz/two")
    answer = answer_fields(served.sitting(page.url).drawn)

    def fill(db):  # SQLite's own limit gives the error of a full disk.
        db.execute("CREATE TABLE padding (bytes)")
        db.execute(
            "CREATE TRIGGER grow AFTER INSERT ON answers "
            "BEGIN INSERT INTO padding VALUES (zeroblob(99999)); END"
        )
        db.execute("PRAGMA max_page_count = 1")

    database.write(fill)
    refused = send(ana, page, answer=answer)
    assert refused.status_code == 507 and "the disk is full" in refused.text
    assert "Right." not in words(refused) and " checked" in refused.text
    assert "not being saved" in teacher.get("/").text and "disk is full" in warned[0]
    database.write(lambda db: db.execute("DROP TRIGGER grow"))
    assert "Right." in words(send(ana, refused, answer=answer))
    assert [saved.attempt for saved in served.student_state().study.store.answers()] == [0]
    assert "not being saved" not in teacher.get("/").text


def test_home_gives_the_deadline_and_a_solution_seen_is_not_ticked(serve, small, tmp_path):
    more = "activities: [one/try-it]\ndue: 2031-03-15 12:00\n"
    (tmp_path / "week.yaml").write_text(ASSIGNMENT + more, encoding="utf-8")
    ana = serve(small, tmp_path / "week.yaml").student()
    said = words(ana.post("/lesson/one/try-it", data={"do": "solution"}))
    assert "◇ Solution seen" in said and "✓" not in said
    home = words(ana.get("/"))
    assert re.search(r"◇ ?Solution seen", home) and re.search("(Due|was due) .*2031", home)
