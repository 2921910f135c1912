"""The judges' graphs: undirected and numbered from 1, but for the courses."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random

from solvers.exercise import ONE_CASE, Exercise, Form, Large, Solved, lines
from solvers.graph.courses import COURSE_FORM, COURSES
from solvers.graph.inputs import INPUTS, numbered, strip
from solvers.graph.large import LARGE_COURSES, LARGE_TWO_COLORS, large_graphs
from solvers.graph.puzzle import MAX_EDGES, MAX_VERTICES, Edge, Enter, Graph, Root, numbered_names
from solvers.messages import InputError
from solvers.sites import LEETCODE
from solvers.steps import Pop
from solvers.text.strict import Lines, in_lines

_VERTICES, _EDGES = range(1, MAX_VERTICES + 1), range(MAX_EDGES + 1)
_ALL_PAIRS = 1000 * 999 // 2


def _form(*headers: Mapping[str, range], from_1: bool = False, cases: range = ONE_CASE) -> Form[Graph]:
    """The header's lines count the vertices and the edges, and may then give the start."""

    def take(given: Lines) -> Graph:
        size, edges, start, *_ = [number for header in headers for number in given.numbers(**header)] + [1]
        if start not in (known := range(1, size + 1)):
            raise InputError("strict.range", line=given.number, name="V", value=start, least=1, most=size)
        names, pairs = numbered_names(size), given.pairs(edges, A=known, B=known)
        return Graph(names, tuple(Edge(names[one - 1], names[other - 1]) for one, other in pairs), str(start))

    def write(graph: Graph) -> str:
        numbers = iter((len(graph.vertices), len(graph.edges), graph.start))
        sizes = [" ".join(str(next(numbers)) for _ in header) for header in headers]
        return lines(*sizes, *(f"{edge.source} {edge.target}" for edge in graph.edges), "")

    return in_lines(take, write, lambda graph: _is_plain(graph) and (graph.start == "1" or not from_1), cases)


def _is_plain(graph: Graph) -> bool:
    numbered = set(graph.vertices) == set(numbered_names(len(graph.vertices)))
    extras = (graph.directed, graph.weighted, graph.exit, graph.estimates, *graph.listed)
    return numbered and not any(extras)


def _has_no_loop(graph: Graph) -> bool:
    return all(one != other for one, other, _ in graph.edges)


def _is_simple(graph: Graph) -> bool:
    pairs = {(one, other) if one < other else (other, one) for one, other, _ in graph.edges}
    return _has_no_loop(graph) and len(pairs) == len(graph.edges)


def _both_orders(solved: Solved[Graph]) -> str:
    depth_first = (str(step.cell) for step in solved.steps if isinstance(step, Root | Enter))
    breadth_first = (str(step.cell) for step in solved.steps if isinstance(step, Pop))
    return lines(" ".join(depth_first), " ".join(breadth_first))


def _from_any_start(random: Random) -> Iterator[Graph]:
    for graph in INPUTS.random(random):
        repeated = random.sample(graph.edges, min(len(graph.edges), random.choice((0, 0, 2))))
        yield replace(graph, edges=(*graph.edges, *repeated), start=random.choice(graph.vertices))


def _star(size: int) -> Graph:
    """Its edges come in falling order, and 10 is a neighbor that sorts before 2 as text."""
    names = numbered_names(size)
    return Graph(names, tuple(Edge(name, "1") for name in names[:0:-1]), "1")


_EXTREMES = (_star(11), _star(100), replace(strip(100), exit=None))
_PIECES = (
    numbered(2, ""),
    numbered(2, "21"),
    numbered(3, "13 23"),
    numbered(4, "12 34 23"),
    numbered(4, "12 34 13"),  # colors that are given edge by edge clash here
    numbered(4, "12 23 34 41"),
    numbered(5, "12 34 45 53"),
    numbered(5, "12 23 31 45"),
)

EXERCISES = (
    Exercise(
        "baekjoon-1260",
        _form({"N": _VERTICES, "M": _EDGES, "V": _VERTICES}),
        lambda graph: len(graph.vertices) <= 1000 and 1 <= len(graph.edges) <= 10_000,
        sample="7 8 1\n1 3\n1 2\n2 5\n2 4\n3 6\n4 5\n5 7\n6 7",
        level="graphs",
        rank=2,
        output=_both_orders,
        reports=(Root, Enter, Pop),
        runs=("dfs", "bfs"),
        inputs=replace(INPUTS, extremes=(*_EXTREMES, _star(1000)), random=_from_any_start),
        large=large_graphs(1000, 10_000),
        one_number=False,
    ),
    Exercise(
        "baekjoon-2606",
        _form({"N": _VERTICES}, {"M": _EDGES}, from_1=True),
        lambda graph: len(graph.vertices) <= 100,
        sample="8\n7\n1 2\n3 1\n2 3\n3 5\n6 5\n4 7\n7 8",
        level="graphs",
        rank=1,
        output=lambda solved: solved.answer - 1,
        inputs=replace(INPUTS, extremes=_EXTREMES),
        large=large_graphs(100, 4950),
    ),
    Exercise(
        "baekjoon-11724",
        _form({"N": _VERTICES, "M": range(_ALL_PAIRS + 1)}),
        lambda graph: len(graph.vertices) <= 1000 and _is_simple(graph),
        sample="9 7\n1 2\n5 2\n1 5\n3 4\n6 4\n8 6\n9 3",
        level="graphs",
        rank=3,
        rules={"question": "components"},
        inputs=replace(INPUTS, extremes=(*_PIECES, *_EXTREMES)),
        large=(Large("lonely", lambda size: numbered(size, ""), 1000), *large_graphs(1000, _ALL_PAIRS)),
    ),
    Exercise(
        "baekjoon-1707",
        _form({"V": range(1, 20_001), "E": range(200_001)}, cases=range(2, 6)),
        lambda graph: (
            len(graph.vertices) <= 20_000 and 1 <= len(graph.edges) <= 200_000 and _has_no_loop(graph)
        ),
        sample="2\n7 7\n1 2\n3 2\n3 4\n1 4\n4 5\n6 5\n5 7\n5 5\n1 2\n2 3\n4 3\n4 5\n5 1",
        level="graphs",
        rank=4,
        output=lambda solved: "YES" if solved.answer else "NO",
        rules={"question": "two-colors"},
        inputs=replace(INPUTS, extremes=(*_PIECES, *_EXTREMES, numbered(2, "12 21"))),
        large=LARGE_TWO_COLORS,
        one_number=False,
        says=("YES", "NO"),
    ),
    Exercise(
        "leetcode-207",
        COURSE_FORM,
        lambda graph: len(graph.vertices) <= 2000 and len({*graph.edges}) == len(graph.edges) <= 5000,
        sample="[6,[[1,0],[2,0],[3,1],[3,2],[5,3],[5,4]]]",
        level="graphs",
        rank=5,
        output=lambda solved: solved.answer == len(solved.puzzle.vertices),
        rules={"question": "topological"},
        inputs=COURSES,
        large=LARGE_COURSES,
        function="canFinish",
        site=LEETCODE,
        one_number=False,
        url="https://leetcode.com/problems/course-schedule/",
    ),
)
