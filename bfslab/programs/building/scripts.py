"""Python and JavaScript, which need no compiler."""

import json
import re
import sys
import traceback
from pathlib import Path

from bfslab.programs.building.built import HARNESS, Built
from bfslab.programs.harness import python_files, run_python
from bfslab.programs.process import stack_size
from bfslab.programs.terminal import excerpt
from bfslab.programs.workplace import HEARD_FILE
from solvers.messages import InputError

NODE_FILES = HARNESS / "files.cjs"
_SECONDS_TO_LOAD = 30
# What the function prints is no part of its answer, and the text "4" is not the number.
_CALL = """
;import("node:fs").then((fs) => {{
  const text = fs.readFileSync(0, "utf8").trim();
  process.stdout.write(String(JSON.stringify({function}({argument}))));
}});
"""


class Python(Built):
    copy_name = "bfs_lab_copy.py"

    def build(self, place: Path, listening: bool) -> list[str]:
        arguments = [self.copied(place, self.source.text), str(self.file), json.dumps(self.task.call)]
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


class JavaScript(Built):
    def build(self, place: Path, listening: bool) -> list[str]:
        node, text = self.tool("node"), self.source.text
        is_module = re.search(r"^(?:import|export)\s", text, re.MULTILINE)
        self.copy_name = "bfs_lab_copy.mjs" if is_module else "bfs_lab_copy.cjs"
        if self.task.function:
            argument = {0: "text", 1: "JSON.parse(text)"}.get(self.task.arguments, "...JSON.parse(text)")
            text = "console.log = console.error; " + re.sub("^#!", "//", text)
            text += _CALL.format(function=self.task.function, argument=argument)
        copy = self.copied(place, text)
        self.compile([node, "--check", copy], place)
        return [node, *_deep_stack(), "--require", str(NODE_FILES), copy]


def _deep_stack() -> list[str]:
    """Node's own limit is some 10,000 calls. Past the system's, it would die with no message."""
    return [f"--stack-size={min(stack_size() * 3 // 4, 64 << 20) >> 10}"] if stack_size() else []
