"""Iterative deepening: the answer of `bfs`, in the memory of one path."""

from solvers.graph.lists import Lists, adjacency_lists
from solvers.graph.puzzle import BackTo, Deepen, Enter, Graph
from solvers.steps import SEEN, Arrive, NoRoute, Run, Skip
from solvers.tracing.call_stack import Call, CallStack


def deepening(graph: Graph) -> Run:
    """Go deep first up to a limit, which grows by one."""
    adjacent, limit = adjacency_lists(graph), 0
    while True:
        path = [graph.start]
        yield Deepen(graph.start, limit)
        result = yield from CallStack(extend(graph, adjacent, path, limit))
        if result == "found":
            yield Arrive(path[-1], limit)
            return limit
        if result == "exhausted":
            yield NoRoute()
            return -1
        limit += 1


def extend(graph: Graph, adjacent: Lists, path: list[str], limit: int) -> Call:
    """Try each way on. The path is all that is kept."""
    current, result = path[-1], "exhausted"
    if current == graph.exit:
        return "found"
    if len(path) > limit:
        return "cut off"
    for neighbor, _ in adjacent[current]:
        if neighbor in path:
            yield Skip(neighbor, SEEN)
            continue
        path.append(neighbor)
        yield Enter(neighbor, len(path) - 1)
        below = yield extend(graph, adjacent, path, limit)
        if below == "found":
            return below
        if below == "cut off":
            result = below
        path.pop()
        yield BackTo(current)
    return result
