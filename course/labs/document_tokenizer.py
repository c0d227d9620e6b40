"""What the labs that count whole documents share: no recording could cover what they encode."""

from dataclasses import dataclass, field

from course.i18n import t
from course.labs.lab import Lab
from course.labs.tokenizer_names import tokenizer_label
from course.tokens.protocol import Tokenizer
from course.tokens.selection import Bench


@dataclass(frozen=True, kw_only=True)
class LiveLab(Lab):
    # The learner's choice, in place of the lesson's.
    tokenizer: str = field(default="", metadata={"yaml": False})

    def tokenizer_name(self, bench: Bench) -> str:
        return self.tokenizer if bench.shelf.has(self.tokenizer) else bench.live_name

    def loaded(self, bench: Bench) -> Tokenizer:
        return bench.shelf.load(self.tokenizer_name(bench))

    def is_loaded(self, bench: Bench) -> bool:
        return bench.shelf.is_loaded(self.tokenizer_name(bench))

    def waiting(self, bench: Bench) -> str:
        return t("tokens.loading", name=self.tokenizer_name(bench))

    def label(self, bench: Bench) -> str:
        return tokenizer_label(self.tokenizer_name(bench), self.tokenizer or bench.wanted)
