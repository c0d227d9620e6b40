"""The names of the bill's views. They have no numbers, since digits go to the form."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.message import Message
from textual.style import Style

from course.i18n import t
from course.labs.cost import View
from course.ui.widgets.row import Row


class ViewTabs(Row):
    class Picked(Message):
        def __init__(self, view: View) -> None:
            super().__init__()
            self.view = view

    def offer(self, views: Sequence[View], current: View) -> None:
        def tab(view: View) -> Content:
            name = t(f"cost.view.{view}")
            if view == current:
                return Content.styled(f"[{name}]", "bold $primary")
            return Content.styled(name, "$text-muted").stylize(Style.from_meta({"view": view}))

        self.display = len(views) > 1
        self.show(Content("  ").join(map(tab, views)))

    def on_click(self, event: events.Click) -> None:
        if view := event.style.meta.get("view"):
            self.post_message(self.Picked(view))
