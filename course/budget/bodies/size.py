"""How many tokens a request takes, what that leaves out, and why it may not be exact."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from course.budget.bodies.image_tokens import image_rule
from course.budget.bodies.parts import Body, Caveats, Image, LeftOut, Turn
from course.budget.bodies.tool_tokens import openai_tool_tokens
from course.budget.bodies.values import compact
from course.budget.chat import PER_MESSAGE, PER_NAME, PER_REPLY
from course.budget.context import Item, Request
from course.errors import Message
from course.text.files import repair
from course.tokens.protocol import Tokenizer

# What these say is worth a notice, but the count stays what the provider will count.
_STILL_EXACT = {"as_text", "base64"}


@dataclass(frozen=True)
class Size:
    """`turns` has one turn for each item of `request`."""

    request: Request
    turns: Sequence[Turn]
    left_out: Counter[LeftOut]
    notes: Sequence[Message]
    is_estimate: bool


def left_out_notices(left_out: Counter[LeftOut]) -> list[Message]:
    return [left_out_notice(part, times) for part, times in left_out.items()]


def left_out_notice(part: LeftOut, times: int) -> Message:
    what = repair(part.what).text + (f" ×{times}" if times > 1 else "")
    return Message("requests.left_out", what=what, why=Message(f"requests.why.{part.why}"))


def measure(body: Body, tokenizer: Tokenizer, model: str = "") -> Size:
    """`model` is the one that it will be sent to, if that is known."""
    found, image_rules = Caveats(), set[str]()

    def count(*texts: str) -> int:
        # JSON can spell half a character, which no tokenizer takes.
        return sum(len(tokenizer.encode(repair(text).text)) for text in texts if text)

    def image_tokens(image: Image) -> int:
        rule = image_rule(model, image)
        if rule and (tokens := rule.tokens(image.size, image.detail)):
            image_rules.add(rule.published_for)
            return tokens
        found.leave_out("image_size" if rule else "image_rule", "image")
        return 0

    def item(turn: Turn, tied: bool) -> Item:
        documents, images = count(*turn.documents), sum(map(image_tokens, turn.images))
        tokens = count("".join(turn.prose), *turn.pieces) + documents + images
        overhead = PER_MESSAGE + count(turn.role, turn.name) + (PER_NAME if turn.name else 0)
        return Item(turn.kind, tokens, overhead, tied, documents, images)

    definitions: dict[str, int] = {}
    is_claude = "claude" in model.lower() or body.provider == "anthropic"
    if body.tools and (is_claude or body.provider == "google"):
        found.doubts.add("tools_as_json")
        definitions["tools"] = count(*map(compact, body.tools))
    elif body.tools:
        found.doubts.add("tools_formula")
        older = tokenizer.name == "cl100k_base"
        definitions["tools"] = openai_tool_tokens(body.tools, count, older=older)
    if body.schemas:
        found.doubts.add("schema")
        definitions["schema"] = count(*map(compact, body.schemas))
    for name in definitions if is_claude else ():
        found.leave_out("tool_prompt" if name == "tools" else "schema_prompt", name)
    items = [Item("tools", tokens) for tokens in definitions.values()]
    items += map(item, body.turns, _ties(body.turns))
    turns = [*(Turn(name, "tools") for name in definitions), *body.turns]

    left_out = Counter(part for each in (body, *body.turns, found) for part in each.left_out)
    doubts = {doubt for each in (body, *body.turns, found) for doubt in each.doubts}
    notes = [Message(f"requests.note.{doubt}") for doubt in sorted(doubts)]
    notes += [Message("requests.note.images", rule=rule) for rule in sorted(image_rules)]
    inexact = bool(left_out or image_rules or doubts - _STILL_EXACT)
    request = Request(items=items, priming=PER_REPLY, reply=body.reply)
    return Size(request, turns, left_out, notes, inexact)


def _ties(turns: Sequence[Turn]) -> list[bool]:
    """For each turn, whether a cut just before it would part a result from its call."""
    made: dict[str, int] = {}
    # Each span adds one where it starts and takes one away after it, so that this stays linear.
    steps = [0] * (len(turns) + 1)
    for position, turn in enumerate(turns):
        starts = [made.get(call, position - 1) for call in turn.answers]
        starts += [position - 1] if position and turns[position - 1].leads else []
        if starts:
            steps[min(starts) + 1] += 1
            steps[position + 1] -= 1
        made |= dict.fromkeys(turn.calls, position)
    return [depth > 0 for depth in accumulate(steps[:-1])]
