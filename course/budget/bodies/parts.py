"""What a request sends to the model, whichever provider's shape it was written in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from course.budget.context import Role

Provider = Literal["openai", "anthropic", "google"]
Json = Mapping[str, Any]


@dataclass(frozen=True)
class LeftOut:
    """A part that is not counted. `why` is an entry of the locale file `requests`."""

    why: str
    what: str

    @property
    def may_be_long(self) -> bool:
        """Whether it may be text of any length, so that no verdict can be trusted without it."""
        return self.why in ("unknown", "stored", "elsewhere", "unreadable")


@dataclass(frozen=True)
class Image:
    """`size` is width and height, unless the picture is elsewhere or cannot be read."""

    provider: Provider
    size: tuple[int, int] | None
    detail: str = ""


@dataclass(kw_only=True)
class Caveats:
    """Why a count is not exact. Each doubt is an entry of the locale file `requests`."""

    left_out: list[LeftOut] = field(default_factory=list)
    doubts: set[str] = field(default_factory=set)

    def leave_out(self, why: str, what: object) -> None:
        self.left_out.append(LeftOut(why, str(what)[:60]))


@dataclass
class Turn(Caveats):
    """One message. `role` is as the request spells it, and `kind` is what trimming goes by."""

    role: str
    kind: Role
    name: str = ""
    # The file that it was attached from.
    path: str = ""
    prose: list[str] = field(default_factory=list)
    # Calls, results and thinking: text that the provider wraps in a format of its own.
    pieces: list[str] = field(default_factory=list)
    documents: list[str] = field(default_factory=list)
    images: list[Image] = field(default_factory=list)
    # The ids of the calls that it makes, and of those that it answers.
    calls: list[str] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    # Whether the API refuses it without the item after it.
    leads: bool = False
    # Whether it starts with a summary that replaces the conversation before it.
    compacts: bool = False

    @property
    def texts(self) -> list[str]:
        return ["".join(self.prose), *self.pieces, *self.documents]

    def add(self, doubt: str, *texts: object) -> None:
        self.doubts.add(doubt)
        self.pieces += strings(*texts)

    def add_document(self, *texts: object) -> None:
        self.doubts.add("documents")
        self.documents += strings(*texts)


@dataclass
class Body(Caveats):
    """One request. `provider` is known only if its shape gives it away."""

    turns: list[Turn] = field(default_factory=list)
    provider: Provider | None = None
    model: str = ""
    # The room for the reply that the request itself asks for.
    reply: int = 0
    # Function definitions, as written; and output schemas.
    tools: list[Json] = field(default_factory=list)
    schemas: list[Any] = field(default_factory=list)
    # Where it starts in its file, and its id in a batch.
    line: int = 1
    id: str = ""
    # Whether it was no JSON, and is one user message.
    is_text: bool = False


# Reads content of any shape into a turn: text, a block or a list of them.
ReadContent = Callable[[Any, Turn], None]
# Reads one kind of block. It is given the reader of whatever is nested in it.
ReadBlock = Callable[[Json, Turn, ReadContent], None]


def strings(*values: object) -> list[str]:
    return [value for value in values if isinstance(value, str) and value]


def fields_of(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def listed(value: object) -> list[Any]:
    """APIs and SDKs take one item in place of a list of one."""
    return value if isinstance(value, list) else [] if value is None else [value]
