"""The BPE studio, line by line: step through the merges, or predict each one."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from course.errors import UserError
from course.i18n import say, t
from course.labs.bpe import BpeLab
from course.labs.bpe.narration import narrate
from course.labs.bpe.report import frame_lines, pairs_line, score_line
from course.labs.bpe.run import Run
from course.labs.bpe.tree import outline_lines
from course.labs.controls import ChoiceControl
from course.text.files import repair
from course.text.numbers import parse_count
from course.tokens.selection import Bench

Ask = Callable[[str], str]
Show = Callable[[str], object]
LEAVE = "q"


def step_through(lab: BpeLab, bench: Bench, ask: Ask, show: Show) -> Iterator[BpeLab]:
    """Yields each new state once it has been read out, and returns when the learner types `q`."""
    for line in (t("bpe.plain.keys"), *lab.report(bench)):
        show(line)
    while True:
        run = lab.run(bench)
        typed = ask(_prompt(lab, run)).strip().lower()
        if typed == LEAVE:
            return
        try:
            new = _obey(typed, lab, bench, ask, show)
            if new == lab:
                continue
            lines = _changes(new, run) if new.run(bench) is run else new.report(bench)
        except UserError as error:
            show(say(error))
            continue
        for line in lines:
            show(line)
        yield (lab := new)


def _prompt(lab: BpeLab, run: Run) -> str:
    if lab.is_asking(run):
        return t("bpe.plain.ask", n=len(run.choices(lab.step))) + " "
    return t("bpe.plain.done" if lab.position(run) == run.total else "bpe.plain.next") + " "


def _changes(lab: BpeLab, run: Run) -> list[str]:
    """A prediction leaves the text as it was, so only its outcome is read out."""
    if lab.guess():
        return [narrate(lab, run), pairs_line(run, run.choices(lab.step)), score_line(lab)]
    return frame_lines(lab, run)


def _obey(typed: str, lab: BpeLab, bench: Bench, ask: Ask, show: Show) -> BpeLab:
    run = lab.run(bench)
    position = lab.position(run)
    if not typed:
        return lab.forward(run)
    if typed[0].isdigit() and lab.is_asking(run):
        choices = run.choices(position)
        return lab.guessing(choices[parse_count(typed, least=1, most=len(choices)) - 1], run)
    if typed.startswith("j") and typed[1:].strip()[:1].isdigit():
        return lab.at(parse_count(typed[1:], most=run.total), run)
    if typed == "b":
        return lab.backward(run)
    if typed == "e":
        return lab.at(run.total, run)
    if typed == "o":
        return _with_option(lab, ask, show)
    if typed == "m" and position > 0:
        lines = outline_lines(run, run.trace.span(run.trace.first_seams[position - 1], position))
    elif typed == "r":
        lines = lab.report(bench)
    else:
        key = {"m": "no_tree", "?": "keys"}.get(typed, "unknown")
        lines = [t(f"bpe.plain.{key}", typed=typed[:20])]
    for line in lines:
        show(line)
    return lab


def _with_option(lab: BpeLab, ask: Ask, show: Show) -> BpeLab:
    controls = lab.options()
    if not controls:
        raise UserError("bpe.plain.no_options")
    for number, control in enumerate(controls, start=1):
        show(f"{number}. {control.label}: {control.show(getattr(lab, control.field))[:60]}")
    if not (typed := ask(t("bpe.plain.which") + " ").strip()):
        return lab
    control = controls[parse_count(typed, least=1, most=len(controls)) - 1]
    if isinstance(control, ChoiceControl):
        for number, name in enumerate(control.choices.values(), start=1):
            show(f"{number}. {name}")
    if not (typed := repair(ask(t("bpe.plain.value", label=control.label) + " ")).text):
        return lab
    return replace(lab, **{control.field: control.read(typed)}).after(lab, "merges")
