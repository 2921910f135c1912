"""The static site on a plain file server, beside the app."""

import gzip
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from benchmarks import tabs
from benchmarks.figures import Figure, in_turns
from benchmarks.servers import BFS_LAB
from benchmarks.setting import Setting, maze_of, need_runtime
from scripts.file_server import file_server

_FETCHED = """(before) => performance.getEntries()
  .filter((each) => "transferSize" in each && each.startTime <= before).map((each) => each.name)"""


def site(setting: Setting) -> Iterator[Figure]:
    """The static site on Python's own file server, with an empty cache: its first picture, and a stroke that
    is made then, as the median of 5. The bytes before that picture, after gzip. A later stroke.
    """
    need_runtime()
    folder = Path(setting.enter_context(TemporaryDirectory()))
    subprocess.run([*BFS_LAB, "site", "-o", folder], check=True, capture_output=True)
    root = setting.enter_context(file_server(folder))

    def first_visit() -> tuple[float, float, float]:
        with tabs.new_tab(setting) as page:
            page.wait_for_timeout(500)  # the browser is still busy with the tab that it opened
            picture = tabs.open_picture(page, f"{root}/maze.html")
            names = {url.removeprefix(f"{root}/") for url in page.evaluate(_FETCHED, picture)}
            tabs.timed_stroke(page, 0.7, 0.05)
            solved = page.evaluate("performance.now()")
        return picture, solved, sum(len(gzip.compress((folder / name).read_bytes(), 6)) for name in names)

    def in_app() -> float:
        with tabs.new_tab(setting) as page:
            page.wait_for_timeout(500)
            return tabs.open_picture(page, f"{setting.app.url}/maze")

    in_app()  # the server pays for its imports
    rounds = [(*first_visit(), in_app()) for _ in range(setting.amount(5, 1, 9))]
    picture, solved, size, app = map(median, zip(*rounds, strict=True))
    against = "the app's first picture"
    yield Figure("Site: first picture", picture, "ms", app, against, at_most=0.3)
    yield Figure("Site: first visit, until an edit is solved", solved, "ms", app, against, at_most=2)
    yield Figure("Site: fetched before the first picture, compressed", size / 1e6, "MB", at_most=1)
    yield _later_edit(setting, root)


def _later_edit(setting: Setting, root: str) -> Figure:
    random, link = Random(0), tabs.app_link(setting, "maze", maze_of(20))

    def stroke(page: Page) -> float:
        return tabs.timed_stroke(page, random.uniform(0.2, 0.8), random.uniform(0.2, 0.8))

    here = link.replace(f"{setting.app.url}/maze", f"{root}/maze.html")
    with tabs.tab_at(setting, here) as ours, tabs.tab_at(setting, link) as app:
        ours.evaluate("navigator.serviceWorker.ready.then(() => {})")  # its copy is made
        times = in_turns(setting.amount(20, 2, 30), partial(stroke, ours), partial(stroke, app))
    return Figure("Site: a later edit of 20 × 20", times[0], "ms", times[1], "the app's", at_most=1.5)
