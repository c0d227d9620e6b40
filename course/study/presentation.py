"""Presenting to a room: one slide at a time, its answer hidden until the teacher reveals it."""

from collections.abc import Sequence
from contextlib import suppress

from course.errors import UserError
from course.i18n import t
from course.quiz.drawn import Option
from course.study.slide_deck import QuestionSlide, Slide
from course.study.votes import Votes


class Presentation:
    """No learner is behind it, so nothing is saved."""

    def __init__(self, slides: Sequence[Slide]) -> None:
        self.slides = slides
        self.index = 0
        self.revealed = False
        # The position of the option that the room is talking about.
        self.discussed: int | None = None
        # By slide, oldest first: a room may vote again after talking it over.
        self._votes: dict[int, list[Votes]] = {}

    @property
    def slide(self) -> Slide:
        return self.slides[self.index]

    @property
    def is_last(self) -> bool:
        return self.index == len(self.slides) - 1

    @property
    def place(self) -> str:
        """Pages and questions are numbered apart."""
        alike = [n for n, each in enumerate(self.slides) if type(each) is type(self.slide)]
        key = "study.question_number" if isinstance(self.slide, QuestionSlide) else "present.page"
        return t(key, n=alike.index(self.index) + 1, total=len(alike))

    def contents(self) -> list[str]:
        """By their keys, which need no question to be drawn, and can be typed to present one."""
        return [
            t(f"present.entry.{'question' if isinstance(s, QuestionSlide) else 'page'}", key=s.key)
            for s in self.slides
        ]

    @property
    def votes(self) -> Votes | None:
        """The latest on this slide."""
        return next(reversed(self._votes.get(self.index, [])), None)

    @property
    def verdict(self) -> str:
        """How many were right, now and at the first vote. Only to be shown after the reveal."""
        taken = self._votes.get(self.index, [])
        return taken[-1].verdict(taken[0] if taken[1:] else None) if taken else ""

    def record(self, votes: Votes) -> Votes:
        self._votes.setdefault(self.index, []).append(votes)
        return votes

    def count_hands(self, typed: str) -> Votes:
        """For a slide that `votes.takes_hands`. Raises UserError."""
        drawn = self.slide.drawn
        assert drawn
        return self.record(Votes.of_hands(drawn, typed))

    @property
    def mistake(self) -> Option | None:
        """The option under discussion, if it is a wrong one."""
        if self.discussed is None or (drawn := self.slide.drawn) is None:
            return None
        return next((o for o in drawn.options[self.discussed :][:1] if not o.right), None)

    def turn_to(self, index: int) -> bool:
        """Hides the answer. False, and nothing changes, if there is no such slide."""
        if not 0 <= index < len(self.slides):
            return False
        self.index, self.revealed, self.discussed = index, False, None
        return True

    def reveal(self) -> None:
        self.revealed = True

    def onward(self) -> bool:
        """Reveals the answer, or goes to the next slide. False at the very end."""
        with suppress(UserError):  # A slide that an author got wrong has nothing to reveal.
            if not self.revealed and self.slide.drawn:
                self.reveal()
                return True
        return self.turn_to(self.index + 1)

    def backward(self) -> None:
        """Hides the answer, or goes to the slide before."""
        self.turn_to(self.index if self.revealed else self.index - 1)

    def discuss(self, position: int) -> None:
        """Only once the answer is out. Asking for the same option again puts it away."""
        drawn = self.slide.drawn
        if self.revealed and drawn and 0 <= position < len(drawn.options):
            self.discussed = None if position == self.discussed else position

    def vary(self) -> None:
        self.slide.vary()
        self._votes.pop(self.index, None)
        self.turn_to(self.index)
