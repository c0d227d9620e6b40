"""What the kinds share whose options are listed, and answered by their ids."""

import re

from course.content.prose import Block, Prose
from course.errors import UserError
from course.quiz.drawn import Drawn, Option, Response
from course.quiz.kinds.base import QuestionKind
from course.text.accents import folded

_ABOUT_THOSE_ABOVE = re.compile(
    r"(all|any|both|either|neither|none) of the above"
    r"|(tod[ao]s|cualquiera de|ningun[ao] de) l[ao]s (\w+ )?anteriores"
)


class PickingKind(QuestionKind):
    view = "options"

    def arranged(self, drawn: Drawn, shuffled: tuple[Option, ...]) -> tuple[Option, ...]:
        last = [each for each in drawn.options if stays_last(each.text.text)]
        # "None" goes after "all". In the order written, the right one would always come first.
        last.sort(key=lambda each: (folded(each.text.text).startswith("n"), each.text.text))
        return (*(each for each in shuffled if each not in last), *last)

    def right_response(self, drawn: Drawn) -> Response:
        return tuple(option.id for option in drawn.right_options)

    def chosen(self, drawn: Drawn, response: Response) -> list[Option]:
        return [option for option in drawn.options if option.id in response]

    def shown(self, drawn: Drawn, response: Response) -> Prose:
        texts = [option.text for name in response for option in drawn.options if option.id == name]
        if len(texts) == 1:
            return texts[0]
        return Prose(
            tuple(
                Block("item", block.runs, f"{index}. " if self.picks == "ordered" else "• ")
                for index, text in enumerate(texts, start=1)
                for block in text.blocks
            )
        )


def stays_last(text: str) -> bool:
    return bool(_ABOUT_THOSE_ABOVE.match(folded(text)))


def listed_ids(drawn: Drawn, typed: str) -> list[str]:
    """The options that a list of numbers such as "3, 1 and 2" names, with any repeats."""
    total = len(drawn.options)
    # No question has ten options, so 13 can only be 1 and 3.
    digits = re.sub(r"\b(?:and|y)\b|[\s,;.>-]", "", folded(typed))
    if not digits or not set(digits) <= set("123456789"[:total]):
        raise UserError("plain.answer.not_options", typed=typed.strip()[:40], n=total)
    return [drawn.options[int(digit) - 1].id for digit in digits]
