"""Mastery by part, the ideas to revisit, and past results."""

from dataclasses import replace

from course.i18n import t
from course.progress.records import Round, percent
from course.study.destination import Destination
from course.study.menu_page import MenuEntry, MenuPage, step_entry
from course.study.milestones import has_finished_course
from course.study.overview import Overview, overview
from course.study.study import Study
from course.study.wording import title_of

_LATEST_RESULTS = 3


def progress_page(study: Study) -> MenuPage:
    found = overview(study)
    entries = [step_entry(study, found.next_step)]
    due = t("next_step.practice", n=found.due)
    if found.next_step.kind == "practice":
        entries[0] = replace(entries[0], label=due)
    elif found.due:
        entries.append(MenuEntry(due, Destination("practice")))
    entries += mastery_by_part(study, found)
    entries += [
        MenuEntry(
            f"✗ {t('progress.belief', says=belief.says, n=belief.times)}",
            Destination.of_link(belief.link),
            belief.place,
            group=t("progress.beliefs"),
        )
        for belief in found.beliefs
    ]
    finished = _finished(study)
    results = [_result(study, past) for past in finished[:_LATEST_RESULTS]]
    if len(finished) > _LATEST_RESULTS:
        label = t("progress.all_results", n=len(finished))
        results.append(MenuEntry(label, Destination("progress", "results")))
    entries += [replace(entry, group=t("progress.results")) for entry in results]
    lead = t("web.round.teacher_holds") if study.feedback_held else ""
    return MenuPage(t("progress.title"), entries, lead)


def mastery_by_part(study: Study, found: Overview) -> list[MenuEntry]:
    """Quizzes that stand alone count as one more part. Each entry leads to practice on it.

    A lesson that was added after the learner finished lowers nothing until they take it.
    """
    has_finished = has_finished_course(study, [topic.standing for topic in found.topics])
    outline, entries = study.course.outline, []
    parts = [
        (str(p.title or outline.title), str(p.id or ""), {*map(str, p.lessons)})
        for p in outline.parts
    ]
    parts.append((t("home.name.quizzes"), "", {*study.course.quiz_ids} - {*outline.lessons}))
    for title, name, members in parts:
        topics = [topic for topic in found.topics if topic.standing.id in members]
        if questions := sum(each.questions for each in topics if each.answered or not has_finished):
            done = sum(topic.standing.done for topic in topics)
            known = sum(topic.known for topic in topics)
            entry = MenuEntry(
                title,
                Destination("practice", name),
                t("progress.part_about", done=done, total=len(topics)),
                group=t("progress.mastery"),
                percent=percent(known, questions) if found.answers else None,
            )
            entries.append(entry)
    return entries


def results_page(study: Study) -> MenuPage:
    return MenuPage(t("progress.results"), [_result(study, past) for past in _finished(study)])


def _finished(study: Study) -> list[Round]:
    """The latest first, less those of a quiz that the course has lost."""
    rounds = reversed(study.store.rounds())
    return [
        r for r in rounds if r.finished and (r.kind != "quiz" or r.topic in study.course.quiz_ids)
    ]


def _result(study: Study, past: Round) -> MenuEntry:
    note = f"{(past.finished or past.started).astimezone():%Y-%m-%d}"
    if not study.holds(past):
        right = sum(answer.correct for answer in study.store.first_attempts(past.id))
        note = f"{right}/{len(past.questions)} · {note}"
    where = Destination(past.kind, past.topic, round=past.id)
    return MenuEntry(title_of(study.course, past), where, t("progress.result_about"), note=note)
