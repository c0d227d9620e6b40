"""A key with 10 KB of text, and opening 1 MB as chips: `python -m benchmarks.playground`."""

import statistics
import tracemalloc
from functools import partial

import tiktoken

from benchmarks.measure import best_time, corpus, fill_tiktoken_cache, report, scratch_home
from benchmarks.terminal import BARE_TEXT_AREA, command, seconds_until, terminal


def main() -> None:
    from course.labs.playground import PlaygroundLab
    from course.text.chipline import ChipLine
    from course.tokens.installed import InstalledTokenizers
    from course.tokens.selection import TokenizerChooser

    with scratch_home() as home:
        chooser = TokenizerChooser(InstalledTokenizers())
        chooser.tokenizer()  # Loaded now, so that it is not counted as the memory of the chips.
        fill_tiktoken_cache(home, chooser.live_name)
        encode = partial(tiktoken.get_encoding(chooser.live_name).encode, disallowed_special=())
        with (
            terminal(BARE_TEXT_AREA, b"ready") as (bare, _),
            terminal(command("lab", "playground"), b"characters/token") as (ours, _),
        ):
            seconds_until(ours, f"\x1b[200~{corpus(10_000)}\x1b[201~")
            keys = "the quick brown fox jumps over the lazy dog"
            times = [(seconds_until(bare, key), seconds_until(ours, key)) for key in keys]
            base, key = (statistics.median(column) for column in zip(*times, strict=True))
            detail = f"{key * 1000:.1f} ms, a bare TextArea {base * 1000:.1f} ms"
            report("A key with 10 KB", key / base, detail, at_most=3)
            openings, encodings = [], []
            seconds_until(ours, "\t")
            for extra in range(9):  # Each text is new, so nothing comes from a cache.
                path, text = home / f"{extra}.txt", corpus(1_000_000 + 100 * extra)
                path.write_text(text, encoding="utf-8")
                count = f"{len(encode(text)):,}"
                seconds_until(ours, "o")
                seconds_until(ours, str(path))
                openings.append(seconds_until(ours, "\r", count.encode()))
                encodings.append(best_time(partial(encode, text), repeats=1))

        opening, encoding = min(openings), min(encodings)
        detail = f"{opening * 1000:.0f} ms, tiktoken's encode {encoding * 1000:.0f} ms"
        report("Opening 1 MB", opening / encoding, detail, at_most=1.8)

        tracemalloc.start()
        ChipLine(PlaygroundLab(text=text).prepare(chooser).pieces).wrapped(78)
        peak = tracemalloc.get_traced_memory()[1] / 1e6
        report("MB for 1 MB of chips", peak, "peak of Python's allocations", at_most=60)


if __name__ == "__main__":
    main()
