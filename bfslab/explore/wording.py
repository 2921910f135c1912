"""A map's words. A problem, or one of its families, may have its own in place of the general ones."""

from dataclasses import dataclass
from typing import Any

from bfslab.explore.maps import Map
from bfslab.model.words import catalogue, say
from solvers.analysis.measuring import CellKind


@dataclass(frozen=True)
class Wording:
    map: Map
    language: str

    def key(self, *names: str) -> str:
        """Of the first of these names that has words."""
        problem, family = self.map.problem_name, self.map.family_name
        owners = (f"{problem}.{family}.", f"{problem}.", f"{family}.", "")
        keys = (f"explore.{owner}{name}" for name in names for owner in owners)
        return next(key for key in keys if key in catalogue(self.language))

    def say(self, name: str, /, **values: Any) -> str:
        return say(self.language, self.key(name), **values)

    def sentence(self, *names: str) -> str:
        """With its slots still open."""
        return catalogue(self.language)[self.key(*names)]

    @property
    def about(self) -> str:
        """What a cell is. A family may add what one of its colors means."""
        added = f"explore.{self.map.problem_name}.{self.map.family_name}.about_{self.map.color}"
        return " ".join(filter(None, [self.say("about"), catalogue(self.language).get(added)]))

    def of_kind(self, group: str, kind: CellKind) -> str:
        name, subjects = kind.name.lower(), (subject_of(self.map), self.map.color)
        return self.sentence(*(f"{group}.{subject}.{name}" for subject in subjects), f"{group}.{name}")

    @property
    def value_title(self) -> str:
        if self.map.color != "work":
            return self.say(f"scale.{subject_of(self.map)}")
        return say(self.language, f"player.work.{self.map.problem.solvers[self.map.solver].counters[0]}")


def subject_of(map: Map) -> str:
    """What its values are. A mistake may be wrong in the answer, in a further one, or in its work."""
    if map.color != "mistake":
        return map.color
    if map.problem.mistakes[map.solver].symptom == "waste":
        return "waste"
    return "miscount" if "routes" in map.family.figures(map.puzzle) else "mistake"
