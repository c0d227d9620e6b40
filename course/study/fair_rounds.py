"""Rounds whose marks must be trusted: none gives away a question that is still to be marked."""

from dataclasses import replace
from datetime import timedelta

from course.content.identifiers import topic_of
from course.errors import UserError
from course.progress.records import Round
from course.quiz.seeded_random import shuffled
from course.quiz.selection import without_clashes
from course.study import rounds
from course.study.destination import Destination
from course.study.enrolment import enrolments
from course.study.homework import counted_answers
from course.study.sitting import Sitting
from course.study.study import Study


def owed_questions(study: Study) -> set[str]:
    """Those that are assigned and have no answer yet."""
    return {
        key
        for enrolment in enrolments(study)
        for quiz_id in enrolment.assignment.quizzes
        for key in {*enrolment.assignment.question_keys(study.course, quiz_id)}
        - counted_answers(study, enrolment, quiz_id).keys()
    }


def open_round(study: Study, destination: Destination) -> Sitting:
    """Like `rounds.sitting_for`, for a browser, where the same link is often followed twice."""
    sitting = rounds.sitting_for(study, destination)
    if sitting.round.kind == "practice" and not destination.round:
        waiting = rounds.unfinished(study, "practice", sitting.round.topic, sitting.round.tag)
        if waiting and not waiting.first and {*waiting.keys} == {*sitting.keys}:
            return waiting
    return begun(Sitting(study, _clock_run_on(study, sitting.round)))


def begun(sitting: Sitting) -> Sitting:
    """Saves a new round at once, so that it can be found by its id, without the owed questions."""
    study, its_round = sitting.study, sitting.round
    if not (its_round.is_assigned or study.store.round(its_round.id)):
        barred = owed_questions(study) | study.withheld
        if not barred.isdisjoint(its_round.questions):
            sitting = Sitting(study, _without(study, its_round, barred))
    study.store.save(sitting.round)
    return sitting


def _without(study: Study, new: Round, barred: set[str]) -> Round:
    """A quiz or an exam takes others from the bank. With too few, it is only practice."""
    course, keys, size = study.course, list(new.questions), len(new.questions)
    if new.can_be_passed:
        quizzes = dict.fromkeys(map(topic_of, keys))
        keys += shuffled((key for name in quizzes for key in course.question_keys(name)), new.seed)
    left = without_clashes(course, dict.fromkeys(key for key in keys if key not in barred), size)
    if not left:
        is_held = study.withheld.issuperset(new.questions)
        raise UserError("groups.in_a_test" if is_held else "serve.assigned_first")
    if new.can_be_passed and len(left) < size:
        new = replace(new, kind="practice", tag=rounds.CUT_SHORT, time_limit=0)
    return replace(new, questions=tuple(left))


def saved_round(study: Study, round_id: str) -> Sitting | None:
    """None unless the round is in this learner's own store."""
    found = study.store.round(round_id)
    return Sitting(study, _clock_run_on(study, found)) if found else None


def end_late_exams(study: Study) -> bool:
    """Scores those whose time ran out while they were closed. True if there was one."""
    running = (past for past in study.store.rounds("exam") if past.time_limit and not past.finished)
    late = [
        replace(past, time_used=past.time_limit, finished=end)
        for past in running
        if (end := past.started + timedelta(seconds=past.time_limit)) <= study.clock()
    ]
    return bool(late and study.store.save(*late))


def _clock_run_on(study: Study, past: Round) -> Round:
    """A timed round's clock does not stop while the learner is elsewhere, looking things up."""
    if past.finished or not past.time_limit:
        return past
    since = int((study.clock() - past.started).total_seconds())
    return replace(past, time_used=min(max(since, past.time_used), past.time_limit))


def skip_what_is_held(sitting: Sitting) -> None:
    """Leaves the question on show if it, or its feedback, has been held back since it opened."""
    if not sitting.is_over:
        key = sitting.keys[sitting.index]
        is_answer_held = sitting.holds_feedback and key in sitting.first
        if is_answer_held or key in sitting.study.set_aside(sitting.round):
            sitting.advance()
    elif not sitting.round.finished:  # What was set aside may have been released.
        sitting.advance()
