"""The hardest 8-puzzle."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from statistics import median
from typing import Any

from playwright.sync_api import Page

from benchmarks import tabs
from benchmarks.baselines import eight_puzzle
from benchmarks.figures import Figure, in_turns, milliseconds, require
from benchmarks.servers import BFS_LAB
from benchmarks.setting import Setting
from bfslab.model.links import link
from solvers.states import PROBLEM, Tiles
from solvers.states.large import HARDEST, out_of_order


def _opened(setting: Setting, page: Page, puzzle: Any) -> float:
    """The time from a link to its first step. Layers has no heatmap to wait for."""
    page.goto(str(link(setting.app.url, PROBLEM, puzzle, step=1)), wait_until="commit")
    page.wait_for_function("window.probes")
    return float(tabs.awaited(page, "probes.firstStep()"))


def _whole(page: Page) -> float:
    page.wait_for_selector("[data-testid=player][data-steps]")
    return float(page.evaluate("performance.now()"))


def hardest(setting: Setting) -> Iterator[Figure]:
    """The whole `solve` command on an 8-puzzle of 31 moves, beside a plain Python program. From its link to
    its first step, beside a puzzle of a few moves. Each is the median of 3.
    """
    moves = setting.amount(31, 8)

    def solve(*command: str) -> None:
        text = out_of_order(moves).written()
        printed = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
        require(printed == f"{moves}\n", f"{command} printed {printed}")

    commands = ((*BFS_LAB, "solve", "states"), (sys.executable, eight_puzzle.__file__))
    ours, plain = in_turns(
        setting.amount(3, 1, 7), *(partial(milliseconds, solve, *each) for each in commands)
    )
    yield Figure(f"`solve states`, an 8-puzzle of {moves} moves", ours, "ms", plain, "plain BFS", at_most=4)

    # The server keeps runs, so each round takes other boards: the hardest, and those a move from it.
    hard = [HARDEST, *(Tiles(board, 3) for board in HARDEST.neighbors(HARDEST.start))]
    boards, wholes = iter(setting.amount(hard[:3], [out_of_order(moves)], hard)), []
    easy = map(out_of_order, range(3, 8))

    def first_step(puzzles: Iterator[Tiles]) -> float:
        with tabs.new_tab(setting) as page:
            taken = _opened(setting, page, next(puzzles))
            tabs.timed_key(page, "step")
            wholes.append(_whole(page))
            return taken

    first_step(iter([out_of_order(2)]))  # the server's imports
    big, small = in_turns(setting.amount(3, 1, 4), partial(first_step, boards), partial(first_step, easy))
    yield Figure("Link to first step, a new hardest 8-puzzle", big, "ms", small, "a small one", at_most=2)
    yield Figure("… to all of its run", median(wholes[1::2]), "ms", small, "a small one")
