"""What is happening and why, in a sentence or two. The studio and plain mode say the same."""

from collections.abc import Iterator

from course.bpe.board import Pair
from course.bpe.train import Training
from course.i18n import t
from course.labs.bpe.run import Rival, Run
from course.labs.bpe.state import BpeState, Guess
from course.text.display import hex_bytes, piece_label

_LONGEST_LABEL = 14
Span = tuple[int, int]
_DEEPEST = 16
_MOST_LINES = 200


def short_label(piece: bytes, most: int = _LONGEST_LABEL) -> str:
    """A piece's label, without its middle if it has more than `most` characters."""
    ends = piece if len(piece) <= 16 * most else piece[: 8 * most] + piece[-8 * most :]
    label = piece_label(ends)
    head = most // 2
    return label if len(label) <= most else f"{label[:head]}…{label[head + 1 - most :]}"


def quoted(piece: bytes, most: int = _LONGEST_LABEL) -> str:
    """In brackets, or a token such as `the` would read as a word of the sentence."""
    return f"[{short_label(piece, most)}]"


def pair_label(pair: Pair, most: int = _LONGEST_LABEL) -> str:
    return " + ".join(quoted(piece, most) for piece in pair)


def value_label(rival: Rival, run: Run) -> str:
    if rival.value is None:
        return t("bpe.value.none")
    return t("bpe.value.count" if run.is_training else "bpe.value.rank", n=rival.value)


def made_title(run: Run, step: int) -> str:
    """Over the tokens that the merges have made so far."""
    if run.is_training:
        return t("bpe.panel.vocabulary", n=run.vocabulary_size(0), learned=step)
    return t("bpe.panel.applied")


def narrate(lab: BpeState, run: Run) -> str:
    position = lab.position(run)
    if not run.trace.data:
        return t("bpe.say.empty")
    if position < 0:
        return _stage(lab, run)
    if position == run.total:
        return ending(run)
    if lab.is_asking(run):
        return t(f"bpe.ask.{lab.mode}{'_clues' if lab.clues else ''}")
    guess = lab.guess()
    return _verdict(guess, guess.choice, run) if guess and guess.choice else reason(run, position)


def _stage(lab: BpeState, run: Run) -> str:
    if lab.stage == "text":
        return t(f"bpe.say.text_{lab.mode}")
    if lab.stage == "chunks":
        how = lab.split if run.is_training and lab.split in ("words", "none") else "pattern"
        return t(f"bpe.say.chunks_{how}", n=run.chunk_count)
    unit = "chars" if run.is_training and lab.unit == "chars" else "bytes"
    key = "bytes_wide" if unit == "bytes" and not run.is_ascii else unit
    return t(f"bpe.say.{key}", n=run.trace.token_counts[0])


def is_tie(run: Run, step: int) -> bool:
    return any(rival.value == run.merge(step).value for rival in run.losers(step, 1))


def reason(run: Run, step: int) -> str:
    """Why the merge that follows `step` is the one."""
    winner = run.merge(step)
    values = {"pair": pair_label(winner.pair, 10), "token": quoted(winner.token)}
    if run.is_lookup(step):
        return t("bpe.why.lookup", token=values["token"])
    tie = "_tie" if is_tie(run, step) else ""
    if not run.is_training:
        return t(f"bpe.why.rank{tie}", n=winner.value, **values)
    said = t(f"bpe.why.count{tie}", n=winner.value, **values)
    if run.joins(step) != winner.value:
        said += " " + t("bpe.why.overlap", n=run.joins(step))
    return said


def _verdict(guess: Guess, choice: Rival, run: Run) -> str:
    winner, measure = run.merge(guess.step), "count" if run.is_training else "rank"
    if choice == winner:
        return f"{t('bpe.verdict.right')} {reason(run, guess.step)}"
    kind = "tied" if guess.right else "wrong"
    return t(
        "bpe.verdict.rankless" if choice.value is None else f"bpe.verdict.{kind}_{measure}",
        yours=pair_label(choice.pair, 8),
        value=choice.value,
        pair=pair_label(winner.pair, 8),
        n=winner.value,
    )


def ending(run: Run) -> str:
    """Why it stopped, and what came of it."""
    counts = run.trace.token_counts
    if isinstance(run.result, Training) and not run.total and run.stopped != "limit":
        return t("bpe.stop.too_short")
    outcome = t("bpe.stop.outcome", before=counts[0], n=counts[-1])
    return f"{t(f'bpe.stop.{run.stopped}', n=run.total)} {outcome}"


def origin(run: Run, step: int) -> str:
    """Names the merge that made a piece at `step`."""
    if run.is_training:
        return t("bpe.tree.merge", n=step)
    if run.is_lookup(step - 1):
        return t("bpe.tree.lookup")
    return t("bpe.value.rank", n=run.merge(step - 1).value)


def outline(run: Run, span: Span) -> Iterator[tuple[int, bytes, str]]:
    """Each piece of the tree with its depth and a note. A repeated branch is opened once."""
    pending, opened = [(0, span)], set()
    for _ in range(_MOST_LINES):
        if not pending:
            return
        depth, (start, end) = pending.pop()
        piece = run.trace.data[start:end]
        step, parts = run.trace.parts(start, end)
        note = origin(run, step) if step else hex_bytes(piece)
        if parts and (piece in opened or depth == _DEEPEST):
            note += " …"
        else:
            opened.add(piece)
            pending += [(depth + 1, part) for part in reversed(parts)]
        yield depth, piece, note


def outline_lines(run: Run, span: Span) -> list[str]:
    return [
        f"{'  ' * depth}{quoted(piece, 30)} {note}" for depth, piece, note in outline(run, span)
    ]
