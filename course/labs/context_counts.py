"""Counts a text of the context lab. One that is a request counts as what that request sends."""

from dataclasses import dataclass

from course.budget.bodies.reading import read_bodies
from course.budget.bodies.size import left_out_notices, measure
from course.errors import Message, UserError
from course.labs.result_cache import Recent
from course.tokens.protocol import Tokenizer


@dataclass(frozen=True)
class TextCount:
    tokens: int
    is_request: bool = False
    is_estimate: bool = False
    # The names of the parts that are not counted.
    left_out: tuple[str, ...] = ()
    notices: tuple[Message, ...] = ()


_counted: Recent[TextCount] = Recent(256)


def is_counted(text: str, tokenizer: Tokenizer, model: str) -> bool:
    return _counted.find((text, model), tokenizer) is not None


def count_text(text: str, tokenizer: Tokenizer, model: str) -> TextCount:
    return _counted.get((text, model), lambda: _count(text, tokenizer, model), tokenizer)


def _count(text: str, tokenizer: Tokenizer, model: str) -> TextCount:
    try:
        body, *others = read_bodies(text)
    except UserError:  # JSON that is no request is a document like any other.
        return TextCount(len(tokenizer.encode(text)))
    if body.is_text or others:
        several = (Message("requests.several"),) if others else ()
        return TextCount(len(tokenizer.encode(text)), notices=several)
    size = measure(body, tokenizer, model or body.model)
    return TextCount(
        size.request.input - size.request.priming,
        is_request=True,
        # The lab counts with its own tokenizer, which may not be that of the request's model.
        is_estimate=size.is_estimate or bool(body.model and not model),
        left_out=tuple(dict.fromkeys(part.what for part in size.left_out)),
        notices=(*left_out_notices(size.left_out), *size.notes),
    )
