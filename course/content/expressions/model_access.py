"""How the expressions of one scope reach the language model."""

from collections.abc import Sequence
from functools import lru_cache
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
        self.was_asked = True
        return _model(self.recording)

    def nudge(self) -> int:
        return next(self._nudges)


@lru_cache(maxsize=2)  # It keeps the tokens that it has looked up.
def _model(recording: ModelRecording | None) -> "Model":
    from course.model.questions import Model

    return Model(recording=recording)
