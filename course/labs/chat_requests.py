"""A conversation as a chat client runs it: each request sends again all that still fits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from course.budget.context import Fit, Item, Request, fit
from course.budget.cost import request_cost
from course.budget.tariff import Tariff
from course.labs.lab import Fact
from course.model.chat import opening_ids, turn_ids
from course.model.questions import Model
from course.model.results import Candidate
from course.text.accents import folded

Policy = Literal["refuse", "drop_oldest", "keep_system", "keep_first"]
Role = Literal["system", "user", "assistant"]
# Made up, and said to be: the model on this computer costs nothing.
PRICES = Tariff(input=Decimal(3), output=Decimal(15))
# The system prompt, the first message and its reply.
_FIRST_TURN_ENDS = 3


@dataclass(frozen=True, kw_only=True)
class Sent:
    """One request, with the settings that it was sent under."""

    text: str
    # The first words of the reply, which the model is given and goes on from.
    opening: str
    system: str
    window: int
    policy: Policy
    reply: int
    # Whether it takes the place of the message before it and of that one's reply.
    again: bool = False
    # What had been written when the learner stopped it.
    stopped_at: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Said:
    role: Role
    text: str
    # With the marks of the chat template around the text.
    ids: tuple[int, ...]
    overhead: int


@dataclass(frozen=True)
class Exchange:
    """A request as it went. `messages` ends with the new one, and has those left out too."""

    sent: Sent
    messages: tuple[Said, ...]
    fit: Fit
    # Empty if the request was refused.
    prompt: tuple[int, ...]
    written: tuple[int, ...] = ()
    answer: str = ""
    is_whole: bool = False

    @property
    def cost(self) -> Decimal:
        return request_cost(PRICES, len(self.prompt), len(self.written))


def said(model: Model, role: Role, text: str) -> Said:
    ids = turn_ids(model, role, text)
    return Said(role, text, ids, min(len(turn_ids(model, role, "")), len(ids)))


def planned(model: Model, history: Sequence[Said], sent: Sent) -> Exchange:
    """What the policy lets through, before the model has written anything."""
    messages = (said(model, "system", sent.system), *history, said(model, "user", sent.text))
    opening = opening_ids(model, text=sent.opening)
    items = [Item(m.role, len(m.ids) - m.overhead, m.overhead) for m in messages]
    request = Request(items=items, priming=len(opening), reply=sent.reply)
    result = _fitted(request, sent.window, sent.policy)
    kept = [message for n, message in enumerate(messages) if n not in result.lost]
    prompt = (*(token for message in kept for token in message.ids), *opening)
    return Exchange(sent, messages, result, prompt if result.accepted else ())


def _fitted(request: Request, window: int, policy: Policy) -> Fit:
    if policy != "keep_first":
        return fit(request, window, policy)
    # Giving the first turn the system role makes `keep_system` keep it.
    # The parts are then counted again, with the real roles.
    items = list(request.items)
    guarded = [replace(item, role="system") for item in items[:_FIRST_TURN_ENDS]]
    found = fit(replace(request, items=guarded + items[_FIRST_TURN_ENDS:]), window, "keep_system")
    kept = replace(request, items=[item for n, item in enumerate(items) if n not in found.lost])
    return replace(found, parts=fit(kept, window, "refuse").parts)


def converse(
    model: Model,
    requests: Sequence[Sent],
    growing: Callable[[list[Exchange]], object] = lambda _: None,
) -> list[Exchange]:
    """Every request with its reply. `growing` sees them at each token of the last reply."""
    exchanges: list[Exchange] = []
    history: Sequence[Said] = ()
    for number, sent in enumerate(requests, 1):
        if exchanges:
            before = exchanges[-1]
            history = before.messages[1:-1]
            # A refused message never became part of the conversation.
            if before.prompt and not sent.again:
                history = (*before.messages[1:], said(model, "assistant", before.answer))
        exchange = planned(model, history, sent)
        if exchange.prompt:
            tell = growing if number == len(requests) else lambda _: None
            exchange = _answered(model, exchange, exchanges, tell)
        exchanges.append(exchange)
    return exchanges


def _answered(
    model: Model,
    exchange: Exchange,
    earlier: list[Exchange],
    growing: Callable[[list[Exchange]], object],
) -> Exchange:
    sent = exchange.sent

    def having(written: tuple[int, ...]) -> Exchange:
        return replace(exchange, written=written, answer=sent.opening + model.decode(written))

    if sent.stopped_at is not None:
        return having(sent.stopped_at)
    exchange = having(())
    growing([*earlier, exchange])
    for token in model.write(exchange.prompt, max_tokens=sent.reply):
        exchange = having((*exchange.written, token.id))
        growing([*earlier, exchange])
    return replace(exchange, is_whole=len(exchange.written) < sent.reply)


@dataclass(frozen=True)
class Talk:
    title: str
    exchanges: Sequence[Exchange]
    # The last message, as it would be sent under the settings of this moment.
    now: Exchange
    is_writing: bool = False
    watch: str = ""
    # The probability of `watch` in the previous reply, if there is one, and then in the last.
    chances: Sequence[float] = ()
    # The tokens of `now`, and the likeliest first tokens of the last reply.
    pieces: Sequence[bytes] = ()
    likeliest: Sequence[Candidate] = ()

    @property
    def last(self) -> Exchange:
        return self.exchanges[-1] if self.exchanges else self.now

    @property
    def is_stale(self) -> bool:
        """Whether the reply on show came from another request than the settings now make."""
        last, now = self.last, self.now
        is_cut_otherwise = not last.is_whole and now.sent.reply != last.sent.reply
        return now.prompt != last.prompt or is_cut_otherwise

    @property
    def billed(self) -> list[Exchange]:
        return [exchange for exchange in self.exchanges if exchange.prompt]

    @property
    def cost(self) -> Decimal:
        return sum((exchange.cost for exchange in self.billed), Decimal(0))

    @property
    def remembers(self) -> bool:
        return bool(self.chances) and folded(self.watch) in folded(self.last.answer)

    def facts(self) -> dict[str, Fact]:
        last = self.last
        lost_roles = [last.messages[position].role for position in last.fit.lost]
        return {
            "answer": last.answer,
            "remembers": self.remembers,
            "forgot": bool(self.chances) and not self.remembers,
            "chance": Decimal(f"{self.chances[-1]:.4g}") if self.chances else Decimal(0),
            "refused": not last.fit.accepted,
            "turns_lost": lost_roles.count("user"),
            "system_kept": last.fit.accepted and "system" not in lost_roles,
            "sent": len(last.prompt),
            "overhead": last.fit.parts["overhead"],
            "requests": len(self.billed),
            "input": sum(len(exchange.prompt) for exchange in self.billed),
            "output": sum(len(exchange.written) for exchange in self.billed),
            "cost": self.cost,
            "model": self.title,
        }
