"""How a room voted on one question: hands that the teacher counted, or answers sent live."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from course.errors import UserError
from course.i18n import t
from course.progress.records import percent
from course.quiz.drawn import Drawn, Option, Response
from course.quiz.grading import grade

MAX_HANDS = 9_999


@dataclass(frozen=True)
class Votes:
    """It holds option ids and no words, so it can be shown in any language."""

    # By option id. Where answers are typed, the options are those that the author foresaw.
    counts: Mapping[str, int]
    # None for hands on a question with several right options, where one person raises many.
    voters: int | None
    right: int | None
    # Wrong in a way that no option describes, and "I don't know".
    other: int = 0
    unsure: int = 0

    @classmethod
    def of_responses(cls, drawn: Drawn, responses: Iterable[Response | None]) -> "Votes":
        given, counts = Counter(responses), Counter[str]()
        voters, unsure, right, other = given.total(), given.pop(None, 0), 0, 0
        for response, times in given.items():
            is_ordered = drawn.rules.picks == "ordered"
            chosen = [] if is_ordered else drawn.rules.chosen(drawn, response or ())
            counts.update({option.id: times for option in chosen})
            if grade(drawn, response).right:
                right += times
            elif not chosen:
                other += times
        return cls(dict(counts), voters, right, other, unsure)

    @classmethod
    def of_hands(cls, drawn: Drawn, typed: str) -> "Votes":
        """`typed` has a number for each option, in the order shown. Raises UserError."""
        words = [word for word in re.split(r"[\s,;/]+|\b(?:and|y)\b", typed) if word]
        are_counts = all(re.fullmatch(r"[0-9]{1,4}", word) for word in words)
        if len(words) != len(drawn.options) or not are_counts:
            values = {"n": len(drawn.options), "most": MAX_HANDS, "example": hands_example(drawn)}
            raise UserError("present.hands.unreadable", **values)
        counts = {option.id: int(word) for option, word in zip(drawn.options, words, strict=True)}
        if drawn.rules.picks != "one":
            return cls(counts, None, None)
        return cls(counts, sum(counts.values()), counts[drawn.right_options[0].id])

    def count(self, option: Option) -> int:
        return self.counts.get(option.id, 0)

    def share(self, option: Option) -> float:
        """How long its bar is, from 0 to 1."""
        return self.count(option) / (self.voters or max(self.counts.values(), default=0) or 1)

    def figure(self, option: Option) -> str:
        if not self.voters:
            return str(self.count(option))
        share = t("progress.percent", n=percent(self.count(option), self.voters))
        return f"{self.count(option)} · {share}"

    def commonest_mistake(self, drawn: Drawn) -> Option | None:
        wrong = (option for option in drawn.options if not option.right and self.count(option))
        return max(wrong, key=self.count, default=None)

    def verdict(self, before: "Votes | None" = None) -> str:
        """For after the reveal. `before` is an earlier vote on the same question."""
        if not self.voters or self.right is None:
            return ""
        now = t("present.hands.right", right=self.right, n=self.voters)
        if before is None or not before.voters or before.right is None:
            return now
        return f"{now} {t('present.hands.right_before', right=before.right, n=before.voters)}"


def takes_hands(drawn: Drawn | None) -> bool:
    return drawn is not None and drawn.rules.picks in ("one", "several")


def hands_example(drawn: Drawn) -> str:
    return " ".join(str((4, 12, 0, 7)[place % 4]) for place in range(len(drawn.options)))
