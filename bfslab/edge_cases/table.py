"""One visitor's heatmap for one task, as it fills in row by row."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from bfslab.edge_cases.own_inputs import MOST_INPUTS, Entry, row_in
from bfslab.edge_cases.rows import Row, RowResult, mistakes_of, our_rows, result_of
from bfslab.jobs import scheduler
from bfslab.jobs.job import Job
from solvers.messages import InputError

# There are only so many. In the cache of jobs, a class's edits would soon push them out.
_ours: dict[tuple[str, Row], RowResult] = {}


@dataclass
class Table:
    task: str
    held: list[Entry] = field(default_factory=list)  # by the browser, as it last said
    adding: list[Entry] = field(default_factory=list)  # until the browser holds them
    own: list[Row | InputError] = field(default_factory=list)  # for each that is held
    failure: InputError | None = None
    _results: dict[Row, RowResult] = field(default_factory=dict)
    _tried: set[Row] = field(default_factory=set)  # in the server's own process

    def hold(self, entries: list[Entry]) -> None:
        self.adding = [entry for entry in self.adding if entry not in entries]
        if entries != self.held:
            self.held, self.own = entries, [*map(self._read, range(len(entries)), entries)]
            self._results = {row: result for row, result in self._results.items() if row in self.own}
            self._tried &= set(self.rows)

    def add(self, entries: list[Entry]) -> None:
        """Raises InputError, and then adds none."""
        known = [*self.held, *self.adding]
        new = [entry for at, entry in enumerate(entries) if entry not in (*known, *entries[:at])]
        if not new:
            raise InputError("catches.error.known")
        if len(known) + len(new) > MOST_INPUTS:
            raise InputError("catches.error.too_many", limit=MOST_INPUTS)
        self.adding += new

    def _read(self, number: int, entry: Entry) -> Row | InputError:
        try:
            if number >= MOST_INPUTS:  # two tabs may each have added the last one
                raise InputError("catches.error.too_many", limit=MOST_INPUTS)
            return row_in(self.task, entry)
        except InputError as error:
            return error

    @property
    def rows(self) -> list[Row]:
        return [*(row for row in self.own if isinstance(row, Row)), *our_rows(self.task)]

    def result(self, row: Row) -> RowResult | None:
        return _ours.get((self.task, row)) or self._results.get(row)

    @property
    def busy(self) -> bool:
        return not self.failure and not all(map(self.result, self.rows))

    def advance(self, owner: Hashable) -> None:
        """Runs the light rows at once, and has a worker take the others in turn."""
        mistakes = mistakes_of(self.task)
        try:
            for row in self.rows:
                if row not in self._tried and not self.result(row):
                    self._tried.add(row)
                    self._take(row, scheduler.at_once(result_of, row, mistakes))
            for row in self.rows:
                if not (self.failure or self.result(row)):
                    self._take(row, job := scheduler.request(owner, result_of, row, mistakes, spare=True))
                    if not job.done:
                        return
        except InputError as error:
            self.failure = None if error.message.key == "error.busy" else error
        scheduler.release(owner)

    def _take(self, row: Row, job: Job | None) -> None:
        if job and job.done and row in our_rows(self.task):
            _ours[self.task, row] = job.result
        elif job and job.done:
            self._results[row] = job.result
