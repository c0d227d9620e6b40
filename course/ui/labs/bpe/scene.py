"""All that one frame is painted from, and the beats of the motion between two steps."""

from dataclasses import dataclass
from typing import Literal

from course.labs.bpe import BpeLab
from course.labs.bpe.run import Run
from course.ui.labs.bpe.ink import Ink

# A merge: the pair lights up, closes up, and lands in the vocabulary; then the next pairs line up.
# `slide` only moves pieces together or apart: between two stages, or one step back.
Beat = Literal["light", "close", "land", "count", "slide", "rest"]
_SECONDS: dict[Beat, float] = {"light": 0.3, "close": 0.45, "land": 0.5, "count": 0.4, "slide": 0.5}


@dataclass(frozen=True)
class Motion:
    """The way from the state `before` to the current one, `seconds` in."""

    before: BpeLab
    beats: tuple[Beat, ...]
    seconds: float = 0

    @classmethod
    def between(cls, before: BpeLab, after: BpeLab, run: Run) -> "Motion | None":
        """None for a jump, which is shown at once."""
        start, end = before.position(run), after.position(run)
        if end == start + 1 and end > 0:
            return cls(before, ("light", "close", "land", "count"))
        if (start, end) == (-1, 0) or (start == end and before.is_asking(run) and after.guess()):
            return cls(before, ("count",))
        if abs(end - start) == 1 and (start, end) != (0, -1):
            return cls(before, ("slide",))
        return None

    def now(self) -> tuple[Beat, float]:
        """The beat, and how far along it is from 0 to 1, slow at both ends."""
        left = self.seconds
        for beat in self.beats:
            if left < _SECONDS[beat]:
                share = left / _SECONDS[beat]
                return beat, share * share * (3 - 2 * share)
            left -= _SECONDS[beat]
        return "rest", 1


@dataclass(frozen=True)
class Scene:
    lab: BpeLab
    run: Run
    ink: Ink
    # The tokenizer's name, or the options of the training.
    setting: str = ""
    motion: Motion | None = None
    # The choice that a prediction is pointing at.
    cursor: int | None = None
    # The first byte in view, if the learner has scrolled.
    top: int | None = None
    playing: bool = False
    speed: float = 1

    @property
    def beat(self) -> Beat:
        return self.motion.now()[0] if self.motion else "rest"

    @property
    def along(self) -> float:
        return self.motion.now()[1] if self.motion else 1

    @property
    def is_merging(self) -> bool:
        return self.beat in ("light", "close", "land")

    @property
    def shown(self) -> BpeLab:
        """The state that the words and panels tell of: the earlier one, until the token lands."""
        return self.motion.before if self.motion and self.is_merging else self.lab

    @property
    def position(self) -> int:
        return self.shown.position(self.run)

    @property
    def is_asking(self) -> bool:
        return self.shown.is_asking(self.run)

    @property
    def shows_winner(self) -> bool:
        is_open = 0 <= self.position < self.run.total
        return is_open and not self.is_asking and self.beat not in ("count", "slide")


def between(start: float, end: float, along: float) -> int:
    return round(start + (end - start) * along)
