"""The rows of the Explore and Edge cases pages."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from benchmarks import tabs
from benchmarks.figures import Figure, in_turns, require
from benchmarks.servers import app_server
from benchmarks.setting import Setting

_PROBLEMS = ("hide-and-seek", "maze", "shark")
_PAGES = {"explore": "the default map", "edge-cases": "Edge cases' heatmap"}


def first_map(setting: Setting) -> Iterator[Figure]:
    """From a link to the first heatmap of Explore and of Edge cases, beside the problem's own page: the
    median of 3, each on a new server. A few long rows of Edge cases are then still running.
    """
    for (path, what), problem in product(_PAGES.items(), setting.amount(_PROBLEMS, _PROBLEMS[:1])):
        paths = f"{path}?problem={problem}", problem
        ours, theirs = in_turns(
            setting.amount(3, 1, 7), *(partial(_opening, setting, path) for path in paths)
        )
        yield Figure(f"Link to {what}, {problem}", ours, "ms", theirs, "its page", at_most=2)


def _opening(setting: Setting, path: str) -> float:
    """On a new server, so that no cache has the map."""
    with app_server() as server, tabs.new_tab(setting) as page:
        page.wait_for_timeout(500)  # the browser is still busy with the tab that it opened
        time = tabs.open_picture(page, f"{server.url}/{path}")
        if path.startswith("explore"):
            require(page.locator(".bfs-map[data-busy=false]").count() == 1, "the first picture lacks cells")
        return time
