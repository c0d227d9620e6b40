import shlex
import subprocess
import sys

import pytest

from course.budget.prices import bundled_prices

PRICED = "--price-in 2 --price-out 10"


@pytest.fixture
def cost(cli):
    return lambda line: cli("cost", *shlex.split(line))


@pytest.mark.parametrize(
    ("line", "total"),
    [
        (f"--input 1000 --output 250 --requests 30000 {PRICED}", "135.00"),
        ("--input 1.000 --output 250 --requests 30k --price-in 2,0 --price-out $10", "135.00"),
        (f"--input 1k --output 250 --requests '1 000' --per day {PRICED}", "135.00"),
        (f"--input 1k --output 250 --requests 30k --batch {PRICED}", "67.50"),
        (f"--input 200 --output 400 --turns 12 --conversations 1k {PRICED}", "132.00"),
        (f"--system 1M --requests 10 --hit-rate 100% {PRICED}", "4.30"),
        ("--input 1 --output 0 --price-in 0.01 --price-out 0", "0.00000001"),
        (f"--input 5 --output 5 --requests 0 {PRICED}", "0.00"),
        ("--input 1M --output 1M --model GPT-4o", "12.50"),
    ],
)
def test_the_total_is_an_exact_decimal_string(cost, line, total):
    assert cost(f"{line} --json").json["total"] == total


def test_a_tiny_cost_does_not_show_as_zero(cost):
    assert cost("--input 1 --output 1 --model gpt-4o-mini").out.startswith("$0.00000075 in all")


def test_the_text_gives_the_parts_the_date_and_what_would_save_most(cost):
    outcome = cost("--system 3k --input 100 --output 50 --requests 1k --model claude-haiku-5-5")
    words = " ".join(outcome.out.split())
    assert "System prompt 3,000,000 $0.30 90%" in words
    assert f"prices of {bundled_prices().date}" in words
    assert "each change alone: Turn on the cache" in words
    assert "estimates" in outcome.err


def test_compare_needs_no_model_and_marks_what_does_not_fit(cost):
    models = cost("--input 200k --output 1k --compare --json").json["models"]
    assert [float(m["total"]) for m in models] == sorted(float(m["total"]) for m in models)
    assert {m["id"] for m in models if not m["fits"]} == {"gpt-4o", "gpt-4o-mini"}
    assert cost("--input 200k --output 1k --compare").out.count("does not fit") == 2


def test_a_price_file_overrides_the_table_and_is_listed(cli, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("version: 1\nmodels: [{id: gpt-4o, input: 1, output: 2}]", encoding="utf-8")
    result = cli("cost", "--input", "1M", "--model", "gpt-4o", "--prices", path, "--json").json
    assert (result["total"], result["own_prices"], result["prices_date"]) == ("1.00", True, None)
    assert "gpt-4o*" in cli("cost", "--list", "--prices", path).out
    assert cli("cost", "--list", "--prices", path, "--json").json["models"][0]["input"] == "1.00"


@pytest.mark.parametrize(
    ("line", "named"),
    [
        (f"--input -5 {PRICED}", "--input"),
        (f"--input -5k {PRICED}", "--input"),
        (f"--input 1e400 {PRICED}", "--input"),
        (f"--input 1 --output nan {PRICED}", "--output"),
        (f"--input 1 --requests 2.5 {PRICED}", "--requests"),
        (f"--input 1 --requests 99999999999999999999 {PRICED}", "--requests"),
        (f"--input 1 --turns 0 {PRICED}", "--turns"),
        (f"--input 1 --hit-rate 101 {PRICED}", "--hit-rate"),
        ("--input 1 --price-in 1.2.5 --price-out 1", "1.2.5"),
        ("--input 1 --price-in 1 --price-out -0,5", "--price-out"),
        ("--input 1 --model gpt4o", "gpt-4o"),
        ("--input 1 --model ''", "--list"),
    ],
)
def test_a_bad_value_gets_one_message(cost, language, line, named):
    outcome = cost(f"{line} --json --lang {language}")
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (1, "", 1)
    assert named in outcome.err


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (PRICED, "give --input and --output"),
        ("--input 1", "give --model"),
        ("--input 1 --price-in 2", "give --model"),
        (f"--input 1 --model gpt-4o {PRICED}", "not with --model"),
        (f"--input 1 --requests 9 --turns 3 {PRICED}", "count --conversations"),
    ],
)
def test_wrong_usage_says_what_is_missing(cost, line, said):
    outcome = cost(line)
    assert outcome.status == 2
    assert said in outcome.err


def test_the_help_shows_a_price_file_that_works(cli, home, language):
    shown = cli("cost", "--help", "--lang", language).out
    (home / "prices.yaml").write_text(shown[shown.index("    version: 1") :], encoding="utf-8")
    assert cli("cost", "--list", "--json").json["models"][0]["window"] == 128_000


def test_pricing_imports_nothing_heavy():
    script = (
        "import sys; from course.cli import main;"
        "main(['cost', '--input', '1', '--model', 'gpt-4o', '--json']);"
        "print(sorted({'textual', 'tiktoken', 'rich', 'yaml', 'genai_prices'} & set(sys.modules)))"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert run.stdout.splitlines()[-1] == b"[]"
