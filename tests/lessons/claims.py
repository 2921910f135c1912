"""Holds a stop's words to its runs.

A claim is a function named after its stop's title. It asserts what the words say, and returns the figures and
names that the answer must give, in the English answer's order.
"""

import re

import networkx as nx

from bfslab.model.lessons import our_lesson
from solvers.analysis.running import generator_of
from solvers.steps import Pop, Push, Start


class Run:
    def __init__(self, problem, puzzle, solver):
        self.steps, self.puzzle, running = [], puzzle, generator_of(problem, solver)(puzzle)
        try:
            while True:
                self.steps.append(next(running))
        except StopIteration as end:
            self.answer = end.value
        self.pops = [step.cell for step in self.steps if isinstance(step, Pop)]
        self.pushes = [
            (step.cell, getattr(step, "distance", 0)) for step in self.steps if isinstance(step, Start | Push)
        ]
        self.distance, self.parent, current = dict(self.pushes), {}, None
        for step in self.steps:
            if isinstance(step, Pop):
                current = step.cell
            elif isinstance(step, Push):
                self.parent[step.cell] = current

    def of_kind(self, name):
        return [step for step in self.steps if type(step).__name__ == name]

    def offers(self, place):
        return [distance for cell, distance in self.pushes if cell == place]

    def next_pop(self, step):
        return next(each for each in self.steps[step:] if isinstance(each, Pop))

    def route(self, place):
        return [*self.route(self.parent[place]), place] if place in self.parent else [place]

    def count(self, counter):
        return sum(counter in step.counts for step in self.steps)

    @property
    def network(self):
        graph = nx.DiGraph() if self.puzzle.one_way else nx.Graph()
        graph.add_nodes_from(self.puzzle.vertices)
        graph.add_weighted_edges_from(self.puzzle.edges)
        return graph


def claim_name(stop):
    return "about_" + "_".join(re.findall("[a-z0-9]+", stop.title["en"].lower()))


def _worded(figure):
    if isinstance(figure, tuple):
        return f"({','.join(map(str, figure))})"
    if isinstance(figure, list):
        return ", ".join(map(str, figure))
    return f"{figure:,}" if isinstance(figure, int) else figure


def _pattern(figure):
    return rf"(?<![A-Za-z0-9-])(?<!\d,){re.escape(_worded(figure))}(?![A-Za-z0-9]|,\d)"


def stops_of(name):
    return our_lesson(name).stops


def check(stop, claims):
    setup = stop.setup
    figures = claims[claim_name(stop)](
        stop, *(Run(setup.problem, setup.puzzle, name) for name in setup.solvers)
    )
    patterns = [_pattern(figure) for figure in figures or []]
    assert re.search(".*".join(patterns), stop.explanation["en"]), figures
    assert all(re.search(pattern, stop.explanation["ko"]) for pattern in patterns), figures
