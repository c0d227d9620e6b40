"""A learner's own prompt, counted so that the cost lab can price it."""

from dataclasses import dataclass

from course.errors import UserError
from course.i18n import t
from course.labs.tokenizer_names import tokenizer_label
from course.tokens.selection import Bench

# It is counted while the learner waits. This many characters take a few hundredths of a second.
MAX_PROMPT = 200_000


@dataclass(frozen=True)
class PromptCount:
    tokens: int
    tokenizer: str

    def line(self) -> str:
        return t("pasted.counted", n=self.tokens, tokenizer=tokenizer_label(self.tokenizer))


def count_prompt(text: str, bench: Bench) -> PromptCount:
    if len(text) > MAX_PROMPT:
        raise UserError("pasted.too_long", limit=MAX_PROMPT)
    tokenizer = bench.tokenizer(text)
    return PromptCount(len(tokenizer.encode(text)), tokenizer.name)
