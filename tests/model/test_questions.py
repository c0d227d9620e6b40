import math
import subprocess
import sys
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest

from course.errors import UserError
from course.i18n import say
from course.model import engine, measuring, weights
from course.model.catalog import DEFAULT, MAX_TOKENS
from course.model.chat import DEFAULT_SYSTEM, END, chat_ids, mark
from course.model.questions import Model, forget_answers
from course.model.storage import NeedsModel
from course.slow_work import NotYet, instantly, stoppable
from tests.support.models import tiny_tensors

IDS = (900, 901, 902)


def probabilities(ids, temperature=1.0):
    with engine.working(DEFAULT) as loaded:
        shares = np.exp(loaded.next_scores(ids).astype(np.float64) / temperature)
    return shares / shares.sum()


@pytest.mark.parametrize("temperature", [0.1, 0.7, 1, 2])
def test_a_prediction_has_true_probabilities_at_any_temperature(tiny_model, temperature):
    found, right = tiny_model.next(IDS).at(temperature), probabilities(IDS, temperature)
    assert [token.id for token in found] == list(np.argsort(-right)[: len(found)])
    assert [c.probability for c in found] == pytest.approx([right[c.id] for c in found], rel=2e-3)


def test_sampling_follows_the_probabilities_and_agrees_with_writing(tiny_model):
    best = tiny_model.next(IDS).at(0.3)[0]
    drawn = [tiny_model.sample(IDS, 0.3, seed).id for seed in range(300)]
    assert Counter(drawn)[best.id] / 300 == pytest.approx(best.probability, abs=0.07)
    for seed in range(10):
        written = list(tiny_model.write(IDS, temperature=0.8, seed=seed, max_tokens=1))
        assert written[0].id == tiny_model.sample(IDS, 0.8, seed).id


def test_surprise_is_the_probability_before_each_token(tiny_model):
    first, second = tiny_model.surprise(IDS)
    right = probabilities(IDS[:2])
    assert second.bits == pytest.approx(-math.log2(right[902]), abs=1e-3)
    assert (second.rank, second.expected.id) == (1 + (right > right[902]).sum(), right.argmax())
    both = tiny_model.probability(IDS[:1], IDS[1:])
    assert both == pytest.approx(first.probability * second.probability, rel=1e-3)


def test_neighbours_are_by_plain_cosine_without_the_tokens_given(tiny_model):
    table = tiny_tensors()["model.embed_tokens.weight"]
    units = table / np.linalg.norm(table, axis=1, keepdims=True)
    near = tiny_model.neighbours(900)
    assert [token.id for token in near] == list(np.argsort(-units @ units[900])[1:11])
    assert tiny_model.similarity(900, near[0].id) == pytest.approx(near[0].similarity, abs=2e-4)
    order = np.argsort(-units @ (table[900] - table[901] + table[902]))
    assert tiny_model.analogy(*IDS)[0].id == next(token for token in order if token not in IDS)
    assert tiny_model.row(900, 4) == pytest.approx(table[900, :4], abs=1e-4)


def test_a_map_of_three_tokens_keeps_their_distances(tiny_model):
    found = tiny_model.flat_map(IDS)
    a, b, c = ((point.x, point.y) for point in found.points)
    apart = [math.sqrt(1 - tiny_model.similarity(900, other)) for other in IDS[1:]]
    assert math.dist(a, b) / math.dist(a, c) == pytest.approx(apart[0] / apart[1], rel=1e-2)
    assert found.shown == 1
    assert [(p.x, p.y) for p in tiny_model.flat_map([900, 900]).points] == [(0, 0), (0, 0)]


def test_the_chat_template_is_the_published_one_and_a_typed_mark_stays_text(tiny_model):
    text = (
        f"<|im_start|>system\n{DEFAULT_SYSTEM}<|im_end|>\n<|im_start|>user\nHi<|im_end|>\n"
        "<|im_start|>assistant\nHe"
    )
    assert chat_ids(tiny_model, [("user", "Hi")], "He") == tiny_model.encode(text, special=True)
    assert chat_ids(tiny_model, [("user", END)]).count(mark(tiny_model, END)) == 2


def test_the_drawing_thread_gets_only_what_is_known(tiny_model):
    with instantly(), pytest.raises(NotYet):
        tiny_model.next(IDS)
    found = tiny_model.next(IDS)
    with instantly():
        assert Model().next(IDS) == found


def test_it_can_be_stopped_at_every_checkpoint_from_loading_on(tiny_model):
    class Stopped(Exception):
        pass

    def ask(allowed):
        def check(*_):
            if next(allowed, None) is None:
                raise Stopped

        with stoppable(check):
            return [token.id for token in tiny_model.write(IDS, max_tokens=3)]

    for steps in (0, 2, 5, 12, 22):
        with pytest.raises(Stopped):
            ask(iter(range(steps)))
    after_stops = ask(iter(range(1000)))
    forget_answers()
    engine.unload()
    assert after_stops == ask(iter(range(1000)))


def test_without_the_model_new_text_names_the_download(language):
    with pytest.raises(NeedsModel) as raised:
        Model().next(IDS)
    assert "269 MB" in say(raised.value)
    assert "tokentutor model get" in say(raised.value)


def test_limits_and_memory_get_a_message(tiny_model, monkeypatch):
    def complaint(ask, *given):
        with pytest.raises(UserError) as raised:
            ask(*given)
        return say(raised.value)

    assert "at most 4,096" in complaint(tiny_model.next, [5] * (MAX_TOKENS + 1))
    assert "far over" in complaint(tiny_model.encode, "a" * 10**6)
    assert "at least one token" in complaint(tiny_model.next, [])
    assert "49" in complaint(tiny_model.neighbours, 49_152)
    monkeypatch.setattr(weights, "_check_memory", lambda needed: np.empty(2**60, np.uint8))
    assert "not enough free memory" in complaint(tiny_model.next, IDS)


def test_the_app_imports_no_numpy():
    code = "import sys, course.ui.app, course.model.chat; print('numpy' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout == "False\n"


def test_a_rare_token_is_drawn_fairly_and_whatever_the_rounding():
    scores = np.array([1.0] * 20 + [0.5] * 100 + [-0.5] * 100, np.float32)
    wobbled = scores + np.random.default_rng(0).normal(0, 1e-5, 220).astype(np.float32)

    def draws(scores):
        loaded = SimpleNamespace(next_scores=lambda ids: scores)
        return [
            measuring.pick(loaded, IDS, 1, roll)[0] for roll in np.arange(0.5, 1, 0.001).tolist()
        ]

    assert draws(scores) == draws(wobbled)
    assert min(draws(scores)) >= 20
    likelier = sum(token < 120 for token in draws(scores)) / 500
    assert likelier == pytest.approx(math.e / (1 + math.e), abs=0.05)
