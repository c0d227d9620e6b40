"""Sentences about a learner's progress that the app and plain mode both say."""

from course.content.prose import Block, Prose, Run
from course.i18n import t
from course.progress.profiles import DEFAULT
from course.quiz.drawn import Drawn
from course.study.sitting import Outcome, Sitting
from course.text.display import visible


def round_title(sitting: Sitting) -> str:
    kind, topic = t(f"study.round.{sitting.round.kind}"), sitting.round.topic
    return f"{kind} · {sitting.study.course.title(topic)}" if topic else kind


def placement_start(sitting: Sitting, outcome: Outcome) -> str | None:
    """The first lesson whose question was missed."""
    lessons = sitting.study.course.lesson_ids
    return next((m.drawn.topic for m in outcome.misses if m.drawn.topic in lessons), None)


def verdict(sitting: Sitting, outcome: Outcome) -> str:
    if sitting.round.kind == "placement":
        if start := placement_start(sitting, outcome):
            course = sitting.study.course
            number = course.lesson_ids.index(start) + 1
            return t("study.verdict.start_at", number=number, title=course.title(start))
        return t("study.verdict.knows_all")
    if not outcome.misses:
        return t("study.verdict.perfect")
    if sitting.round.kind == "practice":
        return t("study.verdict.practised")
    return t(f"study.verdict.{'passed' if outcome.passed else 'failed'}", mark=outcome.pass_mark)


def option_notes(drawn: Drawn) -> Prose:
    """Each wrong answer that the question foresees, with what is wrong with it."""
    blocks = []
    for option in drawn.options:
        if not option.right and option.why and option.text:
            blocks.append(Block("item", option.text.blocks[0].runs, "✗ "))
            for block in option.why.blocks:
                runs = tuple(run if run.style else Run(run.text, "em") for run in block.runs)
                blocks.append(Block("item", runs, "  ") if runs else block)
    return Prose(tuple(blocks))


def profile_label(profile: str) -> str:
    return t("progress.default_profile") if profile == DEFAULT else visible(profile)
