"""The training text of a lab, and trainings kept so that moving a control does not train again."""

from typing import Literal

from course.bpe.train import Training, train
from course.errors import UserError
from course.i18n import t
from course.labs.controls import ChoiceControl, Control, TextControl, named, refuse_if_too_long
from course.labs.corpora import CORPORA, corpus
from course.labs.result_cache import Recent
from course.slow_work import before_work, checkpoint

Corpus = Literal["own", "en", "es", "code"]
PreSplit = Literal["o200k_base", "cl100k_base", "gpt2", "words", "none"]
Unit = Literal["bytes", "chars"]
MAX_MERGES = 100_000

_MERGES_AHEAD = 1000
_trainings: Recent[Training] = Recent(3)


def corpus_text(name: Corpus, own: str) -> str:
    return own if name == "own" else corpus(name)


def corpus_controls(name: Corpus, label: str) -> list[Control]:
    """The learner's own text has a control only while it is the one in use."""
    choices = named("trained.corpus", (*CORPORA, "own"))
    own = TextControl("text", t("trained.own_text"), takes_file=True, is_sent=True)
    return [ChoiceControl("corpus", label, choices), *([own] if name == "own" else [])]


def training_on(text: str, merges: int, split: str, unit: str) -> Training:
    """It may have more merges than were asked for."""
    if not text or text.isspace():
        raise UserError("trained.no_text")
    kept = _trainings.find((split, unit, text))
    if kept and (len(kept.merges) >= merges or kept.stopped != "limit"):
        return kept
    before_work()
    return train_and_keep(text, max(merges, _MERGES_AHEAD), split, unit)


def train_and_keep(text: str, merges: int, split: str, unit: str) -> Training:
    """It has no more than `merges`, and is kept unless one that went further already is."""
    refuse_if_too_long(text)
    training = train(text, merges=merges, split=split, unit=unit, progress=checkpoint)
    kept = _trainings.find((split, unit, text))
    if not kept or len(kept.merges) <= len(training.merges):
        _trainings.keep((split, unit, text), training)
    return training
