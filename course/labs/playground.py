"""Any text, and its tokens."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, Self, get_args

from course.i18n import language, say, t
from course.keys import Key
from course.labs.blocks import (
    FOR_LARGE_SCREENS,
    Amount,
    Block,
    Chips,
    Figure,
    Figures,
    Span,
    Text,
    chip_line,
)
from course.labs.controls import Control, named, tabs, text_box
from course.labs.examples import ExamplesLab, sample_examples
from course.labs.lab import Fact
from course.labs.splitting import Split, chosen_tokenizer, ratio, split_text, tokenizer_control
from course.labs.tokenizer_names import tokenizer_label
from course.text.display import hex_bytes
from course.text.files import non_ascii_lines, surprises
from course.text.numbers import format_number
from course.tokens.selection import TokenizerChooser

Tab = Literal["chips", "ids", "list"]

_SAMPLES = ("sentence", "translation", "code", "oddities", "paragraph")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


@dataclass(frozen=True, kw_only=True)
class PlaygroundLab(ExamplesLab):
    kind = "playground"
    adjustable = ("preset",)
    showable = ("tokens", "characters", "words", "bytes", "per_token", "details", "list")

    # Empty means the lesson's, or the best on the machine.
    tokenizer: str = ""
    tab: Tab = field(default="chips", metadata={"yaml": "view"})

    @classmethod
    def sample(cls) -> Self:
        presets = sample_examples("playground", *_SAMPLES)
        return cls(text=presets[0].text, presets=presets)

    def all_controls(self, chooser: TokenizerChooser) -> list[Control]:
        views = named("playground.view", get_args(Tab))
        return [
            *self.example_controls(),
            text_box("text", t("playground.text"), takes_file=not self.on_page),
            tabs("tab", t("playground.shown_as"), views, Key.VIEW, place="below"),
            tokenizer_control(),
        ]

    def prepare(self, chooser: TokenizerChooser) -> Split:
        return split_text(chosen_tokenizer(chooser, self.tokenizer, *self.texts), self.text)

    def waiting(self, chooser: TokenizerChooser) -> str:
        return t("playground.splitting", n=len(self.text))

    def facts(self, chooser: TokenizerChooser) -> Mapping[str, Fact]:
        split = self.prepare(chooser)
        for preset in self.presets:
            split.tokenizer.encode(preset.text)  # So that `check --record` notes every preset.
        tokens = len(split.ids)
        spelled = [piece.decode(errors="ignore") for piece in dict.fromkeys(split.pieces)]
        longest = max(spelled, key=len, default="")
        return {
            "typed": self.text,
            "tokens": tokens,
            "characters": len(self.text),
            "words": split.words,
            "bytes": split.size_in_bytes,
            "characters_per_token": ratio(len(self.text), tokens),
            "tokens_per_word": ratio(tokens, split.words),
            "distinct_tokens": len(set(split.ids)),
            "cut_characters": split.cut_characters,
            "longest_token": longest,
            "longest_token_length": len(longest),
            "letters": "".join(filter(str.isalpha, self.text)).lower(),
            "most_letters": max((sum(map(str.isalpha, piece)) for piece in spelled), default=0),
            "preset": self.preset,
            "tokenizer": split.tokenizer.name,
        }

    def blocks(self, split: Split, chooser: TokenizerChooser) -> Iterator[Block]:
        pieces = split.pieces
        if self.tab == "ids":
            written = {token: b"%d" % token for token in set(split.ids)}
            pieces = list(map(written.__getitem__, split.ids))
        line = chip_line(pieces)
        label = tokenizer_label(split.tokenizer.name, self.tokenizer or chooser.wanted)
        yield Chips(
            line,
            title=Span(label, "secondary"),
            listed_ids=split.ids if self.tab == "list" else None,
            describe=partial(_details, split) if self.wants("details") else None,
            follows="text",
            notes=[] if split.ids else [t("playground.empty")],
        )
        for notice in self._notices(split):
            yield Text(Span(notice, "warning"))
        yield Figures([figure for name, figure in _figures(split) if self.wants(name)])
        if self.tab == "chips" and split.ids:
            yield Chips(line, listed_ids=split.ids, name="list", place="below", **FOR_LARGE_SCREENS)

    def _notices(self, split: Split) -> list[str]:
        found = [say(message) for message in surprises(self.text)]
        if self.tab == "chips" and _RIGHT_TO_LEFT.search(non_ascii_lines(self.text)):
            found.append(t("playground.right_to_left"))
        if not split.rejoins:
            found.append(t("playground.altered", name=split.tokenizer.name))
        return found


def _figures(split: Split) -> Iterator[tuple[str, Figure]]:
    values: dict[str, Amount] = {
        "tokens": len(split.ids),
        "characters": len(split.text),
        "words": split.words,
        "bytes": split.size_in_bytes,
        "per_token": ratio(len(split.text), len(split.ids)),
    }
    for name, value in values.items():
        number, unit = format_number(value, language()), t(f"playground.unit.{name}", n=value)
        yield name, Figure(number, unit, "accent" if name == "tokens" else "")


def _details(split: Split, index: int) -> str:
    piece, token = split.pieces[index], split.ids[index]
    return t("playground.details", number=index + 1, id=token, n=len(piece), hex=hex_bytes(piece))
