"""A group lasts a term, shares a server with others, and is run from the console."""

import json
import mimetypes
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from course.classroom.assignment_file import assignment_path, read_assignment
from course.classroom.groups import GroupFolder
from course.classroom.starting import start
from course.content.course import Course
from course.errors import UserError
from course.i18n import t
from course.study.next_step import next_step
from course.tokens.installed import InstalledTokenizers
from course.web import server
from course.web.teacher import computer
from tests.support.mirror import online
from tests.support.served import ASSIGNMENT, Served, words
from tests.support.term import BANK, give, marks, state_of, take, upload

RELEASED = Path(__file__).parents[1] / "stored" / "served-1"
EXPECTED = json.loads((RELEASED / "expected.json").read_text(encoding="utf-8"))


def figures(gradebook):
    return words(gradebook).replace("… ", "")


def released(folder, *names):
    folder.mkdir()
    for name in names:
        with closing(sqlite3.connect(folder / f"{name}.sqlite")) as db:
            db.executescript((RELEASED / f"{name}.sql").read_text(encoding="utf-8"))
    return folder


def test_released_classes_open_whole_side_by_side_and_are_not_merged(tmp_path, cli):
    folder = released(tmp_path / "old", *EXPECTED)
    for name, known in EXPECTED.items():
        before = (file := folder / f"{name}.sqlite").read_bytes()
        rows = cli("class", "report", file, "--json").json["students"]
        wanted = {who: each["mark"] for who, each in known["students"].items()}
        assert {row["name"]: [row["right"], row["total"]] for row in rows} == wanted
        assert file.read_bytes() == before
    with closing(Served(folder)) as served:
        assert (served.site.problems, served.room.served.code) == (
            [],
            EXPECTED["tokentutor"]["code"],
        )
        for name, known in EXPECTED.items():
            (room,) = (r for r in served.site.rooms.values() if r.served.code == known["code"])
            teacher = served.visitor()
            teacher.cookies.update(known["teacher"])
            book = figures(teacher.get(f"{room.path}/gradebook"))
            assert served.visitor().get("/teacher", params={"secret": known["secret"]}).is_success
            for who, student in known["students"].items():
                device = served.visitor()
                device.cookies.update(student["cookies"])
                assert student["code"] in device.get("/me").text and who in device.get("/").text
                assert who in served.visitor().post("/", data={"code": student["code"]}).text
                assert "{} {}/{}".format(who, *student["mark"]) in book
            if name.endswith("tokens-45"):
                people = words(teacher.get(f"{room.path}/people"))
                assert "Cleo Soto (cleo@example.org)" in people and "Gone Bring back" in people
                box = room.projection.box
                assert list(box.rounds(box.poll)[0]) == [1]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_released_class_takes_a_second_week_and_keeps_its_marks(tmp_path, name):
    with closing(Served(released(tmp_path / "old", name), None, "tokens-90")) as served:
        wanted = {who: each["mark"] for who, each in EXPECTED[name]["students"].items()}
        book = figures(served.teacher().get("/gradebook"))
        assert all("{} {}/{}".format(who, *mark) in book for who, mark in wanted.items())
        assert (served.room.name, served.room.served.code) == ("old", EXPECTED[name]["code"])
        assert "0/20" not in book


def test_a_released_class_keeps_its_questions_when_its_ready_assignment_is_served_again(tmp_path):
    with closing(
        Served(released(tmp_path / "old", "tokentutor.tokens-45"), None, "tokens-45")
    ) as s:
        assert "Ana Ruiz 9/10" in figures(s.teacher().get("/gradebook"))


def test_a_released_class_is_regraded_when_its_key_is_mended(tmp_path, cli):
    own = tmp_path / "own"
    for kind in ("lessons", "quizzes"):
        (own / kind).mkdir(parents=True)
    (own / "lessons/course.yaml").write_text("version: 2\nid: own\nextends: tokentutor\n")
    (own / "quizzes/exit.yaml").write_text(
        "- {id: reads, ask: 'What does a model read?', right: Tokens, wrong: [Letters, Pictures]}\n"
        "- {ask: 'What is a context window measured in?', right: Tokens, wrong: [Pages, Seconds]}\n"
    )
    cli("--course", own, "class", "assign", "exit", "--seed", 3, "-o", tmp_path / "exit.yaml")
    folder = released(tmp_path / "old", "own.exit-3")
    with closing(Served(folder, None, tmp_path / "exit.yaml")) as served:
        assert marks(served.teacher()) == {"Ana Ruiz": ["1"], "Íñigo Peña": ["0"]}


def test_the_command_line_finds_the_group_or_leaves_it_to_the_console(tmp_path):
    course = Course(InstalledTokenizers())
    first, second = (read_assignment(assignment_path(f"tokens-{n}"), course) for n in (45, 90))
    (tmp_path / "3B").mkdir()
    with closing(GroupFolder(tmp_path / "3B")) as folder:
        group = start(folder, course, first)
        assert start(folder, course, second) is group and start(folder, course) is group
        assert (group.name, group.assignments) == ("3B", [first, second])
        other = start(folder, course, first, "4º A")
        assert start(folder, course, None, " 4º  a") is other and other.code != group.code
        assert start(folder, course, second) is group
        assert start(folder, course, first) is None and start(folder, course) is None
        assert other.assignments == [first]


def test_a_group_on_another_course_is_named_and_not_taken_for_this_ones(served):
    served.student()
    served.close()
    with closing(Served(served.data)) as bundled:
        assert (bundled.room.name, bundled.room.served.members.all()) == ("Group 1", [])
        assert "“class-0” cannot be opened" in words(
            bundled.teacher().get(f"{bundled.url}/teacher")
        )


def test_the_console_asks_which_group_gets_an_assignment(served, small, tmp_path):
    (tmp_path / "week.yaml").write_text(ASSIGNMENT)
    served.site.offered = read_assignment(tmp_path / "week.yaml", served.site.course)
    teacher, console = served.teacher(), f"{served.url}/teacher"
    assert "Which group gets “week”?" in words(page := teacher.get(console))
    assert served.room.served.code not in page.text
    teacher.post(console, data={"name": "4A", "assignment": "week"}).raise_for_status()
    given = {room.name: len(room.assignments) for room in served.site.rooms.values()}
    assert given == {"class-0": 0, "4A": 1}
    assert "already" in words(teacher.post(console, data={"name": "4a"}))


def test_nobody_sees_another_groups_work_and_every_page_names_its_own(served):
    other = served.site.create("Cuarto Ñ")
    ana, bob = served.student("Ana"), served.student("Zenobia", room=other)
    teacher = served.teacher(room=other)
    given = give(teacher, other, quiz="one", title="Secret week")
    theirs = take(other, bob, "Zenobia", "one")[-1].url
    assert ana.get(theirs).status_code == 404 and "Secret week" not in ana.get("/").text
    assert ana.get(f"{other.path}/gradebook").status_code == 403
    one = f"/assignment/{given.id}"
    pages = ["/", "/assignments", "/assign", "/gradebook", "/people", "/settings", "/student/1"]
    pages += [one, f"{one}/paper", f"{one}/export/qti", f"/report/{given.id}", "/marks/moodle"]
    for path in [*pages, "/projector"]:
        page = teacher.get(path)
        assert (path, page.status_code, "Cuarto Ñ" in words(page)) == (path, 200, True)
        assert "Ana" not in words(page).split()
    for path in ("/marks/excel", f"{one}/export/moodle", "/backup"):
        assert '"cuarto-n-' in teacher.get(f"{path}?download=1").headers["content-disposition"]


def test_a_shared_computer_gives_the_next_group_the_join_form(served):
    other, device = served.site.create("4A"), served.student("Ana")
    assert "Ana" not in (form := device.get(other.join_url)).text and "4A" in words(form)
    assert "Bob" in device.post("/", data={"code": other.served.code, "name": "Bob"}).text
    device.post("/leave")
    assert 'name="code"' in device.get("/").text


def test_a_student_is_moved_with_their_work_code_and_device(served):
    room, other, teacher = served.room, served.site.create("4A"), served.teacher()
    give(teacher, room, quiz="one", also=other.served.id)
    served.student("Ana", room=other)
    take(room, ana := served.student("Ana"), "Ana", "one", right=2, most=3)
    code = room.served.members.all()[0].code
    teacher.post("/student/1", data={"do": "move", "group": other.served.id}).raise_for_status()
    assert "moved you to the group “4A”" in words(ana.get("/"))
    take(other, ana, "Ana (2)", "one")
    assert marks(served.teacher(room=other)) == {"Ana": [""], "Ana (2)": ["5"]}
    assert marks(teacher) == {} and other.served.members.with_code(code).name == "Ana (2)"


def test_a_group_is_renamed_backed_up_and_deleted(served, small, cli, tmp_path):
    teacher, ana = served.teacher(), served.student()
    take(served.room, ana, "Ana", "two")
    assert "3B" in words(teacher.post("/settings", data={"do": "rename", "name": "3B"}))
    (copy := tmp_path / "copy.sqlite").write_bytes(teacher.get("/backup").content)
    found = cli("--course", small, "class", "report", copy, "--json").json
    assert (found["group"], found["students"][0]["right"], found["notes"]) == ("3B", 1, [])
    assert teacher.post("/settings", data={"do": "delete", "confirm": "3"}).status_code == 400
    teacher.post("/settings", data={"do": "delete", "confirm": "3b"}).raise_for_status()
    assert list(served.data.glob("[!.]*")) == [] and 'name="code"' in ana.get("/").text
    assert teacher.get("/gradebook").status_code == 404
    shutil.copy(copy, served.data)
    shutil.copy(copy, served.data / "copy (1).sqlite")
    served.restart()
    assert "Ana" in ana.get("/me").text
    assert "is a copy of copy.sqlite" in words(teacher.get(f"{served.url}/teacher"))


def test_banks_from_different_weeks_stay_side_by_side(serve):
    served = serve()
    room, teacher, ana = served.room, served.teacher(), served.student()
    shown = teacher.post("/bank", files={"file": ("exit.csv", BANK.format("A", "B") + "Why?,,\n")})
    assert "2 questions came over" in words(shown) and "Left out (1)" in words(shown)
    assert not (served.data / ".questions").exists()
    upload(teacher, BANK.format("Tokens", "Letters"))
    give(teacher, room, question="exit/what-is-billed")
    give(teacher, room, question="exit/what-does-a-model-read", lesson="what-is-a-token")
    upload(teacher, BANK.format("Ids", "Pictures"))
    assert all("exit-2" in words(teacher.get(page)) for page in ("/assignments", "/assign"))
    give(teacher, room, quiz="exit-2")
    give(teacher, room, ready="tokens-45")
    served.restart()
    for quiz in ("exit", "exit", "exit-2", "what-is-a-token"):
        take(served.room, ana, "Ana", quiz)
    assert marks(teacher) == {"Ana": ["1", "1", "2", "10"]}


def test_a_question_id_that_is_used_again_for_another_question_is_refused(small, tmp_path, cli):
    def assigned(ask, right):
        quiz = f"- {{id: q1, ask: {ask}, right: {right}, wrong: [Nothing]}}\n"
        (tmp_path / "own/quizzes/exit.yaml").write_text(quiz)
        made = cli(
            "--course", tmp_path / "own", "class", "assign", "exit", "-o", tmp_path, "--json"
        )
        return read_assignment(Path(made.json["path"]), course)

    cli("new", tmp_path / "own", "--extend")
    course = Course(InstalledTokenizers())
    (tmp_path / "3B").mkdir()
    with closing(GroupFolder(tmp_path / "3B")) as folder:
        group = start(folder, course, assigned("What is read", "Tokens"))
        with pytest.raises(UserError, match=r"question_taken.*exit/q1"):
            start(folder, course, assigned("What is free", "Waiting"))
        assert len(group.assignments) == 1


def test_replacing_the_secret_signs_out_every_other_teacher(served):
    own, other, old_link = served.teacher(), served.teacher(), served.teacher_url
    ana = served.student()
    own.post(f"{served.url}/teacher/secret").raise_for_status()
    served.restart()
    tries = (own.get("/"), other.get("/"), served.visitor().get(old_link), ana.get("/me"))
    assert [page.status_code for page in tries] == [200, 403, 403, 200]


def test_nothing_is_fetched_until_the_teacher_presses_and_a_failure_is_explained(
    served, monkeypatch
):
    started = []

    def thread(target, args, daemon):
        return SimpleNamespace(start=lambda: started.append(target(*args)))

    monkeypatch.setattr(computer, "threading", SimpleNamespace(Thread=thread))
    teacher, url = served.teacher(), f"{served.url}/teacher/computer"
    assert "Download, 4 MB" in words(teacher.get(url)) and not started
    teacher.post(url, data={"fetch": "hf:someone/else"})
    assert not started
    refused = words(teacher.post(url, data={"fetch": "o200k_base"}))
    assert t("vocab.offline", name="o200k_base").split("\n")[0] in refused
    with online(monkeypatch):
        assert "✓ Ready" in words(teacher.post(url, data={"fetch": "o200k_base"}))
    assert served.room.course.installed.best_name() == "o200k_base"


def test_the_teacher_chooses_among_this_computers_addresses(served):
    def adapter(name, *ips):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])

    adapters = [
        adapter("lo", "127.0.0.1", ("::1", 0, 0)),
        adapter("docker0", "172.17.0.1"),
        adapter("School VPN", "10.8.0.2"),
        adapter("Ethernet", "169.254.3.3"),
        adapter("Wi-Fi", ("fe80::1", 0, 2), "192.168.1.20"),
    ]
    ranked = server.ranked_addresses(adapters, routed="10.8.0.2")
    assert [name for _, name in ranked] == ["Wi-Fi", "School VPN", "docker0", "Ethernet"]
    teacher, url = served.teacher(), f"{served.url}/teacher/computer"
    served.site.offer_addresses(ranked)
    assert "192.168.1.20:" in teacher.get("/projector").text
    for address in ("10.8.0.2", "elsewhere.example"):
        teacher.post(url, data={"address": address})
    served.restart()
    served.site.offer_addresses(ranked)
    assert served.room.join_url.startswith("http://10.8.0.2:")


def test_scripts_keep_their_type_whatever_the_system_says(served, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert mimetypes.guess_type("page.js")[0] == "text/plain"
    sent = served.visitor().get("/static/page.js").headers["content-type"]
    assert sent.startswith("text/javascript")


def test_a_file_copied_without_its_journal_names_the_journal(served, small, cli, tmp_path):
    served.student()
    path = served.room.served.path
    served.room.served.database.read(lambda db: db.execute("PRAGMA wal_checkpoint").fetchall())
    served.student("Bob")
    copy = shutil.copy(path, tmp_path)
    (note,) = cli("--course", small, "class", "report", copy, "--json").json["notes"]
    assert f"without {path.name}-wal" in note["message"]
    # Format 1 had even its tables in the journal.
    with closing(sqlite3.connect(old := tmp_path / "crashed.sqlite")) as db:
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA application_id = 1953459043")
        shutil.copy(old, tmp_path / "3B.sqlite")
    assert "without 3B.sqlite-wal" in cli("class", "report", tmp_path / "3B.sqlite").err


def test_a_quiz_that_another_groups_test_cuts_short_is_practice_and_passes_nothing(serve):
    served = serve()
    other, teacher = served.site.create("4A"), served.teacher()
    test = give(teacher, served.room, quiz="agents", kind="test", title="Secret week")
    bob = served.student("Bob", room=other)
    pages = list(map(words, take(other, bob, "Bob", "agents")))
    assert "only practice" in pages[0] and "only practice" in pages[-1]
    assert "Secret week" not in pages[0] and "set aside" not in words(bob.get("/quiz/chunking"))
    teacher.post(f"/assignment/{test.id}", data={"do": "release"})
    page = words(bob.get("/quiz/agents"))
    assert "Question 1 of 10" in page and "set aside" not in page
    assert not any(each.passed for each in state_of(other, "Bob").study.standings())

    held = test.every_question(other.course)[:2]
    give(teacher, served.room, question=held, kind="test")
    take(other, served.student("Cleo", room=other), "Cleo", "agents")
    (quiz,) = state_of(other, "Cleo").study.store.rounds("quiz")
    assert len(quiz.questions) == 10 and not {*quiz.questions} & {*held}


def test_an_exercise_in_another_group_waits_with_the_questions_of_a_held_test(served):
    room, other = served.room, served.site.create("4A")
    teacher, bob = served.teacher(room=other), served.student("Bob", room=other)
    test = give(served.teacher(), room, question="one/word", kind="test")
    give(teacher, other, quiz="one")
    assert "1 of its questions is also in a test" in words(teacher.get("/assignments"))
    pages = take(other, bob, "Bob", "one")
    pages += map(bob.get, ("/quiz/one", "/"))
    assert not any("What is a token?" in page.text for page in pages)
    assert "Right." in words(pages[1]) and marks(teacher) == {"Bob": ["5"]}
    assert all("1 question is set aside" in words(page) for page in pages[-3:])
    assert next_step(state_of(other, "Bob").study).kind == "lesson"
    served.teacher().post(f"/assignment/{test.id}", data={"do": "release"})
    assert "What is a token?" in take(other, bob, "Bob", "one")[0].text
    assert marks(teacher) == {"Bob": ["6"]}


def test_a_quiz_that_is_open_stops_asking_what_a_new_test_holds(served):
    other = served.site.create("4A")
    bob = served.student("Bob", room=other)
    url = take(other, bob, "Bob", "one", most=1)[-1].url
    give(served.teacher(), served.room, quiz="one", kind="test")
    assert "5 questions are set aside" in words(bob.get(url))


def test_an_uploaded_quiz_is_not_counted_among_the_lessons(serve):
    served = serve()
    upload(teacher := served.teacher(), BANK.format("Tokens", "Letters"))
    give(teacher, served.room, quiz="exit")
    take(served.room, ana := served.student(), "Ana", "exit")
    lessons = len(served.site.course.lesson_ids)
    assert re.search(rf"Lessons ?0 of {lessons}\b", words(ana.get("/")))


def test_a_held_test_that_is_withdrawn_leaves_none_of_its_own_questions_behind(serve):
    served = serve()
    room, ana = served.room, served.student()
    upload(teacher := served.teacher(), BANK.format("Tokens", "Letters"))
    give(teacher, room, question="exit/what-is-billed")
    test = give(teacher, room, quiz="exit", kind="test")
    take(room, ana, "Ana", "exit")
    teacher.post(f"/assignment/{test.id}", data={"do": "withdraw"}).raise_for_status()
    assert room.course.question_keys("exit") == ["exit/what-is-billed"]
    assert all(ana.get(path).is_success for path in ("/", "/progress", "/quiz/exit"))
