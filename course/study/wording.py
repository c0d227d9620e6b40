"""What every front end says and offers before and after a round."""

from dataclasses import dataclass

from course.content.course import Course
from course.content.identifiers import topic_of
from course.content.prose import Block, Prose, Run
from course.i18n import t
from course.progress.profiles import DEFAULT
from course.progress.records import Round, percent
from course.quiz.drawn import Drawn
from course.study import rounds
from course.study.destination import Destination
from course.study.enrolment import enrolments
from course.study.homework import correction_text, counted_answers
from course.study.next_step import next_step
from course.study.practice import learned_questions
from course.study.sitting import Outcome, Sitting
from course.study.study import Study
from course.study.topics import part_topics
from course.text.display import visible


def round_title(sitting: Sitting) -> str:
    return title_of(sitting.study.course, sitting.round)


def title_of(course: Course, past: Round) -> str:
    kind = t(f"study.round.{'mistakes' if rounds.is_on_mistakes(past) else past.kind}")
    if not past.topic:
        return kind
    parts = {topic.id: topic.title for topic in part_topics(course)}
    is_part = past.topic in parts and past.topic not in course.quiz_ids
    return f"{kind} · {parts[past.topic] if is_part else course.title(past.topic)}"


def placement_start(sitting: Sitting, outcome: Outcome) -> str | None:
    """The first lesson whose question was missed."""
    lessons = sitting.study.course.lesson_ids
    return next((m.drawn.topic for m in outcome.misses if m.drawn.topic in lessons), None)


def standing_mark(sitting: Sitting) -> str:
    """For a retake of an assigned quiz: that it is practice, and which mark counts. Else empty."""
    study, past = sitting.study, sitting.round
    if past.kind != "quiz":
        return ""
    marks = []
    for enrolment in enrolments(study):
        if past.topic in enrolment.assignment.quizzes and enrolment.is_on(study.course):
            if corrected := correction_text(study, enrolment):
                return corrected
            counted = counted_answers(study, enrolment, past.topic).values()
            total = len(enrolment.assignment.question_keys(study.course, past.topic))
            is_theirs = past.tag == enrolment.assignment.tag_for(past.topic)
            if any(a.round == past.id for a in counted) or (is_theirs and len(counted) < total):
                return ""
            if len(counted) == total and all(answer.at < past.started for answer in counted):
                marks.append(counted)
    if not marks:
        return ""
    if not {a.id for a in marks[0]} <= {a.id for a in study.marked_answers()}:  # It is held.
        return t("rounds.retake_held")
    return t("rounds.retake", right=sum(a.correct for a in marks[0]), total=len(marks[0]))


def round_note(sitting: Sitting) -> str:
    """What to know while answering: which mark counts, or why a quiz is short. Often empty."""
    study, past = sitting.study, sitting.round
    notes = [standing_mark(sitting)]
    if past.tag == rounds.CUT_SHORT:
        notes.append(t("rounds.shortened"))
    elif waiting := study.set_aside(past).difference(sitting.first):
        notes.append(t("rounds.set_aside", n=len(waiting)))
    return " ".join(filter(None, notes))


def verdict(sitting: Sitting, outcome: Outcome) -> str:
    past = sitting.round
    if past.kind == "placement":
        if start := placement_start(sitting, outcome):
            course = sitting.study.course
            number = course.lesson_ids.index(start) + 1
            return t("study.verdict.start_at", number=number, title=course.title(start))
        return t("study.verdict.knows_all")
    if rounds.is_on_mistakes(past):
        left = rounds.mistakes_left(sitting.study, past.topic)
        return t("study.verdict.mistakes_left", n=left) if left else t("study.verdict.all_mended")
    if past.tag == rounds.CUT_SHORT:
        return t("rounds.shortened")
    if stands := standing_mark(sitting):
        return stands
    if outcome.right == outcome.total:
        return t("study.verdict.perfect")
    if past.kind == "practice":
        return t("study.verdict.practised")
    if past.is_assigned and not outcome.passed:  # Trying again would not change it.
        return t("rounds.marked")
    ending = "passed" if outcome.passed else "failed" if outcome.misses else "too_few"
    return t(f"study.verdict.{ending}", mark=outcome.pass_mark)


def exam_can_do(sitting: Sitting, outcome: Outcome) -> list[str]:
    """For a passed exam, a line for each part of the course in which it reached the pass mark."""
    if sitting.round.kind != "exam" or not outcome.passed:
        return []
    lines = []
    for part in sitting.study.course.outline.parts:
        marks = outcome.by_topic(list(part.lessons)).values()
        right, asked = sum(n for n, _ in marks), sum(n for _, n in marks)
        if part.can_do and percent(right, asked) >= outcome.pass_mark:
            lines.append(str(part.can_do))
    return lines


def score_text(outcome: Outcome) -> str:
    score = t("study.score", right=outcome.right, total=outcome.total, percent=outcome.percent)
    unreached = outcome.total - len(outcome.questions)
    return f"{score}. {t('rounds.unreached', n=unreached)}" if unreached else score


@dataclass(frozen=True)
class Offers:
    """What comes after a result."""

    # Of "review", "onward", "again" and "mistakes", in that order.
    labels: dict[str, str]
    # The one that is the learner's next step.
    main: str
    # "review" and "again" are for the front end to start.
    destinations: dict[str, Destination]


def after_round(sitting: Sitting, outcome: Outcome) -> Offers:
    study, past = sitting.study, sitting.round
    step, on_mistakes = next_step(study), rounds.is_on_mistakes(past)
    left = rounds.mistakes_left(study, past.topic if on_mistakes else "")
    is_again = step.destination == Destination(past.kind, past.topic, retake=past.kind == "quiz")
    labels = {}
    if outcome.misses:
        labels["review"] = t("rounds.review", n=len(outcome.misses))
    if not is_again:
        labels["onward"] = step.label
    if on_mistakes:
        labels["again"] = (
            t("study.practice.mistakes", n=left) if left else t("study.practice.go_on")
        )
    else:
        is_marked = past.is_assigned or standing_mark(sitting)
        labels["again"] = t("rounds.again_as_practice" if is_marked else "rounds.again")
    # The placement quiz asks about lessons not yet read: those are for reading first.
    if left and not on_mistakes and past.kind != "placement":
        labels["mistakes"] = t("study.practice.mistakes", n=left)
    destinations = {"onward": step.destination, "mistakes": Destination("practice", mistakes=True)}
    return Offers(labels, "again" if is_again else "onward", destinations)


def menu_before(study: Study, wanted: Destination) -> tuple[str, dict[Destination, str]] | None:
    """The title and the entries of what must be chosen before a round starts, if anything."""
    if wanted.round:
        return None
    if wanted.kind == "exam" and wanted.minutes is None:
        return t("home.about.exam"), _exam_choices(study)
    if wanted.kind != "practice":
        return None
    if wanted.mistakes:
        if rounds.mistakes_left(study, wanted.name):
            return None
        news = "study.verdict.all_mended" if study.marked_answers() else "study.no_mistakes"
        return t(news), _practice_choices(study) or _go_on(study)
    if wanted.name:
        return None
    choices = _practice_choices(study)
    if Destination("practice") not in choices:
        return t("rounds.nothing_read"), _go_on(study) | choices
    is_asked = len(choices) > 1 and wanted.mistakes is None
    return (t("study.practice.which"), choices) if is_asked else None


def _go_on(study: Study) -> dict[Destination, str]:
    step = next_step(study)
    return {step.destination: step.label}


def _practice_choices(study: Study) -> dict[Destination, str]:
    learned = {topic_of(key) for key in learned_questions(study, study.course.quiz_ids)}
    choices = {Destination("practice"): t("study.practice.mixed")} if learned else {}
    if left := rounds.mistakes_left(study):
        choices[Destination("practice", mistakes=True)] = t("study.practice.mistakes", n=left)
    for topic in part_topics(study.course):
        if learned.intersection(topic.quizzes):
            choices[Destination("practice", topic.id)] = topic.title
    return choices


def _exam_choices(study: Study) -> dict[Destination, str]:
    minutes = rounds.EXAM_MINUTES
    choices = {
        Destination("exam", minutes=0, fresh=True): t("rounds.exam_untimed"),
        Destination("exam", minutes=minutes, fresh=True): t("rounds.exam_timed", n=minutes),
    }
    if left := rounds.unfinished(study, "exam"):
        label = t("rounds.exam_resume", n=left.index + 1, total=len(left.keys))
        return {Destination("exam", minutes=0): label, **choices}
    if taken := [past for past in study.store.rounds("exam") if past.finished]:
        choices[Destination("exam", round=taken[-1].id)] = t("rounds.exam_result")
    return choices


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
