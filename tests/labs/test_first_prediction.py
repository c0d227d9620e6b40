"""The studio never asks for a merge that it has just shown."""

from course.labs.bpe import BpeLab
from course.tokens.installed import Shelf
from course.tokens.selection import Bench

TEXT = "bring the ring, sing in spring"


def test_predicting_starts_after_the_merge_on_screen():
    bench = Bench(Shelf())
    for step in (0, 2):
        lab = BpeLab(text=TEXT, step=step).changed("predict", True, bench)
        assert (lab.step, lab.is_asking(lab.run(bench))) == (step + 1, True)


def test_before_any_merge_is_shown_it_asks_for_the_first():
    bench = Bench(Shelf())
    lab = BpeLab(text=TEXT, stage="chunks").changed("predict", True, bench)
    assert (lab.step, lab.is_asking(lab.run(bench))) == (0, True)


def test_watched_merges_are_explained_and_not_scored():
    bench = Bench(Shelf())
    lab = BpeLab(text=TEXT, predict=True, watch=1)
    run = lab.run(bench)
    assert "is the most frequent pair" in lab.overview(bench)[-2]
    assert not lab.is_asking(run)
    assert lab.forward(run).is_asking(run)
    assert lab.played(bench).score().right == run.total - 1
