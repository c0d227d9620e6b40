"""My files as blocks: what it costs, how it fills the window, and the files to tick."""

from collections.abc import Iterator, Sequence

from course.budget import summary
from course.budget.bulk import bulk_of
from course.budget.counting import FileCount
from course.budget.plan import Budget
from course.i18n import language, say, t
from course.labs.actions import Detail
from course.labs.blocks import Bar, Block, Need, Part, Passage, Span, Text, Tone, Transcript, Window
from course.labs.files_project import Project
from course.labs.files_tree import MOST_IN_A_FOLDER, Node, is_open, listed
from course.text.numbers import format_money, format_number

LISTED = 30
_MARKS = {"good": "✓", "warning": "?", "bad": "✗"}
_MOST_CHARACTERS = 8_000

_ALL = Span("[x] ", "good", box="all")
_SOME = Span("[-] ", "good", box="some")
_NONE = Span("[ ] ", "muted", box="none")


def outcome(budget: Budget) -> Iterator[Block]:
    plan = budget.plan
    monthly = t("cost.total.month", amount=format_money(budget.monthly, language()))
    each = t(
        "budget.each" if budget.parts == 1 else "budget.each_in_parts",
        n=plan.requests,
        cost=format_money(budget.cost, language()),
        parts=budget.parts,
    )
    dated = "budget.dated_estimate" if budget.is_estimate else "budget.dated"
    origin = t(dated, model=plan.model.id, origin=plan.origin) if plan.model.id else ""
    sizes = {"system": plan.base, "documents": budget.total, "reply": plan.reply}
    used = t(
        "budget.used",
        percent=summary.percent(sum(sizes.values()) / plan.window),
        window=plan.window,
    )
    yield Text([Span(monthly, "good", bold=True), f" · {each}"], used, notes=[origin], name="cost")
    sending = t("budget.sending", n=len(budget.files), tokens=budget.total)
    tone: Tone = "good" if budget.fits else "bad" if budget.free < 0 else "warning"
    verdict = Span(f"{_MARKS[tone]} {summary.verdict(budget)}", tone, bold=True)
    yield Text([f"{sending} ", verdict], name="window")
    parts = [Part(kind, t(f"budget.legend.{kind}"), n) for kind, n in sizes.items() if n]
    yield Window(parts, plan.window, t("budget.legend.free"), name="window", need=Need.USEFUL)


def file_bars(
    root: Node, sent: frozenset[str], toggled: frozenset[str], *, with_ratio: bool
) -> tuple[list[Bar], int]:
    """One for each file or folder on show, and how many more the open folders hold."""
    bars, unlisted = [], 0
    for node, depth in listed(root, toggled):
        is_spread = bool(node.children) and is_open(node, root, toggled)
        unlisted += max(len(node.children) - MOST_IN_A_FOLDER, 0) if is_spread else 0
        name = node.name or t("budget.all")
        if node.children and depth:
            name = f"{'▾' if is_spread else '▸'} {name}"
        if node.is_extracted:
            name += f" ({t('documents.mark')})"
        indent = Span("│ " * min(depth - 1, 6), "muted")
        if not node.files:
            label = [Span("    "), indent, Span(name, "muted")]
            bars.append(Bar(label, 0, aside=t("budget.skipped_mark")))
            continue
        is_sent = not sent.isdisjoint(node.files)
        box = _ALL if sent.issuperset(node.files) else _SOME if is_sent else _NONE
        ratio = format_number(node.characters / max(node.tokens, 1), language(), places=1)
        bars.append(
            Bar(
                [box, indent, name],
                # An open folder has no bar, since its files show theirs.
                0 if is_spread else node.tokens,
                format_number(node.tokens, language()),
                aside=ratio if with_ratio else "",
                tone="good" if is_sent else "muted",
                value=node.path,
            )
        )
    return bars, unlisted


def notice_lines(files: Sequence[FileCount]) -> list[str]:
    notices = list(dict.fromkeys(notice for file in files for notice in file.notices))
    lines = [*(bulk.line for bulk in bulk_of(files)), *map(say, notices[:LISTED])]
    if len(notices) > LISTED:
        lines.append(t("budget.more_notices", n=len(notices) - LISTED))
    return lines


def file_detail(project: Project, node: Node) -> Detail:
    if node.skipped:
        return Detail(node.path, [Text(say(node.skipped.message))])
    text = project.text_of(node.path)
    start = text[:_MOST_CHARACTERS].replace("\r\n", "\n").expandtabs(4).rstrip()
    rest = len(text) - _MOST_CHARACTERS
    passage = Passage(t("tokens.count", n=node.tokens), start)
    notes = [t("budget.cut_short", n=rest)] if rest > 0 else []
    return Detail(node.path, [Transcript([passage], is_ruled=True, notes=notes)])
