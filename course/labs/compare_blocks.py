"""The Compare lab's picture: a bar a row, the tokens behind it, and every count as a grid."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from course.i18n import language, t
from course.labs.blocks import Bar, Bars, Block, Chips, Need, Span, Table, TableRow, Text, Words
from course.labs.compare_cells import Compared, Count, split
from course.labs.token_blocks import chips, on_one_line
from course.labs.tokenizer_names import tokenizer_label
from course.slow_work import at_hand
from course.text.numbers import format_number
from course.tokens.selection import TokenizerChooser

if TYPE_CHECKING:
    from course.labs.compare import CompareLab

_QUOTED = 300
# With no more tokens and rows than these, every bar has its own tokens under it.
_FEW_TOKENS, _FEW_ROWS = 24, 8


def blocks(lab: "CompareLab", shown: Compared, chooser: TokenizerChooser) -> Iterator[Block]:
    rows, current, text = shown.rows, shown.current, lab.current_sample().text
    subject = lab.subject(rows)
    heading = t(f"compare.heading.{lab.tab}", subject=subject)
    translated = t("compare.translated") if lab.is_translated else ""
    if lab.tab == "tokenizers":
        quoted = on_one_line(text, _QUOTED if lab.is_hidden else 70)
        said = [heading, translated, on_one_line(text, _QUOTED)]
        yield Text(
            quoted or Span(t("compare.empty"), "accent"), translated, said=said if text else None
        )
    else:
        base = next((row for row in rows if row.tokens), rows[0])
        against = "" if lab.is_hidden else t("compare.against", base=base.label)
        aside = " · ".join(filter(None, (translated, against)))
        has_tab = lab.allows("tokenizer") and len(lab.names) > 1
        is_named = has_tab and rows[0].tokenizer == lab.current_name
        name = Span(aside, "muted") if is_named else Span(subject, "secondary")
        yield Text(name, "" if is_named else aside, said=[heading, aside])
    is_short = max(row.tokens for row in rows) <= _FEW_TOKENS and len(rows) <= _FEW_ROWS
    is_under = is_short and lab.wants("tokens")
    yield Bars(
        [_bar(lab, row, row is current, is_under) for row in rows],
        is_compact=lab.tab == "languages",
        name="bars",
        picks="row",
        is_question=lab.ask != "nothing",
    )
    for problem in shown.problems:
        yield Text(Span(problem, "warning"))
    if lab.ask != "nothing" and not lab.pick:
        yield Text(t("compare.hidden" if lab.is_hidden else "compare.pick"), is_caption=True)
    if lab.is_hidden or shown.line is None:
        return
    if current.pieces is None:
        yield Text(Span(t("compare.missing_long", name=current.tokenizer), "warning"))
    elif text and not is_under:
        title = t("compare.caption", label=current.label, n=current.tokens, characters=len(text))
        yield Chips(shown.line, name="tokens", title=title, need=Need.USEFUL)
    if len(lab.names) > 1 and len(lab.samples()) > 1 and lab.wants("grid", Need.EXTRA):
        yield _grid(lab, chooser)


def _bar(lab: "CompareLab", row: Count, is_current: bool, with_tokens: bool) -> Bar:
    label: Words = [Span("◆ ", "accent"), row.label] if row.key == lab.pick else row.label
    if row.pieces is None:
        missing = Span("…" if row.is_pending else t("compare.missing"), "muted")
        return Bar(label, 0, aside=missing, value=row.key, is_current=is_current)
    if lab.is_hidden:
        texts = {one.id: one.text for one in lab.samples()} if lab.tab == "texts" else {}
        under = Span(on_one_line(texts.get(row.key, ""), _QUOTED), "muted")
        return Bar(label, 0, "?", under=under if texts else "", value=row.key)
    return Bar(
        label,
        row.tokens,
        format_number(row.tokens, language()),
        aside=f"×{format_number(row.ratio, language(), places=2)}",
        tone="accent" if is_current else "primary",
        under=chips(row.pieces) if with_tokens else "",
        value=row.key,
        is_current=is_current,
    )


def _grid(lab: "CompareLab", chooser: TokenizerChooser) -> Table:
    """Only the counts that are at hand."""
    rows = []
    for sample in lab.samples():
        found = [at_hand(partial(split, chooser, name, sample.text)) for name in lab.names]
        counts = [len(pieces or ()) for pieces in found]
        fewest = min(filter(None, counts), default=None)
        figures = [format_number(count, language()) if count else "·" for count in counts]
        cells = [
            Span(f"✓ {figure}", "good", bold=True) if count == fewest else figure
            for count, figure in zip(counts, figures, strict=True)
        ]
        rows.append(TableRow([sample.label or sample.id, *cells]))
    has_passage = lab.languages and lab.tab != "texts"
    return Table(
        rows,
        ["", *map(tokenizer_label, lab.names)],
        name="grid",
        title=t("compare.grid"),
        notes=[t("compare.translated_long") if has_passage else ""],
        need=Need.EXTRA,
        said=(),
    )
