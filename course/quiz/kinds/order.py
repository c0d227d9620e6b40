"""Put the options in order."""

from course.content.prose import Prose, Run
from course.content.questions import Question
from course.errors import UserError
from course.i18n import t
from course.quiz.drawn import Drawn, Option, Response
from course.quiz.grading import explanation
from course.quiz.kinds.base import Exported, ExportedAnswer
from course.quiz.kinds.picking import PickingKind, listed_ids


class OrderKind(PickingKind):
    picks = "ordered"

    def fits(self, question: Question) -> bool:
        return len(question.right) >= 2 and not question.wrong

    def arranged(self, drawn: Drawn, shuffled: tuple[Option, ...]) -> tuple[Option, ...]:
        """Never in the right order."""
        return shuffled[::-1] if shuffled == drawn.options else shuffled

    def read(self, drawn: Drawn, typed: str) -> Response:
        ids = listed_ids(drawn, typed)
        if not len(ids) == len(set(ids)) == len(drawn.options):
            raise UserError("plain.answer.not_an_order", n=len(drawn.options))
        return tuple(ids)

    def is_right(self, drawn: Drawn, response: Response, chosen: list[Option]) -> bool:
        return response == self.right_response(drawn)

    def nudge(self, drawn: Drawn, response: Response) -> Prose:
        right = self.right_response(drawn)
        placed = sum(given == wanted for given, wanted in zip(response, right, strict=False))
        return Prose.of(t("quiz.in_place", placed=placed, total=len(right)))

    def prompt(self, drawn: Drawn) -> str:
        return t("plain.answer.order", n=len(drawn.options))

    def task(self, drawn: Drawn) -> str:
        return t("present.how.order")

    def exported(self, drawn: Drawn) -> Exported:
        answers = tuple(
            ExportedAnswer.of(option, match=str(drawn.right_options.index(option) + 1))
            for option in drawn.options
        )
        # A matching question has no feedback for each answer, so it all comes at the end.
        return Exported(
            "matching", answers, explanation(drawn), Prose.of(Run(t("export.order"), "em"))
        )
