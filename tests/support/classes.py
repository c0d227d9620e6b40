"""A school on the small course: a teacher's desk, some computers, and a folder for hand-ins."""

import json

from course import i18n
from course.quiz.variants import draw
from course.study.rounds import quiz_questions
from tests.support.courses import study_of, write_course, wrong_response


def typed(drawn, response):
    """`response` as a student types it in plain mode."""
    if drawn.kind == "number":
        return response[0]
    if drawn.kind == "split":
        marked = (f"/{c}" if str(at) in response else c for at, c in enumerate(drawn.subject))
        return "".join(marked)
    ids = [option.id for option in drawn.options]
    return " ".join(str(ids.index(name) + 1) for name in response)


class School:
    """Everything goes through the commands, as it would on the day."""

    def __init__(self, folder, cli, monkeypatch):
        self.folder, self._cli, self._monkeypatch = folder, cli, monkeypatch
        self.course = write_course(folder / "course")
        self.file = folder / "task.yaml"
        self.box = folder / "box"
        self.box.mkdir()
        monkeypatch.chdir(folder)
        self.sit_at(0)

    def run(self, *arguments, stdin=""):
        return self._cli("--course", self.course, *arguments, stdin=stdin)

    def sit_at(self, computer):
        self._monkeypatch.setenv("TOKENTUTOR_HOME", str(self.folder / f"pc{computer}"))

    def assign(self, *more):
        wanted = ("one", "--quiz", "two", "--activity", "one/try-it", "--seed", "7", *more)
        return self.run("class", "assign", *wanted, "-o", self.file, "--force", "--json").json

    def join(self, name, *more):
        return self.run("join", self.file, f"--name={name}", "--json", *more).json

    def keys(self, seed, quiz, misses=(), language="en", first=0, last=None):
        """What a student types to answer a quiz, wrong in `misses` and right in the rest."""
        course, lines = study_of(self.course).course, []
        with i18n.speaking(language):
            for key in quiz_questions(course, quiz, seed)[first:last]:
                drawn = draw(course, key, seed)
                response = wrong_response(drawn) if key in misses else drawn.right_response
                lines += [typed(drawn, response), ""]
        return "\n".join(lines) + "\n"

    def take(self, joined, quiz, misses=(), language="en", **part):
        keys = self.keys(joined["seed"], quiz, misses, language, **part)
        who = ("--profile", joined["profile"], "--lang", language)
        assert self.run(*who, "quiz", quiz, stdin=keys).status == 0

    def hand_in(self, name, *more):
        written = self.run("handin", f"--name={name}", "-o", self.box, "--json", *more).json
        return self.box / written["handins"][0]["path"]

    def attend(self, name, misses=(), language="en"):
        joined = self.join(name)
        for quiz in ("one", "two"):
            self.take(joined, quiz, misses, language)
        return self.hand_in(name)

    def report(self, *more):
        return self.run(
            "class", "report", self.box, "--assignment", self.file, "--json", *more
        ).json


def notes_of(report):
    return [(note["kind"], *note["files"]) for note in report["notes"]]


def scores_of(report):
    return [(student["name"], student["right"]) for student in report["students"]]


def rewrite(path, change):
    entries = json.loads(path.read_text(encoding="utf-8"))
    change(entries)
    path.write_text(json.dumps(entries), encoding="utf-8")
