"""Browser tabs with the stopwatches of probes.js in them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import CDPSession, Page

from benchmarks.servers import PATIENCE
from benchmarks.setting import Setting
from bfslab.model.links import link
from solvers.registry import problem_named

_PAUSE = 60  # milliseconds between inputs, in which the last one's drawing ends


@contextmanager
def new_tab(setting: Setting) -> Iterator[Page]:
    """A new visitor at a projector, with an empty cache."""
    with setting.browser.new_context(viewport={"width": 1366, "height": 768}, locale="en-US") as context:
        context.set_default_timeout(1000 * PATIENCE)
        context.add_init_script(path=Path(__file__).with_name("probes.js"))
        yield context.new_page()


@contextmanager
def tab_at(setting: Setting, url: str) -> Iterator[Page]:
    with new_tab(setting) as page:
        open_picture(page, url)
        page.locator(".js-plotly-plot:not([data-testid]), [data-steps]").first.wait_for()  # all of the run
        page.wait_for_timeout(500)  # for what loads after the picture
        yield page


def open_picture(page: Page, url: str) -> float:
    """The time from the request for a page to its first heatmap."""
    page.goto(url, wait_until="commit")
    page.wait_for_function("window.probes")
    return float(awaited(page, "probes.firstPicture"))


def awaited(page: Page, promise: str) -> Any:
    """Playwright would wait for ever."""
    late = f"new Promise((_, fail) => (timer = setTimeout(fail, {1000 * PATIENCE}, 'no picture came')))"
    return page.evaluate(f"timer => Promise.race([{promise}, {late}]).finally(() => clearTimeout(timer))")


def app_link(setting: Setting, problem: str, puzzle: Any) -> str:
    step = 1 if problem == "shark" else "end"  # the journey at its end has no heatmap to wait for
    return str(link(setting.app.url, problem_named(problem), puzzle, step=step))


def baseline_link(setting: Setting, rows: int, columns: int) -> str:
    return f"{setting.baseline.url}/?rows={rows}&columns={columns}"


def timed_key(page: Page, end: str) -> tuple[float, bool]:
    """The time from → to one of the ENDS in probes.js, and whether the heatmap changed."""
    page.wait_for_timeout(_PAUSE)
    page.evaluate("end => probes.arm(end)", end)
    page.keyboard.press("ArrowRight")
    result = awaited(page, "probes.result")
    return result["time"], result["recolored"]


def timed_stroke(page: Page, across: float, down: float, pause: int = _PAUSE) -> float:
    """The time from the end of a stroke to its run. It starts at these shares of the board's heatmap."""
    box = page.evaluate("document.querySelector('[data-testid=board] .bg').getBoundingClientRect()")
    x, y = box["x"] + across * box["width"], box["y"] + down * box["height"]
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + box["width"] / 20, y)
    page.wait_for_timeout(pause)
    page.evaluate("probes.arm('edit')")
    page.mouse.up()
    return float(awaited(page, "probes.result")["time"])


def size_of(tools: CDPSession) -> tuple[float, int]:
    """A tab's megabytes of objects and arrays, and its number of nodes, after a collection."""
    tools.send("HeapProfiler.collectGarbage")
    heap = tools.send("Runtime.getHeapUsage")
    size = heap["usedSize"] + heap.get("backingStorageSize", 0) + heap.get("embedderHeapUsedSize", 0)
    return size / 1e6, tools.send("Memory.getDOMCounters")["nodes"]


def upload(page: Page, file: Path) -> None:
    before = page.get_by_test_id("player").get_attribute("data-steps")
    page.locator(".st-key-paste button:visible").click()
    page.locator("[role=dialog] input[type=file]").set_input_files(file)
    page.wait_for_selector(f"[data-testid=player][data-steps]:not([data-steps='{before}'])")
    page.wait_for_selector("[role=dialog] input[type=file]", state="detached")
