"""Runs a student's Python on sys.stdin and sys.stdout. It starts once for every case, so it imports little.

As a script: `run_python.py COPY FILE CALL [HEARD]`. COPY holds the text to run as FILE, and CALL is JSON.
"""

import atexit
import json
import linecache
import re
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from io import TextIOBase
from numbers import Real
from pathlib import Path
from types import ModuleType

NO_SUCH_FUNCTION = 87  # an exit status that Python itself never gives


def run(
    text: str,
    name: str,
    heard: TextIOBase | None = None,
    *,
    function: str,
    arguments: int,
    gives: str,
    prelude: str,
) -> int:
    """The exit status of a whole program, or of a call of its function.

    The keywords are `Task.call`. A function with no input is only loaded.
    What it does with its queues is written to `heard`. A caller that lives on puts `sys` back as it was.
    """
    module = ModuleType("solution_under_test" if function else "__main__")
    sys.modules[module.__name__], module.__file__ = module, str(Path(name).absolute())
    linecache.cache[name] = len(text), None, text.splitlines(keepends=True), name
    given, answers = sys.stdin.read().rstrip("\n") if function else "", sys.stdout
    if function:
        sys.stdout = sys.stderr  # as in the kata, what the function prints is no part of its answer
    try:
        if function:
            exec(prelude, vars(module))
        if heard:
            from bfslab.programs.harness.python_ears import listened_to

            exec(listened_to(text, name, vars(module), heard), vars(module))
        else:
            exec(compile(text, name, "exec"), vars(module))
        if function and not callable(called := _function(module, function)):
            return NO_SUCH_FUNCTION
        if given and callable(called):
            value = json.loads(given) if arguments else given
            if heard:
                module.__ears__.judged_call()
            result = called(*value) if arguments > 1 else called(value)
            print(_as_text(result, gives), file=answers)
    except SystemExit as stop:
        if not isinstance(stop.code, int | None):
            print(stop.code, file=sys.stderr)
        return stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    except Exception as error:
        # The student's own frames are the ones to read.
        traceback.print_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
        return 1
    return 0


def _function(module: ModuleType, name: str) -> object:
    """A method of Solution comes first, or a name that the judge has imported could hide it."""
    solution, method = getattr(module, "Solution", None), name.removeprefix("Solution.")
    if isinstance(solution, type) and hasattr(solution, method):
        return getattr(solution(), method)
    return getattr(module, name, None)


def _as_text(result: object, gives: str) -> str:
    """The kata compares with ==, so 4.0 is 4, and the text "4" is not."""
    if gives == "text":
        return str(result)
    if gives == "json":
        with suppress(TypeError, ValueError):  # such as a set, which is then a wrong answer
            return json.dumps(result)
    if isinstance(result, Real) and not isinstance(result, bool) and float(result).is_integer():
        return str(int(float(result)))
    return repr(result)


class _LibraryFirst:
    """A `queue.py` beside the program takes the library's place only if the program itself asks for it."""

    def __init__(self, folder: str, asked: set[str]) -> None:
        self.folder, self.asked = folder, asked

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name in self.asked or name not in sys.stdlib_module_names:
            return None
        return PathFinder.find_spec(name, [each for each in sys.path if each != self.folder])


def _main(copy: str, file: str, call: str, heard: str = "") -> int:
    text, folder, loaded = Path(copy).read_text("utf-8"), Path(file).parent, {*sys.modules}
    imports = re.findall(r"(?:^|[;:])[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w., \t]+))", text, re.MULTILINE)
    asked = {*re.findall(r"\w+", " ".join(map(" ".join, imports)))} - {Path(file).stem}
    if heard:
        sys.path[0] = str(Path(__file__).parents[3])
        import bfslab.programs.harness.python_ears  # noqa: F401 (while no file of the student's is in the way)

        for name in asked - loaded:
            if (folder / f"{name}.py").exists():
                sys.modules.pop(name, None)
    sys.path[0] = str(folder)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _LibraryFirst(str(folder), asked))
    sys.argv[:] = [Path(file).name]
    events = Path(heard).open("w") if heard else None  # noqa: SIM115 (threads may outlast the call)
    if events:
        atexit.register(events.flush)
    return run(text, Path(file).name, events, **json.loads(call))


if __name__ == "__main__":
    sys.exit(_main(*sys.argv[1:]))
