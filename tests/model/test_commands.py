import json

import numpy as np
import pytest
from safetensors.numpy import save_file

from tests.support.models import tiny_tensors, write_tiny


def test_next_gives_ten_tokens_for_the_raw_text(cli, tiny_model):
    found = cli("model", "next", "The capital of France is", "--json").json
    assert list(found) == ["model", "ids", "next"]
    assert found["ids"] == [504, 3575, 282, 4649, 314]
    assert [list(token) for token in found["next"]] == [["id", "text", "probability"]] * 10
    assert found["next"][0]["text"] != " Paris", "the command must not answer from a recording"


def test_neighbours_takes_one_token_and_shows_the_pieces_of_several(cli, tiny_model):
    found = cli("model", "neighbours", " Monday", "--json").json["neighbours"]
    assert [list(token) for token in found] == [["id", "text", "similarity"]] * 10
    assert " Monday" not in [token["text"] for token in found]
    result = cli("model", "neighbours", "gato")
    assert (result.status, "[g][ato]" in result.err) == (1, True)
    assert cli("model", "neighbours", "<jupyter_script>", "--json").json["id"] == 15


def test_a_seed_decides_what_is_written(cli, tiny_model, language):
    def write(seed):
        flags = ("--temperature", "0,9", "--seed", seed, "--max-tokens", 6)
        return cli("model", "write", "Hola", *flags, "--lang", language)

    assert write(1).out == write(1).out != write(2).out
    assert "6 tokens" in write(1).err


@pytest.mark.parametrize(
    "words",
    [
        ("next", ""),
        ("next", "a " * 5000),
        ("next", "a", "--top", "0"),
        ("next", "a", "--model", "gpt-4o"),
        ("write", "a", "--temperature", "-1"),
        ("write", "a", "--max-tokens", "many"),
        ("get", "llama"),
        ("use", "360m"),
        ("import", "nowhere"),
    ],
)
def test_bad_input_gets_one_message(cli, tiny_model, words):
    result = cli("model", *words)
    assert (result.status, result.out, len(result.err.splitlines())) == (1, "", 1)


def test_a_folder_can_be_the_model_in_shards_of_bfloat16(cli, tmp_path):
    import ml_dtypes

    folder = write_tiny(tmp_path / "mine", rope_theta=None, rope_parameters={"rope_theta": 1e5})
    whole = cli("model", "next", "Hi you", "--model", folder, "--json").json
    shards = write_tiny(tmp_path / "shards")
    (shards / "model.safetensors").unlink()
    tensors = [(name, array.astype(ml_dtypes.bfloat16)) for name, array in tiny_tensors().items()]
    for number in (0, 1):
        save_file(dict(tensors[number::2]), shards / f"model-{number}.safetensors")
    assert cli("model", "use", shards).status == 0
    found = cli("model", "next", "Hi you", "--json").json
    assert (found["model"], found["next"][0]["id"]) == ("shards", whole["next"][0]["id"])


def change_config(**changes):
    def change(folder):
        path = folder / "config.json"
        path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | changes), "utf-8")

    return change


def not_numbers(folder):
    tensors = tiny_tensors() | {"model.norm.weight": np.full(16, np.nan, np.float32)}
    save_file(tensors, folder / "model.safetensors")


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda folder: (folder / "config.json").unlink(), "has no config.json"),
        (lambda folder: (folder / "config.json").write_bytes(b"[1"), "is damaged"),
        (lambda folder: (folder / "model.safetensors").write_bytes(b"<html>"), "cut short"),
        (change_config(model_type="gpt2"), 'model_type is "gpt2"'),
        (change_config(rope_scaling={"factor": 8}), "rope_scaling"),
        (change_config(num_hidden_layers=3), "model.layers.2"),
        (change_config(hidden_size=32), "embed_tokens"),
        (change_config(num_attention_heads=0), "is damaged"),
        (not_numbers, "not numbers"),
    ],
)
def test_a_wrong_folder_is_told_what_is_wrong(cli, tmp_path, spoil, said):
    spoil(write_tiny(tmp_path))
    result = cli("model", "next", "Hi", "--model", tmp_path)
    assert (result.status, said in result.err) == (1, True), result.err
