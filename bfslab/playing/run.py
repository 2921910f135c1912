"""The search of a person's own problem, and its player as a page or in a notebook."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any

from bfslab.exports.page import html_of
from bfslab.model.words import language_of, say, system_language
from bfslab.payload.own_problem import own_payload
from bfslab.playing.search import OwnSearch
from bfslab.problems.boardless.entries import Entries
from solvers.search import bfs
from solvers.tracing.recorder import record
from solvers.tracing.trace import Trace

MOST_STATES = 200_000  # the 8-puzzle has 181,440


def play(
    start: Hashable,
    moves: Callable[[Any], Iterable[Hashable] | Mapping[Any, Hashable]],
    goal: Callable[[Any], object] | Hashable = None,
    *,
    limit: int = MOST_STATES,
    language: str | None = None,
) -> "Played":
    """Search breadth-first from `start`. The result shows itself in a notebook, and can be saved as a page.

    `moves(state)` gives the states that one move leads to, or a dict from each move's name to its state.
    `goal` is a test of a state, or the state to find. With none, all that can be reached is explored.
    `limit` is the most states to meet, and `language` is "en" or "ko". Raises ValueError.
    """
    search = OwnSearch(start, moves, goal, limit, language_of(language or system_language()))
    trace = record(bfs(search), search.space)
    if trace.answer is None:
        raise search.error("many_moves", steps=len(trace))
    return Played(search, trace)


class Played:
    """`answer` is the fewest moves or -1, and with no goal the number of states. `route` has the states."""

    def __init__(self, search: OwnSearch, trace: Trace) -> None:
        self._search, self._trace = search, trace
        entries = Entries(trace)
        self.answer = len(entries) if search.goal is None else trace.answer
        self.route = [*map(trace.space.place, entries.place[entries.route()].tolist())]

    def save(self, path: str | PathLike[str]) -> None:
        """As one HTML file, which needs no server and no network."""
        if Path(path).suffix.lower() not in (".html", ".htm"):
            raise self._search.error("not_html", name=Path(path).name)
        Path(path).write_bytes(self._page)

    @cached_property
    def _page(self) -> bytes:
        search = self._search
        payload = own_payload(search, self._trace, search.language, has_goal=search.goal is not None)
        return html_of(payload, len(self._trace))

    def __repr__(self) -> str:
        return f"<BFS: answer {self.answer}, in {len(self._trace)} steps>"

    def _repr_html_(self) -> str:
        """The frame keeps the player's keys and styles apart from the notebook's."""
        title = say(self._search.language, "play.view.name")
        return (
            f'<iframe title="{escape(title)}" sandbox="allow-scripts" allow="fullscreen *; clipboard-write *"'
            f' style="width: 100%; height: 660px; border: 0" srcdoc="{escape(self._page.decode())}"></iframe>'
        )
