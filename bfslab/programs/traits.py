"""The thing that each classic mistake speaks of, as it shows in a program's runs or its source.

Another bug may give the same answers, so a mistake is named only for a program that has its trait.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.following.search_tree import Entry, SearchTree
from bfslab.programs.sources import code_of


def _trees(run: ProgramRun) -> list[SearchTree]:
    return [run.tree, *run.others] if run.moves else []


def _steps(tree: SearchTree) -> Iterator[tuple[Any, Any]]:
    return ((entry.parent.place, entry.place) for entry in tree.entries if entry.parent)


def _offsets(run: ProgramRun) -> set[tuple[int, int]]:
    return {(to[0] - at[0], to[1] - at[1]) for tree in _trees(run) for at, to in _steps(tree)}


def _signs(run: ProgramRun) -> set[str]:
    """A recursion has no queue."""
    return set() if run.recursion else {move.sign for move in run.moves}


def _refusal(run: ProgramRun) -> str:
    """The test that turned the lost place down, with its values."""
    test = run.difference and run.difference.said.values.get("test")
    return f"{test.values['test']}{test.values['values']}" if test else ""


def _is_on_its_own_route(entry: Entry) -> bool:
    return any(each.place == entry.place and each.parent for each in entry.route()[-4:-1])


def _marks_on_pop(run: ProgramRun) -> bool:
    """It queues a place that is waiting, but never turns back."""
    waits = any(
        later.row < (first.popped or later.row + 1)
        for tree in _trees(run)
        for first, later, *_ in tree.stays()
    )
    return waits and bool(_signs(run)) and not any(map(_is_on_its_own_route, run.tree.entries[:2000]))


def _queues_only_its_start_again(run: ProgramRun) -> bool:
    stays = [entries for tree in _trees(run) for entries in tree.stays()]
    return bool(stays) and all(not entries[0].parent and len(entries) == 2 for entries in stays)


def _never_returns_to_zero(run: ProgramRun) -> bool:
    return bool(re.search(r"\b[01] *[<>]|[<>]=? *[01]\b", _refusal(run))) and "= 0" in _refusal(run)


def _wraps(run: ProgramRun) -> bool:
    last = run.puzzle.shape[1] - 1
    ends = [(at, to) for at, to in _steps(run.tree) if at[0] != to[0] and at[1] != to[1]]
    return (
        bool(ends)
        and all({at[1], to[1]} == {0, last} for at, to in ends)
        and _offsets(run) >= {(0, 1), (1, 0)}
    )


def _looks_only_ahead(run: ProgramRun) -> bool:
    """It goes on from a start that is the goal, and elsewhere stops before it pops the goal."""
    pops_it = any(
        each.parent and tree.ground.is_goal(each.place) for tree in run.others for each in tree.pops
    )
    return bool(run.moves) and run.tree.ground.is_goal(run.moves[0].place) and not pops_it


def _has_one_mark_for_a_cell(run: ProgramRun) -> bool:
    return bool(run.moves) and all(
        len({each.place for each in tree.entries}) + 1 >= len(tree.entries) for tree in _trees(run)
    )


def _stays_below_k(run: ProgramRun) -> bool:
    def is_past(tree: SearchTree) -> bool:
        farthest = max(each.place for each in tree.entries)
        return farthest > tree.entries[0].place and any(
            map(tree.ground.is_goal, range(min(farthest, 200_000)))
        )

    return bool(run.moves) and not any(map(is_past, _trees(run))) and _kind(run) != "untried"


def _goes_one_way(run: ProgramRun) -> bool:
    """A neighbor is not even thought of, in a search that does go on elsewhere."""
    goes_on = any(len(tree.entries) > 1 for tree in _trees(run))
    return goes_on and not _refusal(run) and _kind(run) in ("untried", "missed", "missed_alone")


def _kind(run: ProgramRun) -> str:
    return run.difference.said.key.removeprefix("finding.") if run.difference else ""


def _is_out_of_range(run: ProgramRun) -> bool:
    return bool(re.search(r"Index|overflow|out of (?:bounds|range)", run.error))


def _reads_before_it_compares(run: ProgramRun) -> bool:
    line = code_of(run.source).split("\n")[run.last_line - 1]
    return _is_out_of_range(run) and bool(re.search(r"\].*(?:and|or|&&|\|\|).*[<>]", line))


def _has_100000_entries(run: ProgramRun) -> bool:
    code = code_of(run.source)
    has_it = re.search(r"\b100_?000\b|10 *\*\* *5|1e5", code) and not re.search(r"\b100_?00[1-9]\b", code)
    return _is_out_of_range(run) and bool(has_it)


TRAITS: dict[str, Callable[[ProgramRun], bool]] = {
    "pops-from-back": lambda run: ">" in _signs(run) or {"^", "<"} <= _signs(run),
    **dict.fromkeys(("marks-on-pop", "counts-cells-twice", "marks-late"), _marks_on_pop),
    "no-visited-set": lambda run: (
        bool(_signs(run)) and any(map(_is_on_its_own_route, run.tree.entries[:2000]))
    ),
    **dict.fromkeys(
        ("start-unmarked", "first-cell-unmarked", "start-overwritten", "zero-means-unvisited"),
        _queues_only_its_start_again,
    ),
    "right-and-down-only": lambda run: _offsets(run) == {(0, 1), (1, 0)} and not _refusal(run),
    "never-back-to-zero": _never_returns_to_zero,
    "wraps-around-rows": _wraps,
    **dict.fromkeys(("exit-among-neighbors", "k-among-neighbors"), _looks_only_ahead),
    "one-visited-set": _has_one_mark_for_a_cell,
    "joins-corners": lambda run: len({offset for offset in _offsets(run) if all(offset)}) > 2,
    "one-way-edges": _goes_one_way,
    "never-past-k": _stays_below_k,
    "visited-before-range": _reads_before_it_compares,
    "array-one-short": _has_100000_entries,
    "forward-only": lambda run: run.unfollowed == "no_queue" and "min" in code_of(run.source),
    "plain-queue": lambda run: _signs(run) == {"s", "+", "<"},
    "leaves-the-nine": lambda run: "= 9" in _refusal(run) or (bool(run.moves) and not _refusal(run)),
    "manhattan-distance": lambda run: "abs" in code_of(run.source),
    "one-source-at-a-time": lambda run: bool(run.moves) and len(run.tree.searches()) > 1,
}
