"""`bpe train` and `bpe encode`: the merges of a text, one to a line."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from course.bpe.split import SPLITS, UNITS
from course.bpe.train import LEADERS, train
from course.cli.inputs import (
    add_json,
    add_text,
    add_tokenizer,
    stand_in_mark,
    text_and_caveats,
    tokenizer_from,
)
from course.cli.output import aligned, notice, print_json
from course.cli.saving import add_force, confirm_replacing
from course.errors import UserError
from course.i18n import say, t
from course.labs.bpe import BpeLab
from course.labs.bpe.narration import ending, is_tie, pair_label, quoted, value_label
from course.labs.bpe.report import ids_line, pieces_line, training_setting
from course.labs.bpe.run import MAX_MERGES, Run, replayed
from course.labs.controls import refuse_if_too_long
from course.labs.corpora import CORPORA, corpus
from course.labs.tokenizer_names import tokenizer_label
from course.paths import typed_path
from course.text.files import MAX_TEXT_BYTES
from course.text.numbers import parse_count

# A text up to this many bytes is printed again after each merge.
_SHORT = 16
# How many bytes of the result are printed. `--json` has all of it.
_SHOWN = 600


def configure_bpe(parser: ArgumentParser) -> None:
    modes = parser.add_subparsers(title=t("cli.commands"), metavar="train|encode", required=True)
    training = modes.add_parser("train", help=t("bpe.cli.train"), description=t("bpe.cli.train"))
    _add_shared(training)
    _add_count(training, "merges", BpeLab.merges, MAX_MERGES)
    training.add_argument("--split", choices=SPLITS, default=BpeLab.split, help=t("bpe.cli.split"))
    training.add_argument("--unit", choices=UNITS, default=BpeLab.unit, help=t("bpe.cli.unit"))
    training.add_argument("--save", metavar=t("cli.file_name"), help=t("bpe.cli.save"))
    add_force(training)
    training.set_defaults(handler=_train)
    encoding = modes.add_parser("encode", help=t("bpe.cli.encode"), description=t("bpe.cli.encode"))
    _add_shared(encoding)
    add_tokenizer(encoding)
    encoding.set_defaults(handler=_encode)


def _add_shared(parser: ArgumentParser) -> None:
    add_text(parser)
    parser.add_argument("--corpus", choices=CORPORA, help=t("bpe.cli.corpus"))
    _add_count(parser, "rivals", 0, LEADERS - 1)
    add_json(parser)


def _add_count(parser: ArgumentParser, name: str, default: int, most: int) -> None:
    def read(typed: str) -> int:
        try:
            return parse_count(typed, most=most)
        except UserError as error:
            raise ArgumentTypeError(say(error)) from error

    about = t(f"bpe.cli.{name}", n=default or most)
    parser.add_argument(f"--{name}", type=read, default=default, metavar="N", help=about)


def _text(arguments: Namespace) -> tuple[str, dict[str, object]]:
    if arguments.corpus:
        if arguments.text is not None or arguments.file is not None:
            raise UserError("bpe.cli.two_texts")
        return corpus(arguments.corpus), {}
    text, caveats = text_and_caveats(arguments, limit=MAX_TEXT_BYTES)
    refuse_if_too_long(text)
    if not text:
        notice(t("bpe.cli.no_text"))
    return text, caveats


def _train(arguments: Namespace) -> None:
    split, unit, rivals = arguments.split, arguments.unit, arguments.rivals
    text, caveats = _text(arguments)
    training = train(text, merges=arguments.merges, split=split, unit=unit)
    run = Run(training)
    if arguments.save is not None:
        from course.tokens.trained import FORMAT, save_training

        confirm_replacing(typed_path(arguments.save), FORMAT.encode(), arguments)
        save_training(typed_path(arguments.save), training)
    if arguments.json:
        steps = [_step_json(run, step, rivals) for step in range(run.total)]
        setting = {"split": split, "unit": unit, "vocabulary": run.vocabulary_size(run.total)}
        print_json({"merges": steps, "stopped": training.stopped, **setting, **caveats})
    elif run.trace.data:
        _print_trace(run, f"{t('bpe.mode.train')}: {training_setting(unit, split)}", rivals)
        if not run.total and run.stopped != "limit":
            notice(t("bpe.cli.try_corpus"))
    if arguments.save is not None:
        notice(t("bpe.cli.saved", path=arguments.save))


def _encode(arguments: Namespace) -> None:
    text, caveats = _text(arguments)
    tokenizer, rivals = tokenizer_from(arguments), arguments.rivals
    result = replayed(text, tokenizer)
    run = Run(result, tokenizer)
    if arguments.json:
        caveats |= stand_in_mark(arguments, tokenizer.name)
        steps = [
            {**_step_json(run, index, rivals), "count": step.count, "whole": step.whole}
            for index, step in enumerate(result.steps)
        ]
        print_json({"tokenizer": tokenizer.name, "steps": steps, "ids": result.ids, **caveats})
    elif text:
        _print_trace(run, f"{t('bpe.mode.encode')}: {tokenizer_label(tokenizer.name)}", rivals)
        print(ids_line(run, _SHOWN))


def _step_json(run: Run, step: int, rivals: int) -> dict[str, object]:
    measure = "count" if run.is_training else "rank"
    winner, *losers = (
        {"left": rival.pair[0].hex(), "right": rival.pair[1].hex(), measure: rival.value}
        for rival in (run.merge(step), *run.losers(step, rivals))
    )
    more = {"rivals": losers} if rivals else {}
    return {**winner, "tokens": run.trace.token_counts[step + 1], **more}


def _print_trace(run: Run, title: str, rivals: int) -> None:
    print(title)
    print(t("bpe.cli.start", n=run.trace.token_counts[0], chunks=run.chunk_count))
    if len(run.trace.data) <= _SHORT:
        print(pieces_line(run, 0))
    names = ("step", "pair", "token", "count" if run.is_training else "rank", "tokens")
    rows = [[*(t(f"bpe.cli.{name}") for name in names), ""]]
    rows += (_row(run, step, rivals) for step in range(run.total))
    if run.total:
        print("", *aligned(rows, numeric=(0, 3, 4)), sep="\n")
    print(f"\n{ending(run)}\n{pieces_line(run, run.total, window=_SHOWN)}")


def _row(run: Run, step: int, rivals: int) -> list[str]:
    merge, notes = run.merge(step), []
    if len(run.trace.data) <= _SHORT:
        notes.append(pieces_line(run, step + 1))
    if run.is_lookup(step):
        notes.append(t("bpe.tree.lookup"))
    elif run.is_training and is_tie(run, step):
        notes.append(t("bpe.cli.tie"))
    if losers := run.losers(step, rivals):
        listed = (f"{pair_label(rival.pair)} ({value_label(rival, run)})" for rival in losers)
        notes.append(t("bpe.cli.beats", pairs=", ".join(listed)))
    figures = map(str, (merge.value, run.trace.token_counts[step + 1]))
    pair, token = pair_label(merge.pair), quoted(merge.token, 24)
    return [str(step + 1), pair, token, *figures, "  ".join(notes)]
