"""How the expressions of one scope reach the language model."""

from collections.abc import Sequence
from itertools import cycle
from typing import TYPE_CHECKING

from course.tokens.model_recording import ModelRecording

if TYPE_CHECKING:
    from course.model.questions import Model


class ModelAccess:
    """`nudges` is for `check`: the direction in which to move each figure that is handed out."""

    def __init__(self, recording: ModelRecording | None = None, nudges: Sequence[int] = (0,)):
        self.recording = recording
        self.was_asked = False
        self._nudges = cycle(nudges)

    def get(self) -> "Model":
        from course.model.questions import Model

        self.was_asked = True
        return Model(recording=self.recording)

    def nudge(self) -> int:
        return next(self._nudges)
