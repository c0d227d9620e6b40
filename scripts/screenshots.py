"""The app's screen as a picture. It needs `rsvg-convert` and the DejaVu fonts."""

import io
import subprocess
from pathlib import Path
from typing import Any

from PIL import Image
from textual.app import App

DOCS = Path(__file__).parents[1] / "docs"


def screenshot(app: App[Any]) -> str:
    return app.export_screenshot(title="tokentutor")


def picture(svg: str) -> Image.Image:
    svg = svg.replace("font-family: Fira Code, monospace", "font-family: DejaVu Sans Mono")
    svg = svg.replace("font-size: 20px", "font-size: 20.26px")  # Exactly one cell wide.
    svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)
    png = subprocess.run(["rsvg-convert"], input=svg.encode(), capture_output=True, check=True)
    return Image.open(io.BytesIO(png.stdout)).convert("RGB")
