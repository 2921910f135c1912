"""What a visitor is practicing, and how a link says so."""

from dataclasses import dataclass
from typing import Any, Literal

from solvers.problem import Problem


@dataclass(frozen=True)
class Practice:
    mode: Literal["", "predict", "search", "break", "try"] = ""
    mistake: str = ""  # the one to break

    @property
    def conceals(self) -> bool:
        """Whether the answer is hidden and the board is locked."""
        return self.mode in ("predict", "search", "try")

    @property
    def query(self) -> dict[str, str]:
        if self.mode == "break":
            return {"break": self.mistake}
        return {"predict": "1"} if self.mode == "predict" else {"practice": self.mode} if self.mode else {}


NO_PRACTICE, PREDICT, SEARCH = Practice(), Practice("predict"), Practice("search")
TRY = Practice("try")
PARAMETERS = frozenset({"predict", "practice", "break"})


def breakable(problem: Problem[Any]) -> list[str]:
    """The mistakes that give a wrong answer. The others crash, hang or waste work."""
    if not problem.has_board:  # one is broken by drawing
        return []
    return [name for name, mistake in problem.mistakes.items() if mistake.symptom == "answer"]
