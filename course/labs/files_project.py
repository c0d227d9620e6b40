"""What the files lab counts: the learner's own paths or uploads, or the sample project."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from course.budget.counting import Tally, count_files, count_text
from course.budget.walk import Found, check_exists, walk
from course.errors import UserError
from course.i18n import t
from course.labs.corpora import corpus
from course.slow_work import before_work, checkpoint
from course.text.documents import read_document
from course.text.files import Decoded, unused_name
from course.tokens.protocol import Tokenizer

# What a computer that a class shares keeps for one learner, in files and in characters.
MOST_UPLOADS, MOST_UPLOADED = 200, 2_000_000


@dataclass(frozen=True, eq=False)
class Project:
    """With no files it is the sample. It keeps its counts: make a new one to count afresh."""

    paths: tuple[Path, ...] = ()
    # Whether web pages and notebooks count as their text alone.
    text_only: bool = field(default=False, kw_only=True)
    # In place of `paths`: files that came from a browser, by name. They are only in memory.
    uploads: Mapping[str, Decoded] = field(default_factory=dict, kw_only=True, repr=False)
    _tallies: dict[Tokenizer, Tally] = field(default_factory=dict, repr=False)

    @classmethod
    def at(cls, paths: Iterable[Path], *, text_only: bool = False) -> "Project":
        # Unlike `resolve`, this keeps a link's own name.
        whole = tuple(Path(os.path.abspath(path)) for path in paths)  # noqa: PTH100
        for path in whole:
            check_exists(path)
        return cls(whole, text_only=text_only)

    def adding(self, files: Mapping[str, Decoded]) -> "Project":
        """With more uploads. Two files of one name, from different folders, are both kept."""
        uploads = dict(self.uploads)
        size = sum(len(file.text) for file in (*uploads.values(), *files.values()))
        if len(uploads) + len(files) > MOST_UPLOADS or size > MOST_UPLOADED:
            raise UserError("budget.too_much", files=MOST_UPLOADS, limit=MOST_UPLOADED)
        for name, file in files.items():
            uploads[unused_name(name, uploads)] = file
        return Project(uploads=uploads)

    @property
    def is_own(self) -> bool:
        return bool(self.paths or self.uploads)

    @property
    def folder(self) -> Path:
        """The nearest folder that holds all the paths. File names are given from there."""
        common = Path(os.path.commonpath(self.paths))
        return common if os.path.isdir(common) else common.parent  # noqa: PTH112 - never raises

    @property
    def name(self) -> str:
        if not self.paths:
            return t("lab.name.files" if self.uploads else "budget.sample")
        place = self.paths[0] if len(self.paths) == 1 else self.folder
        return place.name or str(place)

    def text_of(self, path: str) -> str:
        if self.uploads:
            return self.uploads[path].text
        if not self.paths:
            return dict(_sample_files())[path]
        return read_document(self.folder / path, text_only=self.text_only).text

    def tally(self, tokenizer: Tokenizer) -> Tally:
        if tokenizer not in self._tallies:
            before_work()
            self._tallies[tokenizer] = self._count(tokenizer)
        return self._tallies[tokenizer]

    def _count(self, tokenizer: Tokenizer) -> Tally:
        if self.uploads:
            names = list(self.uploads)
            # A browser may send any name, so a number stands for it where a path is expected.
            return count_files(
                [Found(Path(str(number))) for number in range(len(names))],
                tokenizer,
                name=lambda path: names[int(path.name)],
                progress=checkpoint,
                read=lambda entry: self.uploads[names[int(entry.path.name)]],
            )
        if not self.paths:
            files = [count_text(path, text, tokenizer) for path, text in _sample_files()]
            return Tally(tokenizer.name, files)
        found: list[Found] = []
        for entry in walk(self.paths):
            found.append(entry)
            checkpoint(len(found))
        folder = self.folder
        return count_files(
            found,
            tokenizer,
            name=lambda path: path.relative_to(folder).as_posix(),
            progress=checkpoint,
            text_only=self.text_only,
        )


SAMPLE = Project()


def _sample_files() -> Iterator[tuple[str, str]]:
    """A made-up bookshop with one bug. As in real projects, files that no one wrote weigh most."""
    parts = re.split(r"(?m)^==> (.+) <==\n", corpus("project"))
    yield from zip(parts[1::2], parts[2::2], strict=True)
    digests = [sha256(bytes([number])).hexdigest() for number in range(200)]
    orders = (
        f"{1000 + n},2026-03-{n // 7 + 1:02},978{int(digest[:8], 16):010},{n * 37 % 80 + 9}.50\n"
        for n, digest in enumerate(digests)
    )
    yield "data/orders.csv", "order,date,isbn,total\n" + "".join(orders)
    requests = (
        f"09:{n // 2:02}:{n * 7 % 60:02} INFO GET /cart/{digest[:8]} 200 {n * 13 % 90 + 4}ms\n"
        for n, digest in enumerate(digests[:100])
    )
    yield "logs/server.log", "".join(requests)
    pins = (f"lib{n}==1.{n % 9} --hash=sha256:{digest}\n" for n, digest in enumerate(digests[:60]))
    yield "requirements.lock", "".join(pins)
