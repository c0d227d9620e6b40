"""JSON values as the model reads them."""

import json
from typing import Any

from course.budget.bodies.media import image
from course.budget.bodies.parts import Json, ReadContent, Turn

_IMAGE_TYPES = ("image", "image_url", "input_image", "computer_screenshot")
_BOOKKEEPING = ("type", "id", "call_id", "tool_use_id", "status", "cache_control", "caller")


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def as_text(value: Any, turn: Turn, read: ReadContent) -> str:
    """Arguments or a result, with no quotes or escapes. Its pictures go to `turn` instead."""
    if isinstance(value, list):
        return ", ".join(as_text(each, turn, read) for each in value)
    if isinstance(value, dict):
        if _is_media(value):
            read(value, turn)
            return ""
        return "\n".join(f"{key}: {as_text(each, turn, read)}" for key, each in value.items())
    if isinstance(value, str) and value.startswith("data:image/"):
        turn.images.append(image("openai", value))
        return ""
    return value if isinstance(value, str) else compact(value)


def without_bookkeeping(block: Json) -> dict[str, Any]:
    return {key: each for key, each in block.items() if key not in _BOOKKEEPING and each}


def _is_media(value: Json) -> bool:
    holds_one = value.keys() & {"source", "data", "image_url", "file_id"}
    inline = isinstance(value.get("inlineData", value.get("inline_data")), dict)
    return inline or (value.get("type") in _IMAGE_TYPES and bool(holds_one))
