"""Helpers for driving the app."""

import asyncio
import time
from dataclasses import replace

import textual.app
import textual.pilot
from textual._context import active_app
from textual._wait import wait_for_idle

from course.tokens.installed import InstalledTokenizers
from course.tokens.selection import TokenizerChooser
from course.ui import jobs
from course.ui.labs.base import LabWidget
from course.ui.labs.widget_for import lab_widget
from course.ui.screens.base import CourseScreen
from course.ui.screens.lab import LabScreen
from course.ui.shell import Shell

SMALL = (80, 24)


def busy_nodes(app):
    """Those that have a message to handle, or are handling one."""
    queues = {node: node._message_queue for node in (app, *app._registry)}
    return [node for node, q in queues.items() if not (q.empty() and q.ready_event._waiters)]


def _is_at_work(app):
    if app._batch_count or app._resize_event or app.type_ahead.held or busy_nodes(app):
        return True
    screen = app.screen
    pending = ("_layout_required", "_scroll_required", "_repaint_required", "_dirty_widgets")
    return any(getattr(screen, name) for name in (*pending, "_callbacks"))


async def _until_idle(*arguments):
    app, end = active_app.get(), time.monotonic() + 1
    while isinstance(app, Shell) and not (jobs.running or app._exit):
        await asyncio.sleep(0.001)
        if not _is_at_work(app) or time.monotonic() > end:
            return
    await wait_for_idle(*arguments)


async def _until_handled(pilot, *, ask_each_widget=textual.pilot.Pilot._wait_for_screen):
    return not busy_nodes(pilot.app) or await ask_each_widget(pilot)


def make_pilots_ask_the_app():
    """Textual's guess that an app is idle takes 20 ms of sleep and a message to every widget."""
    textual.pilot.Pilot._wait_for_screen = _until_handled
    textual.app.wait_for_idle = textual.pilot.wait_for_idle = _until_idle


async def settle(pilot):
    """Waits for background jobs, and for all that they set off."""
    await pilot.pause()
    while jobs.running or pilot.app.type_ahead.held:
        await asyncio.sleep(0.002)
        await pilot.pause()
    await pilot.pause()


def screen_text(app):
    """What the terminal shows."""
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


def screen_words(app):
    """The same on one line, so that a sentence is found wherever it wraps."""
    return " ".join(screen_text(app).split())


class _EmbeddedScreen(CourseScreen):
    AUTO_FOCUS = ""
    DEFAULT_CSS = "_EmbeddedScreen > LabWidget { width: 78; height: 13; }"

    def __init__(self, lab, chooser):
        super().__init__()
        self.lab, self.chooser = replace(lab, on_page=True), chooser

    def compose(self):
        yield lab_widget(self.lab, self.chooser)

    def settle(self):
        self.query_one(LabWidget).focus_first()

    def on_lab_changed(self, event):
        self.lab = event.lab


class LabHost(Shell):
    """One lab: full screen, or `embedded` in the least room that a lesson gives it."""

    def __init__(self, lab, chooser=None, *, embedded=False):
        super().__init__(InstalledTokenizers())
        self.host = (_EmbeddedScreen if embedded else LabScreen)(
            lab, chooser or TokenizerChooser(self.installed)
        )

    def on_mount(self):
        self.push_screen(self.host)

    @property
    def lab(self):
        return self.host.lab
