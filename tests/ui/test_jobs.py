"""News from background work, for widgets that are not there yet or no longer are."""

import threading

from course.labs.lab import LAB_KINDS, lab_class
from course.ui.jobs import start_job
from course.ui.labs.base import LabWidget
from course.ui.labs.widget_for import lab_widget
from tests.support.pilots import SMALL, LabHost, settle


async def test_a_result_is_dropped_once_its_widget_has_gone():
    app, gate, results = LabHost(lab_class("cost").sample()), threading.Event(), []
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        lab = app.host.query_one(LabWidget)
        job = start_job(lab, lambda _: gate.wait(), results.append, results.append)
        await lab.remove()
        gate.set()
        await settle(pilot)
        assert (job.cancelled, results) == (True, [])


async def test_a_vocabulary_may_land_while_a_lab_is_being_put_up():
    app = LabHost(lab_class("cost").sample())
    async with app.run_test(size=SMALL) as pilot:
        for kind in LAB_KINDS:
            await app.host.query_one(LabWidget).remove()
            mounting = app.host.mount(lab_widget(lab_class(kind).sample(), app.host.chooser))
            app.vocabulary_landed("mini")
            await mounting
            await settle(pilot)
            assert app.host.query_one(LabWidget).is_running, kind


async def test_a_slow_lab_is_judged_off_the_drawing_thread():
    app, threads = LabHost(lab_class("playground")(tokenizer="mini"), embedded=True), []
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        lab = app.host.query_one(LabWidget)
        lab.judge = lambda _: threads.append(threading.current_thread())
        lab.act("text", "word " * 13_000)
        await settle(pilot)
    assert threads
    assert threading.current_thread() not in threads
