"""A learner with no vocabulary on the machine does all of the real course by typing."""

import math
from dataclasses import fields

from course.content.attempt import Attempt
from course.content.course import Course
from course.i18n import t
from course.labs.controls import (
    ChoiceControl,
    DocumentsControl,
    FolderControl,
    NumberControl,
    TextControl,
)
from course.quiz.variants import Variants, draw
from course.study.rounds import quiz_questions
from course.study.study import Study
from course.tokens.installed import InstalledTokenizers
from tests.support.labs import menu_of
from tests.support.typist import talk, typed_answer

SEED = 5


def test_every_lesson_activity_and_quiz_can_be_completed(language):
    study = Study(Course(InstalledTokenizers()), new_seed=lambda: SEED)
    course = study.course
    said = talk(study, None, whole_course(course))
    assert all(standing.finished and standing.best == 100 for standing in study.standings())
    for lesson in map(course.lesson, course.lesson_ids):
        activities = {page.id for page in lesson.pages if page.activity}
        assert study.solved_pages(lesson.id) == activities
    assert t("next_step.exam") in said
    assert "\x1b" not in said


def whole_course(course):
    for name in course.lesson_ids:
        lesson = course.lesson(name)
        said = yield ""
        for number, page in enumerate(lesson.pages, start=1):
            assert t("plain.lesson.page", n=number, total=len(lesson.pages)) in said
            if page.guess:
                said = yield typed_answer(Variants(course, lesson, page.guess).draw(SEED))
                assert t("study.right") in said, (name, page.id, said)
            elif page.activity:
                said = yield from solve(Attempt(course, lesson, page))
                assert t("study.goal_met") in said, (name, page.id, said)
            said = yield ""
        assert t("ending.can_do") in said
        yield ""
        for key in quiz_questions(course, name, SEED):
            said = yield typed_answer(draw(course, key, SEED))
            assert t("study.right") in said, (key, said)
            yield ""
        yield "q"


def solve(attempt):
    """Types the moves that lead to the solution, until the goal is met."""
    lab, solution, chooser, said = attempt.lab, attempt.solution(), attempt.chooser, ""
    for _ in range(200):
        action, value = next_move(lab, solution, attempt)
        said = yield from make(lab, action, value, chooser)
        if t("study.goal_met") in said:
            break
        lab = lab.act(action.name, chooser, value)
    return said


def next_move(lab, solution, attempt):
    """A setting in which the solution differs, a pick or move that gets nearer, or a step."""
    chooser = attempt.chooser
    view = lab.view(chooser)
    for action in view.actions.values():
        if action.is_setting and not isinstance(action.asks, DocumentsControl | FolderControl):
            value = solution.value_of(action.asks)
            if (
                action.name != "send"
                and value != action.value
                and value in getattr(action.asks, "choices", [value])
            ):
                return action, value
    picks = [(view.actions[b.picks], v) for b in view.blocks if b.picks for v in b.choices()]
    presses = [(a, None) for a in view.buttons if not a.asks and not a.confirm]

    def distance(move):
        after = lab.act(move[0].name, chooser, move[1])
        if not isinstance(after, type(lab)) or after == lab:
            return (True, math.inf)
        if lab.kind == "bpe":
            return (not attempt.judge(after), -after.score().right, move[1] is None, -after.step)
        differs = [
            f.name for f in fields(lab) if getattr(after, f.name) != getattr(solution, f.name)
        ]
        return (not attempt.judge(after), len(differs))

    if lab.kind == "files":
        tally = lab.prepare(chooser)
        if differing := lab.sent(tally) ^ solution.sent(tally):
            return view.actions["tick"], min(differing)
    if lab.kind == "next" and lab.mode == "write" and picks:
        return next_token(lab, picks, attempt)
    if lab.kind == "agent" and lab.is_asking:
        return view.actions["guess"], dict(solution.guesses)[lab.position + 1]
    if lab.kind == "bpe":
        presses = [(view.actions["forward"], None)]
    return min([*picks, *presses], key=distance)


def next_token(lab, picks, attempt):
    """The solution's next token, or the likeliest where a guess is asked for."""
    offered = [pick for pick in picks if not pick[0].is_setting and pick[0].name != "token"]
    rank = (*attempt.activity.solution.picks[len(lab.steps) :], 1)[0]
    return next(pick for pick in offered if pick[1] == rank)


def make(lab, action, value, chooser):
    entries, question = menu_of(lab, chooser)
    control = action.asks
    if question and action.name == question.picks:
        return (yield list(question.choices()).index(value) + 1)
    if isinstance(control, TextControl) and (not value or "\n" in value):
        texts = [each for each in entries if isinstance(each.asks, TextControl)]
        lines = value.split("\n") if value else []
        for line in ("e", *([texts.index(action) + 1] if texts[1:] else []), len(lines), *lines):
            said = yield line
        return said
    if question:
        yield "v"
    said = yield [each.name for each in entries].index(action.name) + 1
    if isinstance(control, ChoiceControl):
        return (yield list(control.choices).index(value) + 1)
    if control is None:
        blocks = [block for block in lab.view(chooser).blocks if block.picks == action.name]
        values = [one for block in blocks for one in block.choices()]
        return (yield values.index(value) + 1) if blocks else said
    said = yield f"{value:.6f}" if isinstance(control, NumberControl) else value
    return said if t("study.goal_met") in said else (yield "")
