"""Chat messages, and the tokens that the chat format adds to them.

The figures are OpenAI's published estimate (openai-cookbook, "How to count tokens with tiktoken").
"""

from dataclasses import dataclass

from course.tokens.protocol import Tokenizer

PER_MESSAGE = 3
PER_NAME = 1
PER_REPLY = 3
# For a message given only by its size: its role is taken to be one token.
USUAL_OVERHEAD = PER_MESSAGE + 1


@dataclass(frozen=True)
class ChatMessage:
    role: str
    content: str
    name: str = ""


def overhead(message: ChatMessage, tokenizer: Tokenizer) -> int:
    """What a message takes besides its content."""
    named = PER_NAME + len(tokenizer.encode(message.name)) if message.name else 0
    return PER_MESSAGE + len(tokenizer.encode(message.role)) + named
