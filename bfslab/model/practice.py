"""What a visitor is practicing, and how a link says so."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from solvers.messages import InputError
from solvers.problem import Problem


@dataclass(frozen=True)
class Practice:
    mode: Literal["", "predict", "search", "break"] = ""
    mistake: str = ""  # the one to break

    @property
    def conceals(self) -> bool:
        """Whether the answer is hidden and the board is locked."""
        return self.mode in ("predict", "search")

    @property
    def query(self) -> dict[str, str]:
        if self.mode == "break":
            return {"break": self.mistake}
        return {"predict": {"predict": "1"}, "search": {"practice": "search"}}.get(self.mode, {})


NO_PRACTICE, PREDICT, SEARCH = Practice(), Practice("predict"), Practice("search")
PARAMETERS = frozenset({"predict", "practice", "break"})


def breakable(problem: Problem[Any]) -> list[str]:
    """The mistakes that give a wrong answer. The others crash, hang or waste work."""
    if not problem.has_board:  # one is broken by drawing
        return []
    return [name for name, mistake in problem.mistakes.items() if mistake.symptom == "answer"]


def practice_in(problem: Problem[Any], link: Mapping[str, Any]) -> Practice:
    """Raises InputError."""
    for parameter, known in (("break", breakable(problem)), ("practice", ["search"])):
        if name := str(link.get(parameter) or ""):
            if name not in known:
                raise InputError("practice.unknown", name=name[:40], known=known)
            return Practice("break", name) if parameter == "break" else SEARCH
    return PREDICT if link.get("predict") == "1" else NO_PRACTICE
