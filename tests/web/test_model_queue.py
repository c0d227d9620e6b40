import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from course.labs.next.lab import NextLab
from course.model.questions import Model
from course.slow_work import before_work
from course.web import model_queue
from course.web.limits import THREADS, Refused
from course.web.model_queue import ModelPlaces
from tests.support.served import words


def test_more_students_than_threads_use_the_model_at_once(served, tiny_model, monkeypatch):
    students = [served.student(f"Student {n}") for n in range(THREADS + 2)]
    everybody, prepare = threading.Barrier(len(students), timeout=60), NextLab.prepare
    waited = set()

    def once_all_are_in(lab, chooser):
        if lab.text.startswith("Text") and lab.text not in waited:
            before_work()
            waited.add(lab.text)
            everybody.wait()
        return prepare(lab, chooser)

    def ask(number):
        return students[number].post("/lab/next", data={"set.text": f"Text {number}"})

    monkeypatch.setattr(NextLab, "prepare", once_all_are_in)
    with ThreadPoolExecutor(len(students)) as pool:
        pages = list(pool.map(ask, range(len(students))))
    assert all(f"Text {n}" in page.text and page.is_success for n, page in enumerate(pages))
    assert served.site.threads.total_tokens == THREADS


def test_with_no_place_left_it_refuses_and_a_place_is_given_back(monkeypatch):
    monkeypatch.setattr(model_queue, "PLACES", 1)
    places = ModelPlaces()
    with places.place(), pytest.raises(Refused), places.place():
        pass
    assert places.taken == 0


def test_a_long_turn_holds_up_no_other_page_and_is_stopped(served, tiny_model, monkeypatch):
    ana, bob = served.student("Ana"), served.student("Bob")
    began, go_on, pages, shown = threading.Event(), threading.Event(), [], NextLab.prepare

    def slow(lab, chooser):
        if lab.text == "slow":
            before_work()
            began.set()
            go_on.wait(60)
        return shown(lab, chooser)

    monkeypatch.setattr(NextLab, "prepare", slow)
    monkeypatch.setattr(model_queue, "TURN_SECONDS", 0)
    form = {"set.text": "slow"}
    thread = threading.Thread(target=lambda: pages.append(ana.post("/lab/next", data=form)))
    thread.start()
    assert began.wait(60)
    assert "␣Paris" in words(bob.get("/lab/next"))
    assert "merge 0 of" in words(bob.post("/lab/bpe", data={"set.text": "ab cd " * 500}))
    assert pages == []
    go_on.set()
    thread.join()
    assert "longer than one turn" in words(pages[0]) and "␣Paris" in words(pages[0])


@pytest.mark.parametrize(
    ("kind", "form"),
    [
        ("stopwatch", {"set.tokens": "64", "act": "measure"}),
        ("next", {"set.text": "zebra"}),
        ("next", {"set.text": "zebra", "set.temperature": "2", "act": "roll"}),
    ],
)
def test_a_move_makes_the_model_work_only_in_a_turn(served, tiny_model, monkeypatch, kind, form):
    model, live, places = served.site.part(ModelPlaces), Model._live, []
    monkeypatch.setattr(Model, "_live", lambda *args: places.append(model.taken) or live(*args))
    served.student().post(f"/lab/{kind}", data=form).raise_for_status()
    assert set(places) == {1}
