"""OpenAI's Chat Completions and Responses, after the request types of its Python SDK."""

from typing import Any

from course.budget.bodies.media import add_file, image
from course.budget.bodies.parts import Body, Json, ReadBlock, ReadContent, Turn, fields_of, listed
from course.budget.bodies.values import as_text, without_bookkeeping

# What `read_fields` reads, and settings that send no text to the model.
FIELDS = """tools functions response_format text previous_response_id conversation prompt
    audio background function_call include logit_bias metadata modalities moderation
    prompt_cache_key prompt_cache_options prompt_cache_retention reasoning reasoning_effort
    safety_identifier service_tier stop stream_options tool_choice truncation user verbosity
    context_management encoding_format"""
MESSAGE_FIELDS = """tool_calls function_call tool_call_id refusal reasoning_content reasoning
    type id status phase annotations"""


def read_fields(request: Json, body: Body) -> None:
    """What a request sends besides its messages. Anthropic's tools are listed in the same way."""
    for tool in (*listed(request.get("tools")), *listed(request.get("functions"))):
        _add_tool(tool, body)
    for form in (request.get("response_format"), fields_of(request.get("text")).get("format")):
        if schema := without_bookkeeping(fields_of(fields_of(form).get("json_schema", form))):
            body.schemas.append(schema)
    for name in ("previous_response_id", "conversation", "prompt"):
        if request.get(name):
            body.leave_out("stored", name)


def read_message_fields(message: Json, turn: Turn, read: ReadContent) -> None:
    for call in (*listed(message.get("tool_calls")), *listed(message.get("function_call"))):
        outer = fields_of(call)
        inner = fields_of(outer.get("function") or outer.get("custom") or outer)
        _call({**inner, "call_id": outer.get("id")}, turn, read)
    if turn.kind == "tool":
        turn.answers.append(str(message.get("tool_call_id")))
        turn.doubts.add("calls")
    read(message.get("refusal"), turn)
    # Servers that copy this API, such as DeepSeek's, send thinking back in these.
    if thought := message.get("reasoning_content") or message.get("reasoning"):
        turn.add("thinking", as_text(thought, turn, read))


def read_item(item: Json, read: ReadContent) -> Turn:
    """An item of a Responses `input` that is not a message."""
    kind = str(item.get("type"))
    turn = Turn("tool", "tool") if kind.endswith("_output") else Turn("assistant", "assistant")
    if turn.kind == "tool":
        turn.answers.append(str(item.get("call_id", item.get("id"))))
        turn.doubts.add("calls")
        read(item.get("output", without_bookkeeping(item)), turn)
    elif kind == "image_generation_call":
        turn.images.append(image("openai", item.get("result")))
    elif kind.endswith("_call") or kind.startswith("mcp_"):
        _call(item, turn, read)
    elif kind == "reasoning":
        turn.leads = True
        thoughts = (*listed(item.get("summary")), *listed(item.get("content")))
        turn.add("thinking", *(fields_of(thought).get("text") for thought in thoughts))
        turn.leave_out("encrypted" if item.get("encrypted_content") else "stored", kind)
    else:
        why = {"item_reference": "stored", "compaction": "encrypted"}.get(kind, "unknown")
        turn.leave_out(why, kind)
    return turn


def _add_tool(tool: Any, body: Body) -> None:
    outer = fields_of(tool)
    inner = fields_of(outer.get("function") or outer.get("custom") or outer)
    kind = outer.get("type") or "function"
    if kind == "namespace":
        body.tools.append({name: inner.get(name) for name in ("name", "description")})
        for member in listed(inner.get("tools")):
            _add_tool(member, body)
    elif kind not in ("function", "custom") or not inner.get("name"):
        body.leave_out("built_in", inner.get("name") or kind)
    elif inner.get("defer_loading"):
        body.leave_out("deferred", inner["name"])
    else:
        body.tools.append(without_bookkeeping(inner))


def _call(call: Json, turn: Turn, read: ReadContent) -> None:
    turn.calls.append(str(call.get("call_id", call.get("id"))))
    turn.add("calls", *(as_text(each, turn, read) for each in without_bookkeeping(call).values()))


def _text(block: Json, turn: Turn, read: ReadContent) -> None:
    read(block.get("text", block.get("refusal")), turn)


def _image(block: Json, turn: Turn, read: ReadContent) -> None:
    address = block.get("image_url")
    nested = fields_of(address)
    detail = nested.get("detail", block.get("detail"))
    turn.images.append(image("openai", nested.get("url", address), detail))


def _file(block: Json, turn: Turn, read: ReadContent) -> None:
    file = fields_of(block.get("file", block))
    add_file(turn, file.get("file_data"), file.get("filename") or block["type"])


def _sound(block: Json, turn: Turn, read: ReadContent) -> None:
    turn.leave_out("media", block["type"])


BLOCKS: dict[str, ReadBlock] = {
    **dict.fromkeys(("text", "input_text", "output_text", "refusal"), _text),
    **dict.fromkeys(("image_url", "input_image", "computer_screenshot"), _image),
    **dict.fromkeys(("file", "input_file"), _file),
    **dict.fromkeys(("input_audio", "audio"), _sound),
}
