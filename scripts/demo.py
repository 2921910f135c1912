"""Records the README's moving picture from the real app: `python -m scripts.demo [OUT.gif]`."""

import sys
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from benchmarks.servers import app_server
from scripts.browser import open_browser

_WIDTH = 1024
_WRONG_PROGRAM = """\
from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
cells = {(0, 0): 1}
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for y, x in (r + 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < n and 0 <= x < m:
            if grid[y][x] == "1" and (y, x) not in cells:
                cells[y, x] = cells[r, c] + 1
                queue.append((y, x))
print(cells.get((n - 1, m - 1), -1))
"""


class Film:
    def __init__(self, page: Page, url: str) -> None:
        self.page, self.url = page, url
        self.frames: list[Image.Image] = []
        self.lengths: list[int] = []

    def open(self, path: str, until: str = "[data-steps]") -> None:
        self.page.goto(f"{self.url}/{path}")
        self.page.wait_for_selector(until)

    def press(self, name: str) -> None:
        self.page.get_by_role("button", name=name).first.click()
        self.page.evaluate("document.activeElement.blur()")  # or the arrow keys would be its own
        self.page.mouse.move(0, 0)

    def shoot(self, milliseconds: int) -> None:
        self.page.wait_for_timeout(300)
        self.page.wait_for_selector("[data-editing=true]", state="detached")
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
    film.press("Layers")
    film.shoot(1200)
    film.step(2, 800)
    film.step(12, 250, "by layer")
    film.shoot(900)
    film.page.get_by_test_id("board").click(position={"x": 387, "y": 174})
    film.page.mouse.move(0, 0)
    film.shoot(1600)

    film.open("hide-and-seek?input=5+100&step=1")
    film.step(8, 400, "by layer")
    film.shoot(1400)

    film.open("shark?step=1")
    film.press("Growth")
    film.step(14, 400, "by meal")
    film.page.keyboard.press("End")
    film.press("Journey")
    film.shoot(2000)
    record_wrong_program(film)


def record_wrong_program(film: Film) -> None:
    film.open("my-code?exercise=baekjoon-2178", until="[data-python=ready]")
    film.page.get_by_test_id("source").fill(_WRONG_PROGRAM)
    film.shoot(2000)
    film.page.get_by_test_id("run").click()
    film.page.wait_for_selector("[data-steps]")
    film.page.mouse.move(0, 0)
    film.page.keyboard.press("Home")
    film.step(3, 600, "by layer")
    film.press("First difference")
    film.shoot(5000)


def main(path: Path) -> None:
    with app_server() as server, open_browser() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768}, locale="en-US")
        page.set_default_timeout(60_000)
        film = Film(page, server.url)
        record(film)
    film.save(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "docs" / "demo.gif")
