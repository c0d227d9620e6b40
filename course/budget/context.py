"""What fits in a context window, and what each policy gives up when not all of it does."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from course.budget.caps import NO_CAPS, Caps

Policy = Literal["refuse", "drop_oldest", "keep_system", "compact"]
POLICIES: tuple[Policy, ...] = get_args(Policy)
# `tools` is for definitions and output schemas, and `tool` for what a tool returned.
Role = Literal["system", "tools", "document", "user", "assistant", "tool"]
SUMMARY = 300
# In the order of the bar.
PARTS = (
    *("system", "tools", "summary", "documents", "images", "history", "message"),
    *("overhead", "reasoning", "reply"),
)
_PART_OF = {"system": "system", "tools": "tools", "document": "documents"}


@dataclass(frozen=True)
class Item:
    """One message of a request."""

    role: Role
    tokens: int
    overhead: int = 0
    # Whether it cannot be sent without the item before it, as between a call and its result.
    tied: bool = False
    # How many of its tokens are attachments.
    documents: int = 0
    images: int = 0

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
    # The model's cap that the request is over, if that is tighter than the window.
    cap: Literal["output", "input"] | None = None
    caps: Caps = NO_CAPS

    @property
    def used(self) -> int:
        return sum(self.parts.values())

    @property
    def free(self) -> int:
        return max(self.window - self.used, 0)

    @property
    def over(self) -> int:
        return max(self.used - self.window, 0)


def fit(
    request: Request, window: int, policy: Policy, summary: Item | None = None, caps: Caps = NO_CAPS
) -> Fit:
    """Gives up as little as `policy` allows. `compact` puts `summary` in place of what goes."""
    whole = Fit(window, False, _parts(request), caps=caps)
    if caps.output and request.reasoning + request.reply > caps.output:
        return replace(whole, cap="output")
    excess = request.needed - window
    if caps.input and request.input - caps.input > max(excess, 0):
        excess, whole = request.input - caps.input, replace(whole, cap="input")
    if excess <= 0 or policy == "refuse":
        return replace(whole, accepted=excess <= 0)
    added = summary if policy == "compact" else None
    lost = _to_drop(request.items, excess + (added.size if added else 0), policy)
    if not lost:
        return whole
    tokens = sum(request.items[position].tokens for position in lost)
    parts = _parts(request, frozenset(lost), added)
    return replace(whole, accepted=True, parts=parts, lost=lost, lost_tokens=tokens)


def _to_drop(items: Sequence[Item], excess: int, policy: Policy) -> tuple[int, ...]:
    """The oldest items that free `excess` tokens, or none if that cannot be done."""
    tied = [item.tied or item.role == "tool" for item in items]
    # The last item stays, and so does the call that it answers.
    end = next((n for n in reversed(range(len(items))) if not tied[n]), 0)
    lost = []
    for position, item in enumerate(items[:end]):
        if item.role == "tools" or (item.role == "system" and policy != "drop_oldest"):
            continue
        # A reply goes with its question, and a tool's result with its call.
        answers = item.role == "assistant" and items[position - 1].role == "user"
        if excess <= 0 and not (answers or tied[position]):
            break
        lost.append(position)
        excess -= item.size
    return tuple(lost) if excess <= 0 else ()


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
            parts[_PART_OF.get(item.role, talk)] += item.tokens - item.documents - item.images
            parts["documents"] += item.documents
            parts["images"] += item.images
            parts["overhead"] += item.overhead
    return parts
