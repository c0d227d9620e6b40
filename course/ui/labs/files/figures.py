"""The budget under the tree: a bar for the window, and a few sentences."""

from decimal import Decimal

from textual.content import Content
from textual.widget import Widget

from course.budget import summary
from course.budget.plan import Budget
from course.i18n import t
from course.ui.labs.windowbar import swatch, window_bar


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
        parts = {"system": plan.base, "documents": budget.total, "reply": plan.reply}
        legend = Content(" ").join(
            swatch(part) + " " + t(f"budget.legend.{part}") for part in parts
        )
        cells = max(self.size.width - len(used) - legend.cell_length - 3, 8)
        return Content.assemble(window_bar(parts, plan.window, cells), f" {used}  ", legend)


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
