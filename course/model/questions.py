"""All that a lab or an expression can ask of the model.

An answer comes from a recording if one has it, then from the answers lately worked out, and only
then from the live model, which takes time and may raise NeedsModel or NotYet.
"""

import hashlib
import json
import math
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from course import paths
from course.errors import UserError
from course.model import storage
from course.model.catalog import DEFAULT, MODELS, VOCABULARY, Shape, published_model
from course.model.recorded_forms import is_well_formed
from course.model.results import (
    NEIGHBOURS,
    Attended,
    FlatMap,
    Neighbour,
    Point,
    Prediction,
    Scored,
    Timing,
    Token,
    Written,
)
from course.slow_work import before_work, checkpoint
from course.text.chips import plain_chips
from course.tokens.installed import InstalledTokenizers
from course.tokens.model_recording import MODEL_LOCK, ModelRecording
from course.tokens.protocol import Tokenizer

if TYPE_CHECKING:
    from course.tokens.selection import TokenizerChooser

Ids = Sequence[int]

# No text longer than this fits the limit in tokens, so it is refused without being split.
_MAX_CHARACTERS = 200_000
_MAX_KEY = 80
_REMEMBERED = 20_000

_lately: OrderedDict[str, Any] = OrderedDict()
_lately_lock = threading.Lock()


def model_for(chooser: "TokenizerChooser", name: str = "") -> "Model":
    """A lab's model. Unless it names one: the default in a lesson, or the learner's choice."""
    recording = chooser.recording.model
    if name:
        return Model(published_model(name), recording)
    is_fixed = chooser.wanted or recording.taken is not None
    return Model(DEFAULT if is_fixed else storage.chosen_name(), recording)


@cache
def bundled_recording() -> ModelRecording:
    """It has the labs' own examples too, so they show in any course."""
    return ModelRecording(paths.bundled_course() / "lessons" / MODEL_LOCK)


class Model:
    """Cheap to make: it holds a name, and loads nothing until it has to."""

    def __init__(self, name: str = DEFAULT, recording: ModelRecording | None = None) -> None:
        self.name = name
        self.title = storage.title_of(name)
        self.recording = recording or ModelRecording()
        self._tokens: dict[int, Token] = {}

    @cached_property
    def shape(self) -> Shape:
        return storage.shape_of(self.name)

    @property
    def is_live(self) -> bool:
        """Whether it is on this machine, and so can answer about any text."""
        return storage.is_installed(self.name)

    # Its tokenizer

    def encode(self, text: str, *, special: bool = False) -> tuple[int, ...]:
        if len(text) > _MAX_CHARACTERS:
            raise UserError("model.far_too_long", limit=self.shape.limit)
        if not text:
            return ()
        question = _vocabulary_key(self._vocabulary, "special" if special else "ids", text)
        return tuple(self._ask(question, lambda: self._split(text, special), is_quick=True))

    def piece(self, token_id: int) -> bytes:
        return self.token(token_id).piece

    def token(self, token_id: int) -> Token:
        def look_up() -> str:
            tokenizer = self._tokenizer()
            # A table may have spare rows after the last token.
            is_spare = tokenizer.size <= token_id < self.shape.vocabulary
            return "" if is_spare else tokenizer.piece(token_id).hex()

        if token_id not in self._tokens:  # A growing reply is decoded again at each token.
            question = f"{self._vocabulary} piece {token_id}"
            piece = bytes.fromhex(self._ask(question, look_up, is_quick=True))
            self._tokens[token_id] = Token(token_id, piece)
        return self._tokens[token_id]

    def tokens(self, text: str) -> tuple[Token, ...]:
        return tuple(map(self.token, self.encode(text)))

    def one_token(self, text: str) -> Token:
        """The token that is exactly `text`, even a special one, or a message with the pieces."""
        tokens = tuple(map(self.token, self.encode(text, special=text.startswith("<"))))
        if not tokens:
            raise UserError("model.empty")
        if len(tokens) > 1:
            more = "…" if len(tokens) > 12 else ""
            pieces = plain_chips(token.piece for token in tokens[:12]) + more
            raise UserError("model.several_tokens", n=len(tokens), pieces=pieces)
        return tokens[0]

    def decode(self, ids: Ids) -> str:
        return b"".join(map(self.piece, ids)).decode("utf-8", "replace")

    # What comes next

    def next(self, ids: Ids) -> Prediction:
        best, scores, rest = self._measured("prediction", self._prompt(ids))
        return Prediction(tuple(map(self.token, best)), tuple(scores), tuple(rest))

    def sample(self, ids: Ids, temperature: float | Decimal, seed: int) -> Token:
        """One roll of the dice, always the same for a seed, and the same as `write` would make."""
        roll = _roll(seed, len(ids))
        left = roll
        for candidate in self.next(ids).at(temperature):
            if (left := left - candidate.probability) < 0:
                return self.token(candidate.id)
        return self.token(self._measured("pick", list(ids), float(temperature), roll)[0])

    def write(
        self, ids: Ids, *, temperature: float | Decimal = 0, seed: int = 0, max_tokens: int = 40
    ) -> Iterator[Written]:
        """Token by token. It ends early at the limit, or at an end mark, which is left out."""
        prompt, heat = self._prompt(ids), float(temperature)
        question = _key(self.name, "write", prompt, heat, seed if heat else 0, max_tokens)
        if (picks := self._known(question)) is not None:
            yield from (Written(token, self.piece(token), margin) for token, margin in picks)
            return
        picks, text = [], list(prompt)
        while len(picks) < max_tokens and len(text) <= self.shape.limit:
            self._before_work()
            token, margin = self._live("pick", text, heat, _roll(seed, len(text)))
            if token in self.shape.end_ids:
                break
            picks.append([token, margin])
            text.append(token)
            yield Written(token, self.piece(token), margin)
        self._keep(question, picks)

    def surprise(self, ids: Ids, first: int = 1) -> tuple[Scored, ...]:
        """Each token from `ids[first]` on. The very first follows nothing, so it has no score."""
        if first >= len(self._prompt(ids)):
            return ()
        found = zip(ids[first:], self._measured("surprise", list(ids), first), strict=True)
        return tuple(
            Scored(token, self.piece(token), math.exp(chance), rank, self.token(expected))
            for token, (chance, rank, expected) in found
        )

    def probability(self, ids: Ids, following: Ids) -> float:
        """That all of `following` comes right after `ids`."""
        scored = self.surprise([*self._prompt(ids), *following], len(ids))
        return math.prod(token.probability for token in scored)

    def attention(self, ids: Ids) -> tuple[Attended, ...]:
        """How much the last token looks at each but the first, while choosing the next."""
        if len(prompt := self._prompt(ids)) < 2:
            return ()
        pairs = zip(prompt[1:], self._measured("attention", prompt), strict=False)
        return tuple(Attended(token, self.piece(token), share) for token, share in pairs)

    def timing(self, before: Ids, ids: Ids, written: int, run: int) -> Timing:
        """Times a request that follows one for `before`. Run 0 is the one that is recorded."""
        return Timing(*self._measured("timing", list(before), self._prompt(ids), written, run))

    # The embedding table

    def row(self, token_id: int, count: int = 64) -> tuple[float, ...]:
        """The first `count` of its `shape.width` numbers."""
        return tuple(self._measured("row", *self._in_table([token_id]), count))

    def similarity(self, a: int, b: int) -> float:
        """The cosine between two rows: 1 for the same direction."""
        return float(self._measured("similarity", *sorted(self._in_table([a, b]))))

    def neighbours(self, token_id: int, count: int = NEIGHBOURS) -> tuple[Neighbour, ...]:
        """The most alike first, by plain cosine, without the token itself."""
        found = self._measured("neighbours", *self._in_table([token_id]), max(count, NEIGHBOURS))
        return self._neighbours(*found)[:count]

    def analogy(self, a: int, b: int, c: int) -> tuple[Neighbour, ...]:
        """The rows nearest to a - b + c. Those three are left out: say so beside the result."""
        return self._neighbours(*self._measured("analogy", *self._in_table([a, b, c])))

    def flat_map(self, ids: Ids) -> FlatMap:
        if not ids:
            return FlatMap((), 1.0)
        xs, ys, shown = self._measured("flat_map", self._in_table(ids))
        placed = zip(ids, xs, ys, strict=True)
        return FlatMap(tuple(Point(id_, self.piece(id_), x, y) for id_, x, y in placed), shown)

    def _neighbours(self, ids: Ids, cosines: Sequence[float]) -> tuple[Neighbour, ...]:
        pairs = zip(ids, cosines, strict=True)
        return tuple(Neighbour(token, self.piece(token), cosine) for token, cosine in pairs)

    # Where answers come from

    def _prompt(self, ids: Ids) -> list[int]:
        if not ids:
            raise UserError("model.empty")
        if len(ids) > self.shape.limit:
            raise UserError("model.too_long", n=len(ids), limit=self.shape.limit)
        return self._in_table(ids)

    def _in_table(self, ids: Ids) -> list[int]:
        for token in ids:
            if not 0 <= token < self.shape.vocabulary:
                raise UserError("tokens.no_such_id", id=token, name=self.title)
        return list(ids)

    def _split(self, text: str, special: bool) -> list[int]:
        return self._tokenizer().encode(text, special=special)

    def _tokenizer(self) -> Tokenizer:
        return InstalledTokenizers().load(self._vocabulary)

    @property
    def _vocabulary(self) -> str:
        return VOCABULARY if self.name in MODELS else self.name

    def _measured(self, question: str, *about: object) -> Any:
        return self._ask(_key(self.name, question, *about), lambda: self._live(question, *about))

    def _live(self, question: str, *about: object) -> Any:
        """Runs the function of `measuring` that has the question's name."""
        from course.model import engine, measuring

        with engine.working(self.name) as loaded:
            return getattr(measuring, question)(loaded, *about)

    def _ask(self, question: str, work_out: Callable[[], Any], *, is_quick: bool = False) -> Any:
        """`is_quick` is for the tokenizer, which needs no weights and once loaded takes no time."""
        if (answer := self._known(question)) is not None:
            return answer
        if not (is_quick and InstalledTokenizers().has(self._vocabulary)):
            self._before_work()
        return self._keep(question, work_out())

    def _before_work(self) -> None:
        storage.require(self.name)
        before_work()
        checkpoint()

    def _known(self, question: str) -> Any:
        answer = self.recording.find(question, is_well_formed)
        if answer is None and not self.recording.is_afresh:
            answer = bundled_recording().find(question, is_well_formed)
        if answer is None:
            with _lately_lock:
                if (answer := _lately.get(question)) is not None:
                    _lately.move_to_end(question)
        if answer is not None:
            self.recording.take(question, answer)
        return answer

    def _keep(self, question: str, answer: Any) -> Any:
        with _lately_lock:
            _lately[question] = answer
            if len(_lately) > _REMEMBERED:
                _lately.popitem(last=False)
        self.recording.take(question, answer)
        return answer


def _key(owner: str, question: str, *about: object) -> str:
    written = json.dumps(about, separators=(",", ":"))[1:-1]
    if len(written) > _MAX_KEY:
        written = "#" + hashlib.sha256(written.encode()).hexdigest()[:20]
    return f"{owner} {question} {written}"


# A lab asks for the same few texts at every move.
_vocabulary_key = lru_cache(maxsize=512)(_key)


def forget_answers() -> None:
    with _lately_lock:
        _lately.clear()


def _roll(seed: int, position: int) -> float:
    """From 0 to 1. It comes from SHA-256, so a seed writes the same on every machine."""
    digest = hashlib.sha256(f"{seed} {position}".encode()).digest()
    return int.from_bytes(digest[:6]) / 2**48
