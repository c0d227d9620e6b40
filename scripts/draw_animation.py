"""Films the real BPE studio for the READMEs: `python -m scripts.draw_animation`.

It needs the `dev` and `pictures` extras, `rsvg-convert` and the DejaVu fonts.
"""

import asyncio
import time
from itertools import pairwise

from PIL import Image

from benchmarks.measure import scratch_home
from course import i18n
from course.keys import Key
from course.labs.bpe import BpeLab
from scripts.screenshots import DOCS, picture, screenshot
from tests.support.pilots import SMALL, LabHost, settle

TEXTS = {"en": "unbelievably", "es": "ferrocarril"}
FRAME_SECONDS = 0.08
LAST_FRAME_MS = 3_000


async def film(text: str) -> list[tuple[str, float]]:
    """Each different screen, with when it appeared."""
    app, frames = LabHost(BpeLab(mode="encode", text=text)), []
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        await pilot.press(Key.FIRST, Key.MORE, Key.ANIMATE)
        while not frames or time.perf_counter() - frames[-1][1] < 3:
            svg = screenshot(app)
            if not frames or svg != frames[-1][0]:
                frames.append((svg, time.perf_counter()))
            await asyncio.sleep(FRAME_SECONDS)
    return frames


def main() -> None:
    for code, text in TEXTS.items():
        i18n.set_language(code)
        svgs, times = zip(*asyncio.run(film(text)), strict=True)
        pictures = [picture(svg) for svg in svgs]
        # One palette for all, so that each frame stores only what changed.
        palette = pictures[len(pictures) * 2 // 3].quantize(255)
        first, *rest = (p.quantize(palette=palette, dither=Image.Dither.NONE) for p in pictures)
        lengths = [1000 * (after - before) for before, after in pairwise(times)]
        path = DOCS / f"animation-{code}.gif"
        first.save(
            path, save_all=True, append_images=rest, duration=[*lengths, LAST_FRAME_MS], loop=0
        )
        print(path)


if __name__ == "__main__":
    with scratch_home():
        main()
