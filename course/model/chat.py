"""The chat template: a conversation is one text, with a mark where each speaker starts and ends."""

from collections.abc import Iterable

from course.errors import UserError
from course.model.questions import Model

START, END = "<|im_start|>", "<|im_end|>"
# What SmolLM2's published template puts first when it is given no system prompt.
DEFAULT_SYSTEM = "You are a helpful AI assistant named SmolLM, trained by Hugging Face"


def turn_ids(model: Model, role: str, text: str) -> tuple[int, ...]:
    """A mark that is typed inside `text` stays text, so nobody can speak as another."""
    return (*opening_ids(model, role, text), mark(model, END), *model.encode("\n"))


def opening_ids(model: Model, role: str = "assistant", text: str = "") -> tuple[int, ...]:
    """A turn left open, for the model to go on with."""
    return (mark(model, START), *model.encode(f"{role}\n{text}"))


def chat_ids(model: Model, turns: Iterable[tuple[str, str]], opening: str = "") -> tuple[int, ...]:
    """The (role, text) turns as the published template has them, then the reply's `opening`."""
    turns = list(turns)
    if not turns or turns[0][0] != "system":
        turns.insert(0, ("system", DEFAULT_SYSTEM))
    ids = [token for role, text in turns for token in turn_ids(model, role, text)]
    return (*ids, *opening_ids(model, text=opening))


def mark(model: Model, name: str) -> int:
    ids = model.encode(name, special=True)
    if len(ids) != 1:
        raise UserError("model.cannot_chat", title=model.title, mark=name)
    return ids[0]
