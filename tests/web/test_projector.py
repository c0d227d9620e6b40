"""Slips of the hand that must not put anything on the wall, or take it away."""

import re

import pytest
from playwright.sync_api import expect

from course.i18n import t
from course.study.token_game import TEACHER, TokenGame
from tests.support.courses import edit
from tests.support.served import LAPTOP, hidden, join, words
from tests.support.taps import settled
from tests.web.test_votes import move, open_vote, show, vote


def wall(new_page, served, **options):
    page = new_page(LAPTOP, **options)
    page.goto(served.teacher_url)
    page.goto(f"{served.url}{served.room.path}/projector")
    return page


def test_a_move_sent_twice_is_made_once(served):
    teacher = served.teacher()
    open_vote(served, teacher, "one/word")
    turn = hidden(teacher.get("/projector"), "turn")
    move(teacher, "bars", turn=turn)
    move(teacher, "reveal", turn=turn)
    assert served.room.projection.box.poll.phase == "bars"


def test_showing_something_else_asks_before_it_ends_a_vote(served):
    teacher, box = served.teacher(), served.room.projection.box
    open_vote(served, teacher, "one/word")
    asking = teacher.post("/move", data={"show": "slides/one/0"})
    assert t("projector.running") in words(asking) and box.poll
    teacher.post("/move", data={"show": "slides/one/0", "turn": hidden(asking, "turn")})
    assert box.poll is None


def test_no_link_in_its_window_leads_to_a_name(served):
    teacher = served.teacher()
    served.student("Zenobia")
    pages = [teacher.get("/projector"), teacher.post("/move", data={"show": "no/such"})]
    seen = set()
    for page in pages:
        assert "Zenobia" not in page.text
        for link in set(re.findall(r'<a [^>]*href="(/[^"]*)"', page.text)) - seen:
            assert link.startswith((f"{served.room.path}/projector", f"{served.room.path}/show"))
            seen.add(link)
            pages.append(teacher.get(served.url + link))
    assert len(seen) == 4


def test_every_sentence_keeps_its_place_and_outlasts_a_restart(served):
    game, members = served.room.projection.game, served.room.served.members
    ana, beto = (members.join(name).number for name in ("Ana", "Beto"))
    for author, text in ((ana, "a"), (beto, "b"), (TEACHER, "c"), (TEACHER, "d")):
        game.send(author, text)
    game.judge(1, approved=False)
    game.send(ana, "e")
    game.judge(1, approved=True)
    for each in (game, TokenGame(served.room.course.installed, served.room.served)):
        assert [sentence.text for sentence in each.sentences()] == list("abcde")
        assert [sentence.text for sentence in each.approved()] == list("cd")


def test_a_released_class_keeps_its_sentences(served):
    kept, installed = served.room.served, served.room.course.installed
    ana = kept.members.join("Ana").number
    old = {"number": 1, "game": 0, "author": ana, "text": "hola", "guess": 2, "state": "approved"}
    kept.database.note({"sentence": {**old, "played": False}}, ana)
    assert [each.text for each in TokenGame(installed, kept).approved()] == ["hola"]


def test_a_guess_is_a_possible_count_and_is_never_written_on_the_wall(served):
    teacher, ana = served.teacher(), served.student()
    show(teacher, "game")
    served.room.projection.game.send(TEACHER, "hola")
    move(teacher, "guess")
    assert "between 1 and 400" in words(vote(ana, "1" * 40))
    vote(ana, "337").raise_for_status()
    assert "337" not in re.findall(r">(\d+)</text>", move(teacher, "bars").text)


@pytest.mark.browser
def test_a_double_click_on_the_bars_does_not_reveal(served, new_page):
    open_vote(served, served.teacher(), "one/word")
    served.room.projection.move("discuss")
    served.room.projection.move("again")
    screen = wall(new_page, served, settles=True)
    screen.evaluate("""() => document.addEventListener("updated", () => {
      document.getElementById("move-reveal")?.click();
    }, { once: true })""")
    screen.click("#move-bars")
    expect(screen.locator("#phase")).to_have_text(t("vote.phase.bars"))
    settled(screen)
    assert served.room.projection.box.poll.phase == "bars"


@pytest.mark.browser
def test_a_sentence_being_typed_outlasts_a_vote_and_only_a_yes_deletes_them(served, new_page):
    projection = served.room.projection
    projection.show("game")
    projection.game.send(TEACHER, "hola")
    screen, ana = wall(new_page, served), join(new_page(), served)
    ana.tap("#invitation a")
    ana.fill("[name=sentence]", "half a sent")
    screen.click("#move-guess")
    expect(ana.locator("[name=answer]")).to_be_visible()
    screen.click("#move-cancel")
    expect(ana.locator("[name=sentence]")).to_have_value("half a sent")
    screen.click("#move-results")
    expect(screen.locator("#wall")).to_be_visible()
    for key in ("PageDown", "Enter"):
        screen.keyboard.press(key)
    screen.click("#move-new_game")
    assert len(projection.game.sentences()) == 1
    screen.get_by_role("button", name=t("game.erase")).click()
    expect(screen.locator("#tally")).to_have_text(t("game.tally", n=0, approved=0))


@pytest.mark.browser
def test_a_long_slide_takes_more_sheets_and_not_smaller_letters(serve, small, new_page):
    edit(small, "lessons/one.yaml", "en: That is all.", f"en: {'word ' * 450}END")
    served = serve(small)
    served.room.projection.show("slides", "one", 2)
    screen = wall(new_page, served)
    assert screen.evaluate("parseFloat(getComputedStyle(stage.firstElementChild).fontSize)") >= 24
    expect(screen.locator("#more")).to_contain_text("1/2")
    screen.keyboard.press("PageDown")
    expect(screen.locator("#more")).to_contain_text("2/2")
    end = screen.evaluate("[...stage.querySelector('p').getClientRects()].at(-1).toJSON()")
    assert 0 <= end["left"] < end["right"] <= LAPTOP["width"]
    screen.keyboard.press("PageDown")
    expect(screen.locator("#move-open")).to_be_visible()


@pytest.mark.browser
@pytest.mark.parametrize("kind", ["chunking", "cost", "bpe"])
def test_a_lab_on_the_wall_has_no_small_print(served, new_page, kind):
    served.room.projection.show("lab", kind)
    sizes = wall(new_page, served).evaluate(
        """[...lab.querySelectorAll("*")].filter((each) => each.innerText && each.checkVisibility())
        .map((each) => parseFloat(getComputedStyle(each).fontSize) * each.currentCSSZoom)"""
    )
    assert min(sizes) >= 22


@pytest.mark.browser
def test_the_wall_says_when_the_server_is_gone_and_when_it_is_back(served, new_page):
    screen = wall(new_page, served)
    screen.route("**/*", lambda route: route.abort())
    served.restart()
    expect(screen.locator("#offline")).to_be_visible(timeout=20_000)
    screen.unroute("**/*")
    expect(screen.locator("#offline")).to_be_hidden(timeout=20_000)


@pytest.mark.browser
def test_one_press_in_a_report_puts_its_question_to_the_vote(assigned, new_page):
    for name in ("Zoe", "Ángel", "Beto"):
        assigned.student(name)
    page, room = new_page(LAPTOP), assigned.room
    page.goto(room.site.teacher_url(room))
    page.goto(f"{assigned.url}{room.path}/")
    expect(page.locator("#students bdi")).to_have_text(["Ángel", "Beto", "Zoe"])
    page.goto(f"{assigned.url}{room.path}/report/week")
    with page.expect_popup() as opened:
        page.click("[name=ask][value='one/word']")
    expect(opened.value.locator("#phase")).to_have_text(t("vote.phase.voting"))
    page.click("[name=ask][value='one/bill']")
    opened.value.get_by_role("button", name=t("projector.end_vote")).click()
    expect(opened.value.locator("#ask")).to_contain_text("The bill?")


def test_a_unanimous_vote_keeps_its_figure_inside_its_option(served, new_page):
    teacher, ana = served.teacher(), served.student()
    open_vote(served, teacher, "one/word")
    vote(ana, "1")
    move(teacher, "bars")
    figure = wall(new_page, served).locator(".share b", has_text="100")
    # Spanish puts a space before the sign.
    assert figure.evaluate('b => (b.textContent = "100 %", b.scrollWidth <= b.clientWidth)')
