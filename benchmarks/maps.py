"""The rows of the Explore and Edge cases pages."""

from collections.abc import Iterator
from functools import partial

from benchmarks import tabs
from benchmarks.figures import Figure, in_turns, require
from benchmarks.servers import app_server
from benchmarks.setting import Setting

_PROBLEMS = ("hide-and-seek", "maze", "shark")


def first_map(setting: Setting) -> Iterator[Figure]:
    """From a link to a problem's default map, beside that problem's own first picture."""
    for problem in setting.amount(_PROBLEMS, _PROBLEMS[:1]):
        paths = f"explore?problem={problem}", problem
        ours, theirs = in_turns(
            setting.amount(3, 1, 7), *(partial(_opening, setting, path) for path in paths)
        )
        yield Figure(f"Link to the default map, {problem}", ours, "ms", theirs, "its page", at_most=2)


def first_catches(setting: Setting) -> Iterator[Figure]:
    """From a link to a problem's inputs against its mistakes, beside that problem's own first picture."""
    for problem in setting.amount(_PROBLEMS, _PROBLEMS[:1]):
        paths = f"edge-cases?problem={problem}", problem
        ours, theirs = in_turns(
            setting.amount(3, 1, 7), *(partial(_opening, setting, path) for path in paths)
        )
        yield Figure(f"Link to Edge cases' heatmap, {problem}", ours, "ms", theirs, "its page", at_most=2)


def _opening(setting: Setting, path: str) -> float:
    """On a new server, so that no cache has the map."""
    with app_server() as server, tabs.new_tab(setting) as page:
        page.wait_for_timeout(500)  # the browser is still busy with the tab that it opened
        time = tabs.open_picture(page, f"{server.url}/{path}")
        if path.startswith("explore"):
            require(page.locator(".bfs-map[data-busy=false]").count() == 1, "the first picture lacks cells")
        return time
