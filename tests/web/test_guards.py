"""Nobody gets where they don't belong."""

import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

import httpx
import pytest

from course.labs import splitting
from course.labs.controls import ChoiceControl, NumberControl
from course.labs.lab import LAB_KINDS, lab_class
from course.labs.playground import PlaygroundLab
from course.slow_work import before_work, checkpoint
from course.web import limits
from course.web.app import create_app
from course.web.limits import Allowance
from course.web.site import Site
from tests.support.labs import a_chooser
from tests.support.served import words

MARKUP = '<img src=x onerror="alert(1)">'


def routes(served):
    for route in create_app(served.site).routes:
        for method in getattr(route, "methods", set()) - {"HEAD"}:
            yield (
                method,
                re.sub(r"\{.*?\}", "1", route.path.replace("{group}", served.room.served.id)),
            )


def test_every_teachers_route_needs_the_secret_or_its_cookie(served):
    ana, wrong = served.student(), served.visitor()
    wrong.cookies.set(f"teacher-{served.room.served.id}", served.room.served.code)
    theirs = [(method, path) for method, path in routes(served) if path.startswith("/teacher")]
    assert theirs
    for method, path in theirs:
        for client, query in ((ana, ""), (wrong, ""), (wrong, "?secret="), (wrong, "?secret=ñ")):
            assert (path, client.request(method, path + query).status_code) == (path, 403)
    opened = served.visitor().get(served.teacher_url)
    assert opened.status_code == 200 and "HttpOnly" in opened.headers["set-cookie"]
    assert served.site.folder.secret not in opened.text
    assert served.teacher().get("/").status_code == 200


def test_no_other_route_shows_a_stranger_anything(served):
    served.student("Zenobia")
    stranger = served.visitor()
    for method, path in routes(served):
        page = stranger.request(method, path)
        assert page.status_code in (401, 403) or page.url.path == "/", path
        assert "Zenobia" not in page.text and served.room.served.code not in page.text


def test_a_student_cannot_open_anothers_round(served):
    url, bob = served.student("Ana").get("/quiz/one").url, served.student("Bob")
    assert [bob.get(url).status_code, bob.post(url, data={"do": "pass"}).status_code] == [404, 404]


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:1", 200),
        ("[::1]", 200),
        ("elsewhere.example", 400),
        ("[", 400),
        ("a@127.0.0.1", 400),
    ],
)
def test_only_its_own_names_are_served(served, host, status):
    assert served.visitor().get("/", headers={"Host": host}).status_code == status


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_a_form_from_another_site_does_nothing(served, headers):
    ana = served.student()
    assert ana.post("/leave", headers=headers).status_code == 403
    assert "Hello, Ana" in ana.get("/").text


@pytest.mark.parametrize(
    "back", ["//elsewhere.example", "/\\elsewhere.example", "http://x", "/\r\nX: 1"]
)
def test_switching_language_leads_nowhere_else(served, back):
    form = {"language": "es", "back": back}
    assert (
        served.visitor().post("/language", data=form, follow_redirects=False).headers["location"]
        == "/"
    )


def test_every_answer_has_the_policy_and_no_path_leaves_the_static_folder(served):
    ana = served.student()
    for path in (
        "/lesson/..%2Fcourse",
        "/lab/lab",
        "/quiz/x",
        "/static/..%2Fapp.py",
        "/static/%00",
        "/x",
    ):
        page = ana.get(path)
        assert (path, page.status_code) == (path, 404)
        assert "default-src 'self'" in page.headers["content-security-policy"]


def test_what_people_type_stays_text(served):
    eva = served.student(MARKUP)
    pages = [eva.get("/"), eva.get("/me"), eva.get("/glossary", params={"q": MARKUP})]
    pages += [
        served.teacher().get("/"),
        served.visitor().get("/", params={"code": '"><img '}),
    ]
    pages += [eva.post("/lab/playground", data={"set.text": f"</textarea>{MARKUP}"})]
    assert [page.url for page in pages if "<img" in page.text or "&lt;img" not in page.text] == []


@pytest.mark.parametrize("kind", LAB_KINDS)
def test_no_field_of_a_lab_reaches_the_disk_or_breaks_its_page(served, tmp_path, kind):
    private, target = tmp_path / "private" / "diary.txt", tmp_path / "written.md"
    private.parent.mkdir()
    private.write_text("xyzzy " * 50, encoding="utf-8")
    served.site.requests = Allowance(10**6, 1)
    ana, url, sample = served.student(), f"/lab/{kind}", lab_class(kind).sample()
    worded = [c for c in sample.all_controls(a_chooser()) if not isinstance(c, NumberControl)]
    for name in {"tokenizer", "tokenizers", "project", *(control.name for control in worded)}:
        for typed in (private, private.parent, target):
            page = ana.post(url, data={f"set.{name}": str(typed)})
            assert page.status_code == 200 and "xyzzy" not in page.text, (name, words(page))
    assert not target.exists() and served.room.course.installed.offline


@pytest.mark.parametrize("kind", LAB_KINDS)
def test_the_value_that_a_form_sends_names_one_choice(kind):
    for control in lab_class(kind).sample().all_controls(a_chooser()):
        if isinstance(control, ChoiceControl):
            assert len(set(map(str, control.choices))) == len(control.choices), control.name


def test_too_much_is_refused_in_words(served):
    ana = served.student()
    long_text = ana.post("/lab/bpe", data={"set.text": "a" * (limits.MAX_TEXT + 1)})
    assert "up to 20,000 characters" in words(long_text)
    assert "up to 1,000 merges" in words(ana.post("/lab/bpe", data={"set.merges": "1001"}))
    for client, url, size in (
        (ana, "/lab/bpe", limits.MAX_FORM_BYTES),
        (served.visitor(), "/", 10_000),
    ):
        page = client.post(url, data={"set.text": "a" * size})
        assert page.status_code == 413 and "too much to send" in page.text
    assert ana.post("/me", content=iter([b"theme=dark"])).status_code == 411
    broken = {"Content-Type": "multipart/form-data; boundary=x"}
    assert ana.post("/me", content=b"no parts", headers=broken).status_code == 400


def test_one_students_flood_refuses_only_them(served):
    ana, bob = served.student("Ana"), served.student("Bob")
    served.site.requests = Allowance(3, 0)
    assert [ana.get("/me").status_code for _ in range(4)] == [200, 200, 200, 429]
    assert bob.get("/me").status_code == 200


def test_one_students_slow_lab_stalls_nobody_and_is_stopped(served, monkeypatch):
    ana, bob = served.student("Ana"), served.student("Bob")
    began, go_on, pages = threading.Event(), threading.Event(), []
    prepare = PlaygroundLab.prepare

    def slow(lab, chooser):
        if lab.text.startswith("slow"):
            before_work()
            began.set()
            go_on.wait(60)
            checkpoint(1, 2)
        return prepare(replace(lab), chooser)

    monkeypatch.setattr(PlaygroundLab, "prepare", slow)
    monkeypatch.setattr(limits, "SLOW_SECONDS", 0)
    form = {"set.text": "slow"}
    thread = threading.Thread(target=lambda: pages.append(ana.post("/lab/playground", data=form)))
    thread.start()
    assert began.wait(60)
    assert bob.post("/lab/playground", data={"set.text": "quick"}).status_code == 200
    assert pages == []
    go_on.set()
    thread.join()
    assert "takes too long" in words(pages[0])


def test_a_whole_class_may_wait_for_slow_work(served, monkeypatch):
    students = [served.student(f"Student {n}") for n in range(40)]
    everybody, replaced = threading.Barrier(len(students), timeout=60), limits.thread_replaced

    @contextmanager
    def once_all_have_a_place(threads):
        with replaced(threads):
            everybody.wait()
            yield

    monkeypatch.setattr(limits, "thread_replaced", once_all_have_a_place)
    monkeypatch.setattr(splitting, "QUICK_CHARACTERS", len("slow") - 1)
    form = {"set.text": "slow"}
    with ThreadPoolExecutor(len(students)) as pool:
        pages = pool.map(lambda student: student.post("/lab/playground", data=form), students)
    assert all(">slow</textarea>" in page.text.replace(">\n", ">") for page in pages)
    assert not everybody.broken


def test_news_reaches_only_its_audience_even_if_it_came_before_the_stream(served):
    ana, events = served.student("Ana"), served.room.events
    served.student("Bob")
    url = re.search('data-events="(.*?)"', ana.get("/").text)[1]
    events.publish("students", "early")
    with ana.stream("GET", url) as stream:
        heard = (
            json.loads(line[5:])["name"] for line in stream.iter_lines() if line[:5] == "data:"
        )
        assert next(heard) == "early"
        events.publish("teacher", "board")
        events.publish(served.student_state("Bob").number, "for-bob")
        events.publish(served.student_state("Ana").number, "for-ana")
        assert next(heard) == "for-ana"


@pytest.mark.parametrize(
    ("url", "lan", "host", "status"),
    [
        ("http://127.0.0.1:8000/", False, "10.0.0.7:8000", 400),
        ("http://10.0.0.7:8000/", True, "10.0.0.8:8000", 200),
        ("http://10.0.0.7:8000/", True, "elsewhere.example", 400),
        ("https://tokens.example/", False, "tokens.example", 200),
    ],
)
async def test_the_network_and_a_proxy_each_add_their_own_names(served, url, lan, host, status):
    app = create_app(Site(served.site.course, served.site.folder, url, lan=lan))
    # Straight to the application: no socket is opened.
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url=url) as client:
        form = {"code": served.room.served.code, "name": "Ana"}
        headers = {"Host": host, "Origin": url.rstrip("/")}
        assert (await client.get("/", headers=headers)).status_code == status
        cookie = (await client.post("/", data=form, headers=headers)).headers.get("set-cookie", "")
    assert (bool(cookie), "Secure" in cookie) == (status == 200, url.startswith("https"))
