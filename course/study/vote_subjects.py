"""What a room can vote on. Each subject is plain data, so that a vote outlasts a restart."""

from dataclasses import dataclass, field, replace
from decimal import Decimal

from course.content.course import Course, Link
from course.content.identifiers import topic_of
from course.content.prose import Block, Prose, Run, chips_run
from course.content.questions import Kind
from course.errors import UserError
from course.i18n import language, speaking, t
from course.labs.bpe.lab import BpeLab
from course.quiz.drawn import Drawn, Option
from course.quiz.variants import draw
from course.study.slide_deck import PageSlide
from course.text.display import visible
from course.tokens.selection import TokenizerChooser

# More than this cannot be read from the back of a room, let alone counted.
_MOST_BYTES = 120


@dataclass(frozen=True)
class Posed:
    """A subject in words. `language` may not be the reader's: see `CourseQuestion.posed`."""

    title: str
    drawn: Drawn
    language: str
    # What comes before the question, and what follows its answer.
    lead: Prose = field(default_factory=Prose)
    after: Prose = field(default_factory=Prose)


@dataclass(frozen=True)
class CourseQuestion:
    """A quiz's question, or the guess on a lesson's page."""

    key: str
    is_guess: bool
    seed: int
    language: str

    def posed(self, course: Course) -> Posed:
        """In the reader's language, unless that asks about other samples than the room has."""
        with speaking(self.language):
            original = self._worded(course)
        if language() == self.language:
            return original
        own = self._worded(course)
        return own if _substance(own) == _substance(original) else original

    def _worded(self, course: Course) -> Posed:
        if not self.is_guess:
            return Posed(
                course.title(topic_of(self.key)), draw(course, self.key, self.seed), language()
            )
        course.require_page(*self.key.split("/", 1))
        slide = PageSlide(course, self.key, self.seed)
        if (drawn := slide.drawn) is None:
            raise UserError("quiz.no_question", key=self.key)
        return Posed(slide.page.title or slide.title, drawn, language(), slide.text, slide.reveal)


def _substance(posed: Posed) -> object:
    """All of a question that a translation must leave alone for votes on both to add up."""
    drawn = posed.drawn
    texts = [posed.lead, drawn.ask, *(option.text for option in drawn.options)]
    lines = [
        line
        for text in texts
        for block in text.blocks
        for line in (block.runs, *(cell for row in block.rows for cell in row))
    ]
    samples = [run.text for line in lines for run in line if run.style in ("chips", "code")]
    return drawn.answer_key, drawn.subject, dict(drawn.values), sorted(samples)


@dataclass(frozen=True)
class Candidate:
    # Bytes, in hex.
    left: str
    right: str
    # Its count in training, or its rank, if it has one, in encoding.
    value: int | None


@dataclass(frozen=True)
class NextMerge:
    """One step of the BPE studio."""

    is_training: bool
    # The pieces of each chunk, in hex.
    chunks: tuple[tuple[str, ...], ...]
    is_cut_short: bool
    candidates: tuple[Candidate, ...]
    best: int | None
    clues: bool

    @classmethod
    def of(cls, lab: BpeLab, chooser: TokenizerChooser) -> "NextMerge":
        """`lab` is as `asking_next_merge` gave it."""
        run = lab.run(chooser)
        end = len(run.trace.data)
        is_cut_short = end > _MOST_BYTES
        if is_cut_short:
            end = run.trace.span(_MOST_BYTES, lab.step)[0]
        chunks = ([piece.hex() for piece in chunk] for chunk in run.trace.chunks(lab.step, end))
        return cls(
            run.is_training,
            tuple(map(tuple, chunks)),
            is_cut_short,
            tuple(
                Candidate(c.pair[0].hex(), c.pair[1].hex(), c.value) for c in run.choices(lab.step)
            ),
            run.merge(lab.step).value,
            # Nobody can count the pairs of a text that is not all there.
            lab.clues or (is_cut_short and run.is_training),
        )

    def posed(self, course: Course) -> Posed:
        mode = "train" if self.is_training else "encode"
        chips = (chips_run(list(map(bytes.fromhex, chunk))) for chunk in self.chunks)
        runs = [run for chunk in chips for run in (Run(" ┃ "), chunk)][1:]
        ask = Prose.of(t(f"bpe.ask.{mode}{'_clues' if self.clues else ''}"))
        ask += Prose.of(*runs, " …" if self.is_cut_short else "")
        options = tuple(self._option(n, each, mode) for n, each in enumerate(self.candidates))
        return Posed(t("lab.name.bpe"), _drawn("merge", ask, options), language())

    def _option(self, place: int, pair: Candidate, mode: str) -> Option:
        right = pair.value == self.best
        left_chip, right_chip = (chips_run([bytes.fromhex(p)]) for p in (pair.left, pair.right))
        if pair.value is None:
            clue, why = t("bpe.value.none"), t("vote.never_learned")
        else:
            clue = t(f"bpe.value.{'count' if self.is_training else 'rank'}", n=pair.value)
            verdict = "right" if right else "wrong"
            why = t(f"quiz.merge.{mode}_{verdict}", score=pair.value, best=self.best)
        text = Prose.of(left_chip, "\u00a0+\u00a0", right_chip, f"  {clue}" if self.clues else "")
        return Option(str(place), text, right, Prose.of(why))


def asking_next_merge(lab: BpeLab, chooser: TokenizerChooser) -> BpeLab | None:
    """The lab at the first merge that it has not shown, and that has a rival. None at the end."""
    run = lab.run(chooser)
    is_unseen = lab.position(run) < 0 or lab.is_asking(run)
    steps = range(max(lab.position(run), 0) + (not is_unseen), run.total)
    step = next((step for step in steps if len(run.choices(step)) > 1), None)
    return None if step is None else replace(lab.at(step, run), predict=True, watch=0)


@dataclass(frozen=True)
class TokenCount:
    """How many tokens a sentence of the game has."""

    sentence: int
    text: str
    # In hex.
    pieces: tuple[str, ...]
    tokenizer: str

    def posed(self, course: Course) -> Posed:
        count = len(self.pieces)
        ask = Prose.of(t("game.ask", tokenizer=self.tokenizer))
        ask += Prose((Block("quote", (Run(visible(self.text)),)),))
        chips = Prose.of(chips_run(list(map(bytes.fromhex, self.pieces))))
        key = Option("r1", Prose.of(str(count)), True, chips, number=Decimal(count))
        return Posed(t("game.title"), _drawn("number", ask, (key,)), language())


Subject = CourseQuestion | NextMerge | TokenCount


def _drawn(kind: Kind, ask: Prose, options: tuple[Option, ...]) -> Drawn:
    return Drawn(
        key="",
        kind=kind,
        seed=0,
        values={},
        ask=ask,
        options=options,
        why=Prose(),
        hint=Prose(),
        link=Link("", ""),
        varies=False,
    )
