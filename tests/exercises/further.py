"""Entries that the product doesn't have, for what none of its own needs. Their names tell of no judge."""

from dataclasses import replace
from itertools import pairwise

from solvers.exercise import Exercise, lines, sides
from solvers.graph.inputs import INPUTS as GRAPHS
from solvers.graph.puzzle import Edge, Graph, numbered_names
from solvers.hide_and_seek.exercises import EXERCISES as CHASES
from solvers.islands.inputs import INPUTS as MAPS
from solvers.islands.puzzle import LAND, WATER, Islands
from solvers.sites import LEETCODE
from solvers.steps import Pop, Push
from solvers.terrain.generating import any_shape
from solvers.terrain.puzzle import cells_with
from solvers.text.strict import in_lines, json_arguments, sized_grid


def _take_field(given):
    width, height, count = given.numbers(M=range(1, 51), N=range(1, 51), K=range(2501))
    land = {tuple(given.numbers(X=range(width), Y=range(height))) for _ in range(count)}
    return Islands(
        tuple("".join(LAND if (x, y) in land else WATER for x in range(width)) for y in range(height))
    )


def _write_field(field):
    land = [f"{x} {y}" for y, x in cells_with(field, LAND)]
    return lines(f"{field.shape[1]} {field.shape[0]} {len(land)}", *land, "")


def _route(solved):
    before, route = {}, [solved.puzzle.k]
    for step in solved.steps:
        if isinstance(step, Pop):
            current = step.cell
        else:
            before.setdefault(step.cell, current)
    while route[-1] != solved.puzzle.n and route[-1] in before:
        route.append(before.pop(route[-1]))
    return lines(solved.answer, " ".join(map(str, route[::-1])))


def _is_fastest(chase, ours, theirs):
    seconds, *route = map(int, theirs.split())
    return (
        theirs.split("\n")[0] == ours.split("\n")[0]
        and (route[0], route[seconds:]) == (chase.n, [chase.k])
        and all(0 <= y <= 100_000 and y in (x - 1, x + 1, 2 * x) for x, y in pairwise(route))
    )


def _courses(values):
    count, pairs = values
    edges = tuple(Edge(str(first + 1), str(then + 1)) for then, first in pairs)
    return Graph(numbered_names(max(count, *(max(pair) + 1 for pair in pairs), 1)), edges, "1", directed=True)


_COURSES = Exercise(
    "courses",
    json_arguments(numCourses=range(1, 2001), prerequisites=[(range(2000), range(2000))]).of(
        _courses,
        lambda graph: [
            len(graph.vertices),
            [[int(then) - 1, int(first) - 1] for first, then, _ in graph.edges],
        ],
        lambda graph: graph.vertices == numbered_names(len(graph.vertices)),
    ),
    lambda graph: len(graph.edges) <= 5000,
    sample="[4,[[1,0],[2,1],[3,1]]]",
    level="graphs",
    output=lambda solved: solved.answer == len(solved.puzzle.vertices),
    rules={"question": "topological"},
    inputs=GRAPHS,
    function="canFinish",
    site=LEETCODE,
    one_number=False,
)
_ANY_ROUTE = replace(
    CHASES[0],
    name="any-route",
    rank=99,
    output=_route,
    reports=(Pop, Push),
    accepts=_is_fastest,
    one_number=False,
    classic=False,
)
_MAPS = any_shape(MAPS, WATER, Islands((LAND,)))

FURTHER = {
    "islands": (
        Exercise(
            "fields",
            in_lines(_take_field, _write_field, cases=range(1, 101)),
            lambda field: sides(1, 50)(field) and field.count(LAND) > 0,
            sample="2\n4 3 4\n0 0\n1 0\n3 1\n0 2\n2 2 1\n1 1",
            level="flood-fill",
            inputs=_MAPS,
        ),
        Exercise(
            "charts",
            sized_grid("w h", {"0": WATER, "1": LAND}, " ", cases=range(2, 6), until="0 0").of(
                Islands, lambda grid: grid.rows
            ),
            sides(1, 50),
            sample="3 2\n1 0 1\n0 1 0\n2 1\n0 0\n0 0",
            level="flood-fill",
            rules={"moves": "8"},
            inputs=_MAPS,
        ),
    ),
    "hide-and-seek": (
        _ANY_ROUTE,
        replace(
            _ANY_ROUTE,
            name="any-routes",
            form=in_lines(
                lambda given: CHASES[0].form.read(
                    "{} {}".format(*given.numbers(N=range(10**6), K=range(10**6)))
                ),
                CHASES[0].form.write,
                cases=range(1, 4),
            ),
            sample="2\n5 17\n3 3",
        ),
    ),
    "graph": (
        _COURSES,
        replace(
            _COURSES,
            name="course-rows",
            output=lambda solved: [[solved.answer], ['"\\가'], []],
            function="rows",
        ),
    ),
}
