"""Mark where a tokenizer cuts a text. A response holds the character offsets of the cuts."""

import re
import unicodedata
from dataclasses import replace
from itertools import accumulate, pairwise

from course.content.expressions.language import Scope
from course.content.expressions.values import Pieces
from course.content.prose import Prose, Run, chips_run
from course.content.questions import Answer, Question
from course.errors import UserError
from course.i18n import t
from course.quiz.drawn import Drawn, Option, Response
from course.quiz.kinds.base import Exported, ExportedAnswer, QuestionKind
from course.text.display import is_whole, piece_label
from course.text.narrow import narrow
from course.yamlfile.problems import problem_at

# What a learner may type at a cut. An export asks for the first.
_CUT_MARKS = "/|+"
_CUT = _CUT_MARKS[0]
_SPACE = "_"


class SplitKind(QuestionKind):
    view = "cuts"

    def fits(self, question: Question) -> bool:
        return len(question.right) == 1 and question.is_computed

    def option(self, written: Option, answer: Answer, scope: Scope) -> Option:
        return replace(written, cuts=tuple(accumulate(map(len, _texts(answer, scope))))[:-1])

    def subject(self, question: Question, scope: Scope) -> str:
        return "".join(_texts(question.right[0], scope))

    def read(self, drawn: Drawn, typed: str) -> Response:
        return tuple(map(str, _typed_cuts(drawn.subject, typed)))

    def right_response(self, drawn: Drawn) -> Response:
        return tuple(map(str, drawn.right_options[0].cuts))

    def chosen(self, drawn: Drawn, response: Response) -> list[Option]:
        return [option for option in drawn.options if option.cuts == _cuts(drawn, response)]

    def nudge(self, drawn: Drawn, response: Response) -> Prose:
        right = self.right_response(drawn)
        found = len(set(response) & set(right))
        extra = len(set(response)) - found
        return Prose.of(t("quiz.cuts", found=found, total=len(right), extra=extra))

    def shown(self, drawn: Drawn, response: Response) -> Prose:
        pieces = _pieces(drawn.subject, _cuts(drawn, response))
        return Prose.of(chips_run([piece.encode() for piece in pieces]))

    def prompt(self, drawn: Drawn) -> str:
        marks = _marks_for(drawn.subject)
        return t("plain.answer.split", mark=marks[0]) if marks else t("plain.answer.lengths")

    def task(self, drawn: Drawn) -> str:
        return t("present.how.split")

    def details(self, drawn: Drawn) -> dict[str, object]:
        return {"text": drawn.subject}

    def exported(self, drawn: Drawn) -> Exported | None:
        # A platform trims what is typed, and a space beside a cut cannot be seen.
        subject = drawn.subject.replace(" ", _SPACE)
        if not re.sub("[- .,;:!?¿¡']", "", drawn.subject).isalnum():
            return None
        answers = tuple(
            ExportedAnswer.of(option, typed=_CUT.join(_pieces(subject, option.cuts)))
            for option in drawn.options
        )
        feedback = self.shown(drawn, self.right_response(drawn)) + drawn.why
        words = t("export.split", cut=_CUT)
        if _SPACE in subject:
            words = t("export.split_spaces", cut=_CUT, space=_SPACE)
        how = Prose.of(Run(words, "em"), " ", Run(subject, "code"))
        return Exported("shortanswer", answers, feedback, how)


def _texts(answer: Answer, scope: Scope) -> list[str]:
    assert answer.value is not None
    pieces = scope.typed(answer.value, Pieces, "quiz.needs_pieces").items
    if not pieces or not all(piece and is_whole(piece) for piece in pieces):
        raise problem_at(answer.origin, "quiz.cuts_a_character")
    return [piece.decode() for piece in pieces]


def _cuts(drawn: Drawn, response: Response) -> tuple[int, ...]:
    return tuple(cut for cut in range(1, len(drawn.subject)) if str(cut) in response)


def _pieces(subject: str, cuts: tuple[int, ...]) -> list[str]:
    return [subject[start:end] for start, end in pairwise([0, *cuts, len(subject)])]


def _marks_for(subject: str) -> str:
    return "".join(mark for mark in _CUT_MARKS if mark not in subject)


def _typed_cuts(subject: str, typed: str) -> list[int]:
    """From the text with its cuts marked, or from the lengths of its pieces."""
    typed = typed[: 20 * len(subject)]
    pattern = _marked(subject)
    for form in (typed, typed.strip(), unicodedata.normalize("NFC", typed.strip())):
        if match := pattern.fullmatch(form):
            return [cut for cut, mark in enumerate(match.groups(), start=1) if mark]
    if re.fullmatch(r"[\s,]*(?:[1-9][0-9]{0,2}(?:[\s,]+|$))+", typed):
        *cuts, total = accumulate(map(int, re.findall("[0-9]+", typed)))
        if total == len(subject):
            return cuts
    raise UserError("plain.answer.not_a_split", n=len(subject))


def _marked(subject: str) -> re.Pattern[str]:
    """Matches `subject` whatever its case and accents, with a group for each place to cut."""
    marks = [*map(re.escape, _marks_for(subject)), *([] if "]" in subject else [r"\]\["])]
    cut = "|".join(marks) or "(?!)"
    if " " not in subject.lstrip(" "):
        cut = f" *(?:{cut}) *| +"
    chars: list[str] = []
    for char in subject:
        label = piece_label(char.encode())
        forms = dict.fromkeys(filter(None, (char, label, narrow(label[0]))))
        # Spaces before the first word are easily left out, and belong to what follows them.
        optional = "?" if char == " " and not chars and subject[1:2] != " " else ""
        chars.append(f"(?:{'|'.join(map(re.escape, forms))}){optional}")
    return re.compile(rf"\[?{f'({cut})?'.join(chars)}\]?", re.IGNORECASE)
