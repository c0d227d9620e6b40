"""Anthropic's Messages, after the request types of its Python SDK."""

from collections.abc import Iterator

from course.budget.bodies.media import add_file, image
from course.budget.bodies.parts import Body, Json, ReadBlock, ReadContent, Turn, fields_of
from course.budget.bodies.values import as_text, without_bookkeeping

# What `read_fields` reads, and settings that send no text to the model.
FIELDS = """output_config output_format anthropic_version anthropic_beta betas cache_control
    inference_geo speed stop_sequences thinking"""


def read_fields(request: Json, body: Body) -> None:
    form = fields_of(request.get("output_config")).get("format") or request.get("output_format")
    if form:
        body.schemas.append(fields_of(form).get("schema", form))
    if form or "anthropic_version" in request or any("input_schema" in tool for tool in body.tools):
        body.provider = "anthropic"
    if fields_of(request.get("thinking")).get("type") in ("enabled", "adaptive"):
        body.leave_out("thinking_prompt", "thinking")


def drop_compacted(body: Body) -> None:
    """The API reads the system prompt, and then from the last compaction block on."""
    if starts := [position for position, turn in enumerate(body.turns) if turn.compacts]:
        before, after = body.turns[: starts[-1]], body.turns[starts[-1] :]
        body.turns = [*(turn for turn in before if turn.kind == "system"), *after]


def _compaction(block: Json, turn: Turn, read: ReadContent) -> None:
    # One with no summary failed, and replaces nothing.
    if block.get("content"):
        vars(turn).update(vars(Turn(turn.role, turn.kind, turn.name, compacts=True)))
        turn.add("compaction", as_text(block["content"], turn, read))


def _image(block: Json, turn: Turn, read: ReadContent) -> None:
    # An MCP server's picture has its data in the block itself.
    turn.images.append(image("anthropic", fields_of(block.get("source", block)).get("data")))


def _document(block: Json, turn: Turn, read: ReadContent) -> None:
    source = fields_of(block.get("source"))
    turn.add_document(block.get("title"), block.get("context"))
    if source.get("type") == "text":
        turn.add_document(source.get("data"))
    elif source.get("type") == "content":
        turn.add_document(*_nested_text(source.get("content"), turn, read))
    else:
        add_file(turn, source.get("data"), block.get("title") or "document")


def _search_result(block: Json, turn: Turn, read: ReadContent) -> None:
    turn.add_document(block.get("title"), block.get("source"), block.get("url"))
    turn.add_document(*_nested_text(block.get("content"), turn, read))
    if block.get("encrypted_content"):
        turn.leave_out("encrypted", block["type"])


def _nested_text(content: object, turn: Turn, read: ReadContent) -> Iterator[str]:
    """Its pictures and files go to `turn`, but its text is kept apart from the message's own."""
    start = len(turn.prose)
    read(content, turn)
    yield from turn.prose[start:]
    del turn.prose[start:]


def _thinking(block: Json, turn: Turn, read: ReadContent) -> None:
    if block.get("thinking"):
        turn.add("thinking", block["thinking"])
    else:
        turn.leave_out("encrypted", block["type"])


def _call(block: Json, turn: Turn, read: ReadContent) -> None:
    turn.calls.append(str(block.get("id")))
    turn.add("calls", block.get("name"), as_text(block.get("input", {}), turn, read))


def _result(block: Json, turn: Turn, read: ReadContent) -> None:
    turn.add("calls", *_nested_text(block.get("content"), turn, read))
    # A server tool's result comes in the same message as its call.
    if (call := str(block.get("tool_use_id"))) not in turn.calls:
        turn.answers.append(call)


def _run_result(block: Json, turn: Turn, read: ReadContent) -> None:
    turn.add("calls", as_text(without_bookkeeping(block), turn, read))


_SERVER_TOOLS = ("web_search", "web_fetch", "tool_search", "mcp")
_RUNNERS = ("code_execution", "bash_code_execution", "text_editor_code_execution")
BLOCKS: dict[str, ReadBlock] = {
    "compaction": _compaction,
    "image": _image,
    "document": _document,
    **dict.fromkeys(("search_result", "web_search_result", "web_fetch_result"), _search_result),
    **dict.fromkeys(("thinking", "redacted_thinking"), _thinking),
    **dict.fromkeys(("tool_use", "server_tool_use", "mcp_tool_use"), _call),
    "tool_result": _result,
    **{f"{tool}_tool_result": _result for tool in (*_SERVER_TOOLS, *_RUNNERS)},
    **{f"{tool}_result": _run_result for tool in (*_RUNNERS, "text_editor_code_execution_view")},
}
