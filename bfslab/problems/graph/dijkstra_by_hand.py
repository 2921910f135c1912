"""Dijkstra's algorithm as the turns of a learner: which vertex leaves, and what each neighbor costs then."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bfslab.problems.turn import END, Turn
from solvers.graph.lists import adjacency_lists
from solvers.graph.puzzle import Graph, Weight
from solvers.messages import Message, message
from solvers.steps import Dearer, PopLeast, Push, Step


def turns(graph: Graph, steps: list[Step]) -> Iterator[Turn]:
    """Nothing is asked about the start's leaving, stale entries, or edges to vertices that are settled."""
    tutor, adjacent, asked = _Tutor(graph, {graph.start: 0}), adjacency_lists(graph), 0
    for row, step in enumerate(steps):
        if isinstance(step, PopLeast):
            if tutor.settled:
                yield tutor.leaving(asked, str(step.cell))
            tutor.settled.append(str(step.cell))
            weights = (weight for _, weight in adjacent[str(step.cell)])
        elif isinstance(step, Push | Dearer):
            weight = next(weights)
            if step.cell not in tutor.settled:
                yield tutor.cost(row, step, weight)
            if isinstance(step, Push):
                tutor.best[str(step.cell)] = step.distance
        if isinstance(step, PopLeast | Push | Dearer):
            asked = row + 1
    yield tutor.leaving(asked, None)


def _say(key: str, **facts: object) -> Message:
    return message(f"practice.dijkstra.{key}", **facts)


@dataclass
class _Tutor:
    """It knows what the steps so far have told."""

    graph: Graph
    best: dict[str, Weight]
    settled: list[str] = field(default_factory=list)

    def leaving(self, step: int, due: str | None) -> Turn:
        """With nothing due, the search is to be ended."""
        graph, title = self.graph, _say("title", number=len(self.settled) + 1)
        slips = {at: self._why_not(name, due) for at, name in enumerate(graph.vertices) if name != due}
        if due is None:
            return Turn(step, title, _say("ask_leaving"), END, self._ending, slips)
        slips[END] = _say("early_exit" if graph.exit in self.best else "early")
        praise = _say("left", cell=due, cost=self.best[due])
        return Turn(step, title, _say("ask_leaving"), graph.space.number(due), praise, slips)

    @property
    def _ending(self) -> Message:
        return _say("arrived" if self.graph.exit in self.settled else "emptied", cell=self.graph.exit)

    def _why_not(self, vertex: str, due: str | None) -> Message:
        if vertex in self.settled:
            return _say("settled", cell=vertex, cost=self.best[vertex])
        if vertex not in self.best:
            return _say("unreached", cell=vertex)
        if due is None:
            return self._ending
        return _say(
            "tie" if self.best[vertex] == self.best[due] else "dearer", cell=vertex, cost=self.best[vertex]
        )

    def cost(self, row: int, step: Push | Dearer, weight: Weight) -> Turn:
        current, vertex = self.settled[-1], str(step.cell)
        before, old = self.best[current], self.best.get(vertex)
        offer = step.distance if isinstance(step, Push) else step.cost
        right, verdict = (
            (offer, "first" if old is None else "better") if isinstance(step, Push) else (old, "kept")
        )
        # Of two slips that give one number, the later is the likelier.
        guesses = {offer + 1: "sum", before + 1: "one", before: "sum", weight: "weight", offer: "worse"}
        guesses |= {} if old is None else {old + weight: "sum", old: "old"}
        costs = tuple(sorted(guesses))
        facts = {"cell": vertex, "current": current, "before": before, "weight": weight}
        facts |= {"offer": offer, "old": old}
        slips = {at: _say(f"slip.{guesses[cost]}", **facts) for at, cost in enumerate(costs) if cost != right}
        title, cell = _say("title", number=len(self.settled)), self.graph.space.number(vertex)
        ask, praise = _say("ask_cost", **facts), _say(verdict, **facts)
        return Turn(row, title, ask, costs.index(right), praise, slips, cell, costs)
