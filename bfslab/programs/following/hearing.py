"""One listening run, read as a search."""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from bfslab.programs.following.endings import crash_line
from bfslab.programs.following.ground import Ground
from bfslab.programs.following.moves import Move
from bfslab.programs.following.place_formats import PlaceFormat
from bfslab.programs.following.record import Detail, Record
from bfslab.programs.following.search_tree import Entry, SearchTree, right_tree
from bfslab.programs.heard.events import POPS
from bfslab.programs.judge import Trial
from bfslab.programs.tasks import Task
from solvers.tracing.source import Source


@dataclass(eq=False)
class Hearing:
    task: Task
    source: Source
    puzzle: Any
    trial: Trial  # of the listening run itself
    record: Record
    moves: list[Move] = field(default_factory=list)
    form: PlaceFormat | None = None
    calls: dict[int, str] = field(default_factory=dict)  # the function entered, by when it was heard

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.task.problem, self.puzzle)

    @cached_property
    def tree(self) -> SearchTree:
        return SearchTree(self.moves, self.ground)

    @cached_property
    def right(self) -> SearchTree:
        return right_tree(self.task.problem, self.puzzle, self.ground)

    @property
    def has_answer(self) -> bool:
        return self.trial.verdict in ("pass", "wrong-answer")

    @property
    def is_whole(self) -> bool:
        """Whether it ended by itself, and was heard to its end."""
        return self.has_answer and self.record.is_whole

    @property
    def crash_line(self) -> int:
        return crash_line(self.source, self.trial.execution.errors)

    @cached_property
    def _pop_times(self) -> list[int]:
        return [move.at for move in self.moves if move.sign in POPS]

    def pushed_at(self, entry: Entry) -> int:
        return self.moves[entry.row].at

    def line_of(self, entry: Entry) -> int:
        """That pushed it."""
        return self.moves[entry.row].line

    def turn_of(self, entry: Entry) -> list[Detail]:
        """What was heard from its pop to the next, or in its call but not in the calls that this makes."""
        if entry.popped is None:
            return []
        at = self.moves[entry.popped].at
        if function := self.calls.get(at):
            return self._own_part(at, function)
        later = self._pop_times[bisect_right(self._pop_times, at) :][:1]
        return self.record.between(at, min([*later, at + 3000]))

    def _own_part(self, at: int, function: str) -> list[Detail]:
        own, depth = [], 0
        for detail in self.record.between(at + 1):
            kind = detail.site.kind if detail.site.function == function else ""
            depth += (kind == "enter") - (kind == "leave")
            if depth < 0:
                break
            if not depth and kind not in ("leave", "parameter"):
                own.append(detail)
        return own
