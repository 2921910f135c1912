"""Whether the server or the tab keeps growing over a long sitting."""

from collections.abc import Iterator
from random import Random
from statistics import median

from playwright.sync_api import Page

from benchmarks import tabs
from benchmarks.figures import Figure
from benchmarks.setting import Setting, maze_of

_PAGES = ("shark", "hide-and-seek", "maze")
_ROUND = 10  # nine edits and a change of page
_LEVEL = 1.05  # growth within this is noise


def memory(setting: Setting) -> Iterator[Figure]:
    """The memory of server and tab after 200 strokes and page changes, beside that at half way."""
    actions, random = setting.amount(200, 40, 2000), Random(0)
    samples = []
    with tabs.tab_at(setting, tabs.app_link(setting, "maze", maze_of(20))) as page:
        tools = page.context.new_cdp_session(page)
        for turn in range(actions // _ROUND):
            for _ in range(_ROUND - 1):
                tabs.timed_stroke(page, random.uniform(0.1, 0.9), random.uniform(0.1, 0.9), pause=0)
            _go_to(page, _PAGES[turn % len(_PAGES)])
            # Pages differ in size, so only visits to the same one can be compared.
            if turn % len(_PAGES) == 0:
                samples.append((setting.app.megabytes(), *tabs.size_of(tools)))
    middle = (len(samples) - 1) // 2
    kinds = (("Server's memory", "MB"), ("Tab's heap", "MB"), ("Tab's DOM nodes", ""))
    for (what, unit), sizes in zip(kinds, zip(*samples, strict=True), strict=True):
        half, end = median(sizes[max(middle - 1, 0) : middle + 2]), median(sizes[middle + 1 :][-3:])
        work = f"{what} after {actions:,} edits and page changes"
        yield Figure(work, end, unit, half, f"after {actions // 2:,}", at_most=_LEVEL)


def _go_to(page: Page, name: str) -> None:
    page.locator(f"header a[href$='/{name}']:visible").first.click()
    # `wait_for_selector` would hold on to each player that it finds.
    page.locator(f".st-key-player_{name} [data-testid=player][data-step]").wait_for()
