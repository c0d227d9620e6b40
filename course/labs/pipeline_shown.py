"""The result of the pipeline, which every front end draws."""

from dataclasses import dataclass, field

from course.labs.pipeline_model import ModelPart
from course.tokens.protocol import Tokenizer


@dataclass(frozen=True)
class Shown:
    """What the lab shows in its present mode."""

    tokenizer: Tokenizer
    ids: list[int]
    pieces: list[bytes]
    # What the learner should notice.
    caption: str
    problem: str = ""
    # If the tokens are the language model's own, its name.
    model_name: str = ""
    model: ModelPart = field(default_factory=ModelPart)
