"""The question banks that a teacher uploads. They are the quizzes of a course folder."""

import json
from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from pathlib import Path

from course.check.assigning import new_assignment
from course.classroom.assignment import Assignment
from course.content.course import Course
from course.content.files import id_of_file
from course.content.material import CarriedCourse, packed
from course.content.questions import Question
from course.quiz.drawn import Drawn
from course.quiz.variants import draw
from course.text.files import write_file

_FOLDER = ".questions"
_OUTLINE = "version: 2\nid: own-questions\nextends: {bundled}\n"


class OwnBanks:
    """Kept in the folder that `--course` named, or else beside the groups, for all of them."""

    def __init__(self, opened: Course, data: Path) -> None:
        self._opened = opened
        self.folder = opened.folder if opened.is_editable else data / _FOLDER

    def course(self) -> Course:
        """All that can be assigned."""
        if self._opened.is_editable or not (self.folder / "lessons").is_dir():
            return self._opened
        course = Course(self._opened.installed, self.folder)
        course.bundled = self._opened
        return course

    def course_for(self, names: Iterable[str]) -> Course:
        """With none of these topics or questions in a bank, an assignment needs no material."""
        course = self.course()
        is_needed = {name.partition("/")[0] for name in names} & {*course.files.ids("quizzes")}
        return course if is_needed else self._opened

    def ids(self) -> list[str]:
        course = self.course()
        own = [] if course.is_bundled else course.files.ids("quizzes")
        return [name for name in own if name not in course.lesson_ids]

    def id_for(self, file_name: str, *, replacing: bool) -> str:
        wanted, course = id_of_file(Path(file_name).stem)[:50], self.course()
        if replacing and wanted in self.ids():
            return wanted
        # In any case of letters, since a disk may not tell them apart.
        taken = {name.casefold() for name in (*course.quiz_ids, *course.lesson_ids)}
        names = (f"{wanted}-{n}" if n > 1 else wanted for n in count(1))
        return next(name for name in names if name.casefold() not in taken)

    def preview(self, yaml: str) -> list[Drawn]:
        """One variant of each question of a bank that is not kept yet."""
        bundled = self._opened.bundled
        outline = _OUTLINE.format(bundled=bundled.outline.id)
        files = {"lessons/course.yaml": outline, "quizzes/uploaded.yaml": yaml}
        course = CarriedCourse(bundled, packed(files))
        return [draw(course, key, 0) for key in course.question_keys("uploaded")]

    def questions(self, quiz_id: str) -> tuple[Question, ...]:
        return self.course().own_quiz(quiz_id).questions if quiz_id in self.ids() else ()

    def is_mended_by(self, quiz_id: str, questions: Iterable[Drawn]) -> bool:
        """With most of that bank's questions, a file is not another bank of the same name."""
        before = {question.id for question in self.questions(quiz_id)}
        now = {drawn.key.partition("/")[2] for drawn in questions}
        return 2 * len(now & before) > len(before)

    def save(self, quiz_id: str, yaml: str) -> None:
        if not (self.folder / "lessons").is_dir():
            outline = _OUTLINE.format(bundled=self._opened.outline.id)
            write_file(self.folder / "lessons" / "course.yaml", outline)
        if "\ntitle:" not in yaml:
            yaml += f"title: {json.dumps(quiz_id.replace('-', ' '), ensure_ascii=False)}\n"
        write_file(self.course().files.path("quizzes", quiz_id), yaml)

    def mended(self, assignment: Assignment, quiz_id: str) -> Assignment | None:
        """It again, with that bank as it is now. None unless it was made from that bank."""
        course = self.course()
        if quiz_id not in assignment.quizzes or assignment.course != course.outline.id:
            return None
        single = [key for key in assignment.questions if course.question(key)]
        # Where all that was picked from it has been reworded, the whole bank is asked.
        picked = {key.partition("/")[0] for key in single}
        again = new_assignment(
            course,
            lessons=assignment.lessons,
            activities=assignment.activities,
            quizzes=[name for name in assignment.quizzes if name not in picked],
            questions=single,
            seed=assignment.seed,
        )
        asked = {**again.asked, **{k: v for k, v in assignment.asked.items() if k != quiz_id}}
        return replace(assignment, questions=again.questions, asked=asked, material=again.material)
