"""One gradebook for a group's assignments, with marks that are right."""

import re
import shutil
import socket
from contextlib import closing
from datetime import timedelta
from unittest.mock import Mock

import pytest

from course.study import homework
from tests.support.courses import Clock, edit
from tests.support.served import ASSIGNMENT, Served, answer_fields, hidden, words
from tests.support.systems import not_on_windows
from tests.support.term import BANK, give, marks, state_of, table_in, take, upload, use_roster
from tests.support.workbooks import ods, xlsx

CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section\n"
    '"Ruiz Soto, Ana",11,,ana,3B\n"Peña, Beto",12,,beto,3B\n"Vega, Cleo",13,,cleo,3B\n'
)


@pytest.fixture
def teacher(served):
    return served.teacher()


@pytest.fixture
def two_weeks(served, teacher):
    room = served.room
    people = {name: served.student(name) for name in ("Ana Ruiz", "Beto Peña", "Zoe")}
    for right, quiz in ((4, "one"), (1, "two")):
        give(teacher, room, quiz=quiz, title="Week")
        for name in people if quiz == "one" else ["Ana Ruiz"]:
            take(room, people[name], name, quiz, right)
    return people


def test_the_page_and_the_command_give_a_column_to_each_assignment(two_weeks, served, small, cli):
    assert "Ana Ruiz 4/6 1/1 71% Beto Peña 4/6 – 57%" in words(served.teacher().get("/gradebook"))
    command = ("--course", small, "class", "report", served.data)
    (group,) = cli(*command, "--json").json["groups"]
    assert [(a["id"], a["title"], a["kind"]) for a in group["assignments"]] == [
        ("week-0", "Week", "exercise"),
        ("week-1", "Week - 2", "exercise"),
    ]
    assert [(row["right"], row["total"]) for row in group["students"]] == [(5, 7), (4, 7), (4, 7)]
    assert re.search(r"Ana Ruiz +4/6 +1/1 +71%", cli(*command).out)
    assert "week-1" in cli(*command, "--grid").err
    one = cli(*command, "--assignment", "week-1", "--json").json
    assert (one["kind"], [row["right"] for row in one["students"]]) == ("exercise", [1, 0, 0])


def test_a_file_for_upload_has_only_marks_of_people_who_are_surely_listed(two_weeks, teacher):
    assert "Export the gradebook from Canvas" in words(teacher.get("/marks/canvas"))
    use_roster(teacher, CANVAS)
    assert "left out" in (said := words(teacher.get("/marks/canvas"))) and "Ana Ruiz, Zoe" in said
    people = teacher.get("/people")
    teacher.post("/match", data={key: hidden(people, key) for key in ("student", "person")})
    assert table_in(teacher.get("/marks/canvas?download=1").content) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Week", "Week - 2"],
        ["Points Possible", "", "", "", "", "6", "1"],
        ["Ruiz Soto, Ana", "11", "", "ana", "3B", "4", "1"],
        ["Peña, Beto", "12", "", "beto", "3B", "4", ""],
    ]
    assert marks(teacher)["Zoe"] == ["4", ""]
    use_roster(teacher, "Name,Email\nAna Ruiz,ana@example.org\nBeto Peña,\n")
    assert table_in(teacher.get("/marks/moodle?download=1").content) == [
        ["Student", "Email", "Week (%)", "Week - 2 (%)"],
        ["Ana Ruiz", "ana@example.org", "66", "100"],
    ]
    assert "Beto Peña, Zoe" in words(teacher.get("/marks/moodle"))


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_roster_is_shown_before_it_replaces_the_old_one(served, teacher, workbook):
    use_roster(teacher, "Old Name\n")
    rows = [["Name", "Email"], ["Íñigo Peña", "i@example.org"], ["Ana Ruiz", "a@example.org"]]
    shown = teacher.post("/roster", files={"file": ("list", workbook(Sheet=rows))})
    assert "2 people were read" in words(shown) and "Íñigo Peña i@example.org" in words(shown)
    assert [person.name for person in served.room.served.roster.people] == ["Old Name"]
    teacher.post("/roster", data={"pending": hidden(shown, "pending")})
    assert len(served.room.served.roster.people) == 2


def test_the_board_shows_each_ones_tasks_and_the_mark_of_the_assignment(served, teacher):
    give(teacher, served.room, activity="one/try-it", quiz="two")
    ana, _ = served.student(), served.student("Bob")
    ana.post("/lesson/one/try-it", data={"set.text": "a b c"})
    take(served.room, ana, "Ana", "one")
    take(served.room, ana, "Ana", "two")
    board = teacher.get("/")
    assert re.findall(r'aria-label="(\d) of 2 tasks done"', board.text) == ["2", "0"]
    assert "Finished1 / 2" in words(board).replace("Finished ", "Finished")
    assert re.findall(r"<b>(\d+/\d+)</b>", board.text) == ["1/1"]


def test_after_a_restart_the_board_does_not_say_that_one_with_answers_has_not_begun(assigned):
    take(assigned.room, assigned.student(), "Ana", "one", most=1)
    assigned.restart()
    assert "Has not begun" not in words(assigned.teacher().get("/"))


def test_merging_counts_the_earlier_answer_and_keeps_both_devices(served, teacher, small, cli):
    room = served.room
    give(teacher, room, quiz="one")
    ana, again = served.student("Ana"), served.student("Anita")
    ana.get("/quiz/one")
    take(room, again, "Anita", "one", right=1, most=4)
    take(room, ana, "Ana", "one")
    teacher.post("/student/1", data={"do": "merge", "other": room.served.members.all()[1].id})
    assert marks(teacher) == {"Ana": ["3"]}
    assert all("3 of 6 right" in words(device.get("/")) for device in (ana, again))
    found = cli("--course", small, "class", "report", served.data, "--json").json
    assert ([row["right"] for row in found["students"]], found["notes"]) == ([3], [])


@pytest.mark.parametrize(("kept", "other"), [(1, 2), (2, 1)])
def test_after_a_merge_the_result_shows_the_mark_that_counts(served, teacher, kept, other):
    room = served.room
    give(teacher, room, quiz="one")
    ana, again = served.student("Ana"), served.student("Anita")
    take(room, ana, "Ana", "one", most=4)
    take(room, again, "Anita", "one", right=0)
    form = {"do": "merge", "other": room.served.members.get(other).id}
    teacher.post(f"/student/{kept}", data=form)
    assert list(marks(teacher).values()) == [["4"]]
    said = words(ana.get("/quiz/one"))
    assert "4 of 6 right" in said and "ran out" not in said


def test_excel_has_work_under_part_of_a_name_in_that_persons_row(two_weeks, teacher):
    use_roster(teacher, CANVAS)
    rows = {row[0]: row[-6:] for row in table_in(teacher.get("/marks/excel?download=1").content)}
    assert rows["Ruiz Soto, Ana"][:2] == ["4", "1"] and "Ana Ruiz" in rows["Ruiz Soto, Ana"][-1]
    assert "Ana Ruiz" not in rows


def test_an_accepted_match_outlasts_a_roster_from_another_platform(two_weeks, teacher):
    use_roster(teacher, "Name,Id\nAna RUIZ SOTO,12\n")
    people = teacher.get("/people")
    teacher.post("/match", data={key: hidden(people, key) for key in ("student", "person")})
    use_roster(teacher, CANVAS)
    rows = table_in(teacher.get("/marks/canvas?download=1").content)
    assert [(row[0], row[-1]) for row in rows[2:]] == [("Ruiz Soto, Ana", "1"), ("Peña, Beto", "")]


def test_a_bank_keeps_its_files_name_and_a_mended_one_is_offered_to_replace_it(serve):
    def offered(text):
        page = teacher.post("/bank", files={"file": ("Tema 1.csv", text.encode("cp1252"))})
        assert "--encoding" not in page.text
        return re.findall(r'class="primary" name="do" value="(\w+)"', page.text)

    teacher, bank = serve().teacher(), BANK.format("Año", "Canción")
    assert offered(bank) == ["keep"]
    assert "Tema 1 Yours" in words(upload(teacher, bank, "Tema 1.csv"))
    assert offered(BANK.format("Canción", "Año")) == ["replace"]
    assert offered("Question,Right,Wrong 1\nAnother?,Yes,No\n") == ["keep"]


def test_the_first_group_that_is_made_takes_the_place_of_the_unused_one(home, small):
    with closing(Served(home / "classes", small)) as served:
        teacher = served.teacher()
        for name in ("3A", "3B"):
            teacher.post(f"{served.url}/teacher", data={"name": name})
        assert [room.name for room in served.site.by_name()] == ["3A", "3B"]


def test_a_student_sees_a_corrected_mark_once_it_is_released_but_not_the_note(served, teacher):
    ana, test = served.student(), give(teacher, served.room, quiz="one", kind="test")
    result = take(served.room, ana, "Ana", "one", right=2)[-1].url
    form = {"do": "correct", "assignment": test.id, "right": "5", "note": "Was ill"}

    def shown():
        pages = [words(ana.get(url)) for url in ("/", result)]
        assert "Was ill" not in str(pages)
        return ["Your teacher changed your mark to 5 of 6" in page for page in pages]

    teacher.post("/student/1", data=form)
    assert shown() == [False, False]
    teacher.post(f"/assignment/{test.id}", data={"do": "release"})
    assert shown() == [True, True] and "mark that counts" not in words(ana.get(result))
    teacher.post("/student/1", data=form | {"do": "restore"})
    assert shown() == [False, False]


def test_home_leads_to_an_open_test_and_reads_each_assignment_once(served, teacher, monkeypatch):
    ana = served.student()
    give(teacher, served.room, lesson="one", day="2099-01-31")
    give(teacher, served.room, quiz="two", kind="test", title="Test 1")
    monkeypatch.setattr(homework, "tasks", read := Mock(wraps=homework.tasks))
    page = ana.get("/").text
    assert re.search(r"<details[^>]* open>\s*<summary>([^<]*)", page)[1] == "Test 1 "
    assert page.index("/quiz/two") < page.index("/lesson/one") and read.call_count == 2


def test_a_removal_is_undone_and_a_mark_corrected_with_a_note(two_weeks, served, small, cli):
    teacher, zoe = served.teacher(), two_weeks["Zoe"]
    teacher.post(
        "/let-in",
        data={"admit": hidden(teacher.post("/student/3", data={"do": "remove"}), "admit")},
    )
    assert "Zoe" in zoe.get("/me").text
    form = {"do": "correct", "assignment": "week-0", "right": "5", "note": "Question 2 was unclear"}
    for wrong in ({"note": " "}, {"right": "7"}, {"right": "x"}):
        assert teacher.post("/student/3", data=form | wrong).status_code == 422
    teacher.post("/student/3", data=form)
    served.restart()
    assert marks(teacher)["Zoe"] == ["5", ""]
    assert "corrected from 4: Question 2 was unclear" in words(teacher.get("/report/week-0"))
    command = ("--course", small, "class", "report", served.data, "--assignment", "week-0")
    assert cli(*command, "--json").json["students"][2]["percent"] == 83
    teacher.post("/student/3", data=form | {"do": "restore"})
    assert marks(teacher)["Zoe"] == ["4", ""]


def test_a_total_does_not_fall_when_a_classmate_begins_another_quiz(served, teacher, small, cli):
    take(served.room, served.student(), "Ana", "two")
    take(served.room, served.student("Bob"), "Bob", "one", most=1)
    found = cli("--course", small, "class", "report", served.data, "--json").json
    assert [row["percent"] for row in found["students"]] == [100, 16]
    assert marks(teacher) == {"Ana": ["100"], "Bob": ["16"]}


def test_a_name_that_was_changed_is_in_no_export(served, teacher, small, cli, tmp_path):
    given = give(teacher, served.room, quiz="two")
    take(served.room, served.student("Rudeword"), "Rudeword", "two")
    teacher.post("/student/1", data={"do": "rename", "name": "Ana"})
    files = ("--csv", tmp_path / "m.csv", "--separator", "comma", "--html", tmp_path / "m.html")
    said = cli("--course", small, "class", "report", served.data, "--json", *files).out
    exports = [said, *(path.read_text(encoding="utf-8") for path in tmp_path.glob("m.*"))]
    exports += [teacher.get(f"/report/{given.id}").text, str(marks(teacher))]
    assert [("Ana" in text, "rudeword" in text.lower()) for text in exports] == [(True, False)] * 5


def test_mending_a_key_regrades_and_shows_what_each_really_picked(serve, cli):
    served = serve()
    room, teacher = served.room, served.teacher()
    upload(teacher, BANK.format("Letters", "Tokens"))
    give(teacher, room, question="exit/what-does-a-model-read")
    ana, bob = served.student("Ana"), served.student("Bob")
    take(room, ana, "Ana", "exit", right=1)
    result = take(room, bob, "Bob", "exit", right=0)[-1].url
    upload(teacher, BANK.format("Tokens", "Letters"), do="replace")
    assert marks(teacher) == {"Ana": ["0"], "Bob": ["1"]}
    assert "1 of 1 right" in words(bob.get(result))
    for name, picked in (("Ana", "Letters"), ("Bob", "Tokens")):
        found = cli("class", "report", served.data, "--student", name, "--json").json
        assert found["student"]["answers"][0]["given"] == picked
    upload(teacher, BANK.format("Letters", "Tokens"), do="replace")
    assert marks(teacher) == {"Ana": ["1"], "Bob": ["0"]}


@pytest.mark.parametrize("seed", [1, 2], ids=["same assignment", "another"])
def test_assigning_again_with_the_key_swapped_regrades(serve, cli, tmp_path, seed):
    def assign(right, wrong, seed):
        quiz = f"- {{ask: What is read, right: {right}, wrong: [{wrong}]}}\n"
        (tmp_path / "own/quizzes/exit.yaml").write_text(quiz, encoding="utf-8")
        command = ("class", "assign", "exit", "--seed", seed, "-o", file, "--force")
        assert cli("--course", tmp_path / "own", *command).status == 0

    file = tmp_path / "exit.yaml"
    cli("new", tmp_path / "own", "--extend")
    assign("Letters", "Tokens", 1)
    served = serve(None, file)
    for name, right in (("Ana", 1), ("Bob", 0)):
        take(served.room, served.student(name), name, "exit", right)
    assign("Tokens", "Letters", seed)
    served.restart()
    assert [row[0] for row in marks(served.teacher()).values()] == ["0", "1"]


def test_an_assignment_is_changed_shared_and_withdrawn(assigned):
    room, other, teacher = assigned.room, assigned.site.create("4A"), assigned.teacher()
    take(room, ana := assigned.student(), "Ana", "one")
    teacher.post("/assignment/week", data={"title": "First", "day": "2020-01-31", "hour": "09:00"})
    assigned.restart()  # With the file that gave it, which must not undo the change.
    teacher.post("/assignment/week", data={"do": "also", "group": other.served.id})
    assert "◷ 6/6" in words(teacher.get("/gradebook")) and "2020-01-31 09:00" in ana.get("/").text
    assert assigned.site.rooms[other.served.id].assignments[0].title == "First"
    teacher.post("/assignment/week", data={"do": "withdraw"})
    assert marks(teacher) == {"Ana": [""]} and "First" not in words(ana.get("/"))


def test_a_key_mended_in_the_course_folder_regrades_at_the_next_start(assigned, small):
    take(assigned.room, assigned.student(), "Ana", "one")
    piece, word = "A piece of text, es: Un trozo de texto", "A whole word, es: Una palabra entera"
    for old, new in ((piece, "SWAP"), (word, piece), ("SWAP", word)):
        edit(small, "quizzes/one.yaml", old, new)
    assigned.restart()
    assert marks(assigned.teacher()) == {"Ana": ["5"]}


def test_replacing_a_question_says_which_marks_no_longer_count(serve, cli):
    served = serve()
    teacher = served.teacher()
    upload(teacher, text := BANK.format("Tokens", "Letters"))
    give(teacher, served.room, quiz="exit")
    take(served.room, served.student(), "Ana", "exit")
    upload(teacher, text.replace("What is billed?", "What do you pay for?"), do="replace")
    assert "no longer counts (exit/what-is-billed)" in words(teacher.get("/gradebook"))
    (note,) = cli("class", "report", served.data, "--json").json["notes"]
    assert note["kind"] == "changed" and "exit/what-is-billed" in note["message"]


@pytest.mark.parametrize(
    "before",
    [
        "Waht does a model read?,Tokens,Letters\n",
        "What does a model raed?,Toknes,Letters\n",
        "What does a model read?,Tokens,Leters\n",
    ],
)
def test_a_typo_that_is_mended_in_a_spreadsheet_loses_no_mark(serve, cli, before):
    served, headings = serve(), "Question,Right,Wrong 1\n"
    room, teacher = served.room, served.teacher()
    first, second = (f"Which of these is true of {x}?,Yes,No\n" for x in ("BPE", "windows"))
    upload(teacher, headings + before + first)
    for _ in range(2):
        give(teacher, room, quiz="exit")
    take(room, ana := served.student(), "Ana", "exit")
    take(room, ana, "Ana", "exit")
    # The new row begins with the same six words as the one that it pushes down.
    mended = f"{headings}What does a model read?,Tokens,Letters\n{second}{first}"
    upload(teacher, mended, do="replace").raise_for_status()
    served.restart()
    assert marks(teacher) == {"Ana": ["2", "2"]}
    assert "no longer count" not in words(teacher.get("/gradebook"))
    assert "true of windows" in ana.get("/quiz/exit").text
    found = cli("class", "report", served.data, "--assignment", room.assignments[0].id, "--json")
    assert found.json["students"][0]["right"] == 2


@pytest.mark.parametrize(
    ("before", "after", "is_mended"),
    [
        ("Que resibe un modelo", "¿Qué recibe un modelo?", True),
        ("Waht does a model read?", "What does a model read?", True),
        ("What does a model read?", "What does a model not read?", False),
        ("What does it encode?", "What does it decode?", False),
        ("Which is correct here?", "Which is incorrect here?", False),
        ("What is in «casa»?", "What is in «casas»?", False),
    ],
)
def test_a_key_is_moved_along_with_a_typo_but_not_another_question(serve, before, after, is_mended):
    served, headings = serve(), "Question,Right,Wrong 1\n"
    teacher = served.teacher()
    upload(teacher, f"{headings}{before},Letters,Tokens\n")
    give(teacher, served.room, quiz="exit")
    take(served.room, served.student(), "Ana", "exit", right=0)
    upload(teacher, f"{headings}{after},Tokens,Letters\n", do="replace")
    assert (marks(teacher) == {"Ana": ["1"]}) == is_mended
    assert ("no longer count" not in words(teacher.get("/gradebook"))) == is_mended


def test_importing_a_mended_bank_over_its_quiz_keeps_the_ids(cli, tmp_path):
    bank, quiz = tmp_path / "exit.csv", tmp_path / "exit.yaml"
    for word in ("bileld", "billed"):
        bank.write_text(BANK.format("A", "B").replace("billed", word))
        assert cli("import", bank, "-o", quiz, "--force").status == 0
    assert "- id: what-is-bileld\n    ask: What is billed?" in quiz.read_text()


def test_a_test_holds_its_keys_everywhere_until_they_are_released(served, teacher, small, cli):
    room, other = served.room, served.site.create("4A")
    ana, elsewhere = served.student(), served.student("Ana", room=other)
    earlier = take(room, ana, "Ana", "one", right=0, most=1)[-1].url
    test = give(teacher, room, quiz="one", kind="test")
    give(teacher, room, quiz="two")
    assert "Right." in words(take(room, ana, "Ana", "two")[1])
    pages = take(room, ana, "Ana", "one", right=0)
    for page in [*pages, *map(ana.get, (earlier, "/", "/progress", "/topics"))]:
        assert not re.search(r"Not quite|is-wrong|of 6 right|\b0%|/mistakes", page.text), page.url
    for student in (ana, elsewhere):
        assert "in a test" in words(student.get("/practice/one"))
    assert "in a test" in words(elsewhere.get("/quiz/one"))
    for each in (teacher, served.teacher(room=other)):
        assert "What is a token?" not in each.get("/show/one").text
    found = cli("--course", small, "class", "report", served.data, "--assignment", test.id)
    assert "(test)" in found.out and "(test)" in words(teacher.get(f"/report/{test.id}"))
    teacher.post(f"/assignment/{test.id}", data={"do": "release"})
    assert "0 of 6 right" in words(ana.get(pages[-1].url))
    assert elsewhere.get("/practice/one").status_code == 200


def test_during_a_test_a_new_name_waits_for_the_teacher(served, teacher):
    served.student()
    give(teacher, served.room, quiz="one", kind="test")
    bob, second = served.student("Bob"), served.student("Ana")
    served.restart()
    assert "wait for your teacher" in words(bob.get("/quiz/one"))
    members = served.room.served.members
    assert "Ana" in served.visitor().post("/", data={"code": members.all()[0].code}).text
    teacher.post("/let-in", data={"admit": members.waiting[0].id, "refuse": members.waiting[1].id})
    assert "Question 1 of 6" in words(bob.get("/quiz/one"))
    assert "has removed you" in words(second.get("/quiz/one"))


def test_a_test_cannot_be_taken_from_its_file(small, tmp_path, cli):
    (tmp_path / "test.yaml").write_text(ASSIGNMENT.replace("version: 1", "version: 3\nkind: test"))
    refused = cli("--course", small, "join", tmp_path / "test.yaml", "--name", "Ana", "--plain")
    assert (refused.status, "tokentutor serve" in refused.err) == (1, True)


@not_on_windows("Windows deletes no file that is open")
def test_an_answer_is_not_confirmed_once_the_folder_is_gone(served, teacher, tmp_path):
    ana = served.student()
    page = ana.get("/quiz/two")
    shutil.copytree(served.data, tmp_path / "copy")
    shutil.rmtree(served.data)
    form = {"turn": hidden(page, "turn"), "answer": answer_fields(served.sitting(page.url).drawn)}
    refused = ana.post(page.url, data=form)
    assert refused.status_code == 507 and "Right." not in words(refused)
    assert "was moved or deleted" in words(teacher.get("/"))


def test_setting_the_clock_back_leaves_the_first_sitting_first(served, teacher):
    ana = served.student()
    clock = state_of(served.room, "Ana").study.clock = Clock()
    take(served.room, ana, "Ana", "one", right=0)
    clock.now -= timedelta(days=1)
    take(served.room, ana, "Ana", "one?retake=1")
    assert marks(teacher) == {"Ana": ["0"]}
    first, _ = state_of(served.room, "Ana").study.store.rounds()
    assert first.started > clock.now + timedelta(hours=1)


def test_a_form_that_stalls_does_not_lock_its_student_out(served):
    ana = served.student()
    cookie = "; ".join(f"{name}={value}" for name, value in ana.cookies.items())
    head = f"POST /me HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {cookie}\r\nContent-Length: 99\r\n"
    kind = "Content-Type: application/x-www-form-urlencoded\r\nExpect: 100-continue\r\n\r\n"
    with socket.create_connection(("127.0.0.1", served.port)) as stalled:
        stalled.sendall((head + kind).encode())
        assert b"100 Continue" in stalled.recv(99)  # The server is now waiting for the body.
        assert ana.get("/me").status_code == 200
