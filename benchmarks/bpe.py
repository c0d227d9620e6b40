"""BPE training, replay and the studio, beside their peers: `python -m benchmarks.bpe`."""

import asyncio
import random
import subprocess
import sys
import time
import tracemalloc
from statistics import median

import rustbpe
from tiktoken._educational import bpe_train

import course.ui  # noqa: F401 - sets Textual's environment before anything imports Textual
from benchmarks.measure import best_time, corpus, report, scratch_home
from course.bpe.encode import replay
from course.bpe.patterns import PATTERNS
from course.bpe.train import train
from course.labs.bpe import BpeLab
from course.tokens.installed import InstalledTokenizers
from course.ui.labs.bpe import BpeWidget
from tests.support.pilots import SMALL, LabHost, settle

PATTERN = PATTERNS["o200k_base"]
MERGES = 256
SENTENCE = "the weather there is better than the weather here"


def training():
    text = corpus(200_000)

    def rust():
        rustbpe.Tokenizer().train_from_iterator(iter([text]), 256 + MERGES, pattern=PATTERN)

    def traced():
        train(text, merges=MERGES)

    # In turns, so that both meet the same machine.
    turns = [(best_time(traced, 1), best_time(rust, 1)) for _ in range(15)]
    ours, theirs = map(min, zip(*turns, strict=True))
    start = time.perf_counter()
    reference = bpe_train(text, 256 + MERGES, PATTERN, visualise=None)
    teaching = time.perf_counter() - start
    assert train(text, merges=MERGES).vocabulary() == list(reference)
    detail = f"{ours * 1000:.0f} ms against"
    report("speed-up on bpe_train", teaching / ours, f"{detail} {teaching:.1f} s", at_least=150)
    report("time over rustbpe's", ours / theirs, f"{detail} {theirs * 1000:.0f} ms", at_most=2.5)


def peak_memory(text):
    tracemalloc.start()
    train(text, merges=MERGES)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def scaling():
    texts = corpus(200_000), corpus(2_000_000)
    small, large = (best_time(lambda text=text: train(text, merges=MERGES), 3) for text in texts)
    report("time for ten times the text", large / small, f"{large:.2f} s for 2 MB", at_most=12)
    small, large = map(peak_memory, texts)
    report("memory for ten times the text", large / small, f"{large / 1e6:.0f} MB", at_most=12)


def one_long_chunk():
    """n log n would take 12.5 times as long, and a quadratic replay 100 times."""
    tokenizer = InstalledTokenizers().load("o200k_base")
    letters = "".join(filter(str.islower, corpus(200_000)))
    texts = letters[:10_000], letters[:100_000]
    assert [len(tokenizer.merge_rules().chunks(text)) for text in texts] == [1, 1]
    small, large = (best_time(lambda text=text: replay(text, tokenizer), 3) for text in texts)
    report("replay of a chunk ten times as long", large / small, f"{large:.2f} s", at_most=15)


async def paint_times(text):
    """The median CPU time from a move to its painted screen, with the motion turned off."""
    app = LabHost(BpeLab(text=text, merges=2000))
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        app.animation_level = "none"
        studio, draw, times = app.screen.query_one(BpeWidget), random.Random(1), {}
        total = studio.run.total
        for _ in range(60):
            moves = {
                "jump": lambda: studio.action_go(draw.randrange(total)),
                "step": lambda: studio.step("forward"),
                "step back": lambda: studio.step("back"),
            }
            for name, move in moves.items():
                start = time.process_time()
                move()
                app.screen._compositor.render_full_update().render_segments(app.console)
                times.setdefault(name, []).append(time.process_time() - start)
            await pilot.pause()
    return {name: median(taken) for name, taken in times.items()}


def studio():
    """In a process of its own, so that the peak is the app's."""
    import resource

    short, long = (asyncio.run(paint_times(text)) for text in (SENTENCE, corpus(1_000_000)))
    for name in short:
        detail = f"{long[name] * 1000:.1f} ms against {short[name] * 1000:.1f} ms"
        report(f"a {name} on 1 MB over one sentence", long[name] / short[name], detail, at_most=2)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6
    report("the app's peak memory in MB", megabytes, "1 MB, 2,000 merges", at_most=300)


if __name__ == "__main__":
    if sys.argv[1:] == ["studio"]:
        studio()
    else:
        with scratch_home():
            subprocess.run([sys.executable, "-m", "benchmarks.bpe", "studio"], check=True)
            training()
            scaling()
            one_long_chunk()
