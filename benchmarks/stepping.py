"""A step, from a real key event until the next picture is painted."""

import json
from collections.abc import Iterator
from statistics import mean
from typing import Any

from playwright.sync_api import Page

from benchmarks import tabs
from benchmarks.boards import LINE_RULES, TERRAINS, ruled_mazes
from benchmarks.figures import Figure
from benchmarks.setting import Setting, maze_of
from bfslab.model.examples import examples_of
from bfslab.payload.player_files import asset_files
from solvers.graph.generating import random_graph
from solvers.hide_and_seek import PROBLEM as HIDE_AND_SEEK
from solvers.hide_and_seek.puzzle import Chase
from solvers.shark.generating import random_sea

_STATES = ("wide-jugs", "four-wheels", "hardest")


def steps(setting: Setting) -> Iterator[Figure]:
    """The mean of 32 steps from the middle of a run, in the maze, the shark and hide and seek. The baselines
    are the same heatmap alone on a page, restyled at each key, and a Streamlit page that runs again.
    """
    boards = [
        ("maze 20 × 20", "maze", maze_of(20)),
        ("maze 100 × 100", "maze", maze_of(100)),
        ("shark 20 × 20", "shark", random_sea(20, 1)),
        ("hide and seek 0 → 100,000", "hide-and-seek", Chase(0, 100_000)),
    ]
    for board in setting.amount(boards, boards[:1]):
        yield from _beside_restyle(setting, *board)


def other_steps(setting: Setting) -> Iterator[Figure]:
    """The same for the other problems and rules. The baseline of a graph, of states and of the maze's rules
    is a step in the plain maze.
    """
    for name, make in TERRAINS.items():
        for side in setting.amount((20, 100), (20,)):
            yield from _beside_restyle(setting, f"{name} {side} × {side}", name, make(side, 1))
    for name, rules in LINE_RULES.items():
        chase = HIDE_AND_SEEK.with_rules(Chase(0, 100_000), rules)
        yield from _beside_restyle(setting, f"0 → 100,000, {name}", HIDE_AND_SEEK.name, chase)
    for name, maze in ruled_mazes(20).items():
        yield _beside_maze(setting, f"maze 20 × 20, {name}", "maze", maze)
    yield _beside_maze(setting, "graph of 50 vertices", "graph", random_graph(50, "undirected", 1))
    for name in setting.amount(_STATES, _STATES[:1]):
        puzzle = examples_of("states")[name].puzzle
        for picture in ("Layers", "Map"):
            yield _beside_maze(setting, f"states `{name}`, {picture}", "states", puzzle, picture)


def _beside_restyle(setting: Setting, name: str, problem: str, puzzle: Any) -> Iterator[Figure]:
    with tabs.tab_at(setting, tabs.app_link(setting, problem, puzzle)) as app, tabs.new_tab(setting) as bare:
        app.evaluate("probes.seek(0.5)")
        figure = app.evaluate("probes.figure()")
        bare.goto("about:blank")
        bare.add_script_tag(content=asset_files()["plotly.min.js"].decode())
        bare.evaluate("figure => probes.bare(figure)", figure)
        z = json.loads(figure)["data"][0]["z"]
        with tabs.tab_at(setting, tabs.baseline_link(setting, len(z), len(z[0]))) as rerun:
            ours, restyles, reruns = [], [], []
            for _ in range(setting.amount(8, 3, 15)):
                ours += [tabs.timed_key(app, "step") for _ in range(4)]
                restyles += [tabs.timed_key(bare, "frame")[0] for _ in range(2)]
                reruns.append(tabs.timed_key(rerun, "rerun")[0])
    step, work = mean(time for time, _ in ours), f"Step, {name}"
    yield Figure(work, step, "ms", mean(restyles), "bare restyle", at_most=1.5)
    yield Figure(work, step, "ms", mean(reruns), "rerun page", faster=4)
    # Most steps color no cell and so need no restyle. On a board that is drawn in blocks, none may.
    if coloring := [time for time, recolored in ours if recolored]:
        yield Figure("… only steps that color a cell", mean(coloring), "ms", mean(restyles), "bare restyle")


def _beside_maze(setting: Setting, name: str, problem: str, puzzle: Any, picture: str = "") -> Figure:
    def four_steps(tab: Page) -> float:
        return mean(tabs.timed_key(tab, "step")[0] for _ in range(4))

    plain = tabs.app_link(setting, "maze", maze_of(20))
    with tabs.new_tab(setting) as page, tabs.tab_at(setting, plain) as maze:
        page.goto(tabs.app_link(setting, problem, puzzle))
        page.locator("[data-steps]").wait_for()
        if picture:
            page.locator("[data-testid=player] .tools").get_by_role("button", name=picture).click()
        for tab in (page, maze):
            tabs.awaited(tab, "probes.seek(0.5)")
        rounds = [(four_steps(page), four_steps(maze)) for _ in range(setting.amount(8, 2, 15))]
    ours, theirs = map(mean, zip(*rounds, strict=True))
    return Figure(f"Step, {name}", ours, "ms", theirs, "maze 20 × 20", at_most=1.5)
