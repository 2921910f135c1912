"""Where a program runs, so that the files which it opens are ours and not the student's.

The `files` helpers in harness/ catch each opening, and send it to one folder. A file that is written keeps
its name there. One that is read is the case, unless the run has written it. Each name is added to a list.
"""

import re
import shutil
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from bfslab.programs.execution import MAX_OUTPUT, Execution
from bfslab.programs.harness.python_files import CASE_FILE, OPENED_FILE
from bfslab.programs.terminal import shown_names

HEARD_FILE = "bfs-lab-heard"
ANSWER_NAME = re.compile(r"(?<!r)out|res|ans", re.IGNORECASE)
_LOG_NAME = re.compile(r"debug|log|err", re.IGNORECASE)


class Workplace:
    def __init__(self, root: Path) -> None:
        self.files = root / "files"

    def lay(self, text: str | None) -> None:
        """Before a run. With no text, the program reads the files that it names."""
        shutil.rmtree(self.files, ignore_errors=True)
        self.files.mkdir(exist_ok=True)
        if text is not None:
            (self.files / CASE_FILE).write_bytes(text.encode())

    def written(self) -> Iterator[Path]:
        own = (CASE_FILE, OPENED_FILE, HEARD_FILE)
        return (file for file in self.files.glob("*") if file.name not in own and file.is_file())

    def gathered(self, ended: Execution) -> Execution:
        """After a run. A program that has printed nothing may have put its answer in a file."""
        written = sorted(self.written(), key=lambda file: (not ANSWER_NAME.search(file.name), file))
        answers = (_text_of(file) for file in written if not _LOG_NAME.search(file.name))
        opened = [*_text_of(self.files / OPENED_FILE).splitlines(), *(file.name for file in written)]
        return replace(
            ended,
            output=ended.output if ended.output.strip() else next(filter(None, answers), ended.output),
            heard=ended.heard or _text_of(self.files / HEARD_FILE, most=-1),
            files=shown_names([name for name in opened if name != HEARD_FILE]),
        )


def _text_of(file: Path, most: int = MAX_OUTPUT) -> str:
    if not file.is_file():
        return ""
    with file.open("rb") as opened:
        return opened.read(most).decode(errors="replace")
