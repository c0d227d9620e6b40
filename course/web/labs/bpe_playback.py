"""A run of BPE as frames that a page can step through by itself.

While the learner predicts, it has one frame, and nothing in it depends on the merge being asked.
"""

import hashlib
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from course.bpe.trace import OPEN, WALL, Trace
from course.i18n import language, t
from course.labs.actions import Action, View
from course.labs.blocks import Custom
from course.labs.bpe import BpeLab
from course.labs.bpe.narration import made_title, narrate, origin, short_label, value_label
from course.labs.bpe.report import score_line
from course.labs.bpe.run import CHOICES, Rival, Run
from course.text.display import is_whole, piece_label, visible

FIRST = -3
# The text is drawn up to here, which is past the end of every sample. The figures are of all of it.
MOST_BYTES = 4_000
# A longer run is sent in reels of this many steps.
REEL = 250
_RECENT = 10
_LONGEST_CHIP = 60
# A text has the same few pieces over and over.
_label = lru_cache(maxsize=2048)(short_label)
# The moves that the player has buttons of its own for, or makes needless.
_PLAYER_MOVES = ("forward", "back", "jump", "end", "tree")


def run_in(view: View) -> Run | None:
    runs = (
        block.data for block in view.blocks if isinstance(block, Custom) and block.kind == "bpe"
    )
    return next(runs, None)


def is_in_player(action: Action) -> bool:
    return action.name in _PLAYER_MOVES


def positions_in(view: View, action: str) -> dict[str, int]:
    """Where the player's `jump` can go."""
    run = run_in(view) if action == "jump" else None
    return {str(at): at for at in range(FIRST, run.total + 1)} if run else {}


class Playback:
    def __init__(self, lab: BpeLab, run: Run) -> None:
        self.lab, self.run, self.trace = lab, run, run.trace
        self.position = lab.position(run)
        self.is_asking = lab.is_asking(run)
        self.earliest = FIRST if lab.has_stages else 0
        if lab.predict:
            self.first = self.last = self.position
        else:
            start = max(self.position, 0) // REEL * REEL
            self.first, self.last = start or self.earliest, min(start + REEL, run.total)
        # How many merges the page may know of. A frame shows the merge that comes next.
        self.known = max(min(self.last + (not self.is_asking), run.total), 0)
        size = len(self.trace.data)
        self.end = size
        if size > MOST_BYTES:
            self.end = self.trace.span(MOST_BYTES, self.known)[0] or MOST_BYTES

    @cached_property
    def run_key(self) -> str:
        """A digest that changes when the merges do."""
        lab, name = self.lab, self.run.tokenizer and self.run.tokenizer.name
        return _digest(lab.mode, lab.source, lab.split, lab.unit, name)

    @property
    def key(self) -> str:
        """A digest that changes when the frames do."""
        lab = self.lab
        guesses = (lab.clues, self.is_asking, lab.score(), len(lab.guesses)) if lab.predict else ()
        return _digest(self.run_key, language(), self.first, self.last, self.run.total, guesses)

    @cached_property
    def drawn(self) -> Trace:
        """The start of the trace. A seam that closes later than the page may know of stays open."""
        seams = [s if s <= self.known or s == WALL else OPEN for s in self.trace.seams[: self.end]]
        return replace(self.trace, seams=[*seams, WALL])

    def label(self, start: int, end: int) -> str:
        return _label(self.trace.data[start:end], _LONGEST_CHIP)

    @cached_property
    def ids(self) -> dict[int, int | None]:
        """Of each final piece, by where it starts."""
        if self.last < self.run.total or not self.lab.has_stages:
            return {}
        spans = self.drawn.spans(self.run.total, 0, self.end)
        return {start: self.run.token_id(start, end) for start, end in spans}

    def board(self) -> list[list[tuple[str, str, int | None]]]:
        """The text now, chunk by chunk: each piece's label, classes and id. See `bpe.js` too."""
        step, seams = max(self.position, 0), self.drawn.seams
        chunks = self.drawn.spans(OPEN, 0, self.end)
        if self.position == FIRST + 1:
            return [[(piece_label(self.trace.data[a:b]), "whole", None)] for a, b in chunks]
        coming = step + 1 if self.position >= 0 else None

        def piece(start: int, end: int) -> tuple[str, str, int | None]:
            born = self.drawn.born(start, end)
            classes = [
                f"c{(born - 1) % 5}" if born else "raw",
                "" if is_whole(self.trace.data[start:end]) else "hex",
                "joins-left" if seams[start] == coming else "",
                "joins-right" if seams[end] == coming else "",
            ]
            token = self.ids.get(start) if self.position == self.run.total else None
            return self.label(start, end), " ".join(filter(None, classes)), token

        return [[piece(*span) for span in self.drawn.spans(step, *chunk)] for chunk in chunks]

    @cached_property
    def characters(self) -> dict[int, tuple[int, str]]:
        """Where each character of several bytes ends, and its label, by where it starts."""
        found, at = {}, 0
        for character in self.trace.data[: self.end].decode(errors="ignore"):
            start, at = at, at + len(character.encode())
            if at - start > 1:
                found[start] = at, piece_label(character.encode())
        return found

    @property
    def score(self) -> str:
        return score_line(self.lab)

    @property
    def text(self) -> str:
        return visible(self.lab.source[:MOST_BYTES], lines=True)

    def frame(self, position: int) -> dict[str, Any]:
        run, step, counts = self.run, max(position, 0), self.trace.token_counts
        lab = self.lab if position == self.position else self.lab.at(position, run)
        return {
            "say": narrate(lab, run),
            "step": t("weblab.bpe.step", step=step, total=run.total),
            "tokens": t("bpe.panel.tokens", before=counts[0], n=counts[step]),
            "left": round(counts[step] / counts[0], 3),
            "made": made_title(run, step),
            "pairs": [] if self.is_asking else self._pairs(position),
        }

    def _pairs(self, step: int) -> list[dict[str, Any]]:
        run, guess = self.run, self.lab.guess()
        if not 0 <= step < run.total or run.is_lookup(step):
            return []
        rivals = run.rivals(step)
        rivals = [r for r in rivals if r in run.choices(step)] if guess else rivals[:CHOICES]
        most = max(rival.value or 1 for rival in rivals)
        verdict = "" if not guess else "✓" if guess.right else "✗"
        return [
            {
                "pair": self.pair(rival),
                "value": value_label(rival, run),
                "share": round((rival.value or 0) / most, 3),
                "mark": verdict if guess and guess.choice == rival else "",
            }
            for rival in rivals
        ]

    @staticmethod
    def pair(rival: Rival) -> list[str]:
        return [short_label(piece, 9) for piece in rival.pair]

    def clue(self, rival: Rival) -> str:
        return value_label(rival, self.run) if self.lab.clues else ""

    def made(self, step: int) -> tuple[str, str]:
        """The token that merge number `step` made, and what to call that merge."""
        return short_label(self.run.merge(step - 1).token), origin(self.run, step)

    def recent(self) -> list[tuple[int, str]]:
        steps = range(self.position, max(self.position - _RECENT, 0), -1)
        return [(step, self.made(step)[0]) for step in steps]

    def as_data(self) -> dict[str, Any]:
        """For `bpe.js`. `labels` has every piece that there ever is, under "START END"."""
        labels, cut, pending = {}, [], self.drawn.spans(self.known, 0, self.end)
        while pending:
            start, end = pending.pop()
            labels[f"{start} {end}"] = self.label(start, end)
            if not is_whole(self.trace.data[start:end]):
                cut.append(f"{start} {end}")
            pending += self.drawn.parts(start, end)[1]
        short, chunks = {OPEN: -1, WALL: -2}, self.drawn.spans(OPEN, 0, self.end)
        return {
            "run": self.run_key,
            "total": self.run.total,
            "first": self.first,
            "earliest": self.earliest,
            "predicts": self.lab.predict,
            "frames": [self.frame(position) for position in range(self.first, self.last + 1)],
            "text": self.text,
            "chunks": [piece_label(self.trace.data[a:b]) for a, b in chunks],
            "seams": [short.get(seam, seam) for seam in self.drawn.seams],
            "labels": labels,
            "cut": cut,
            "characters": self.characters,
            "ids": self.ids,
            "made": [self.made(step) for step in range(1, self.known + 1)],
        }


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]
