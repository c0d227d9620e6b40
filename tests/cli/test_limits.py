"""What is over a limit is refused before it can use up the memory or the processor."""

import json
import random
import subprocess
import sys
import zipfile

import pytest

from course.text.files import MEGABYTE
from course.tokens import packs

# Far less than the oversized inputs would need. Windows has no such caps, and macOS ignores one.
CAPPED = """
import sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (400_000_000, 400_000_000))
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
from course.cli import run
run()
"""
PRICED = "cost --price-in 1 --price-out 1 --output 1"
REFUSALS = {
    "split -f huge": "limit of 50 MB",
    "split -f -": "limit of 50 MB",
    "count -": "limit of 50 MB",
    "count huge": "limit of 50 MB",
    "compare -f huge": "limit of 50 MB",
    "context a --document huge": "limit of 50 MB",
    "split a -t huge": "50 MB",
    "chunk --size 9 -f huge": "limit of 50 MB",
    "chunk --size 10000 --overlap 9999 -f words": "200 MB",
    "bpe train -f eleven": "limit of 10 MB",
    "bpe encode -f eleven": "limit of 10 MB",
    "vocab import huge": "limit of 500 MB",
    "vocab import many.zip": "at most 100 files",
    "vocab import heavy.zip": "500 MB",
    "vocab import swollen.zip": "damaged",
    "progress import huge": "limit of 50 MB",
    "progress import deep": "not",
    "progress import digits": "not",
    "context -f deep": "JSON",
    f"{PRICED} --input 1e999999999": "not a number",
}
# These are refused as they are read, so there is no work to cap.
NUMBERS = {
    "chunk --size 10000001 a": "between 1 and 10,000,000",
    "bpe train a --merges 50001": "50,000",
    f"{PRICED} --input 1000000001": "1,000,000,000",
    f"{PRICED} --input 1 --requests 100000000001": "100,000,000,000",
    f"{PRICED} --input 1 --turns 1001": "1,000",
    f"{PRICED} --input NINES": "not a number",
    "exam --minutes 601": "600",
    "--profile NINES progress": "up to 40",
}


def write_pack(path, entries, megabytes):
    """It lists one entry of zeros many times."""
    files = [{"tokenizer": "hf:a/b", "path": "zeros", "sha256": "0"}] * entries
    manifest = {"format": packs.FORMAT, "version": packs.VERSION, "files": files}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as pack:
        pack.writestr(packs.MANIFEST, json.dumps(manifest))
        with pack.open("zeros", "w") as zeros:
            for _ in range(megabytes):
                zeros.write(bytes(MEGABYTE))


@pytest.fixture(scope="module")
def oversized(tmp_path_factory):
    folder = tmp_path_factory.mktemp("oversized")
    for name, megabytes in (("huge", 501), ("eleven", 11)):
        with (folder / name).open("wb") as sparse:
            sparse.truncate(megabytes * MEGABYTE)
    (folder / "words").write_bytes(b"one two three " * 100_000)
    (folder / "chunk").write_bytes(bytes(random.Random(1).choices(b"aeinorst", k=100_000)))
    (folder / "deep").write_bytes(b'[{"messages":' * 500_000)
    (folder / "digits").write_bytes(b'{"version": ' + b"9" * 5 * MEGABYTE + b"}")
    write_pack(folder / "many.zip", 101, 0)
    write_pack(folder / "heavy.zip", 100, 6)
    write_pack(folder / "swollen.zip", 1, 450)
    return folder


def run_capped(folder, command):
    with (folder / "huge").open("rb") as stdin:
        return subprocess.run(
            [sys.executable, "-c", CAPPED, *command.split()],
            cwd=folder,
            stdin=stdin,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )


@pytest.mark.parametrize("command", ["bpe encode", "bpe train --merges 2000"])
def test_one_long_chunk_is_not_quadratic(oversized, command):
    done = run_capped(oversized, f"{command} -f chunk --json")
    assert done.returncode == 0, done.stderr
    assert len(done.stdout) > 2_000


@pytest.mark.parametrize(("command", "reason"), REFUSALS.items())
def test_a_limit_is_kept_under_a_cap_on_memory_and_time(oversized, command, reason):
    done = run_capped(oversized, command)
    assert done.returncode in (1, 2), done.stderr
    assert reason in done.stderr
    assert "Traceback" not in done.stderr
    assert len(done.stderr) < 2_000


@pytest.mark.parametrize(("command", "reason"), NUMBERS.items())
def test_a_number_or_a_name_over_its_limit_is_refused(cli, command, reason):
    done = cli(*command.replace("NINES", "9" * 20_000).split())
    assert done.status in (1, 2) and reason in done.err and len(done.err) < 2_000
