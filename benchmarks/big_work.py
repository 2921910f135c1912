"""Boards of a million cells: how soon they show, how often they are sent, and whom they hold up."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from statistics import median
from typing import Any

from playwright.sync_api import Page, Response, WebSocket

from benchmarks import tabs
from benchmarks.figures import Figure, in_turns, milliseconds, require
from benchmarks.setting import Setting, maze_of
from bfslab.exports.files import Export, export_job
from bfslab.jobs import scheduler
from bfslab.model.links import link
from bfslab.model.setup import Setup
from bfslab.payload.building import payload_of
from bfslab.payload.fetcher import Fetcher
from solvers.hide_and_seek.puzzle import Chase
from solvers.maze.puzzle import Maze, corner_to_corner
from solvers.registry import problem_named

_ANSWERED = "() => document.querySelector('[data-testid=answer]')?.dataset.value && performance.now()"
_WHOLE = "() => document.querySelector('[data-testid=player][data-steps]') && performance.now()"
_MEASURED = """() => document.querySelector('[data-testid=work-chart]')
  && !document.querySelector('[data-testid=work]').textContent.includes('…') && performance.now()"""
_PATIENCE = 300_000  # milliseconds; workers have a low priority, so other programs slow them most
_walls = count(1)


def new_maze(side: int) -> Maze:
    """Open enough to fit a link, and with one wall that no maze before it had, or the cache would answer."""
    rows, (row, column) = ["." * side] * side, divmod(next(_walls), side - 2)
    rows[row + 1] = "." * column + "W" + "." * (side - column - 1)
    return corner_to_corner(*rows)


def _link(setting: Setting, side: int, **more: str) -> str:
    return str(link(setting.app.url, problem_named("maze"), new_maze(side), step=1, **more))


def _warm_up(setting: Setting) -> None:
    """A server's first visitor pays for imports."""
    with tabs.tab_at(setting, _link(setting, 20)):
        pass


def big_link(setting: Setting) -> Iterator[Figure]:
    """From a link to the first step of a new 1024 × 1024 maze, and to all of its run, beside 20 × 20."""
    side, wholes = setting.amount(1024, 520), []

    def first_step(side: int) -> float:
        with tabs.new_tab(setting) as page:
            taken = tabs.open_picture(page, _link(setting, side))
            require(page.get_by_test_id("player").get_attribute("data-step") == "1", "no step is shown")
            wholes.append(_time_of(page, _WHOLE))
            return taken

    _warm_up(setting)
    big, small = in_turns(setting.amount(2, 1, 5), partial(first_step, side), partial(first_step, 20))
    yield Figure(f"Link to first step, a new {side} × {side} maze", big, "ms", small, "20 × 20", at_most=2)
    yield Figure("… to all of its run", median(wholes[::2]), "ms", small, "20 × 20")


def big_comparison(setting: Setting) -> Iterator[Figure]:
    """BFS beside the recursion on a new 1024 × 1024 maze: when the answers come, and what is sent. That is
    the runs that are fetched, and the WebSocket's messages before their compression.
    """
    side = setting.amount(1024, 30)
    _warm_up(setting)
    with tabs.new_tab(setting) as page:
        tabs.open_picture(page, _link(setting, side))
        alone = _time_of(page, _ANSWERED)
    with tabs.new_tab(setting) as page:
        traffic = _Traffic(page)
        tabs.open_picture(page, _link(setting, side, compare="recursive"))
        answered, both = _time_of(page, _ANSWERED), _time_of(page, _WHOLE)
        _time_of(page, _MEASURED)
        heap, _ = tabs.size_of(page.context.new_cdp_session(page))
    work, once = f"Compare on {side} × {side}", sum(traffic.sizes.values())
    yield Figure(f"{work}: BFS's answer", answered, "ms", alone, "BFS alone", at_most=1.5)
    yield Figure(f"{work}: both runs", both, "ms")
    yield Figure(f"{work}: most times that a run is sent", max(traffic.times.values()), "", at_most=1)
    yield Figure(f"{work}: all that is sent", traffic.total / 1e6, "MB", once / 1e6, "each run once")
    yield Figure(f"{work}: the tab's heap", heap, "MB")


def _time_of(page: Page, moment: str) -> float:
    return float(page.wait_for_function(moment, polling=50, timeout=_PATIENCE).json_value())


class _Traffic:
    """The runs that a tab is sent, and the messages of its WebSocket."""

    def __init__(self, page: Page) -> None:
        self.times: Counter[str] = Counter()
        self.sizes: dict[str, int] = {}
        self.total = 0
        page.on("response", self._count_run)
        page.on("websocket", self._listen)

    def _count_run(self, response: Response) -> None:
        if "/runs/" in response.url and response.ok:
            self.times[response.url] += 1
            self.sizes[response.url] = int(response.headers["content-length"])
            self.total += self.sizes[response.url]

    def _listen(self, socket: WebSocket) -> None:
        socket.on("framereceived", self._count_message)

    def _count_message(self, message: bytes | str) -> None:
        self.total += len(message)


def small_jobs(setting: Setting) -> Iterator[Figure]:
    """A PNG of a small maze, and the run of 5 20000, behind three jobs of a million cells."""
    fresh = count()
    jobs = {
        "PNG of a small maze": lambda: _png(Setup("maze", maze_of(20, next(fresh)), "bfs")),
        "Run of `5 20000`": lambda: _run(Setup("hide-and-seek", Chase(5, 20_000 + next(fresh)), "bfs")),
    }
    for work, job in jobs.items():
        behind, alone = in_turns(setting.amount(3, 1), partial(_behind_huge, job), partial(milliseconds, job))
        yield Figure(f"{work}, behind three million-cell jobs", behind, "ms", alone, "alone", at_most=3)


def _png(setup: Setup) -> None:
    scheduler.finish("small", export_job, Export(setup, "png"), report=lambda _: None)


def _run(setup: Setup) -> None:
    while (payload := payload_of(setup, "en", Fetcher("small")))["busy"]:
        time.sleep(0.05)
    require(bool(payload["runs"]), "no run was made")


def _behind_huge(job: Callable[[], Any]) -> float:
    exports = [Export(Setup("maze", new_maze(1024), "recursive"), "png") for _ in range(3)]
    huge = [scheduler.request(owner, export_job, export) for owner, export in enumerate(exports)]
    try:
        time.sleep(0.5)
        taken = milliseconds(job)
        require(not any(each.done or each.failed for each in huge), "a million-cell job ended too soon")
        return taken
    finally:
        scheduler.release_all(lambda _: True)
