"""Pick the pair that BPE merges next. The options are worked out, and any tied pair is right."""

from course.content.expressions.language import Scope
from course.content.expressions.values import Merges, Pair, Step
from course.content.prose import Prose, value_runs
from course.content.questions import Question
from course.i18n import t
from course.quiz.drawn import Option
from course.quiz.kinds.choice import ChoiceKind
from course.yamlfile.problems import problem_at

MERGE_OPTIONS = 4


class MergeKind(ChoiceKind):
    def fits(self, question: Question) -> bool:
        return len(question.right) == 1 and question.is_computed and not question.wrong

    def posed(self, question: Question, scope: Scope) -> Prose:
        """The pieces so far."""
        return Prose.of(*value_runs(_step(question, scope), scope.context.language))

    def options(self, question: Question, scope: Scope) -> tuple[Option, ...]:
        """The winners and their nearest rivals."""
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


def _step(question: Question, scope: Scope) -> Step:
    assert question.right[0].value is not None
    step: Step = scope.typed(question.right[0].value, Step, "quiz.needs_step")
    return step
