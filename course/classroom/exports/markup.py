"""Prose as HTML on one line, which is how every format carries text."""

import re
from html import escape, unescape
from itertools import groupby

from course.content.prose import Block, Line, Prose, Run
from course.text.display import piece_label

_TAGS = {"strong": "strong", "em": "em", "code": "code"}
_CHIP = '<code style="border:1px solid;padding:0 3px">{}</code>'
# Moodle trims text and browsers collapse spaces, so " casa" and "casa" would look the same.
_FRAGILE_SPACES = re.compile(r"^ +| +$| {2,}", re.MULTILINE)
# What XML forbids.
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# What Moodle's emoticon filter turns into pictures by default, wherever it stands in a text.
_EMOTICONS = re.compile(
    r"\((?:n|y|h|heart|grr|martin| )\)|:-[()DPpIX/]|:o?\)|:\(|[;B^8]-\)|[V8|]-\.|8-[o\[]"
    r"|P-\||xx-P|\}-\]"
)


def html_of(prose: Prose) -> str:
    if [block.kind for block in prose.blocks] == ["paragraph"]:
        return _line(prose.blocks[0].runs)
    parts = []
    for kind, blocks in groupby(prose.blocks, lambda block: block.kind):
        if kind == "item":  # Their markers already say how they are numbered and nested.
            lines = (item.marker.replace(" ", "\u00a0") + _line(item.runs) for item in blocks)
            parts.append(f"<p>{'<br>'.join(lines)}</p>")
        else:
            parts += map(_block, blocks)
    return "".join(parts)


def without_emoticons(html: str) -> str:
    """A tag before its last character hides `(n)` from Moodle's filter, and shows as nothing."""
    return _EMOTICONS.sub(lambda found: f"{found[0][:-1]}<span>{found[0][-1]}</span>", html)


def text_of_html(html: str) -> str:
    """The words of what `html_of` wrote, for a place that takes no HTML."""
    return unescape(re.sub("<[^>]*>", "", html.replace("<br>", " ")))


def valid_xml(root: str) -> str:
    return _NOT_XML.sub("\ufffd", f'<?xml version="1.0" encoding="UTF-8"?>\n{root}\n')


def _block(block: Block) -> str:
    if block.kind == "table":
        rows = (
            "".join(f"<{tag}>{_line(cell)}</{tag}>" for cell in row)
            for index, row in enumerate(block.rows)
            for tag in ["td" if index else "th"]
        )
        return f'<table border="1" cellpadding="4"><tr>{"</tr><tr>".join(rows)}</tr></table>'
    if block.kind == "code":
        code = "".join(_chips(run) if run.pieces else _escaped(run.text) for run in block.runs)
        return f"<pre>{code}</pre>"
    tag = {"heading": "h4", "quote": "blockquote"}.get(block.kind, "p")
    return f"<{tag}>{_line(block.runs)}</{tag}>"


def _line(runs: Line) -> str:
    return "".join(_run(run) for run in runs if run.text)


def _run(run: Run) -> str:
    if run.pieces:
        return _chips(run)
    text = run.text
    if run.style in ("value", "code"):
        text = _FRAGILE_SPACES.sub(lambda spaces: "␣" * len(spaces[0]), text)
    tag = _TAGS.get(run.style)
    return f"<{tag}>{_escaped(text)}</{tag}>" if tag else _escaped(text)


def _chips(run: Run) -> str:
    return " ".join(_CHIP.format(_escaped(piece_label(piece))) for piece in run.pieces)


def _escaped(text: str) -> str:
    text = _NOT_XML.sub(lambda found: f"‹U+{ord(found[0]):X}›", text)
    return escape(text, quote=False).replace("\n", "<br>")
