"""Which questions a learner should practise next."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from course.content.course import Course, Link
from course.content.identifiers import topic_of
from course.progress.records import Answer
from course.progress.schedule import REPLAYED, reviews
from course.quiz.seeded_random import shuffled
from course.quiz.selection import without_clashes
from course.study.study import Study
from course.study.topics import PracticeTopic


def _heir(course: Course, key: str) -> str:
    question = course.question(key)
    return f"{topic_of(key)}/{question.replaced_by}" if question and question.replaced_by else key


def carried_over(course: Course, answers: list[Answer]) -> list[Answer]:
    """An answer to a retired question counts for the one that replaced it."""
    heirs = {key: _heir(course, key) for key in {answer.question for answer in answers}}
    return [
        a if heirs[a.question] == a.question else replace(a, question=heirs[a.question])
        for a in answers
    ]


def learned_questions(study: Study, quizzes: Collection[str]) -> list[str]:
    """Those whose page was read, and those already answered in their lesson's quiz."""
    course, read = study.course, study.read_links()
    finished = {mark.lesson for mark in study.store.marks() if mark.kind == "finished"}
    finished |= {*course.quiz_ids} - {*course.lesson_ids}
    asked = (key for key in study.store.answered_in_quizzes() if topic_of(key) in quizzes)
    answered = {_heir(course, key) for key in asked}

    def is_learned(key: str) -> bool:
        question = course.question(key)
        page = Link.parse(question.page if question else "", topic_of(key))
        return key in answered or page in read or page.lesson in finished

    # The other quizzes' files need not be read.
    met = finished | {link.lesson for link in read} | set(map(topic_of, answered))
    return list(filter(is_learned, _bank(study, met.intersection(quizzes))))


def due_questions(study: Study) -> Iterator[str]:
    """Those that were last missed, or whose review has come round.

    A quiz at a time, and its file only if something in it is due: home stops at the first few.
    """
    now, unmarked = study.clock(), study.unmarked_rounds()

    def due_among(answers: list[Answer]) -> set[str]:
        return {key for key, review in reviews(answers).items() if review.is_due(now)}

    for quiz_id in study.course.quiz_ids:
        answers = study.store.recent_attempts(quiz_id, REPLAYED, but=unmarked)
        if due := answers and due_among(answers):
            if (carried := carried_over(study.course, answers)) != answers:
                due = due_among(carried)
            yield from (key for key in learned_questions(study, [quiz_id]) if key in due)


def most_urgent(study: Study, topic: PracticeTopic, seed: int, size: int) -> list[str]:
    """What was missed, then what is due, and then the least recently seen.

    It keeps to what was learned, unless one lesson is named or nothing of the topic was.
    """
    answers, now = study.marked_answers(), study.clock()
    schedule = reviews(carried_over(study.course, answers))
    last_seen = {answer.question: answer.at.timestamp() for answer in answers}

    def urgency(key: str) -> tuple[int, float]:
        review = schedule.get(key)
        rank = 2 if not review else 0 if review.missed else 1 if review.due <= now else 2
        return rank, last_seen.get(key, 0)

    learned = [] if topic.id in study.course.quiz_ids else learned_questions(study, topic.quizzes)
    keys = learned or _bank(study, topic.quizzes)
    return without_clashes(study.course, sorted(shuffled(keys, seed), key=urgency), size)


def open_mistakes(study: Study, topic: PracticeTopic) -> list[str]:
    """The questions whose latest scored answer was wrong, the least recently seen first."""
    latest = {a.question: a for a in carried_over(study.course, study.marked_answers())}
    missed = {key for key, answer in latest.items() if not answer.correct}
    # Only these quizzes are read, which keeps a result screen quick.
    live = _bank(study, set(map(topic_of, missed)).intersection(topic.quizzes))
    return sorted((key for key in live if key in missed), key=lambda key: latest[key].at)


def _bank(study: Study, quizzes: Iterable[str]) -> list[str]:
    course, wanted = study.course, set(quizzes)
    keys = (key for name in course.quiz_ids if name in wanted for key in course.question_keys(name))
    return [key for key in keys if key not in study.withheld]
