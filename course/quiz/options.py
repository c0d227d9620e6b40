"""Works out the answers of each kind of question."""

from decimal import Decimal
from itertools import accumulate

from course.content.expressions.language import Scope
from course.content.expressions.values import Id, Merges, Number, Pair, Pieces, Step, Value
from course.content.prose import Prose, Run, render, value_runs
from course.content.questions import Answer, Question
from course.i18n import t
from course.quiz.drawn import Option
from course.text.display import is_whole, visible
from course.text.numbers import format_money, format_number
from course.yamlfile.problems import problem_at

MERGE_OPTIONS = 4


def options_of(question: Question, scope: Scope) -> tuple[Option, ...]:
    if question.kind == "merge":
        return _merge_options(question, scope)
    return tuple(
        _option(f"{'r' if right else 'w'}{index}", answer, right, question, scope)
        for right, answers in ((True, question.right), (False, question.wrong))
        for index, answer in enumerate(answers, start=1)
    )


def posed(question: Question, scope: Scope) -> Prose:
    """What a question shows below its own words: for a merge, the pieces so far."""
    if question.kind != "merge":
        return Prose()
    return Prose.of(*value_runs(_step(question, scope), scope.context.language))


def subject_of(question: Question, scope: Scope) -> str:
    return "".join(_texts(question.right[0], scope)) if question.kind == "split" else ""


def unit_of(question: Question) -> str:
    return {"money": "$", "percent": "%"}.get(question.format) or visible(question.unit)


def number_text(number: Number, unit: str, language: str) -> str:
    if unit == "$":
        return format_money(number, language)
    if number == 1 and unit == "tokens":
        unit = "token"
    space = "" if not unit or (unit, language) == ("%", "en") else "\u00a0"
    return format_number(number, language) + space + unit


def _option(name: str, answer: Answer, right: bool, question: Question, scope: Scope) -> Option:
    number, cuts = Decimal(0), ()
    if answer.value is None:
        text = render(answer.text, scope)
    else:
        text = _shown(scope.value(answer.value), question, scope.context.language)
        if question.kind == "number":
            number = scope.number(answer.value)
        elif question.kind == "split":
            cuts = tuple(accumulate(map(len, _texts(answer, scope))))[:-1]  # type: ignore[assignment]
    why = render(answer.why, scope)
    return Option(name, text, right, why, str(answer.misconception or ""), number, cuts)


def _shown(value: Value, question: Question, language: str) -> Prose:
    if isinstance(value, Number) and not isinstance(value, bool | Id):
        return Prose.of(Run(number_text(value, unit_of(question), language), "value"))
    return Prose.of(*value_runs(value, language))


def _texts(answer: Answer, scope: Scope) -> list[str]:
    assert answer.value is not None
    pieces = scope.typed(answer.value, Pieces, "quiz.needs_pieces").items
    if not pieces or not all(piece and is_whole(piece) for piece in pieces):
        raise problem_at(answer.origin, "quiz.cuts_a_character")
    return [piece.decode() for piece in pieces]


def _step(question: Question, scope: Scope) -> Step:
    assert question.right[0].value is not None
    step: Step = scope.typed(question.right[0].value, Step, "quiz.needs_step")
    return step


def _merge_options(question: Question, scope: Scope) -> tuple[Option, ...]:
    """The winners and their nearest rivals. Any tied pair is right."""
    step, language = _step(question, scope), scope.context.language
    winners = step.winners
    rivals = [pair for pair in step.scores if pair not in winners]
    if not rivals:
        raise problem_at(question.origin, "quiz.no_rivals")
    offered = [*winners[: MERGE_OPTIONS // 2], *rivals][:MERGE_OPTIONS]
    mode, best = "train" if step.training else "encode", step.scores[winners[0]]

    def option(index: int, pair: Pair) -> Option:
        right, score = pair in winners, step.scores[pair]
        # In training the learner counts; ranks cannot be known, so they are shown.
        runs = value_runs(Merges((pair,)), language)
        rank = "" if step.training else "  " + t("quiz.rank", rank=score)
        why = t(f"quiz.merge.{mode}_{'right' if right else 'wrong'}", score=score, best=best)
        return Option(
            f"{'r' if right else 'w'}{index}", Prose.of(*runs, rank), right, Prose.of(why)
        )

    return tuple(option(index, pair) for index, pair in enumerate(offered, start=1))
