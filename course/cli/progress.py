"""`tokentutor progress`, what moves or erases it, and `tokentutor summary`."""

import sys
from argparse import ArgumentParser, Namespace

from course.cli.inputs import add_json, command_adder, input_path
from course.cli.launch import study_from
from course.cli.output import notice, print_json, print_table
from course.errors import UserError
from course.i18n import say, t
from course.paths import typed_path
from course.progress.profiles import profile_names
from course.study import progress_files
from course.study.overview import Overview, Topic, overview
from course.study.wording import profile_label
from course.text.accents import says_yes
from course.text.display import visible


def configure_progress(parser: ArgumentParser) -> None:
    parser.set_defaults(handler=_show)
    command, file = command_adder(parser, "progress.cli"), t("cli.file_name")
    command("export", _export).add_argument(
        "file", nargs="?", metavar=file, help=t("progress.cli.file")
    )
    command("import", _import).add_argument(
        "file", metavar=file, help=t("progress.cli.import_file")
    )
    command("reset", _reset).add_argument(
        "-y", "--yes", action="store_true", help=t("progress.cli.yes")
    )
    command("profiles", _profiles)


def configure_summary(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--output",
        metavar=t("cli.file_name"),
        help=t("summary.cli.output", file=t("summary.file")),
    )
    parser.add_argument("--name", default="", metavar=t("cli.name"), help=t("summary.cli.name"))
    add_json(parser)
    parser.set_defaults(handler=_summary)


def _summary(arguments: Namespace) -> None:
    from course.study.take_away import take_away, write_take_away

    with study_from(arguments) as study:
        if arguments.output == "-":
            print(take_away(study, arguments.name))
        else:
            path = typed_path(arguments.output or t("summary.file"))
            _tell(arguments, say(write_take_away(study, path, arguments.name)))


def _show(arguments: Namespace) -> None:
    with study_from(arguments) as study:
        found = overview(study)
        if arguments.json:
            print_json({"profile": study.profile, **_as_json(found)})
            return
        header = [t(f"progress.{name}") for name in ("lesson", "read", "best", "mastered")]
        print_table(header, map(_row, found.topics), numeric=(2, 3))
        if found.beliefs:
            print(f"\n{t('progress.beliefs')}:")
        for belief in found.beliefs:
            print(f"  {t('progress.belief', says=belief.says, n=belief.times)}")
            print(f"    tokentutor lesson {belief.link.lesson} --page {visible(belief.link.page)}")
        print(f"\n{found.next_step.label}")
        if found.due and found.next_step.kind != "practice":
            print(t("study.due", n=found.due))


def _row(topic: Topic) -> list[str]:
    standing, read = topic.standing, "-"
    if standing.finished:
        read = t("progress.finished")
    elif standing.place:
        read = t("progress.page", n=standing.place.number, total=standing.place.pages)
    best = "-" if standing.best is None else t("progress.percent", n=standing.best)
    mastery = t("progress.percent", n=topic.mastery) if topic.answered else "-"
    return [topic.title, read, f"✓ {best}" if standing.passed else best, mastery]


def _as_json(found: Overview) -> dict[str, object]:
    step = found.next_step
    return {
        "answers": found.answers,
        "due": found.due,
        "topics": [
            {
                "id": topic.standing.id,
                "page": topic.standing.place.page if topic.standing.place else None,
                "finished": topic.standing.finished,
                "best": topic.standing.best,
                "passed": topic.standing.passed,
                "mastery": topic.mastery,
            }
            for topic in found.topics
        ],
        "scores": [{**vars(score), "at": score.at.isoformat()} for score in found.scores],
        "misconceptions": [
            {"id": b.id, "times": b.times, "page": f"{b.link.lesson}/{b.link.page}"}
            for b in found.beliefs
        ],
        "next": {"kind": step.kind, "id": step.id or None, "topic": step.id or None},
    }


def _export(arguments: Namespace) -> None:
    with study_from(arguments) as study:
        if arguments.file in (None, "-"):
            print(progress_files.export_text(study), end="")
        else:
            _tell(arguments, say(progress_files.export_to(study, typed_path(arguments.file))))


def _import(arguments: Namespace) -> None:
    with study_from(arguments) as study:
        _tell(arguments, say(progress_files.import_from(study, input_path(arguments.file))))


def _reset(arguments: Namespace) -> None:
    with study_from(arguments) as study:
        if not arguments.yes:
            notice(t("progress.reset_question", profile=profile_label(study.profile)))
            notice(t("progress.reset_prompt"))
            if not (sys.stdin and says_yes(sys.stdin.readline())):
                raise UserError("progress.reset_needs_yes")
        _tell(arguments, say(progress_files.reset(study)))


def _profiles(arguments: Namespace) -> None:
    if arguments.json:
        print_json({"profiles": profile_names()})
    else:
        for name in profile_names():
            print(visible(name))


def _tell(arguments: Namespace, done: str) -> None:
    if arguments.json:
        print_json({"message": done})
    else:
        print(done)
