import csv

NAMES = [f"{first} {last}" for first in ("Ana", "Íñigo", "Zoë", "明", "Omar") for last in "ABCDEF"]


def misses_of(number):
    """Half take a token for a word, a third forget the output, and a tenth cannot double."""
    every = {"one/word": 2, "one/bill": 3, "two/double": 10}
    return {key for key, step in every.items() if number % step == 0}


def test_the_report_on_a_class_of_thirty_matches_their_mistakes(school):
    seeds = set()
    for number, name in enumerate(NAMES):
        school.sit_at(number % 10)
        language = "es" if number % 4 == 0 else "en"
        seed = school.join(name)["seed"]
        seeds.add(seed)
        keys = [school.keys(seed, quiz, misses_of(number), language) for quiz in ("one", "two")]
        who = ("join", school.file, "--plain", "--lang", language)
        # Name, "it is me", then the third and the fourth task.
        for task, answers in zip("34", keys, strict=True):
            assert school.run(*who, stdin=f"{name}\n1\n{task}\n{answers}").status == 0
        school.hand_in(name)

    school.sit_at("teacher")
    report = school.report("--csv", "marks.csv", "--html", "report.html")

    assert len(seeds) == 30
    assert report["notes"] == []
    expected = {name: 7 - len(misses_of(number)) for number, name in enumerate(NAMES)}
    assert {student["name"]: student["right"] for student in report["students"]} == expected
    assert [(q["id"], q["right"], q["answered"]) for q in report["questions"][:4]] == [
        ("one/word", 15, 30),
        ("one/bill", 20, 30),
        ("two/double", 27, 30),
        ("one/billed", 30, 30),
    ]
    assert report["misconceptions"] == [
        {"id": "token-is-a-word", "students": 15, "times": 15, "page": "one/opening"},
        {"id": "output-is-free", "students": 10, "times": 10, "page": "one/recap"},
    ]
    assert [(quiz["id"], quiz["passed"]) for quiz in report["quizzes"]] == [
        ("one", 25),
        ("two", 27),
    ]
    with (school.folder / "marks.csv").open(encoding="utf-16", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert {row["Student"]: int(row["Total (out of 7)"]) for row in rows} == expected
    page = (school.folder / "report.html").read_text(encoding="utf-8")
    assert all(name in page for name in NAMES)
    assert "Teach again: Lesson one, page 1" in page
    shown = school.run("class", "report", school.box).out
    assert "15 students: A token is a word." in shown
    assert "15 of 30 right: What is a token?" in shown
