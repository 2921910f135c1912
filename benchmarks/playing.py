"""The rows that one visitor sees in a browser."""

import json
from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import mean
from typing import Any

from playwright.sync_api import Page

from benchmarks import tabs
from benchmarks.figures import Figure, in_turns, p95
from benchmarks.setting import Setting, maze_of
from bfslab.payload.player_files import asset_files
from solvers.hide_and_seek.puzzle import Chase
from solvers.shark.generating import random_sea

_POOR_WIFI = {"offline": False, "latency": 50, "downloadThroughput": 1.25e6, "uploadThroughput": 1.25e6}


def steps(setting: Setting) -> Iterator[Figure]:
    """A step, from key to paint, on each page."""
    boards = [
        ("maze 20 × 20", "maze", maze_of(20)),
        ("maze 100 × 100", "maze", maze_of(100)),
        ("shark 20 × 20", "shark", random_sea(20, 1)),
        ("hide and seek 0 → 100,000", "hide-and-seek", Chase(0, 100_000)),
    ]
    for board in setting.amount(boards, boards[:1]):
        yield from steps_on(setting, *board)


def steps_on(setting: Setting, name: str, problem: str, puzzle: Any) -> Iterator[Figure]:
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


def step_beside_maze(setting: Setting, name: str, page: Page, share: float) -> Figure:
    """A step from this share of the page's run, in turns with one on a plain maze."""

    def four_steps(tab: Page) -> float:
        return mean(tabs.timed_key(tab, "step")[0] for _ in range(4))

    with tabs.tab_at(setting, tabs.app_link(setting, "maze", maze_of(20))) as maze:
        for tab in (page, maze):
            tabs.awaited(tab, f"probes.seek({share})")
        rounds = [(four_steps(page), four_steps(maze)) for _ in range(setting.amount(8, 2, 15))]
    ours, theirs = map(mean, zip(*rounds, strict=True))
    return Figure(f"Step, {name}", ours, "ms", theirs, "maze 20 × 20", at_most=1.5)


def strokes(setting: Setting) -> Iterator[Figure]:
    """From the end of a stroke to the new run on screen."""
    random = Random(0)
    with (
        tabs.tab_at(setting, tabs.app_link(setting, "maze", maze_of(20))) as app,
        tabs.tab_at(setting, tabs.baseline_link(setting, 20, 20)) as rerun,
    ):
        ours, theirs = in_turns(
            setting.amount(20, 2, 30),
            lambda: tabs.timed_stroke(app, random.uniform(0.2, 0.8), random.uniform(0.2, 0.8)),
            lambda: tabs.timed_key(rerun, "rerun")[0],
        )
    yield Figure("Stroke to new run, 20 × 20", ours, "ms", theirs, "rerun page's step", at_most=1.5)


def big_board(setting: Setting) -> Iterator[Figure]:
    """A frame of playback and a seek on Berlin_0_1024."""
    file, url = setting.map_file("Berlin_0_1024.map"), tabs.app_link(setting, "maze", maze_of(100))
    with tabs.tab_at(setting, url) as big, tabs.tab_at(setting, url) as small:
        tabs.upload(big, file)
        random = Random(0)
        frames, small_frames, seeks = [], [], []
        for share in setting.amount((0.1, 0.5, 0.85), (0.5,)):
            frames.append(_frame_time(big, share))
            small_frames.append(_frame_time(small, share))
            seeks += [tabs.awaited(big, f"probes.seek({random.random()})") for _ in range(12)]
    frame, against = mean(small_frames), "frame at 100 × 100"
    yield Figure("Frame of playback, `Berlin_0_1024`", mean(frames), "ms", frame, against, at_most=2)
    yield Figure("Seek (p95), `Berlin_0_1024`", p95(seeks), "ms", frame, against, at_most=5)


def _frame_time(page: Page, share: float) -> float:
    tabs.awaited(page, f"probes.seek({share})")
    page.keyboard.press("Space")
    time = float(tabs.awaited(page, "probes.frameTime(1500)"))
    page.keyboard.press("Space")
    return time


def first_picture(setting: Setting) -> Iterator[Figure]:
    """From a link to the first picture, with an empty browser cache."""
    urls = tabs.app_link(setting, "maze", maze_of(20)), tabs.baseline_link(setting, 20, 20)
    ours, theirs = in_turns(setting.amount(3, 1, 7), *(partial(_opening, setting, url) for url in urls))
    yield Figure("Link to first picture, 20 × 20", ours, "ms", theirs, "one `st.plotly_chart`", at_most=1.2)
    if not setting.quick:
        ours, theirs = in_turns(
            setting.amount(1, 1, 3), *(partial(_opening, setting, url, slowly=True) for url in urls)
        )
        yield Figure("The same at 10 Mbit/s and 50 ms", ours, "ms", theirs, "one `st.plotly_chart`")


def _opening(setting: Setting, url: str, slowly: bool = False) -> float:
    with tabs.new_tab(setting) as page:
        if slowly:
            tools = page.context.new_cdp_session(page)
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", _POOR_WIFI)
        page.wait_for_timeout(500)  # the browser is still busy with the tab that it opened
        return tabs.open_picture(page, url)
