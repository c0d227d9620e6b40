"""The labs through their forms, with no script."""

import json
import re
from base64 import b64decode
from itertools import combinations

import pytest

from course.labs.blocks import Chip, MapPoint
from course.labs.bpe import BpeLab
from course.labs.lab import LAB_KINDS
from course.tokens.selection import TokenizerChooser
from course.web import limits
from course.web.labs import bpe_playback, word_map
from course.web.limits import Allowance
from tests.support.documents import pdf, word
from tests.support.lab_pages import button, buttons, lab_of, problem, send
from tests.support.served import hidden, words

QUESO = "que quiere queso, que quede quieto"


@pytest.fixture
def ana(served, installed):
    served.site.requests = Allowance(10**6, 1)
    return served.student()


def playback_of(page):
    return json.loads(re.search(r'id="bpe-playback"[^>]*>(.*?)</script>', page.text, re.S)[1])


@pytest.mark.parametrize("kind", LAB_KINDS)
def test_every_tab_and_each_sort_of_button_of_a_lab_works(ana, kind):
    def press(page, act):
        form = {"act": act, "state": hidden(page, "state")}
        after = ana.post(f"/lab/{kind}", data=form, headers={"X-Fragment": "1"})
        assert after.status_code == 200 and "out of date" not in after.text, act
        return after

    def opened(tab):
        page = ana.post(f"/lab/{kind}", data={"do": "reset"})
        return press(page, tab)

    first = opened("")
    assert not problem(first)
    tried = set()
    for tab in [
        "",
        *re.findall(r'value="([^"]+)" aria-pressed="false" *(?:data-key="v")?>', first.text),
    ]:
        sorts = {act.partition(":")[0]: act for act in buttons(opened(tab))}
        for sort in sorts.keys() - tried:
            said = problem(press(opened(tab), sorts[sort]))
            assert not re.search("tokentutor |cannot be changed|cannot be made", said), (tab, sort)
        tried |= sorts.keys()


@pytest.mark.parametrize(
    ("kind", "act"),
    [
        ("bpe", "jump:9999"),
        ("bpe", "jump:x"),
        ("playground", "preset:99"),
        ("next", "pick"),
        ("next", "pick:1"),
        ("cost", "view:-1"),
        ("cost", "+model"),
        ("context", "remove:0"),
        ("files", "tick:999"),
    ],
)
def test_a_button_of_an_outdated_page_is_refused_in_words(ana, kind, act):
    assert problem(send(ana, kind, act)) == "That move cannot be made now."


def test_a_pick_is_refused_once_its_place_holds_something_else(ana, served, notes_lab):
    send(ana, "chat", text="one")
    first = button(send(ana, "chat", text="two"), "one")
    send(ana, "chat", first)
    assert problem(send(ana, "chat", first)) == "That move cannot be made now."
    assert lab_of(served, "chat").notes == ("two",)


def test_a_page_from_before_an_upload_is_out_of_date(ana):
    page = send(ana, "files", files={"file.upload": ("a.txt", b"one")})
    send(ana, "files", files={"file.upload": ("b.txt", b"two")})
    late = ana.post("/lab/files", data={"act": "!sample", "state": hidden(page, "state")})
    assert "out of date" in words(late) and "Sending 2 files" in words(late)


def test_steppers_and_sliders_go_through_a_controls_stops(ana, served):
    send(ana, "context", "+window")
    assert lab_of(served, "context").window == 16_000
    page = ana.post("/lab/context", data={"stop.turns": "12"})
    assert lab_of(served, "context").turns == 15
    # With no script every field is sent, and a slider that was not moved must not undo the typing.
    stop = hidden(page, "was.stop.turns")
    ana.post("/lab/context", data={"set.turns": "13", "stop.turns": stop, "was.stop.turns": stop})
    assert lab_of(served, "context").turns == 13
    send(ana, "trained", merges="1000")
    assert "up to 1,000 merges" in problem(send(ana, "trained", "+merges"))


def test_a_refused_setting_does_not_hold_back_the_others(ana, served):
    page = ana.post("/lab/cost", data={"set.system": "lots", "set.documents": "7"})
    assert "lots" in problem(page) and 'value="lots"' in page.text
    assert lab_of(served, "cost").documents == 7


def test_a_move_that_asks_to_be_confirmed_waits_for_a_yes(ana, served, notes_lab):
    page = send(ana, "chat", "clear", text="one")
    assert "All of them?" in words(page) and lab_of(served, "chat").notes == ("one",)
    send(ana, "chat", button(page, "Yes"))
    assert lab_of(served, "chat").notes == ()


def test_a_move_can_show_a_detail_take_a_file_or_open_another_lab(ana, served, notes_lab):
    assert "Closer Close 1 notes" in words(send(ana, "chat", "look", text="one"))
    page = send(ana, "chat", "price", files={"file.attach": ("a.bin", b"\0\1")}, count="7")
    assert "Back Cost" in words(page)
    assert re.search(r'name="set.requests"[^>]* value="7"', page.text)
    assert re.search(r'name="set.requests"[^>]* value="9"', send(ana, "chat", requests="9").text)
    assert "Counted 7" in words(ana.post("/lab/chat", data={"do": "close"}))
    assert lab_of(served, "chat").notes == ("one", "a.bin 2")


@pytest.mark.parametrize(("kind", "name"), [("context", "files"), ("files", "upload")])
def test_a_typed_path_is_never_read(ana, tmp_path, kind, name):
    (path := tmp_path / "mine.txt").write_text("hello")
    for form in ({f"set.{name}": str(path)}, {"act": name, f"ask.{name}": str(path)}):
        assert "mine.txt" not in words(ana.post(f"/lab/{kind}", data=form))


def test_looking_at_an_example_does_not_lose_the_students_text(ana, served):
    page = send(ana, "playground", button(send(ana, "playground", text="mine"), "Code"))
    assert lab_of(served, "playground").text != "mine"
    send(ana, "playground", button(page, "Yours"))
    assert lab_of(served, "playground").text == "mine"


def test_an_activity_gives_back_the_students_text_and_stays_solved(served, installed):
    ana, url = served.student(), "/lesson/one/try-it"
    send(ana, url, text="mine")
    for _ in range(2):  # The second is the same request, sent again.
        page = ana.post(url, data={"do": "solution"})
        assert "mine</textarea>" not in page.text and "note met" in page.text
    page = ana.post(url, data={"do": "own"})
    assert "mine</textarea>" in page.text and "note met" not in page.text
    assert "Goal met" not in words(page) and "data-continue" in page.text
    send(bob := served.student("Bob"), url, text="one two three")
    served.restart()
    assert "Your turn" not in words(page := bob.get(url)) and "data-continue" in page.text


@pytest.mark.parametrize("mode", ["train", "encode"])
def test_a_film_rebuilds_the_pieces_of_every_step(installed, mode):
    lab = BpeLab(mode=mode, text=f"{QUESO} ñaña 🦙🦙", tokenizer="cl100k_base")
    run = lab.run(TokenizerChooser(installed))
    playback = bpe_playback.Playback(lab, run)
    labels = playback.as_data()["labels"]
    for step in range(run.total + 1):
        spans = playback.drawn.spans(step, 0, playback.end)
        drawn = [labels[f"{start} {end}"] for start, end in spans]
        assert drawn == [bpe_playback.piece_label(piece) for piece in run.trace.pieces(step)]


def test_a_page_that_asks_for_a_merge_holds_nothing_of_it_or_of_later_ones(ana):
    send(ana, "bpe", text=QUESO)
    send(ana, "bpe", predict="True")
    page = ana.post("/lab/bpe", data={"act": "jump:1"})
    playback = playback_of(page)
    assert {seam for seam in playback["seams"] if seam > 0} == {1}
    assert {label for label in playback["labels"].values() if len(label) > 1} == {"qu"}
    assert (playback["made"], playback["ids"], len(playback["frames"])) == (
        [["qu", "merge 1"]],
        {},
        1,
    )
    assert playback["frames"][0]["pairs"] == []
    assert "joins-" not in page.text and "times" not in words(page)
    assert "[␣] + [qu]" in words(
        send(ana, "bpe", next(act for act in buttons(page) if act.startswith("guess:")))
    )


def test_a_long_run_is_sent_a_reel_at_a_time_and_not_again_for_a_change_of_place(ana):
    send(ana, "bpe", mode="encode", text=" ".join(f"w{n * 7919:x}rd" for n in range(900)))
    page = send(ana, "bpe", f"jump:{bpe_playback.REEL + 1}")
    playback = playback_of(page)
    assert (playback["first"], len(playback["frames"])) == (
        bpe_playback.REEL,
        bpe_playback.REEL + 1,
    )
    assert len(playback["seams"]) <= bpe_playback.MOST_BYTES + 1 and "are drawn" in words(page)
    form = {"act": f"jump:{bpe_playback.REEL + 2}", "playback": hidden(page, "playback")}
    assert "bpe-playback" not in ana.post("/lab/bpe", data=form, headers={"X-Fragment": "1"}).text


def test_a_hidden_bill_is_not_in_the_page(serve, installed):
    served = serve()
    course, ana = served.room.course, served.student()
    url, lab = next(
        (f"/lesson/{lesson.id}/{page.id}", page.activity.start)
        for lesson in map(course.lesson, course.lesson_ids)
        for page in lesson.pages
        if page.activity and getattr(page.activity.start, "ask_guess", False)
    )
    assert "$ ?" in words(page := ana.get(url)) and "track" not in page.text
    assert f"{lab.bill.total:,.2f}" not in page.text
    assert f"{lab.bill.total:,.2f}" in words(ana.post(url, data={"set.guess": "1"}))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_opens_into_a_box_however_it_was_saved(ana, served, encoding):
    text = "La canción del niño llegó mañana, después de la reunión."
    send(ana, "playground", files={"file.text": ("a.txt", text.encode(encoding))})
    assert lab_of(served, "playground").text == text


def test_uploads_are_counted_in_memory_and_are_their_owners_alone(ana, served, tmp_path):
    before = set(tmp_path.rglob("*"))
    files = [
        ("file.upload", ("../<b>a.txt", b"hello world")),
        ("file.upload", ("../<b>a.txt", b"one two three")),
        ("file.upload", ("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0")),
    ]
    page = send(ana, "files", files=files)
    assert "Sending 2 files: 5 tokens" in words(page) and "Skipped: photo.png" in words(page)
    assert "../<b>a (2).txt" in words(page) and "<b>a" not in page.text
    ana.post("/lab/files", data={"act": "paste", "ask.paste": "pasted"})
    page = send(ana, "files", button(page, "a (2).txt"))
    assert "Sending 2 files" in words(page) and "pasted.txt" in words(page)
    saved = re.search(r'base64,([^"]+)', send(ana, "files", "saved").text)[1]
    assert "pasted.txt" in b64decode(saved).decode()
    assert set(tmp_path.rglob("*")) == before
    assert "Sample bookshop" in words(served.student("Bob").get("/lab/files"))
    assert "Sending 0 files" in words(send(ana, "files", send="!*"))
    assert "Sending 3 files" in words(send(ana, "files", send="*"))
    assert "Sample bookshop" in words(send(ana, "files", "!sample"))


def test_documents_are_read_and_one_that_takes_too_long_is_stopped(ana, served, monkeypatch):
    documents = {"a.pdf": pdf("hello world"), "b.docx": word("one two"), "c.pdf": b"%PDF-1.4 cut"}
    files = [("file.upload", each) for each in documents.items()]
    monkeypatch.setattr(limits, "SLOW_SECONDS", 0)
    for _ in range(3):  # More than run at once, so each must have given its place back.
        assert "Reading that takes too long" in problem(send(ana, "files", files=files))
    monkeypatch.setattr(limits, "SLOW_SECONDS", 60)
    assert "Skipped: c.pdf" in words(send(ana, "files", files=files))
    kept = lab_of(served, "files").project.uploads
    assert {name: kept[name].text for name in kept} == {"a.pdf": "hello world", "b.docx": "one two"}


def test_a_file_joins_a_request_and_too_many_are_refused(ana, served, monkeypatch):
    monkeypatch.setattr(limits, "MAX_KEPT_FILES", 1)
    upload = {"file.files": ("notes.txt", b"hello world")}
    page = send(ana, "context", files=upload)
    assert "✓ notes.txt 2" in words(page)
    assert "Choose fewer" in problem(send(ana, "context", files=upload))
    send(ana, "context", button(page, "notes.txt"))
    assert lab_of(served, "context").files == ()


@pytest.mark.parametrize("kind", ["next", "embeddings"])
def test_with_no_model_a_student_is_sent_to_the_examples_and_not_to_a_command(ana, kind):
    refusal = problem(page := send(ana, kind, text="zebra"))
    assert "Try one of the examples" in refusal and "tokentutor" not in refusal
    assert not problem(
        send(ana, kind, next(act for act in buttons(page) if act.startswith("preset:")))
    )


def test_with_the_model_a_student_gets_odds_for_a_text_of_their_own(ana, tiny_model):
    page = send(ana, "next", text="zebra crossing")
    assert not problem(page) and page.text.count('value="pick:') == 9


def test_no_label_of_a_crowded_map_covers_another():
    points = [MapPoint(Chip(b" Wednesday"), n % 3 / 50, 1 - n / 200) for n in range(12)]
    placed = word_map.placed_words(points)
    for a, b in combinations(placed, 2):
        lefts = [w.x * word_map.SIDE + w.across - 80 * (w.across < 0) for w in (a, b)]
        tops = [w.y * word_map.SIDE + w.down for w in (a, b)]
        assert abs(lefts[0] - lefts[1]) >= 80 or abs(tops[0] - tops[1]) >= 15.9
