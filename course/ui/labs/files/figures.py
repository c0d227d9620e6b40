"""The budget under the tree: a bar for the window, and a few sentences."""

from decimal import Decimal

from textual.content import Content
from textual.widget import Widget

from course.budget import summary
from course.budget.plan import Budget
from course.i18n import t


class WindowBar(Widget):
    """The bar spans the window, or the request if that is larger: ┃ marks where the window ends."""

    DEFAULT_CSS = "WindowBar { height: 1; text-wrap: nowrap; }"

    budget: Budget | None = None

    def render(self) -> Content:
        if self.budget is None:
            return Content("")
        budget, plan = self.budget, self.budget.plan
        request = plan.base + plan.reply + budget.total
        used = t("budget.used", percent=summary.percent(request / plan.window), window=plan.window)
        cells = max(self.size.width - len(used) - len(t("budget.legend")) - 4, 8)
        scale = max(plan.window, request) / cells

        def run(glyph: str, tokens: int, style: str) -> tuple[str, str]:
            return glyph * (max(round(tokens / scale), 1) if tokens > 0 else 0), style

        runs = [
            run("▒", plan.base, "$secondary"),
            run("░", plan.reply, "$secondary"),
            run("█", min(budget.total, plan.room), "$primary"),
            run("·", budget.free, "$text-muted"),
            ("┃", "$accent"),
            run("█", -budget.free, "$error"),
        ]
        # Rounding may add a cell or two, which the longest run gives back.
        spare = cells + 1 - sum(len(text) for text, _ in runs)
        longest = max(range(len(runs)), key=lambda index: len(runs[index][0]))
        text, style = runs[longest]
        runs[longest] = text[0] * (len(text) + spare), style
        return Content.assemble(*runs, f" {used}  ", (t("budget.legend"), "$text-muted"))


def sentences(budget: Budget, assumed: Decimal, *, roomy: bool) -> Content:
    plan, fits = budget.plan, budget.free >= 0
    verdict = f"{'✓' if fits else '✗'} {summary.verdict(budget)}"
    sending = t("budget.sending", n=len(budget.files), tokens=budget.total)
    lines = [Content.assemble(f"{sending} ", (verdict, f"bold ${'success' if fits else 'error'}"))]
    if roomy and budget.files:
        lines.append(Content(summary.how_many(budget)))
    lines.append(Content(summary.cost_line(budget)))
    if plan.model.id:
        key = "budget.dated_estimate" if budget.is_estimate else "budget.dated"
        lines.append(Content.styled(t(key, model=plan.model.id, origin=plan.origin), "$text-muted"))
    calibration = summary.calibration_lines(budget.calibration, assumed)
    lines += map(Content, calibration[: 2 if roomy else 1])
    return Content("\n").join(lines)
