"""Presenting to a room: one slide at a time, its answer hidden until the teacher reveals it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from course.classroom.slides import Slides
from course.quiz.drawn import Drawn, Option


class Slide(Protocol):
    """Whatever can be put before a room. It gives its words in the current language."""

    @property
    def key(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def drawn(self) -> Drawn | None:
        """The question that it asks, if any. Raises UserError if an author got it wrong."""

    def vary(self) -> None:
        """Draws other values for its question."""


@dataclass(frozen=True)
class QuestionSlide:
    slides: Slides
    index: int

    @property
    def key(self) -> str:
        return self.slides.keys[self.index]

    @property
    def title(self) -> str:
        return self.slides.course.title(self.key.partition("/")[0])

    @property
    def drawn(self) -> Drawn:
        return self.slides.drawn(self.index)

    def vary(self) -> None:
        self.slides.vary(self.index)


class Presentation:
    """No learner is behind it, so nothing is saved."""

    def __init__(self, slides: Sequence[Slide]) -> None:
        self.slides = slides
        self.index = 0
        self.revealed = False
        # The position of the option that the room is talking about.
        self.discussed: int | None = None

    @classmethod
    def of_questions(cls, slides: Slides) -> "Presentation":
        return cls([QuestionSlide(slides, index) for index in range(len(slides.keys))])

    @property
    def slide(self) -> Slide:
        return self.slides[self.index]

    @property
    def is_last(self) -> bool:
        return self.index == len(self.slides) - 1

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
        if self.revealed:
            return self.turn_to(self.index + 1)
        self.reveal()
        return True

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
        self.turn_to(self.index)
