"""Python, which is run by the interpreter that runs BFS Lab."""

import json
import sys
import traceback
from pathlib import Path

from bfslab.programs.building.built import Built
from bfslab.programs.harness import python_files, run_python
from bfslab.programs.harness.python_sites import sites_in
from bfslab.programs.terminal import excerpt
from bfslab.programs.workplace import HEARD_FILE
from solvers.messages import InputError

_SECONDS_TO_LOAD = 30


class Python(Built):
    copy_name = "bfs_lab_copy.py"

    def build(self, place: Path, listening: bool) -> list[str]:
        arguments = [self.copied(place, self.source.text), str(self.file), json.dumps(self.task.call)]
        self.sites = sites_in(self.source.text) if listening else ()
        heard = [str(self.workplace.files / HEARD_FILE)] if listening else []
        scripts = (python_files.__file__, run_python.__file__)
        return [sys.executable, "-B", "-X", "utf8", *scripts, *arguments, *heard]

    def prepare(self) -> None:
        file = self.source.name
        try:
            compile(self.source.text, file, "exec")
        except (SyntaxError, ValueError) as error:
            errors = excerpt("".join(traceback.format_exception_only(error)))
            raise InputError("check.error.cannot_load", file=file, errors=errors) from None
        if not self.task.function:
            return
        loaded = self.run("", _SECONDS_TO_LOAD)
        if loaded.status == run_python.NO_SUCH_FUNCTION:
            raise InputError("check.error.no_function", file=file, name=self.task.function)
        if loaded.stopped_by:
            raise InputError("check.error.loads_forever", file=file)
        if loaded.status != 0:
            raise InputError("check.error.cannot_load", file=file, errors=excerpt(loaded.errors))
