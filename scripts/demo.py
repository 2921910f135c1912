"""Records the README's moving picture from the real app: `python -m scripts.demo [OUT.gif]`."""

import sys
from io import BytesIO
from pathlib import Path
from urllib.parse import quote

from PIL import Image
from playwright.sync_api import Page

from benchmarks.servers import app_server
from scripts.browser import open_browser

_WIDTH = 1024


class Film:
    def __init__(self, page: Page, url: str) -> None:
        self.page, self.url = page, url
        self.frames: list[Image.Image] = []
        self.lengths: list[int] = []

    def open(self, path: str) -> None:
        self.page.goto(f"{self.url}/{path}")
        self.page.wait_for_selector("[data-steps]")

    def shoot(self, milliseconds: int) -> None:
        self.page.wait_for_timeout(300)
        self.page.wait_for_selector("[data-editing=false]")
        shot = Image.open(BytesIO(self.page.screenshot())).convert("RGB")
        self.frames.append(
            shot.resize((_WIDTH, shot.height * _WIDTH // shot.width), Image.Resampling.LANCZOS)
        )
        self.lengths.append(milliseconds)

    def step(self, count: int, milliseconds: int, unit: str = "") -> None:
        if unit:
            self.page.get_by_label("Step unit").select_option(unit)
        for _ in range(count):
            self.page.keyboard.press("ArrowRight")
            self.shoot(milliseconds)

    def save(self, path: Path) -> None:
        """All frames share one palette, so that only what changes is stored."""
        first = self.frames[0]
        samples = self.frames[::6]
        sheet = Image.new("RGB", (first.width, first.height * len(samples)))
        for index, frame in enumerate(samples):
            sheet.paste(frame, (0, index * first.height))
        palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self.frames)
        first.save(path, save_all=True, append_images=rest, duration=self.lengths, loop=0)


def record(film: Film) -> None:
    film.open("maze")
    film.shoot(1200)
    film.step(4, 800)
    film.step(10, 300, "by layer")
    film.shoot(1200)
    film.page.get_by_test_id("board").click(position={"x": 387, "y": 174})
    film.page.mouse.move(0, 0)
    film.shoot(1800)
    film.open("hide-and-seek?input=3+23&step=1")
    film.step(5, 600, "by layer")
    film.shoot(1200)
    film.open("shark")
    film.step(5, 700, "by layer")
    film.open("maze?input=" + quote(".....\n" * 4 + "...W.") + "&compare=pops-from-back&step=difference")
    film.shoot(4000)


def main(path: Path) -> None:
    with app_server() as server, open_browser() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768}, locale="en-US")
        film = Film(page, server.url)
        record(film)
    film.save(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "docs" / "demo.gif")
