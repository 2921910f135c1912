"""A likeness of the student's working folder, for a command whose openings of files can't be caught."""

import os
import re
import shutil
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bfslab.programs.execution import Execution
from bfslab.programs.harness.python_files import CASE_FILE
from bfslab.programs.workplace import ANSWER_NAME, Workplace

_DATA_NAME = re.compile(r"(?!a\.out$).+\.(?:txt|in|inp|dat|out|ans)|(?:in|out)(?:put\w*)?", re.IGNORECASE)
_MOST_ENTRIES, _MOST_INPUTS, _LARGEST_COPY = 1000, 50, 1 << 20


class StandIn(Workplace):
    """Small files are copied, and large or distant ones linked. Files of input hold the case."""

    def __init__(self, root: Path, home: Path, words: Sequence[str]) -> None:
        super().__init__(root)
        self._root, self._home = root, home
        self.folder = root / "stand-in" / "home"  # one step up is ours too
        self._inputs = [self.folder / CASE_FILE]
        self._copy({home, *(folder for word in words for folder in (home / word).parents)})

    def _copy(self, named: set[Path]) -> None:
        """The folders that the command names, and the nearest others. A linked one is the student's own."""
        self.folder.mkdir(parents=True)
        waiting, left = deque([(self._home, self.folder)]), _MOST_ENTRIES
        while waiting:
            real, own = waiting.popleft()
            with suppress(OSError):  # such as a folder that can't be listed
                entries = [*real.iterdir()]
                if real not in named:
                    if len(entries) > left:
                        own.symlink_to(real, target_is_directory=True)
                        continue
                    left -= len(entries)
                own.mkdir(exist_ok=True)
                for entry in sorted(entries):
                    if entry.is_dir() and not entry.name.startswith(".") and entry != self._root:
                        waiting.append((entry, own / entry.name))
                    else:
                        self._copy_file(entry, own / entry.name)

    def _copy_file(self, real: Path, own: Path) -> None:
        with suppress(OSError):  # Windows allows links only to some users
            if _is_data(real):
                if not ANSWER_NAME.search(real.name) and len(self._inputs) < _MOST_INPUTS:
                    self._inputs.append(own)
            elif real.is_file() and real.stat().st_size <= _LARGEST_COPY and not real.name.startswith("."):
                shutil.copy2(real, own)
            else:
                own.symlink_to(real, target_is_directory=real.is_dir())

    def word_for(self, word: str) -> str:
        """A full path is led to our copy. One that leads nowhere from here, as `../a.out`, is made full."""
        real = self._home / word
        if Path(word).is_absolute() and real.is_relative_to(self._home):
            own = self.folder / real.relative_to(self._home)
            return str(own) if os.path.isfile(own) and not real.is_symlink() else word  # noqa: PTH113
        is_lost = os.path.exists(real) and not os.path.exists(self.folder / word)  # noqa: PTH110 (any word)
        return str(real) if is_lost and not _is_data(real) else word

    def lay(self, text: str | None) -> None:
        for file in [*self.written()]:
            file.unlink()
        super().lay(text)
        for file in self._inputs:
            file.write_bytes((text or "").encode())

    def gathered(self, ended: Execution) -> Execution:
        errors = ended.errors.replace(str(self.folder), str(self._home))
        return super().gathered(replace(ended, errors=errors))

    def written(self) -> Iterator[Path]:
        yield from super().written()
        for folder, _, names in os.walk(self.folder.parent):
            files = (Path(folder, name) for name in names if _DATA_NAME.fullmatch(name))
            yield from (file for file in files if _is_data(file) and file not in self._inputs)


def _is_data(file: Path) -> bool:
    """By its name, unless it is a program such as `main.out`."""
    if not (_DATA_NAME.fullmatch(file.name) and file.is_file()):
        return False
    return file.suffix != ".out" or not file.stat().st_mode & 0o100
