"""A conversation as its messages' text alone. `bodies` reads and counts all of a request."""

from dataclasses import dataclass, field

from course.budget.bodies.reading import read_bodies
from course.budget.bodies.values import compact
from course.budget.chat import ChatMessage
from course.errors import Message, UserError
from course.text.files import repair


@dataclass
class Chat:
    messages: list[ChatMessage] = field(default_factory=list)
    # The room for the reply that the request itself asks for.
    reply: int = 0
    has_tools: bool = False
    not_text: int = 0
    # Plain text with messages somewhere inside it, such as a piece of a program.
    maybe_misread: bool = False

    @property
    def is_estimate(self) -> bool:
        return self.has_tools or self.not_text > 0

    @property
    def notices(self) -> list[Message]:
        due = {"tools": self.has_tools, "not_text": self.not_text, "as_text": self.maybe_misread}
        return [Message(f"context.chat.{key}", n=self.not_text) for key in due if due[key]]


def read_chat(text: str) -> Chat:
    """A list of messages, a request that holds one, or a message a line. Else, one user message."""
    body, *others = read_bodies(text)
    if others:
        raise UserError("requests.several")
    said = [(turn.role, "".join(turn.texts), turn.name) for turn in body.turns]
    if definitions := [*body.tools, *body.schemas]:
        said.insert(int(body.turns[0].kind == "system"), ("system", compact(definitions), ""))
    return Chat(
        [ChatMessage(*(repair(each).text for each in fields)) for fields in said],
        reply=body.reply,
        has_tools=bool(definitions) or any("calls" in turn.doubts for turn in body.turns),
        not_text=len(body.left_out) + sum(len(t.images) + len(t.left_out) for t in body.turns),
        maybe_misread="as_text" in body.doubts,
    )
