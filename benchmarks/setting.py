"""What the rows share: how long to measure, the outside maps, two servers and a browser."""

from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from playwright.sync_api import Browser

from benchmarks.servers import Server, app_server, baseline_server
from bfslab.my_code.runtime import missing_pins
from scripts.browser import open_browser
from solvers.maze.generating import random_maze
from solvers.maze.puzzle import Maze

Amount = TypeVar("Amount")


class NoData(Exception):
    """A row needs a file that is not there."""


class Setting(ExitStack):
    """Servers and the browser start when they are first used, and end with the `with` block."""

    def __init__(self, data: Path | None, quick: bool, long: bool) -> None:
        super().__init__()
        self.data, self.quick, self.long = data, quick, long

    def amount(self, usual: Amount, quick: Amount, long: Amount | None = None) -> Amount:
        return quick if self.quick else long if self.long and long is not None else usual

    def map_file(self, name: str) -> Path:
        if self.data is None or not (file := self.data / "movingai" / name).is_file():
            raise NoData(f"it needs movingai/{name} in the folder that --data or BFS_LAB_DATA names")
        return file

    @cached_property
    def app(self) -> Server:
        return self.enter_context(app_server())

    @cached_property
    def baseline(self) -> Server:
        return self.enter_context(baseline_server())

    @cached_property
    def browser(self) -> Browser:
        return self.enter_context(open_browser())


def need_runtime() -> None:
    if missing_pins():
        raise NoData("it needs the runtime, which `bfs-lab runtime` fetches")


def maze_of(side: int, seed: int = 1) -> Maze:
    """Corridors with loops: the search reaches nearly every open cell, whatever the seed."""
    return random_maze(side, side, "loops", seed)
