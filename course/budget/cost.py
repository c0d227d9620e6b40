"""What requests cost, exactly.

A request is, in order: system prompt, history, documents, the new message. The first two are
the prefix that a cache can match. Messages and replies join the history; documents and reasoning
do not.
"""

from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from course.budget.tariff import MAX_TOKENS, MILLION, Model, Rates, Tariff, check_range

INPUT_PARTS = ("system", "history", "documents", "input")
OUTPUT_PARTS = ("reasoning", "output")
PARTS = (*INPUT_PARTS, *OUTPUT_PARTS)
DAYS_A_MONTH = 30
MAX_REQUESTS = 10**11
MAX_TURNS = 1000
CACHE_MINIMUM = 1024
HIT_RATE = 90
_ZERO = Decimal(0)


@dataclass(frozen=True, kw_only=True)
class Workload:
    """`conversations` of `turns` requests each. Sizes are tokens a request."""

    system: int = 0
    documents: int = 0
    input: int = 0
    output: int = 0
    reasoning: int = 0
    conversations: int = 1
    turns: int = 1
    # Only the latest so many tokens of history are sent. None sends it all.
    history_limit: int | None = None
    cache: bool = False
    # The percentage of requests that find their prefix before it expires.
    hit_rate: int = HIT_RATE
    cache_minimum: int = CACHE_MINIMUM
    batch: bool = False

    def __post_init__(self) -> None:
        for name in ("system", "documents", "input", *OUTPUT_PARTS, "history_limit"):
            check_range(name, getattr(self, name), 0, MAX_TOKENS)
        check_range("requests", self.conversations, 0, MAX_REQUESTS)
        check_range("turns", self.turns, 1, MAX_TURNS)
        check_range("hit_rate", self.hit_rate, 0, 100)
        check_range("cache_minimum", self.cache_minimum, 0, MAX_TOKENS)

    @property
    def requests(self) -> int:
        return self.conversations * self.turns

    def history(self, turn: int) -> int:
        """The tokens of history that turn 1, 2... sends."""
        whole = (turn - 1) * (self.input + self.output)
        return whole if self.history_limit is None else min(whole, self.history_limit)

    def sent(self, turn: int) -> int:
        return self.system + self.history(turn) + self.documents + self.input

    @property
    def peak(self) -> int:
        """The room that the last request takes in a window, with its reply."""
        return self.sent(self.turns) + self.reasoning + self.output


@dataclass(frozen=True)
class Bill:
    """`costs` and `tokens` are by part, for the whole workload."""

    costs: dict[str, Decimal]
    tokens: dict[str, int]
    # What each turn costs in one conversation.
    by_turn: tuple[Decimal, ...]
    cache_read: Decimal
    cache_written: Decimal
    # How many turns of a conversation pay long-context rates.
    long_turns: int

    @property
    def total(self) -> Decimal:
        return sum(self.costs.values(), _ZERO)

    @property
    def input_cost(self) -> Decimal:
        return sum((self.costs[part] for part in INPUT_PARTS), _ZERO)

    @property
    def output_cost(self) -> Decimal:
        return sum((self.costs[part] for part in OUTPUT_PARTS), _ZERO)


def request_cost(tariff: Tariff, input_tokens: int, output_tokens: int = 0) -> Decimal:
    """One request with no cache. Crossing a tier reprices all of it, not only the excess."""
    rates = tariff.rates(input_tokens)
    return (input_tokens * rates.input + output_tokens * rates.output) / MILLION


@lru_cache(maxsize=256)
def bill(work: Workload, model: Model) -> Bill:
    """A model with no batch or cache prices is billed at its ordinary ones."""
    tariff = model.batch if work.batch and model.batch else model
    costs, tokens = dict.fromkeys(PARTS, _ZERO), dict.fromkeys(PARTS, 0)
    by_turn, read, written, long_turns = [], _ZERO, _ZERO, 0
    # With no conversations there is no bill, but one of them still has a price.
    count = max(work.conversations, 1)
    for turn in range(1, work.turns + 1):
        rates = tariff.rates(work.sent(turn))
        long_turns += rates is not tariff
        spent = _ZERO
        for part in PARTS:
            size = work.history(turn) if part == "history" else getattr(work, part)
            cost = count * size * (rates.output if part in OUTPUT_PARTS else rates.input)
            if work.cache and rates.cache_read is not None and part in ("system", "history"):
                reads, writes = _cached(work, part, turn, count)
                cost += _cache_change(rates, rates.cache_read, reads, writes)
                read, written = read + reads, written + writes
            spent += cost / MILLION
            if work.conversations:
                costs[part] += cost / MILLION
                tokens[part] += size * count
        by_turn.append(spent / count)
    if not work.conversations:
        read = written = _ZERO
    return Bill(costs, tokens, tuple(by_turn), read, written, long_turns)


def _cache_change(rates: Rates, read_price: Decimal, reads: Decimal, writes: Decimal) -> Decimal:
    write_price = rates.input if rates.cache_write is None else rates.cache_write
    return reads * (read_price - rates.input) + writes * (write_price - rates.input)


def _cached(work: Workload, part: str, turn: int, count: int) -> tuple[Decimal, Decimal]:
    """The tokens of `part` read from the cache and written to it, in `count` such turns."""
    history = _stable_history(work, turn)
    if work.system + history < work.cache_minimum:
        return _ZERO, _ZERO
    # What the turn before left in the cache. For a first turn, that is another conversation's.
    before = _stable_history(work, turn - 1) if history else 0
    hits = Decimal(count * work.hit_rate) / 100
    if work.system + before < work.cache_minimum:
        hits = _ZERO
    elif turn == 1:
        hits = min(hits, Decimal(count - 1))  # The very first request finds nothing.
    size, found = (work.system, work.system) if part == "system" else (history, before)
    return hits * found, count * size - hits * found


def _stable_history(work: Workload, turn: int) -> int:
    """History that has been cut starts differently each turn, so no cache can match it."""
    history = work.history(turn)
    return history if history == (turn - 1) * (work.input + work.output) else 0
