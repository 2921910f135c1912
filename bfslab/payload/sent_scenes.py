"""Jobs that make a scene for a page: a whole run, or the first part of one.

A page is sent its payload again with each poll. So a large scene holds only where its numbers are in a bulk,
which the browser fetches once.
"""

from base64 import b64decode
from typing import Any

from bfslab.jobs.results import WithBulk
from bfslab.payload.scenes import PackedScene, packed_scene, plain
from solvers.messages import message
from solvers.tracing.limits import Progress

FIRST_STEPS = 10_000
# How a step looks may depend on the next few. The sum is less than any mistake's limit, so it cuts no run.
_LOOKAHEAD = 1000
_MOST_INLINE = 30_000  # characters; a smaller scene is not worth another request


def whole_scene(
    problem_name: str, puzzle: Any, solver: str, progress: Progress | None = None
) -> PackedScene | WithBulk:
    return _for_sending(packed_scene(problem_name, puzzle, solver, progress))


def first_scene(
    problem_name: str, puzzle: Any, solver: str, progress: Progress | None = None
) -> PackedScene | WithBulk:
    return _for_sending(first_part(problem_name, puzzle, solver, progress))


def first_part(problem_name: str, puzzle: Any, solver: str, progress: Progress | None = None) -> PackedScene:
    """The first steps, with nothing that only the whole run can say. A short run is all there."""
    scene = packed_scene(problem_name, puzzle, solver, progress, FIRST_STEPS + _LOOKAHEAD)
    if not scene["cut"]:
        return scene
    unknown = {"cut": False, "headline": plain(message("unfinished")), "summary": None, "remark": ""}
    return {**scene, **unknown, "id": f"{scene['id']} first", "steps": FIRST_STEPS, "partial": True}


def _for_sending(scene: PackedScene) -> PackedScene | WithBulk:
    places = [
        (scene["board"], "cells"),
        (scene["paths"], "cells"),
        (scene, "look"),
        (scene, "line"),
        *((scene["columns"], name) for name in scene["columns"]),
        *([(scene["space"], "names")] if scene["space"]["kind"] == "discovered" else []),
    ]
    if sum(len(holder[name]) for holder, name in places) <= _MOST_INLINE:
        return scene
    bulk = bytearray()
    for holder, name in places:
        start = len(bulk)
        bulk += b64decode(holder[name])
        holder[name] = [start, len(bulk)]
    return WithBulk(scene, bytes(bulk))
