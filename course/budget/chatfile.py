"""Reads a conversation as the chat APIs take it, in JSON."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from course.budget.chat import ChatMessage
from course.errors import Message, UserError
from course.text.files import repair

# `[INST] hola` and `{name}` start like JSON, and are ordinary text.
_LOOKS_LIKE_JSON = re.compile(r"""(\[\s*(\{|\]\s*$)|\{\s*["'])""")
# Pasted JSON often comes with a code fence or a comment around it.
_GAP = re.compile(r"(?:\s+|(?:```|//|#)[^\n]*)*+")
_ROLE_KEY = re.compile(r"""["']role["']\s*:""")
_REPLY_KEYS = ("max_completion_tokens", "max_output_tokens", "max_tokens")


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
    if not text:
        raise UserError("context.chat.empty")
    mentions_roles = bool(_ROLE_KEY.search(text))
    # A comment or a fence before JSON that is no chat is part of an ordinary message.
    start = _after_gap(text, 0) if mentions_roles else len(text) - len(text.lstrip())
    if not _LOOKS_LIKE_JSON.match(text, start):
        return Chat([ChatMessage("user", text)], maybe_misread=mentions_roles)
    try:
        return _chat(_json_values(text))
    except json.JSONDecodeError as error:
        raise UserError("context.chat.broken", line=error.lineno, column=error.colno) from error
    except (RecursionError, ValueError) as error:
        raise UserError("context.chat.too_deep") from error


def _json_values(text: str) -> list[Any]:
    decoder, values, position = json.JSONDecoder(strict=False), [], 0
    while (start := _after_gap(text, position)) < len(text):
        value, position = decoder.raw_decode(text, start)
        values.append(value)
    return values


def _after_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _chat(values: list[Any]) -> Chat:
    chat, first = Chat(), values[0]
    if len(values) == 1 and isinstance(first, list):
        values = first
    elif len(values) == 1 and "role" not in first:
        values = _unwrap(first, chat)
    for number, message in enumerate(values, start=1):
        chat.messages.append(_message(message, number, chat))
    if not chat.messages:
        raise UserError("context.chat.empty")
    return chat


def _unwrap(request: dict[str, Any], chat: Chat) -> list[Any]:
    """A request's messages. What else it sends goes to `chat`."""
    messages = request.get("messages", request.get("input"))
    if not isinstance(messages, list):
        raise UserError("context.chat.not_messages")
    chat.reply = next((n for key in _REPLY_KEYS if type(n := request.get(key)) is int and n > 0), 0)
    if system := request.get("system") or request.get("instructions"):
        chat.messages.append(_message({"role": "system", "content": system}, 0, chat))
    if tools := request.get("tools"):
        chat.messages.append(ChatMessage("system", _tool_text(tools, chat)))
    return messages


def _message(message: Any, number: int, chat: Chat) -> ChatMessage:
    fields = message if isinstance(message, dict) else {}
    role, content, calls = fields.get("role"), fields.get("content"), fields.get("tool_calls")
    name = fields.get("name") or ""
    has_content = isinstance(content, str | list) or (content is None and calls)
    if not (role and isinstance(role, str) and isinstance(name, str) and has_content):
        raise UserError("context.chat.bad_message", n=number)
    parts = content if isinstance(content, list) else [content or ""]
    text = "".join(_part_text(part, chat) for part in parts)
    if calls:
        text += _tool_text(calls, chat)
    return ChatMessage(*(repair(each).text for each in (role, text, name)))


def _part_text(part: Any, chat: Chat) -> str:
    text = part.get("text") if isinstance(part, dict) else part
    if isinstance(text, str):
        return text
    if isinstance(part, dict) and str(part.get("type")).startswith("tool_"):
        return _tool_text(part, chat)
    chat.not_text += 1
    return ""


def _tool_text(value: Any, chat: Chat) -> str:
    chat.has_tools = True
    return repair(json.dumps(value, ensure_ascii=False, separators=(",", ":"))).text
