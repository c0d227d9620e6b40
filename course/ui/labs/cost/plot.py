"""What each turn of a conversation costs. Only this module imports the plotting library."""

from collections.abc import Sequence
from decimal import Decimal

from textual.app import RenderResult
from textual.color import Color
from textual_plotext import PlotextPlot

from course.budget.cost_words import money
from course.i18n import t

_MOST_TICKS = 6
_CELLS_FOR_A_GAP = 6


class TurnPlot(PlotextPlot):
    ALLOW_SELECT = False
    _costs: Sequence[Decimal] = ()
    # The last plot, and all that it was made from. Textual asks for it more often than it changes.
    _kept: tuple[object, RenderResult] = (None, "")

    def show(self, costs: Sequence[Decimal]) -> None:
        self._costs = costs
        self.refresh()

    def render(self) -> RenderResult:
        if len(self._costs) < 2 or self.size.height < 3:
            return ""
        made_from = self._costs, self.size, self.app.theme
        if self._kept[0] != made_from:
            self._kept = made_from, self._plotted()
        return self._kept[1]

    def _plotted(self) -> RenderResult:
        turns, top = len(self._costs), max(self._costs)
        # Small prices would be lost in floats, so heights are shares of the dearest turn.
        heights = [float(cost / top) if top else 0 for cost in self._costs]
        colour = Color.parse(self.app.theme_variables["primary"]).rgb
        plot = self.plt
        plot.clear_figure()
        plot.frame(False)
        if self.size.width / turns >= _CELLS_FOR_A_GAP:
            plot.bar(range(1, turns + 1), heights, color=colour, marker="hd", width=0.55)
        else:
            # Gaps that are too narrow to draw evenly would look like data.
            plot.plot(range(1, turns + 1), heights, color=colour, marker="hd", fillx=True)
        plot.ylim(0, 1)
        levels = [0, 0.5, 1] if self.size.height > 8 else [0.0, 1.0]
        plot.yticks(levels, [f"{money(top * Decimal(at)) if at else 0} " for at in levels])
        step = next(step for step in (1, 2, 5, 10, 20, 50) if turns / step <= _MOST_TICKS)
        ticks = sorted({1, *range(step, turns + 1, step)})
        plot.xticks(ticks, [str(tick) for tick in ticks])
        if self.size.height > 8:
            plot.xlabel(t("cost.plot_axis"))
        return super().render()
