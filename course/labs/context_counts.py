"""Counts a text given to a lab. One that is a request counts as what that request sends."""

from contextlib import suppress
from dataclasses import dataclass

from course.budget import counting
from course.budget.bodies.parts import Body
from course.budget.bodies.reading import BrokenJson, read_bodies
from course.budget.bodies.size import left_out_notices, measure
from course.budget.chat import PER_REPLY
from course.budget.prices import PriceTable
from course.budget.tariff import Model
from course.errors import Message, UserError
from course.i18n import say, t
from course.labs.result_cache import Recent
from course.labs.tokenizer_names import tokenizer_label
from course.text.display import first_few
from course.tokens.protocol import Tokenizer
from course.tokens.selection import TokenizerChooser

# It is counted while the learner waits. This many characters take a few hundredths of a second.
MAX_PROMPT = 200_000


@dataclass(frozen=True)
class TextCount:
    tokens: int
    is_request: bool = False
    is_estimate: bool = False
    # The names of the parts that are not counted.
    left_out: tuple[str, ...] = ()
    notices: tuple[Message, ...] = ()
    # The model that the request names.
    model: str = ""


_counted: Recent[TextCount] = Recent(256)


def request_in(text: str) -> Body | None:
    """None unless the text is one request. Raises BrokenJson, with the place."""
    try:
        body, *others = read_bodies(text)
    except BrokenJson:
        raise
    except UserError:
        return None
    return None if body.is_text or others else body


def model_named_by(body: Body | None, table: PriceTable | None) -> Model | None:
    with suppress(UserError):
        return table.find(body.model) if table and body and body.model else None
    return None


def request_notes(counts: list[TextCount], *, has_model: bool) -> list[str]:
    """In a few words, what was read as a request and what of it goes unused."""
    notes = [t("context.as_request")] if any(count.is_request for count in counts) else []
    if not has_model and (named := next((count.model for count in counts if count.model), "")):
        notes.append(t("context.model_unused", name=named[:60]))
    if missing := [what for count in counts for what in count.left_out]:
        listed = first_few(missing, 3)
        notes.append(t("context.without", what=listed, n=len(missing)))
    return notes


def count_text(text: str, tokenizer: Tokenizer, model: str) -> TextCount:
    return _counted.get((text, model), lambda: _count(text, tokenizer, model), tokenizer)


def _count(text: str, tokenizer: Tokenizer, model: str) -> TextCount:
    try:
        body, *others = read_bodies(text)
    except UserError:  # JSON that is no request is a document like any other.
        return TextCount(counting.count_text("", text, tokenizer).tokens)
    if body.is_text or others:
        several = (Message("requests.several"),) if others else ()
        return TextCount(counting.count_text("", text, tokenizer).tokens, notices=several)
    size = measure(body, tokenizer, model or body.model)
    return TextCount(
        size.request.input - size.request.priming,
        is_request=True,
        # The lab counts with its own tokenizer, which may not be that of the request's model.
        is_estimate=size.is_estimate or bool(body.model and not model),
        left_out=tuple(dict.fromkeys(part.what for part in size.left_out)),
        notices=(*left_out_notices(size.left_out), *size.notes),
        model=body.model,
    )


@dataclass(frozen=True)
class PromptCount:
    tokens: int
    tokenizer: str
    reading: TextCount
    # Whether the lab took up the model that a request names.
    has_model: bool = False

    def line(self) -> str:
        label = tokenizer_label(self.tokenizer)
        if not self.reading.is_request:
            counted = t("pasted.counted", n=self.tokens, tokenizer=label)
            return " ".join([counted, *map(say, self.reading.notices)])
        _, *notes = request_notes([self.reading], has_model=self.has_model)
        return " · ".join([t("pasted.request", n=self.tokens, tokenizer=label), *notes])


def count_prompt(text: str, chooser: TokenizerChooser, model: Model | None = None) -> PromptCount:
    """`model` is the one that the text names, if it is a request."""
    if len(text) > MAX_PROMPT:
        raise UserError("pasted.too_long", limit=MAX_PROMPT)
    own = model.tokenizer if model else None
    tokenizer = (
        chooser.named(own) if own and chooser.installed.has(own) else chooser.tokenizer(text)
    )
    reading = count_text(text, tokenizer, model.id if model else "")
    tokens = reading.tokens + (PER_REPLY if reading.is_request else 0)
    return PromptCount(tokens, tokenizer.name, reading, has_model=model is not None)
