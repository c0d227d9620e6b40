"""Characters per token, measured on real files, against the rule of thumb."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from course.budget.counting import FileCount

RULE_OF_THUMB = 4
# The ratio of a shorter file says little about its kind of text.
_ENOUGH_TOKENS = 20


def ratio_of(file: FileCount) -> Decimal:
    return Decimal(file.characters) / max(file.tokens, 1)


def estimate_error(measured: Decimal, assumed: Decimal | int = RULE_OF_THUMB) -> Decimal:
    """How far characters ÷ `assumed` is from the real count: -0.2 is 20% too few tokens."""
    return measured / assumed - 1


@dataclass(frozen=True)
class Calibration:
    ratio: Decimal
    median: Decimal
    # The files with the fewest and the most characters per token.
    lowest: FileCount
    highest: FileCount

    def worst(self, assumed: Decimal | int = RULE_OF_THUMB) -> FileCount:
        """Where an estimate from characters is furthest out."""
        return max(self.lowest, self.highest, key=lambda file: abs(ratio_of(file) - assumed))


def calibrate(files: Sequence[FileCount]) -> Calibration | None:
    """None if there is no text to measure."""
    measured = [file for file in files if file.tokens]
    if not measured:
        return None
    ratio = Decimal(sum(f.characters for f in measured)) / sum(f.tokens for f in measured)
    telling = [file for file in measured if file.tokens >= _ENOUGH_TOKENS] or measured
    telling.sort(key=lambda file: file.characters / file.tokens)
    median = (ratio_of(telling[len(telling) // 2]) + ratio_of(telling[(len(telling) - 1) // 2])) / 2
    return Calibration(ratio, median, telling[0], telling[-1])


def by_kind(files: Sequence[FileCount]) -> list[FileCount]:
    """The files added up by extension, as `*.py`, most tokens first."""
    sums: dict[str, tuple[int, int]] = {}
    for file in files:
        stem, dot, extension = file.path.rpartition("/")[2].rpartition(".")
        kind = f"*.{extension}" if stem else dot + extension
        tokens, characters = sums.get(kind, (0, 0))
        sums[kind] = (tokens + file.tokens, characters + file.characters)
    kinds = (FileCount(kind, *sums[kind]) for kind in sums if sums[kind][0])
    return sorted(kinds, key=lambda kind: -kind.tokens)
