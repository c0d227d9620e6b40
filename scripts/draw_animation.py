"""Films the real BPE studio for the READMEs: `python -m scripts.draw_animation`.

It needs the `dev` and `pictures` extras, `rsvg-convert` and the DejaVu fonts.
"""

import asyncio
import io
import subprocess
import time
from itertools import pairwise
from pathlib import Path

from PIL import Image

from benchmarks.measure import scratch_home
from course import i18n
from course.labs.bpe import BpeLab
from tests.support.pilots import SMALL, LabHost, settle

DOCS = Path(__file__).parents[1] / "docs"
TEXTS = {"en": "unbelievably", "es": "ferrocarril"}
FRAME_SECONDS = 0.08
LAST_FRAME_MS = 3_000


async def film(text: str) -> list[tuple[str, float]]:
    """Each different screen, with when it appeared."""
    app, frames = LabHost(BpeLab(mode="encode", text=text)), []
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        await pilot.press("home", "plus", "a")
        while not frames or time.perf_counter() - frames[-1][1] < 3:
            svg = app.export_screenshot(title="tokentutor")
            if not frames or svg != frames[-1][0]:
                frames.append((svg, time.perf_counter()))
            await asyncio.sleep(FRAME_SECONDS)
    return frames


def picture(svg: str) -> Image.Image:
    svg = svg.replace("font-family: Fira Code, monospace", "font-family: DejaVu Sans Mono")
    svg = svg.replace("font-size: 20px", "font-size: 20.26px")  # Exactly one cell wide.
    svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)
    png = subprocess.run(["rsvg-convert"], input=svg.encode(), capture_output=True, check=True)
    return Image.open(io.BytesIO(png.stdout)).convert("RGB")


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
