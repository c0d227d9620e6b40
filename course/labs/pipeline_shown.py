"""What the pipeline shows: a text's tokens, or those looked up by id or by their letters."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from course.errors import UserError
from course.i18n import t
from course.labs.attention import Attention, attention
from course.labs.splitting import Split, chosen_tokenizer
from course.labs.vocabulary_lookup import look_up, search, typed_ids
from course.model.catalog import VOCABULARY
from course.model.questions import Model
from course.model.results import Candidate
from course.text.display import piece_label, visible
from course.tokens.protocol import Tokenizer
from course.tokens.recording import RecordedTokenizer
from course.tokens.selection import TokenizerChooser

_BRACKETED = re.compile(rb"<.+>|\[.+\]")
# How much of a row is shown, and for how many different tokens.
ROW_NUMBERS = 24
MOST_ROWS = 500


@dataclass(frozen=True)
class ModelPart:
    """What the model adds to a stage. It is empty at a stage that needs none."""

    rows: Mapping[int, tuple[float, ...]] = field(default_factory=dict)
    candidates: tuple[Candidate, ...] = ()
    attention: Attention | None = None
    # Why the model gave nothing, such as that it is not on this machine.
    refusal: UserError | None = None


def model_split(model: Model, text: str) -> Split | None:
    """The text as the model's own tokenizer cuts it, or None if that cannot be had."""
    try:
        tokens = model.tokens(text)
    except UserError:
        return None
    ids, pieces = [token.id for token in tokens], [token.piece for token in tokens]
    known = dict(zip(ids, pieces, strict=True))
    tokenizer = RecordedTokenizer(VOCABULARY, model.shape.vocabulary, {text: ids}, known)
    return Split(tokenizer, text, ids, pieces, len(text.split()), len(text.encode()))


def model_part(model: Model, text: str, stage: str) -> ModelPart:
    try:
        ids = model.encode(text)
        if stage != "vectors":
            looks = attention(model, text) if stage == "next" and len(ids) > 1 else None
            return ModelPart(candidates=model.next(ids).at(1), attention=looks)
        distinct = list(dict.fromkeys(ids))[:MOST_ROWS]
        return ModelPart({token: model.row(token, ROW_NUMBERS) for token in distinct})
    except UserError as error:
        return ModelPart(refusal=error)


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
    # Whether the last token is the model's answer, after those of the text.
    has_answer: bool = False


def recorded_decoder(chooser: TokenizerChooser, name: str, typed: str) -> RecordedTokenizer | None:
    """Keeps to the recording unless the real tokenizer is here: a stand-in has other ids."""
    name = name or chooser.wanted
    recorded = chooser.recording.get(name) if name else None
    if recorded and chooser.installed.has(name) and look_up(recorded, typed_ids(typed)[0])[1]:
        return None
    return recorded


def decode_ids(chooser: TokenizerChooser, name: str, typed: str) -> Shown:
    tokenizer = recorded_decoder(chooser, name, typed) or chosen_tokenizer(chooser, name)
    ids, others = typed_ids(typed)
    found, missing = look_up(tokenizer, ids)
    problem, caption = "", t("pipeline.decode.hint", last=tokenizer.size - 1)
    if others:
        problem = t("pipeline.decode.not_an_id", word=others[0][:20])
    elif missing:
        exists = isinstance(tokenizer, RecordedTokenizer) and 0 <= missing[0] < tokenizer.size
        key = "pipeline.decode.not_recorded" if exists else "tokens.no_such_id"
        problem = t(key, id=missing[0], name=tokenizer.name)
    if found.ids:
        caption = t("pipeline.decode.text", text=spelled(tokenizer.decode(found.ids)))
    return Shown(tokenizer, found.ids, found.pieces, caption, problem)


def search_entries(chooser: TokenizerChooser, name: str, query: str) -> Shown:
    tokenizer = chosen_tokenizer(chooser, name)
    found, total = search(tokenizer, query)
    key = "pipeline.search.found" if query else "pipeline.search.hint"
    caption = t(key, n=total, size=tokenizer.size)
    if total > len(found.ids):
        caption += " " + t("pipeline.search.first", n=len(found.ids))
    return Shown(tokenizer, found.ids, found.pieces, caption)


def count_special(split: Split) -> int:
    """A special token is a name in brackets that ordinary text cannot produce."""
    return sum(
        split.tokenizer.encode(text_of(piece)) != [token]
        for token, piece in zip(split.ids, split.pieces, strict=True)
        if _BRACKETED.fullmatch(piece)
    )


def text_of(data: bytes) -> str:
    return data.decode(errors="ignore")


def spelled(data: bytes, most: int = 120) -> str:
    """Bytes as one line of text, with hex for part of a character."""
    shown = visible(piece_label(data[: 4 * most]).replace("␣", " "))
    return shown if len(shown) <= most else shown[: most - 1] + "…"
