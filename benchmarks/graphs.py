"""The rows of the graph page."""

from collections.abc import Iterator

from benchmarks import tabs
from benchmarks.figures import Figure
from benchmarks.playing import step_beside_maze
from benchmarks.setting import Setting
from benchmarks.solving import growth_of
from solvers.graph.generating import random_graph


def graph(setting: Setting) -> Iterator[Figure]:
    """A step on 50 vertices, and time and memory for ten times the vertices."""
    with tabs.new_tab(setting) as page:
        page.goto(tabs.app_link(setting, "graph", random_graph(50, "undirected", 1)))
        page.locator("[data-steps]").wait_for()
        step = step_beside_maze(setting, "graph of 50 vertices", page, 0.4)
    yield step
    graphs = {f"{size:,} vertices": random_graph(size, "undirected", 1) for size in (200, 2000)}
    yield from growth_of(setting, "graph", "bfs", graphs)
