"""The forward pass, against the textbook's: one token and one head at a time, with no cache."""

import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from course.model import engine
from course.model.transformer import Cache, read
from tests.support.models import TINY, tiny_tensors, write_tiny

IDS = [504, 3575, 282, 4649, 314, 7042, 30]


def textbook_scores(ids, shape):
    tensors, d = tiny_tensors(shape), shape.head_width

    def weight(name):
        return tensors[f"{name}.weight"].astype(np.float64)

    def norm(x, name):
        return x / math.sqrt((x**2).mean() + shape.epsilon) * weight(name)

    def turned(head, position):
        angles = position / shape.rope_base ** (np.arange(d // 2) * 2 / d)
        pairs = (head[: d // 2] + 1j * head[d // 2 :]) * np.exp(1j * angles)
        return np.concatenate([pairs.real, pairs.imag])

    xs = [weight("model.embed_tokens")[token] for token in ids]
    for layer in (f"model.layers.{number}" for number in range(shape.layers)):
        normal = [norm(x, f"{layer}.input_layernorm") for x in xs]
        q, k, v = (
            [(weight(f"{layer}.self_attn.{part}_proj") @ x).reshape(-1, d) for x in normal]
            for part in "qkv"
        )
        for i in range(len(ids)):
            heads = []
            for head in range(shape.heads):
                group = head // (shape.heads // shape.key_heads)
                match = [turned(q[i][head], i) @ turned(k[j][group], j) for j in range(i + 1)]
                shares = np.exp(np.array(match) / math.sqrt(d))
                heads.append(sum(s * v[j][group] for j, s in enumerate(shares / shares.sum())))
            xs[i] = xs[i] + weight(f"{layer}.self_attn.o_proj") @ np.concatenate(heads)
            x = norm(xs[i], f"{layer}.post_attention_layernorm")
            gate, up = (weight(f"{layer}.mlp.{part}_proj") @ x for part in ("gate", "up"))
            xs[i] = xs[i] + weight(f"{layer}.mlp.down_proj") @ (gate / (1 + np.exp(-gate)) * up)
    output = weight("model.embed_tokens" if shape.tied else "lm_head")
    return np.array([output @ norm(x, "model.norm") for x in xs])


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    return engine.Engine(str(write_tiny(tmp_path_factory.mktemp("tiny"))))


@pytest.mark.parametrize("shape", [TINY, replace(TINY, tied=False, key_heads=4)])
def test_scores_are_the_textbooks(shape, tmp_path):
    found = list(engine.Engine(str(write_tiny(tmp_path, shape))).scores_after_each(IDS, 0))
    np.testing.assert_allclose(found, textbook_scores(IDS, shape), atol=1e-3)


@given(st.lists(st.lists(st.integers(5, 7), min_size=1, max_size=8), min_size=1, max_size=3))
def test_whatever_was_read_before_a_text_gets_the_same_scores(loaded, texts):
    for ids in texts:
        found = loaded.next_scores(ids)
    loaded.cache.rewind(0)
    np.testing.assert_allclose(found, loaded.next_scores(ids), atol=1e-3)


def test_only_the_tokens_after_the_shared_start_are_read(loaded, monkeypatch):
    loaded.next_scores(IDS)
    asked = []
    monkeypatch.setattr(engine, "read", lambda *given: asked.append(given[2]) or read(*given))
    loaded.next_scores([*IDS[:5], 9, 10])
    loaded.next_scores([1, *IDS[1:]])
    assert asked == [[9, 10], [1, *IDS[1:]]]


def test_a_long_text_read_in_blocks_is_read_as_one(loaded):
    ids = list(range(100, 100 + engine.BLOCK + 40))
    whole = read(loaded.weights, Cache(TINY), ids)[-1] @ loaded.embeddings.T
    np.testing.assert_allclose(loaded.next_scores(ids), whole, atol=1e-3)


def test_a_pass_stopped_half_way_leaves_the_cache_right(loaded):
    expected = loaded.next_scores(IDS)
    loaded.cache.rewind(3)
    layers = iter([None])
    with pytest.raises(StopIteration):
        read(loaded.weights, loaded.cache, [9, 9, 9], lambda: next(layers))
    np.testing.assert_allclose(loaded.next_scores(IDS), expected, atol=1e-3)


def test_the_shape_counts_the_parameters():
    assert TINY.parameters == sum(tensor.size for tensor in tiny_tensors().values())
