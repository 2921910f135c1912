"""Which search for a worst input a visitor has chosen, and the same in a link's parameters."""

from dataclasses import dataclass
from typing import Any

from bfslab.explore.worst.search import MEASURES, Worst
from solvers.problem import Problem

WORST = "worst"  # it stands among the names of a problem's maps
SEEDS = range(1_000_000)


@dataclass
class WorstChoice:
    """A solver that is wished for may stop fitting when the rules change. `search` mends that."""

    size: int | None = None
    measure: str = MEASURES[0]
    solver: str = ""
    seed: int = 0

    def search(self, problem: Problem[Any], ruled: Any) -> Worst:
        assert problem.candidates
        # A solver must fit the candidates, which may lack what this puzzle has, such as estimates.
        least = problem.candidates.sizes[0]
        ruled = problem.candidates.puzzle(ruled, least, (0,) * len(problem.candidates.slots(ruled, least)))
        fitting = problem.measurable(ruled, self.measure)
        solver = self.solver if self.solver in fitting else fitting[0]
        size = self.size or problem.candidates.usual
        if self.measure == "answer":
            solver = problem.default_for(ruled)
        return Worst(problem.name, ruled, size, self.measure, solver, self.seed)


def worst_query(worst: Worst, language: str) -> dict[str, str]:
    query = {"problem": worst.problem_name, "map": WORST, "size": str(worst.size), "measure": worst.measure}
    solver = {} if worst.measure == "answer" else {"solver": worst.solver}
    return (
        query | solver | {"seed": str(worst.seed)} | worst.problem.rules_of(worst.ruled) | {"lang": language}
    )
