"""What the answers so far say about a learner."""

from collections import Counter
from dataclasses import dataclass

from course.progress.records import Score, percent
from course.quiz.beliefs import Belief, beliefs_of
from course.study.next_step import Step, next_step
from course.study.practice import carried_over, due_questions
from course.study.study import Standing, Study

MISCONCEPTIONS_SHOWN = 3


@dataclass(frozen=True)
class Topic:
    standing: Standing
    title: str
    questions: int
    answered: int
    # Questions whose latest scored answer was right.
    known: int

    @property
    def mastery(self) -> int:
        return percent(self.known, self.questions)


@dataclass(frozen=True)
class Overview:
    topics: list[Topic]
    scores: list[Score]
    beliefs: list[Belief]
    answers: int
    due: int
    next_step: Step


def overview(study: Study) -> Overview:
    course, answers, standings = study.course, study.marked_answers(), study.standings()
    carried = carried_over(course, answers)
    latest = {answer.question: answer.correct for answer in carried}
    keys = {name: course.question_keys(name) for name in course.quiz_ids}
    topics = []
    for standing in standings:
        asked = keys.get(standing.id, [])
        results = [latest[key] for key in asked if key in latest]
        title = course.title(standing.id)
        # Mastery is out of one quiz's length, or of the questions met if that is more,
        # so that adding questions to a bank lowers nobody's.
        size = len(asked[: course.quiz(standing.id).asks]) if asked else 0
        topics.append(Topic(standing, title, max(size, len(results)), len(results), sum(results)))
    slips = Counter(name for answer in answers for name in answer.misconceptions)
    beliefs = beliefs_of(course, [slips])[:MISCONCEPTIONS_SHOWN]
    due, step = len(list(due_questions(study))), next_step(study, standings)
    return Overview(topics, study.scores(), beliefs, len(answers), due, step)
