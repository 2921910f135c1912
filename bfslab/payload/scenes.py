"""A scene as plain data, the same in every language and theme."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import is_dataclass
from hashlib import blake2b
from itertools import accumulate, chain
from typing import Any

import numpy as np

from bfslab.payload.code import listing_of
from bfslab.payload.code.listings import PROGRAMS, Listing, listings_of
from bfslab.payload.frontier_line import frontier_part
from bfslab.problems import scene_of, view_of
from bfslab.scene.coloring import coloring_of
from bfslab.scene.layout import Panel
from bfslab.scene.packing import packed_bytes, packed_column
from bfslab.scene.scene import Scene
from solvers.registry import problem_named
from solvers.space import Discovered, Space
from solvers.tracing.limits import Progress

PackedScene = dict[str, Any]
_SIMPLE = frozenset((str, int, float, bool, type(None)))


def packed_scene(
    problem_name: str, puzzle: Any, solver: str, progress: Progress | None = None, limit: int | None = None
) -> PackedScene:
    scene = scene_of(problem_name, puzzle, solver, progress, limit)
    # Browsers store practice rounds under this, so an empty field that 64aa71c lacked is left out.
    described = repr((puzzle, solver)).replace(", estimates=())", ")")
    identity = blake2b(described.encode(), digest_size=8).hexdigest()
    problem = problem_named(problem_name)
    listings = listings_of(problem_name, solver, puzzle)
    if problem.rules_of(puzzle) or not view_of(problem_name).suits_java(puzzle):
        listings = {form: listing for form, listing in listings.items() if form not in PROGRAMS}
    own = {"id": identity, "solver": solver, "measures": view_of(problem_name).measures(puzzle, scene.trace)}
    frontier = frontier_part(scene.trace) if problem.solver(solver).has_frontier else {"peak": None}
    return packed(scene, problem.solver(solver).counters, listings) | own | frontier


def packed(run: Scene, counters: Iterable[str], listings: Mapping[str, Listing] | None = None) -> PackedScene:
    """A program's trace has its own text, and needs no listings."""
    steps, trace = run.steps, run.trace
    return {
        **plain(run.layout),
        "names": {slot: [*map(plain, names)] for slot, names in run.layout.names.items()},
        "space": _space(trace.space),
        "pictures": colored(plain(run.layout.pictures), {}),
        "mistaken": steps.mistaken,
        "steps": len(trace),
        "answer": trace.answer,
        "cut": trace.cut,
        "headline": plain(run.headline),
        "facts": run.facts,
        "work": trace.work(counters),
        "board": {**plain(run.board), "cells": packed_bytes(run.board.cells)},
        "code": listing_of(trace, listings),
        "stepLooks": plain(steps.looks),
        "look": packed_bytes(steps.look.tobytes()),
        "line": packed_bytes(trace.line.astype("<u2", copy=False).tobytes()),
        "columns": {name: packed_column(column) for name, column in steps.columns.items()},
        "paths": {
            "rows": list(steps.paths),
            "ends": list(accumulate(map(len, steps.paths.values()))),
            "cells": packed_column(np.fromiter(chain.from_iterable(steps.paths.values()), np.int32)),
        },
    }


def _space(space: Space) -> dict[str, Any]:
    """A search may discover a million names, so they are packed as the numbers are."""
    data = space.as_data()
    return (
        data | {"names": packed_bytes(json.dumps(data["names"]).encode())}
        if isinstance(space, Discovered)
        else data
    )


def colored(pictures: list[dict[str, Any]], darkest: Mapping[str, int]) -> list[dict[str, Any]]:
    """Each panel with its colors. `darkest` is by layer."""

    def with_colors(panel: dict[str, Any]) -> dict[str, Any]:
        shape = Panel(**{name: panel[name] for name in ("rows", "columns", "high", "low", "scale", "kind")})
        return {**panel, "coloring": plain(coloring_of(shape, darkest.get(panel["layer"], 0)))}

    return [{**picture, "panels": [*map(with_colors, picture["panels"])]} for picture in pictures]


def plain(value: Any) -> Any:
    """Dataclasses as dictionaries. Unlike `asdict` it copies no numbers, which matters on every edit."""
    if isinstance(value, (tuple, list)):
        return [plain(item) for item in value] if value and is_dataclass(value[0]) else value
    if is_dataclass(value):
        return {name: item if type(item) in _SIMPLE else plain(item) for name, item in vars(value).items()}
    return value
