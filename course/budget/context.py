"""What fits in a context window, and what each policy gives up when not all of it does."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

Policy = Literal["refuse", "drop_oldest", "keep_system", "compact"]
POLICIES: tuple[Policy, ...] = get_args(Policy)
Role = Literal["system", "document", "user", "assistant", "tool"]
SUMMARY = 300
# In the order of the bar.
PARTS = ("system", "summary", "documents", "history", "message", "overhead", "reasoning", "reply")


@dataclass(frozen=True)
class Item:
    """One message of a request."""

    role: Role
    tokens: int
    overhead: int = 0

    @property
    def size(self) -> int:
        return self.tokens + self.overhead


@dataclass(frozen=True, kw_only=True)
class Request:
    """`items` are oldest first. The last is the message to answer, which is never dropped."""

    items: Sequence[Item]
    # The chat format's tokens that open the reply.
    priming: int = 0
    reasoning: int = 0
    reply: int = 0

    @property
    def input(self) -> int:
        return sum(item.size for item in self.items) + self.priming

    @property
    def needed(self) -> int:
        return self.input + self.reasoning + self.reply


@dataclass(frozen=True)
class Fit:
    """What is sent. A request that is not `accepted` is shown whole, and loses nothing."""

    window: int
    accepted: bool
    parts: dict[str, int]
    # Positions in the request's items.
    lost: tuple[int, ...] = ()
    lost_tokens: int = 0

    @property
    def used(self) -> int:
        return sum(self.parts.values())

    @property
    def free(self) -> int:
        return max(self.window - self.used, 0)

    @property
    def over(self) -> int:
        return max(self.used - self.window, 0)


def fit(request: Request, window: int, policy: Policy, summary: Item | None = None) -> Fit:
    """Gives up as little as `policy` allows. `compact` puts `summary` in place of what goes."""
    excess = request.needed - window
    if excess <= 0 or policy == "refuse":
        return Fit(window, excess <= 0, _parts(request))
    added = summary if policy == "compact" else None
    excess += added.size if added else 0
    lost = []
    for position, item in enumerate(request.items[:-1]):
        if item.role == "system" and policy != "drop_oldest":
            continue
        # A reply goes with its question, and a tool's result with its call.
        answers = item.role == "assistant" and request.items[position - 1].role == "user"
        orphan = answers or item.role == "tool"
        if excess <= 0 and not orphan:
            break
        lost.append(position)
        excess -= item.size
    if excess > 0:
        return Fit(window, False, _parts(request))
    tokens = sum(request.items[position].tokens for position in lost)
    return Fit(window, True, _parts(request, frozenset(lost), added), tuple(lost), tokens)


def _parts(
    request: Request, lost: frozenset[int] = frozenset(), summary: Item | None = None
) -> dict[str, int]:
    parts = dict.fromkeys(PARTS, 0)
    parts.update(overhead=request.priming, reasoning=request.reasoning, reply=request.reply)
    if summary:
        parts["summary"] = summary.tokens
        parts["overhead"] += summary.overhead
    for position, item in enumerate(request.items):
        if position not in lost:
            is_new = item.role == "user" and position == len(request.items) - 1
            talk = "message" if is_new else "history"
            parts[{"system": "system", "document": "documents"}.get(item.role, talk)] += item.tokens
            parts["overhead"] += item.overhead
    return parts
