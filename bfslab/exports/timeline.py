"""The position that one or two runs share, counted as assets/player/timeline.js counts it."""

from dataclasses import dataclass

import numpy as np

from bfslab.scene.building import Staged, staged
from bfslab.scene.cues import NONE, Stop
from bfslab.show import Setup
from solvers.difference import first_difference
from solvers.messages import InputError
from solvers.recorder import Progress
from solvers.trace import Column


@dataclass(frozen=True)
class Timeline:
    lengths: tuple[int, ...]
    meeting_steps: tuple[int, ...] = (0, 0)  # each run's step at their first difference

    @property
    def meeting(self) -> int:
        return max(self.meeting_steps)

    @property
    def total(self) -> int:
        return max(self.position_of(index, length) for index, length in enumerate(self.lengths))

    def position_of(self, index: int, step: int) -> int:
        meets = self.meeting_steps[index]
        return step if step < meets else step + self.meeting - meets

    def step_of(self, index: int, position: int) -> int:
        """The run that gets to the first difference sooner waits just before it."""
        meets = self.meeting_steps[index]
        step = min(position, meets - 1) if position < self.meeting else position - self.meeting + meets
        return min(step, self.lengths[index])

    def position(self, step: int | str) -> int:
        """A number, "end", "difference" or "restart" as a position. Raises InputError."""
        if isinstance(step, str):
            return {"end": self.total, "difference": self.meeting or self.total, "restart": 0}[step]
        if not 0 <= step <= self.total:
            raise InputError("export.error.no_such_step", step=step, steps=self.total)
        return step


@dataclass(frozen=True)
class Recording:
    """The runs of a setup, ready to be drawn."""

    setup: Setup
    runs: tuple[Staged, ...]
    timeline: Timeline
    differing_cell: int = NONE

    @property
    def cut(self) -> bool:
        return any(run.script.trace.cut for run in self.runs)

    def stops(self, unit: Stop) -> Column:
        """Where stepping by this unit halts. The first run leads for as long as it lasts."""
        stops = np.zeros(self.timeline.total + 1, np.uint8)
        for index, run in reversed(list(enumerate(self.runs))):
            steps, meets = np.arange(1, len(run.script.cue) + 1), self.timeline.meeting_steps[index]
            steps[steps >= meets] += self.timeline.meeting - meets
            stops[steps] = np.array([cue.stop for cue in run.script.cues], np.uint8)[run.script.cue]
        return np.flatnonzero(stops >= unit)


def recording_of(setup: Setup, progress: Progress | None = None) -> Recording:
    runs = tuple(staged(setup.problem_name, setup.puzzle, name, progress) for name in setup.solvers)
    traces = [run.script.trace for run in runs]
    lengths = tuple(map(len, traces))
    mistaken = setup.compare in setup.problem.mistakes
    if mistaken and (found := first_difference(setup.problem, setup.compare, traces[0], traces[1])):
        return Recording(setup, runs, Timeline(lengths, (found.right_step, found.wrong_step)), found.cell)
    return Recording(setup, runs, Timeline(lengths))
