"""`class report` on 300 hand-ins against 30, each with its roster.

Run it with `python -m benchmarks.classroom`.
Each student has their own seed, and answers it all.
"""

import contextlib
import io
import random
import subprocess
import sys
from itertools import product
from pathlib import Path

from benchmarks.measure import best_time, report, scratch_home
from course.classroom.assignment_file import assignment_path, read_assignment
from course.cli import main as tokentutor
from course.content.course import Course
from course.progress.store import Store
from course.study import rounds
from course.study.enrolled import Enrolment
from course.study.enrolment import new_student
from course.study.handin_files import hand_in
from course.study.study import Study
from course.tokens.installed import InstalledTokenizers
from tests.support.courses import wrong_response

PRESET = "tokens-90"
SMALL, LARGE = 30, 300
FIRST_NAMES = "Ana José María Luis Inés Raúl Eva Iván Lucía Óscar".split()  # noqa: SIM905
SURNAMES = "Núñez Peña García López Ruiz Sanz Gil".split()  # noqa: SIM905


def enrol(folder: Path, size: int) -> list[str]:
    """Writes a roster as Moodle would, a tenth larger. Gives the names as students type them."""
    people = list(product(FIRST_NAMES, SURNAMES, SURNAMES))
    random.Random(0).shuffle(people)
    rows = ["Nombre,Apellido(s),Número de ID,Dirección de correo"]
    typed = []
    for number, (first, *last) in enumerate(people[: size + size // 10]):
        rows.append(f"{first},{' '.join(last)},{number:04},student{number}@example.org")
        whole = " ".join([first, *last])
        typed.append([whole, whole.lower(), f"{' '.join(last)}, {first}"][number % 3])
    folder.with_suffix(".roster").write_text("\n".join(rows), encoding="utf-8")
    return typed[:size]


def fill(folder: Path, names: list[str]) -> None:
    """One hand-in for each name, with every question answered."""
    course, chance = Course(InstalledTokenizers()), random.Random(0)
    assignment = read_assignment(assignment_path(PRESET), course)
    for name in names:
        study, skill = Study(course, store=Store(None)), chance.uniform(0.4, 1)
        enrolment = Enrolment(study.profile, new_student(name), assignment, study.clock())
        study.enrolments = [enrolment]
        for quiz in assignment.quizzes:
            sitting = rounds.quiz(study, quiz, enrolment.seed, tag=assignment.id)
            while not sitting.is_over:
                drawn = sitting.drawn
                knows = chance.random() < skill
                sitting.answer(drawn.right_response if knows else wrong_response(drawn))
                sitting.advance()
        hand_in(study, enrolment, str(folder))


def timed(folder: Path, *, new_process: bool) -> float:
    outputs = ["--roster", f"{folder}.roster", "--csv", f"{folder}.csv", "--html", f"{folder}.html"]
    arguments = ["class", "report", str(folder), "--assignment", PRESET, *outputs]

    def run() -> None:
        if new_process:
            command = [sys.executable, "-m", "course", *arguments]
            subprocess.run(command, check=True, capture_output=True)
            return
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            if tokentutor(arguments):
                raise SystemExit("The report failed.")

    return best_time(run, repeats=3)


def main() -> None:
    with scratch_home() as home:
        small, large = home / "small", home / "large"
        for folder, size in ((small, SMALL), (large, LARGE)):
            fill(folder, enrol(folder, size))
        for what, new_process in (("the whole command", True), ("without start-up", False)):
            few, many = (timed(folder, new_process=new_process) for folder in (small, large))
            detail = f"{many:.2f} s against {few:.2f} s"
            report(
                f"{LARGE} hand-ins against {SMALL}, {what}",
                many / few,
                detail,
                at_most=3 if new_process else 10,
            )


if __name__ == "__main__":
    main()
