"""A round in progress: the question on show, and what the learner can do about it."""

import uuid
from dataclasses import dataclass, replace
from typing import Literal

from course.i18n import speaking
from course.progress.records import HELD_KINDS, Answer, Round, percent
from course.quiz.drawn import Drawn, Response
from course.quiz.grading import Result, grade
from course.quiz.seeded_random import roll
from course.quiz.variants import Variants, draw
from course.study.study import Study


@dataclass(frozen=True)
class Graded:
    """A question of a round with its first answer, which is None for "I don't know"."""

    drawn: Drawn
    response: Response | None
    right: bool


@dataclass(frozen=True)
class Outcome:
    # Those that were answered. `total` also counts any that the time ran out before.
    questions: list[Graded]
    total: int
    pass_mark: int

    @property
    def misses(self) -> list[Graded]:
        return [graded for graded in self.questions if not graded.right]

    @property
    def right(self) -> int:
        return len(self.questions) - len(self.misses)

    @property
    def percent(self) -> int:
        return percent(self.right, self.total)

    @property
    def passed(self) -> bool:
        return self.percent >= self.pass_mark

    def by_topic(self, order: list[str]) -> dict[str, tuple[int, int]]:
        """Right answers and questions, for each topic that had any."""
        marks = {t: [q.right for q in self.questions if q.drawn.topic == t] for t in order}
        return {topic: (sum(rights), len(rights)) for topic, rights in marks.items() if rights}


class Sitting:
    """After a miss come a hint and another try, the solution, and then a new variant."""

    def __init__(self, study: Study, its_round: Round) -> None:
        self.study = study
        self.round = its_round
        self.keys = tuple(key for key in its_round.questions if study.course.question(key))
        self.first = {a.question: a for a in study.store.first_attempts(its_round.id)}
        self.index = 0
        self._shown: tuple[object, Drawn] | None = None
        self._opened = study.clock()
        self._used_before = its_round.time_used
        self.advance()
        if its_round.finished:
            self.index = len(self.keys)

    @property
    def holds_feedback(self) -> bool:
        study, past = self.study, self.round
        is_held = study.holds(past) if study.is_test(past) else study.feedback_held
        return is_held or past.kind in HELD_KINDS

    @property
    def is_over(self) -> bool:
        return self.index >= len(self.keys)

    @property
    def drawn(self) -> Drawn:
        """In the current language, as long as the answer on show means the same in it."""
        course, key = self.study.course, self.keys[self.index]
        is_given = self.answered and self.response is not None
        language = self._answered_in if is_given else course.language
        # Kept, since one page asks for it many times and drawing is most of that page's work.
        asked = (course, course.language, key, self._seed, language)
        if self._shown is None or self._shown[0] != asked:
            self._shown = asked, self._draw(key, self._seed, language)
        return self._shown[1]

    def _draw(self, key: str, seed: int, answered_in: str) -> Drawn:
        course = self.study.course
        now = draw(course, key, seed)
        if answered_in == course.language or answered_in not in course.languages:
            return now
        with speaking(answered_in):
            then = draw(course, key, seed)
        return now if now.answer_key == then.answer_key else then

    @property
    def result(self) -> Result | None:
        """None while the question waits for an answer."""
        return grade(self.drawn, self.response) if self.answered else None

    @property
    def is_scored(self) -> bool:
        """Whether the try on show is the one that counts."""
        return self._tries == (1 if self.answered else 0)

    @property
    def turn(self) -> str:
        """A form carries it, so that it counts once, and only for the options that it showed."""
        listed = self.drawn.options if self.drawn.rules.picks else ()
        shown = roll(0, self.drawn.ask.text, *(option.text.text for option in listed))
        state = (self.index, self._tries, self.answered, self.hinted, self.solution_shown, shown)
        return ".".join([*(f"{part:d}" for part in state), self.study.course.language])

    def advance(self) -> None:
        """Goes to the first question that has no answer yet, and is not set aside."""
        passed = self.study.set_aside(self.round).union(self.first)
        waiting = (index for index, key in enumerate(self.keys) if key not in passed)
        self.index = next(waiting, len(self.keys))
        self._tries = 0
        self._pose(self.round.seed)

    def drop_removed_questions(self) -> None:
        """After the course was edited. It stays on its question, if that is still there."""
        current = self.keys[self.index : self.index + 1]
        self.keys = tuple(key for key in self.keys if self.study.course.question(key))
        if current and current[0] in self.keys:
            self.index = self.keys.index(current[0])
        else:
            self.advance()

    def _pose(self, seed: int) -> None:
        self._seed = seed
        self.response: Response | None = None
        self._answered_in = ""
        self.answered = self.hinted = self.solution_shown = False

    def answer(self, response: Response | None) -> Result:
        """The answer is on the disk before this returns, and so before any feedback."""
        drawn, now = self.drawn, self.study.clock()
        result = grade(drawn, response)
        is_complete = all(key in self.first or key == drawn.key for key in self.keys)
        finished = self.round.finished or (now if is_complete else None)
        answer = Answer(
            id=uuid.uuid4().hex,
            round=self.round.id,
            question=drawn.key,
            attempt=self._tries,
            seed=drawn.seed,
            language=self.study.course.language,
            drawn=dict(drawn.values),
            response=response,
            correct=result.right,
            misconceptions=result.misconceptions,
            at=now,
        )
        saved = self.study.store.add_answer(answer, replace(self._timed(), finished=finished))
        self.round = replace(self.round, finished=finished)
        if saved.attempt and drawn.key not in self.first:  # Another copy answered it first.
            stored = self.study.store.first_attempts(self.round.id)
            self.first |= {earlier.question: earlier for earlier in stored}
        self.first.setdefault(drawn.key, saved)
        self._tries += 1
        self.response, self.answered, self._answered_in = response, True, answer.language
        return result

    def submit(self, response: Response | None) -> None:
        """Answers, unless that was done already. Where feedback is held, it goes straight on."""
        if not (self.is_over or self.answered):
            self.answer(response)
            if self.holds_feedback:
                self.advance()

    @property
    def is_settled(self) -> bool:
        """Whether the learner knows the right answer by now."""
        result = self.result
        return result is not None and (result.right or self.solution_shown)

    @property
    def is_last(self) -> bool:
        """Whether going on would end the round."""
        return all(key in self.first for key in self.keys)

    def possible(self) -> set[str]:
        """What the learner can do about the question on show, besides answering it."""
        drawn, must_answer = self.drawn, self.is_scored and not self.answered
        allowed = {
            "next": not must_answer,
            "pass": must_answer,
            "hint": self.can_hint,
            "solution": self.can_show_solution,
            "variant": self.can_vary,
            "options": self.is_settled
            and any(o.why and o.text for o in drawn.options if not o.right),
            "page": self.answered and drawn.link.lesson in self.study.course.lesson_ids,
        }
        return {action for action, is_allowed in allowed.items() if is_allowed}

    def marks(self) -> list[Literal["waiting", "held", "right", "wrong"]]:
        """For each question, as much as the learner may know of how it went."""
        answers = map(self.first.get, self.keys)
        if self.holds_feedback:
            return ["held" if answer else "waiting" for answer in answers]
        return ["waiting" if not a else "right" if a.correct else "wrong" for a in answers]

    @property
    def can_hint(self) -> bool:
        return self.can_show_solution and not self.hinted and bool(self.drawn.hint)

    @property
    def can_show_solution(self) -> bool:
        if self.holds_feedback or self.solution_shown:
            return False
        result = self.result
        return not result.right if result else self.hinted

    @property
    def can_vary(self) -> bool:
        settled = self.solution_shown or (self.answered and not self.can_show_solution)
        return settled and not self.holds_feedback and self.drawn.varies

    def try_with_hint(self) -> None:
        self.answered, self.hinted = False, True

    def show_solution(self) -> None:
        self.answered = self.solution_shown = True

    def try_variant(self) -> None:
        shown, variants = self.drawn, Variants.of(self.study.course, self.keys[self.index])
        seed = variants.seed_after(shown)
        self._pose(roll(self._seed, 0) if seed is None else seed)

    @property
    def seconds_left(self) -> int | None:
        limit = self.round.time_limit
        return max(limit - self._timed().time_used, 0) if limit else None

    def _timed(self) -> Round:
        open_for = max(int((self.study.clock() - self._opened).total_seconds()), 0)
        return replace(self.round, time_used=self._used_before + open_for)

    def save_time(self) -> None:
        """Call it on leaving a timed round, and now and then during one."""
        if self.round.time_limit and not self.is_over and not self.end_if_late():
            self.study.store.save(self._timed())

    def end_if_late(self) -> bool:
        """True if the time has just run out."""
        is_late = self.seconds_left == 0 and not self.is_over
        if is_late:
            self.time_up()
        return is_late

    def time_up(self) -> None:
        """Ends the round. What is unanswered earns nothing."""
        self.round = replace(self.round, finished=self.round.finished or self.study.clock())
        self.study.store.save(self._timed())
        self.index = len(self.keys)

    def outcome(self) -> Outcome:
        course, questions = self.study.course, []
        keys = list(filter(course.question, self.keys))
        for answer in filter(None, map(self.first.get, keys)):
            language = "" if answer.response is None else answer.language
            drawn = self._draw(answer.question, answer.seed, language)
            questions.append(Graded(drawn, answer.response, answer.correct))
        is_quiz = self.round.kind == "quiz"
        mark = course.pass_mark(self.round.topic) if is_quiz else course.outline.pass_mark
        return Outcome(questions, len(keys), mark)
