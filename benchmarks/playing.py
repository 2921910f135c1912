"""The rows that one visitor sees in a browser."""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import mean

from playwright.sync_api import Page

from benchmarks import tabs
from benchmarks.figures import Figure, in_turns, p95
from benchmarks.setting import Setting, maze_of

_POOR_WIFI = {"offline": False, "latency": 50, "downloadThroughput": 1.25e6, "uploadThroughput": 1.25e6}


def strokes(setting: Setting) -> Iterator[Figure]:
    """From the release of the mouse to the new run on screen, beside a Streamlit rerun: the median of 20."""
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
    """Playback at three places in Berlin_0_1024, and 36 random seeks, beside playback on 100 × 100."""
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
    """From a link to the first heatmap with an empty cache, beside one `st.plotly_chart`: the median of 3."""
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
