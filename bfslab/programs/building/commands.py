"""A command that the student has written after `--`."""

import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bfslab.programs.building.built import SECONDS_TO_PREPARE, Built, run_in
from bfslab.programs.building.javascript import NODE_FILES
from bfslab.programs.building.stand_in import StandIn
from bfslab.programs.execution import Execution
from bfslab.programs.harness import python_files
from bfslab.programs.heard.events import Window
from bfslab.programs.heard.sites import Site
from bfslab.programs.workplace import Workplace
from solvers.messages import InputError
from solvers.tracing.source import Source

_PYTHON, _NODE = re.compile(r"python[\d.]*|pypy[\d.]*|py"), re.compile("node|nodejs")


@dataclass(frozen=True)
class Command:
    words: Sequence[str]
    workplace: Workplace
    folder: Path | None  # to run in, if not the student's own
    listener: Built | None = None  # for `python main.py`

    @property
    def source(self) -> Source | None:
        return self.listener.source if self.listener else None

    @property
    def sites(self) -> Sequence[Site]:
        return self.listener.sites if self.listener else ()

    def edited(self, text: str) -> Built:
        assert self.listener
        return self.listener.edited(text)

    def run(self, text: str, time_limit: float, listening: Window | None = None) -> Execution:
        if listening and self.listener:
            return self.listener.run(text, time_limit, listening)
        self.workplace.lay(text)
        return run_in(self.workplace, self.words, text, time_limit, self.folder)


def command_of(words: Sequence[str], folder: Path, listener: Built | None) -> Command:
    """Python and Node.js let us catch each opening of a file. Any other command runs in a stand-in."""
    workplace = Workplace(folder)
    if guarded := _guarded(words, workplace):
        return Command(guarded, workplace, None, listener)
    stand_in = StandIn(folder, Path.cwd(), words)
    return Command([*map(stand_in.word_for, words)], stand_in, stand_in.folder, listener)


def runner_in(word: str) -> str:
    return Path(shutil.which(word) or word).name.lower().removesuffix(".exe")


def _guarded(words: Sequence[str], workplace: Workplace) -> list[str] | None:
    for runner, suffixes, guard, idle in (
        (_PYTHON, (".py",), [python_files.__file__], []),
        (_NODE, (".js", ".cjs", ".mjs"), ["--require", str(NODE_FILES)], ["--eval", ""]),
    ):
        at = next((at for at, word in enumerate(words) if word.endswith(suffixes)), 0)
        before = words[:at]
        if any(runner.fullmatch(runner_in(word)) for word in before) and not {"-c", "-m"} & {*before}:
            workplace.lay("")
            with suppress(InputError):  # it may be too old, or run in a container that lacks our files
                tried = run_in(workplace, [*before, *guard, *idle], "", SECONDS_TO_PREPARE, None)
                if tried.status == 0 and Path(words[at]).is_file():
                    return [*before, *guard, *words[at:]]
    return None
