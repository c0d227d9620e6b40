"""The cost lab: the feature on the left, and its bill on the right."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content

from course.budget import cost_words as words
from course.errors import UserError
from course.i18n import t
from course.keys import Key
from course.labs.cost import CostLab, View
from course.labs.pasted_prompt import MAX_PROMPT
from course.text.files import pasted_text
from course.ui.dialogs import Menu, Prompt
from course.ui.jobs import start_job
from course.ui.labs.base import LabWidget
from course.ui.labs.cost import views
from course.ui.widgets.choicebar import ChoiceBar
from course.ui.widgets.label import Label
from course.ui.widgets.panes import Pane, SettingsPane
from course.ui.widgets.row import Row

if TYPE_CHECKING:
    from course.ui.labs.cost.plot import TurnPlot

# The id of the menu's row for typing another model. A blank cannot be a real model's id.
_ANOTHER_MODEL = " "


class CostWidget(LabWidget[CostLab]):
    DEFAULT_CSS = """
    CostWidget #body { height: 1fr; }
    CostWidget.roomy #body { margin-top: 1; }
    CostWidget #result { width: 1fr; padding-left: 1; border-left: solid $panel; }
    CostWidget #result.plotted Pane { height: auto; max-height: 60%; }
    CostWidget TurnPlot { max-width: 100; max-height: 22; }
    CostWidget #notes { max-height: 4; }
    """
    # A click on the bill must leave the keys with the form.
    FOCUS_ON_CLICK = False
    BINDINGS = [
        Binding(Key.VIEW, "view", "cost.key.view"),
        Binding(Key.MODEL, "model", "cost.key.model"),
    ]

    _plot: "TurnPlot | None" = None

    def compose(self) -> ComposeResult:
        yield Row(id="total")
        yield Row(id="prices")
        with Horizontal(id="body"):
            yield SettingsPane()
            with Vertical(id="result"):
                yield ChoiceBar(numbered=False)
                yield Pane(id="view")
        yield Label(id="notes")

    @property
    def view(self) -> View:
        shown = self.lab.shown_views()
        return self.lab.view if self.lab.view in shown else shown[0]

    def paint(self, prepared: None) -> None:
        lab = self.lab
        # These have keys of their own. A real model's name is too long for the form.
        keyed = ("view", "model") if lab.real_prices else ("view",)
        controls = [control for control in lab.controls() if control.field not in keyed]
        self.query_one(SettingsPane).show(controls, lab, lab.givens())
        tabs = [] if lab.is_hidden else lab.shown_views()
        bar = self.query_one(ChoiceBar)
        bar.display = len(tabs) > 1
        bar.show({tab: t(f"cost.view.{tab}") for tab in tabs}, self.view)
        view = self.view
        self.query_one("#view", Pane).show(lambda size: views.lines(lab, view, size))
        self._fit()
        notes = [] if lab.is_hidden else [(text, "$warning") for text in lab.warnings()]
        if lab.ask_guess and not lab.is_hidden:
            notes.insert(0, (lab.guess_line(), "bold"))
        label = self.query_one("#notes", Label)
        label.update(Content("\n").join(Content.styled(*note) for note in notes))
        label.display = bool(notes)
        self.refresh_bindings()

    def _fit(self) -> None:
        """Draws what depends on the lab's size."""
        self.set_class(self.size.height > 15, "roomy")
        self._draw_heading()
        self._draw_plot()

    def _draw_heading(self) -> None:
        lab = self.lab
        total = Content.styled(lab.headline(), "bold $success")
        origin = Content.styled(lab.origin(), "$text-muted")
        longer = total + f" · {lab.unit_line()}"
        # The prices' date is never the thing that gives way.
        has_room = longer.cell_length + origin.cell_length + 2 <= self.size.width
        self.query_one("#total", Row).show(
            longer if has_room and not lab.is_hidden else total, origin
        )
        name = Content.styled(lab.name_of(lab.chosen.id), "bold $primary")
        units = Content.styled(t("cost.units"), "$text-muted")
        rates = words.rates_line(lab.work, lab.chosen)
        self.query_one("#prices", Row).show(Content.assemble(name, f": {rates}"), units)

    def _draw_plot(self) -> None:
        lab = self.lab
        placed = self.view == "turns" or (self.is_tall and "turns" in lab.views)
        wanted = placed and lab.turns > 1 and not lab.is_hidden
        self.query_one("#result").set_class(wanted, "plotted")
        if self._plot:
            self._plot.display = wanted
            if wanted:
                self._plot.show(lab.bill.by_turn)
        elif wanted:
            # The plotting library takes a while to import.
            module = f"{__name__}.plot"
            start_job(self, lambda _: import_module(module), self._mount_plot, self.complain)

    def _mount_plot(self, _: object) -> None:
        from course.ui.labs.cost.plot import TurnPlot

        if not self._plot:
            self._plot = TurnPlot()
            self.query_one("#result").mount(self._plot)
            self._draw_plot()

    def on_resize(self) -> None:
        self._fit()

    def set(self, field: str, value: Any) -> None:
        try:
            super().set(field, value)
        except UserError as error:  # A prompt that is too long.
            self.redraw()
            self.complain(error)

    def on_paste(self, event: events.Paste) -> None:
        if self.lab.allows("prompt_text") and event.text:
            event.stop()
            # One character too many is enough for the lab to refuse it, and to say what to use.
            self.set("prompt_text", pasted_text(event.text[: MAX_PROMPT + 1]))

    def on_choice_bar_picked(self, event: ChoiceBar.Picked) -> None:
        self.change(view=event.choice)

    def on_click(self, event: events.Click) -> None:
        if not self.check_action("model", ()):
            return
        if event.widget is self.query_one("#prices"):
            self.action_model()
        elif (model := event.style.meta.get("model")) is not None:
            self.change(model=model)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "view":
            return len(self.lab.shown_views()) > 1 and not self.lab.is_hidden
        if action == "model":
            return len(self.lab.catalog) > 1 and self.lab.allows("model")
        return True

    def action_view(self) -> None:
        shown = self.lab.shown_views()
        self.change(view=shown[(shown.index(self.view) + 1) % len(shown)])

    def action_model(self) -> None:
        def chosen(model: str | None) -> None:
            if model == _ANOTHER_MODEL:
                control = next(c for c in lab.all_controls() if c.field == "model")
                self.app.push_screen(Prompt(t("cost.model_id"), control.read), chosen)
            elif model is not None:
                self.change(model=model)

        lab = self.lab
        choices = views.model_choices(lab)
        if lab.table:
            choices[_ANOTHER_MODEL] = Content(t("cost.another_model"))
        heading = t("cost.choose_model", origin=lab.table.origin() if lab.table else lab.origin())
        self.app.push_screen(Menu(heading, choices, lab.chosen.id), chosen)
