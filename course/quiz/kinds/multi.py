"""Tick every right option, and no other."""

from decimal import Decimal

from course.content.prose import Prose
from course.content.questions import Question
from course.i18n import t
from course.quiz.drawn import Drawn, Option, Response
from course.quiz.kinds.base import Exported, ExportedAnswer
from course.quiz.kinds.picking import PickingKind, listed_ids
from course.text.numbers import rounded


class MultiKind(PickingKind):
    picks = "several"

    def fits(self, question: Question) -> bool:
        return bool(question.right and question.wrong)

    def read(self, drawn: Drawn, typed: str) -> Response:
        return tuple(dict.fromkeys(listed_ids(drawn, typed)))

    def is_right(self, drawn: Drawn, response: Response, chosen: list[Option]) -> bool:
        return sorted(response) == list(self.right_response(drawn))

    def nudge(self, drawn: Drawn, response: Response) -> Prose:
        # A wrong option that has no `why` of its own also ends up here.
        has_wrong = any(not option.right for option in self.chosen(drawn, response))
        return Prose.of(t("quiz.some_wrong" if has_wrong else "quiz.some_missing"))

    def prompt(self, drawn: Drawn) -> str:
        return t("plain.answer.multi")

    def task(self, drawn: Drawn) -> str:
        return t("present.how.multi")

    def exported(self, drawn: Drawn) -> Exported:
        def share(option: Option) -> Decimal:
            # Ticking everything earns nothing. Moodle's grades include 1/1 to 1/10, to 5 places.
            alike = sum(other.right == option.right for other in drawn.options)
            return rounded(Decimal(100 if option.right else -100) / alike, 5)

        answers = tuple(ExportedAnswer(option, share(option)) for option in drawn.options)
        return Exported("several", answers, drawn.why)
