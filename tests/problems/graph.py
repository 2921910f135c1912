"""The graph, for the tests that run on every problem."""

from solvers import read
from solvers.graph import PROBLEM
from tests.graph.graphs import graphs

BOUNDARY_ANSWERS = [1, 1, 3, -1, 6, 0, 1]
RIGHT_AND_WRONG = {
    "one-way-edges": (2, 1),
    "start-unmarked": (2, 3),
    "first-component-only": (0, 1),
    "estimate-too-high": (4, 5),
}
DIFFERENCES = {
    "one-way-edges": (1, "queues 2 from 1", "never tries 2 from 1"),
    "start-unmarked": (0, "skips 1 as already visited", "queues 1 from 2"),
    "first-component-only": (1, "starts at 2", "finishes and answers 1"),
    "estimate-too-high": (2, "takes b out of the queue", "takes c out of the queue"),
}

puzzles = graphs


def is_legal(text):
    """It has no judge."""
    return PROBLEM.write(read("graph", text).puzzle) == text
