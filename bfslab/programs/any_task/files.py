"""Source files on an input, for the commands."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp

from bfslab.model.user_files import bytes_of
from bfslab.programs.any_task.listening import run_on
from bfslab.programs.any_task.run import TIME_LIMIT, AnyRun, checked_input
from bfslab.programs.building import built, source_in
from bfslab.programs.execution import Program
from bfslab.programs.following.program_run import MOST_TEXT
from bfslab.programs.tasks import WholeProgram
from solvers.messages import InputError
from solvers.text.decoding import decoded

_MOST_BYTES = 4 * MOST_TEXT


def input_in(data: bytes) -> str:
    """Raises InputError."""
    if len(data) > _MOST_BYTES:
        raise InputError("any.error.too_long", most=MOST_TEXT)
    return checked_input(decoded(data))


def input_at(file: Path) -> str:
    return input_in(bytes_of(file, _MOST_BYTES + 1))


@dataclass
class Runner:
    """It keeps each file's latest build and run, since a save changes only one file."""

    folder: Path  # of ours, for the builds
    time_limit: float | None = None
    _programs: dict[Path, Program] = field(default_factory=dict)
    _runs: dict[Path, AnyRun] = field(default_factory=dict)

    def on_text(self, sources: Sequence[Path], text: str) -> tuple[AnyRun, ...]:
        """Raises InputError, with the compiler's message if one doesn't build."""
        for file in sources:
            source = source_in(file)
            if file not in self._programs or self._programs[file].source != source:
                self._programs[file] = built(source, WholeProgram(), file, Path(mkdtemp(dir=self.folder)))
        for file in sources:
            program, last = self._programs[file], self._runs.get(file)
            if not last or (last.source, last.input) != (program.source, text):
                self._runs[file] = run_on(program, text, self.time_limit or TIME_LIMIT)
        return tuple(self._runs[file] for file in sources)
