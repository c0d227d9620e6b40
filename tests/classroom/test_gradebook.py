"""The roster, the deadline and the detail of a report, through the commands."""

import csv
import json
import re
import shutil
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from course.classroom.assignment_file import read_assignment
from course.classroom.collecting import collect
from course.classroom.report import report_of
from tests.support.classes import notes_of, rewrite, scores_of
from tests.support.courses import edit, study_of

MOODLE = """\
Apellido(s);Nombre;Número de ID;Institución;Dirección de correo
Núñez Gil;Ana;0042;;ana@example.org
Peña;José;0043;;jose@example.org
Sanz;Eva;0044;;eva@example.org
Ruiz;Eva;0045;;=1+1@example.org
"""


def hand_in_blank(school, *names):
    for name in names:
        school.join(name)
        school.hand_in(name)


def table(school, *flags, mark=",", encoding="utf-8-sig"):
    school.report("--csv", "marks.csv", *flags)
    with (school.folder / "marks.csv").open(encoding=encoding, newline="") as file:
        return list(csv.DictReader(file, delimiter=mark))


def page(school, *flags):
    school.report("--html", "report.html", *flags)
    return (school.folder / "report.html").read_text(encoding="utf-8")


def shown(school, *flags):
    return school.run("class", "report", school.box, "--assignment", school.file, *flags).out


def dated(path, when):
    rewrite(path, lambda entries: entries.update(at=when))


def test_a_roster_shows_who_is_missing_and_goes_back_with_its_ids(school):
    school.take(school.join("PENA, jose"), "two")
    hand_in_blank(school, "PENA, jose", "Ana Núñez", "Eva", "Zoe Paz")
    (school.box / "class.csv").write_text(MOODLE, encoding="cp1252")
    flags = ("--roster", school.box / "class.csv")
    report = school.report(*flags)
    assert ([each["name"] for each in report["missing"]], report["notes"]) == (
        ["Eva Sanz", "Eva Ruiz"],
        [],
    )
    assert [(d["name"], d["kind"], len(d["candidates"])) for d in report["doubtful"]] == [
        ("Ana Núñez", "partial", 1),
        ("Eva", "unsure", 2),
        ("Zoe Paz", "unknown", 0),
    ]
    for text in (shown(school, *flags), page(school, *flags)):
        assert "Missing: 2 of 4" in text and "“Eva” may be Eva Sanz (eva@example.org) or" in text
    rows = table(school, *flags, "--separator", "comma")
    assert [(r["Número de ID"], r["Total (out of 7)"], r["Roster"]) for r in rows] == [
        ("0042", "0", "check: handed in as Ana Núñez"),
        ("0043", "1", ""),
        ("0044", "", "missing"),
        ("0045", "", "missing"),
        ("", "0", "doubtful name, not matched"),
        ("", "0", "not in the roster"),
    ]
    assert rows[3]["Dirección de correo"] == "'=1+1@example.org"

    settled = school.report(*flags, "--match", "eva=0045", "--student", "Eva Ruiz")
    assert [each["name"] for each in settled["missing"]] == ["Eva Sanz"]
    assert settled["student"]["name"] == "Eva"
    for more in (["--match", "Eva=Eva"], ["--match", "Eva"], ["--csv", flags[1]]):
        assert school.run("class", "report", school.box, *flags, *more).status == 1
    assert (school.box / "class.csv").read_text(encoding="cp1252") == MOODLE


def test_a_canvas_roster_gives_a_file_in_the_shape_that_canvas_imports(school):
    hand_in_blank(school, "Ana Núñez")
    (school.folder / "canvas.csv").write_text(
        "Student,ID,SIS Login ID,Section,Essay (1)\n    Points Possible,,,,10\n"
        '"Núñez, Ana",7,ana,A,9\n',
        encoding="utf-8",
    )
    points, ana = table(school, "--roster", "canvas.csv")
    assert list(ana.items())[:4] == [
        *{"Student": "Núñez, Ana", "ID": "7", "SIS Login ID": "ana", "Section": "A"}.items()
    ]
    assert (points["Student"], points["Total (out of 7)"]) == ("Points Possible", "7")


@pytest.mark.parametrize(("separator", "encoding"), [("tab", "utf-16"), ("comma", "utf-8-sig")])
def test_a_cell_with_any_separator_is_quoted(school, separator, encoding):
    hand_in_blank(school, "a;=1+1", "b,=1+1")
    school.report("--csv", "a.csv", "--separator", separator)
    lines = (school.folder / "a.csv").read_text(encoding=encoding).splitlines()
    assert [line[:8] for line in lines[1:]] == ['"a;=1+1"', '"b,=1+1"']


def test_a_later_file_shows_what_was_on_time_and_what_came_after(school):
    assert school.assign("--due", "2030-03-15 12:00Z")["due"] == "2030-03-15T12:00:59+00:00"
    ana = school.join("Ana")
    school.take(ana, "two")
    dated(school.hand_in("Ana").rename(school.box / "first.json"), "2030-03-15T13:00:30+01:00")
    school.take(ana, "one", {"one/word"})
    dated(school.hand_in("Ana"), "2030-03-16T09:00:00+00:00")
    hand_in_blank(school, "Bea", "Cai")
    bea, cai = (next(school.box.glob(f"{name}-*")) for name in ("bea", "cai"))
    dated(shutil.copy(bea, school.box / "again.json"), "2030-03-17T09:00:00+00:00")
    dated(cai, "2030-03-15T12:01:00+00:00")
    # A student's own copy of the deadline decides nothing.
    rewrite(cai, lambda entries: entries["assignment"].update(due="2031-01-01T00:00:00+00:00"))
    students = school.report()["students"]
    assert [each["late"] for each in students] == [True, False, True]
    assert (students[0]["right"], students[0]["on_time"], students[0]["after_due"]) == (
        6,
        {"right": 1, "answered": 1},
        {"right": 5, "answered": 6},
    )
    for text in (shown(school), page(school)):
        assert "1 answered, 1 of 7 right" in text and "6 more answered, 5 right" in text
    row = table(school, mark="\t", encoding="utf-16")[0]
    assert (row["Late"], row["Right on time (out of 7)"]) == ("yes", "1")
    assert all(row["Handed in"] in text for text in (shown(school), page(school)))
    assert "(✗)" in shown(school, "--grid")
    assert not any(each["late"] for each in school.report("--due", "2030-04-01")["students"])


@pytest.mark.parametrize("computer", [0, 1])
def test_handing_in_again_over_the_same_file_leaves_work_on_time(school, computer):
    school.assign()
    school.take(ana := school.join("Ana"), "two")
    study = study_of(school.course, profile=ana["profile"])
    study.clock = lambda: datetime.now(UTC)
    study.mark("one", "", "finished")
    file = school.hand_in("Ana")
    handed = school.report()["students"][0]["handed_in"]
    school.sit_at(computer)
    school.take(school.run("join", file, "--json").json, "one", {"one/word"})
    file.unlink()
    assert [school.hand_in("Ana")] == list(school.box.iterdir())
    given = replace(read_assignment(school.file, study.course), due=datetime.fromisoformat(handed))
    collected = collect(school.box, study.course, given)
    (row,) = report_of(collected, study.course).rows
    assert (row.on_time.right, row.earned, row.on_time_at) == (1, 6, given.due)
    assert collected.works[0].marks == {("one", "finished"): given.due}


def test_a_deadline_can_be_moved_in_the_file_and_a_bad_one_names_its_line(school):
    school.assign("--due", "2020-03-15")
    joined = school.join("Ana")
    assert joined["due"].startswith("2020-03-15T23:59:59")
    assert "marked as late" in school.run("handin", "-o", school.box).out
    written = re.search("due: [^#]+", school.file.read_text(encoding="utf-8"))[0]
    edit(school.folder, "task.yaml", written, "due: 15 de marzo de 2099 ")
    shutil.copy(school.file, school.box)
    report = school.run("class", "report", school.box, "--json").json
    assert (report["students"][0]["late"], report["notes"]) == (False, [])
    edit(school.folder, "task.yaml", "15 de marzo de 2099", "01/02/2099")
    lines = school.file.read_text(encoding="utf-8").splitlines()
    line = next(n for n, text in enumerate(lines, start=1) if text.startswith("due"))
    said = school.run("join", school.file, "--name", "Ana").err
    assert f"task.yaml:{line}" in said and "2099-01-02 or 2099-02-01" in said


def test_the_grid_the_options_and_one_students_mistakes(school):
    school.attend("Ana Gil", {"one/word", "one/bill"})
    school.attend("Ana Paz")
    hand_in_blank(school, "Bea")
    report = school.report("--student", "gil")
    outcomes = [each["answers"]["one/word"] for each in report["students"]]
    assert outcomes == ["wrong", "right", "unanswered"]
    options = {q["id"]: q["options"] for q in report["questions"]}
    counts = {option["text"]: option["students"] for option in options["one/word"]}
    assert (counts["A piece of text"], counts["A whole word"], sum(counts.values())) == (1, 1, 2)
    assert all(sum(o["students"] for o in each if o["right"]) for each in options.values())
    word = next(a for a in report["student"]["answers"] if a["question"] == "one/word")
    assert (word["given"], word["expected"], word["why"]) == (
        "A whole word",
        "A piece of text",
        "Words can split.",
    )
    assert re.search(r"Ana Gil +✗.*\nAna Paz +✓.*\nBea +·", shown(school, "--grid"))
    assert re.search(r"1 ▇+ +✓ A piece of text", shown(school, "--questions"))
    assert "Why not: Words can split." in shown(school, "--student", "ana gil")
    assert "Ana Paz" in school.run("class", "report", school.box, "--student", "Ana").err
    html = page(school)
    assert "Answered: A whole word" in html
    assert sum(map(int, re.findall(r'<div>(\d+)<i style="height', html))) == 3


def test_student_and_teacher_both_see_that_a_solution_was_seen(school):
    school.join("Ana")
    school.run("--profile", "Ana", "join", stdin="2\ns\n")
    task = next(each for each in school.join("Ana")["tasks"] if each["kind"] == "activity")
    assert task["solution_seen"]
    assert "(solution seen)" in school.run("--profile", "Ana", "join").out
    school.hand_in("Ana")
    (ana,) = school.report()["students"]
    assert (ana["activities"], ana["solutions_seen"]) == (0, ["one/try-it"])
    assert all("solution seen" in text.lower() for text in (shown(school), page(school)))
    assert table(school, mark="\t", encoding="utf-16")[0]["Solution seen"] == "1"


def test_a_hand_in_does_not_spell_out_the_key(school):
    path = school.attend("Ana", {"one/word"})
    text = path.read_text(encoding="utf-8")
    assert not re.search(r'"[rw]\d"', text)
    assert (scores_of(school.report()), notes_of(school.report())) == ([("Ana", 6)], [])
    for version in (2, 1):
        entries = json.loads(text) | {"version": version}
        next(a for a in entries["answers"] if a["question"] == "one/word")["response"] = ["r1"]
        path.write_text(json.dumps(entries), encoding="utf-8")
        assert school.report()["students"][0]["answers"]["one/word"] != "right"


@pytest.mark.parametrize("odd", [{"earlier": ["ayer"]}, {"earlier": None}, {"done_at": {"one": 3}}])
def test_a_hand_in_with_odd_times_is_called_damaged(school, odd):
    school.assign()
    school.take(school.join("Ana"), "two")
    file = school.hand_in("Ana")
    file.write_text(json.dumps(json.loads(file.read_text()) | odd))
    assert "damaged" in school.run("class", "report", school.box).err
