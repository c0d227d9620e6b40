"""Chooses the questions of each kind of round, and starts or resumes it."""

import uuid
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest

from course.content.course import Course
from course.errors import UserError
from course.progress.records import Round, RoundKind
from course.quiz.seeded_random import roll, shuffled
from course.quiz.selection import in_asking_order, selected, without_clashes
from course.study.destination import Destination
from course.study.enrolment import enrolments
from course.study.homework import as_assigned
from course.study.milestones import EXAM_SIZE
from course.study.practice import most_urgent, open_mistakes
from course.study.sitting import Sitting
from course.study.study import Study
from course.study.topics import topic_named

PRACTICE_SIZE = 8
# The tag of a practice round that asks only open mistakes.
MISTAKES = "mistakes"
# The tag of one that stands in for a quiz or an exam, too few of whose questions can be asked yet.
CUT_SHORT = "cut short"
EXAM_MINUTES = 30
_RETAKE_SEEDS = 100


def quiz_questions(course: Course, quiz_id: str, seed: int) -> list[str]:
    return in_asking_order(selected(course, quiz_id, seed), quiz_id, seed)


def seeded_questions(study: Study, quiz_id: str, seed: int, tag: str = "") -> list[str]:
    """A student's own seed gives the questions of their assignment, whatever its edition."""
    for enrolment in enrolments(study, everyone=not tag):
        assignment = enrolment.assignment
        is_theirs = enrolment.seed == seed and tag in ("", assignment.tag_for(quiz_id))
        if is_theirs and quiz_id in assignment.quizzes and enrolment.is_on(study.course):
            return assignment.questions_for(study.course, quiz_id, enrolment.student.name)
    return quiz_questions(study.course, quiz_id, seed)


def quiz(
    study: Study, quiz_id: str, seed: int | None = None, *, tag: str = "", fresh: bool = False
) -> Sitting:
    """Goes on with an unfinished one, unless it must be `fresh` or has another seed or tag."""
    study.course.require_quiz(quiz_id)
    if not fresh and (resumed := unfinished(study, "quiz", quiz_id, tag, seed)):
        return resumed
    if seed is not None:
        return _start(
            study, "quiz", seed, seeded_questions(study, quiz_id, seed, tag), quiz_id, tag
        )
    seed = _unfamiliar_seed(study, quiz_id)
    return _start(study, "quiz", seed, quiz_questions(study.course, quiz_id, seed), quiz_id, tag)


def _unfamiliar_seed(study: Study, quiz_id: str) -> int:
    """The seed, of many tried, whose quiz repeats the fewest questions of the last take.

    Choosing a seed, and not the questions, means that a seed still decides a whole quiz.
    """
    first = study.new_seed()
    seen = {key for past in study.store.rounds("quiz", quiz_id)[-1:] for key in past.questions}
    seeds = [first, *(roll(first, n) % 2**32 for n in range(_RETAKE_SEEDS if seen else 0))]
    return min(seeds, key=lambda seed: len(seen & {*selected(study.course, quiz_id, seed)}))


def practice(
    study: Study,
    topic: str = "",
    seed: int | None = None,
    size: int = PRACTICE_SIZE,
    *,
    mistakes: bool = False,
) -> Sitting:
    """On a lesson, a part or the whole course. With `mistakes`, only those still open."""
    named = topic_named(study.course, topic)
    seed = study.new_seed() if seed is None else seed
    if not mistakes:
        return _start(study, "practice", seed, most_urgent(study, named, seed, size), named.id)
    if not (keys := open_mistakes(study, named)):
        raise UserError("study.no_mistakes")
    return _start(study, "practice", seed, keys, named.id, MISTAKES)


def mistakes_left(study: Study, topic: str = "") -> int:
    return len(open_mistakes(study, topic_named(study.course, topic)))


def is_on_mistakes(past: Round) -> bool:
    return (past.kind, past.tag) == ("practice", MISTAKES)


def exam(study: Study, minutes: int = 0, seed: int | None = None) -> Sitting:
    """A question on each lesson, and the rest shared evenly among the parts."""
    course = study.course
    seed = study.new_seed() if seed is None else seed
    decks = {name: quiz_questions(course, name, seed) for name in course.quiz_ids}
    parts = [[str(name) for name in part.lessons if name in decks] for part in course.outline.parts]
    parts.append([name for name in decks if name not in course.lesson_ids])
    mixed = [shuffled(names, seed) for names in parts]
    firsts = _one_of_each(course, [decks[name] for name in _in_turns(mixed)])
    others = _in_turns(_in_turns(decks[name][1:] for name in names) for names in mixed)
    keys = shuffled(
        without_clashes(course, dict.fromkeys(firsts + others), EXAM_SIZE), seed, "exam"
    )
    return _start(study, "exam", seed, keys, time_limit=60 * minutes)


def placement(study: Study, seed: int | None = None) -> Sitting:
    """A question on each lesson, in the course's order."""
    course = study.course
    seed = study.new_seed() if seed is None else seed
    keys = _one_of_each(course, [quiz_questions(course, name, seed) for name in course.quiz_ids])
    return _start(study, "placement", seed, keys)


def sitting_for(study: Study, destination: Destination) -> Sitting:
    if destination.round and (past := study.store.round(destination.round)):
        return Sitting(study, past)
    destination = as_assigned(study, destination)
    name, seed = destination.name, destination.seed
    if destination.kind == "quiz":
        is_plain_link = seed is None and not (destination.fresh or destination.retake)
        if is_plain_link and (result := _last_result(study, name)):
            return result
        return quiz(study, name, seed, tag=destination.tag, fresh=destination.fresh)
    if destination.kind == "exam":
        minutes = destination.minutes or 0
        waiting = None if destination.fresh else unfinished(study, "exam", seed=seed)
        if waiting and minutes in (0, waiting.round.time_limit // 60):
            return waiting
        return exam(study, minutes, seed)
    if destination.kind == "placement":
        return unfinished(study, "placement", seed=seed) or placement(study, seed)
    return practice(study, name, seed, mistakes=bool(destination.mistakes))


def _last_result(study: Study, quiz_id: str) -> Sitting | None:
    """None while a later take is under way."""
    for past in reversed(study.store.rounds("quiz", quiz_id)):
        if past.finished:
            return Sitting(study, past)
        if study.store.first_attempts(past.id):
            break
    return None


def again(sitting: Sitting) -> Sitting:
    """Another round like this one, with other numbers."""
    study, past = sitting.study, sitting.round
    if past.kind == "quiz":
        return quiz(study, past.topic, fresh=True)
    if past.kind == "exam":
        return exam(study, past.time_limit // 60)
    if past.kind == "placement":
        return placement(study)
    mistakes = is_on_mistakes(past) and mistakes_left(study, past.topic) > 0
    return practice(study, past.topic, mistakes=mistakes)


def unfinished(
    study: Study, kind: RoundKind, topic: str = "", tag: str = "", seed: int | None = None
) -> Sitting | None:
    rounds = [past for past in study.store.rounds(kind, topic) if past.tag == tag]
    if not rounds or rounds[-1].finished or seed not in (None, rounds[-1].seed):
        return None
    sitting = Sitting(study, rounds[-1])
    # If questions were removed since, the round could never be completed as it was set.
    return sitting if sitting.keys == rounds[-1].questions and not sitting.is_last else None


def _one_of_each(course: Course, decks: list[list[str]]) -> list[str]:
    """From each, the first that clashes with none taken before."""
    keys: list[str] = []
    for deck in decks:
        keys = without_clashes(course, [*keys, *deck], len(keys) + 1)
    return keys


def _in_turns(piles: Iterable[Sequence[str]]) -> list[str]:
    """One from each pile, and round again."""
    return [key for key in chain.from_iterable(zip_longest(*piles)) if key]


def _start(
    study: Study,
    kind: RoundKind,
    seed: int,
    keys: list[str],
    topic: str = "",
    tag: str = "",
    time_limit: int = 0,
) -> Sitting:
    if not keys:
        raise UserError("groups.in_a_test" if study.withheld else "study.no_questions")
    started = Round(
        id=uuid.uuid4().hex,
        kind=kind,
        topic=str(topic),
        tag=tag,
        seed=seed,
        questions=tuple(keys),
        started=study.clock(),
        time_limit=time_limit,
    )
    return Sitting(study, started)
