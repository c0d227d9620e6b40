"""Points out tokens that nobody wrote and a model seldom needs: lock files, notebook outputs."""

from collections.abc import Sequence
from dataclasses import dataclass

from course.budget.counting import FileCount
from course.budget.summary import percent
from course.i18n import t

LARGE_SHARE = 0.2
_LOCK_ENDINGS = (".lock", ".lockfile", "-lock.json", "-lock.yaml", ".lock.json", ".lock.hcl")
_LOCK_NAMES = ("go.sum", "npm-shrinkwrap.json", "Package.resolved", "pylock.toml")


@dataclass(frozen=True)
class Bulk:
    """`what` is `lock_files` or `notebook_outputs`. `largest` is the file that holds most."""

    what: str
    tokens: int
    share: float
    largest: str

    @property
    def line(self) -> str:
        name = self.largest.rpartition("/")[2]
        return t(f"budget.bulk.{self.what}", n=self.tokens, percent=percent(self.share), name=name)


def bulk_of(files: Sequence[FileCount]) -> list[Bulk]:
    total = sum(file.tokens for file in files)
    kinds = {
        # Whoever counts a lock file alone knows what it is.
        "lock_files": {f.path: f.tokens for f in files if len(files) > 1 and _is_lock(f.path)},
        "notebook_outputs": {f.path: f.output_tokens for f in files if f.output_tokens},
    }
    return [
        Bulk(what, tokens, tokens / total, max(sizes, key=sizes.__getitem__))
        for what, sizes in kinds.items()
        if (tokens := sum(sizes.values())) and tokens >= LARGE_SHARE * total
    ]


def _is_lock(path: str) -> bool:
    return path.endswith(_LOCK_ENDINGS) or path.rpartition("/")[2] in _LOCK_NAMES
