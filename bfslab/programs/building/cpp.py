"""C++, by g++, clang++, or the compiler that CXX names."""

import os
import re
import shlex
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from tree_sitter import Node

from bfslab.programs.building.built import HARNESS, Built
from bfslab.programs.building.syntax import Syntax, around, field, text_of, within
from bfslab.programs.execution import Execution
from bfslab.programs.following.events import MOST_EVENTS, MOST_NUMBERS
from bfslab.programs.sources import code_of, with_arguments_wrapped
from bfslab.programs.workplace import HEARD_FILE
from solvers.messages import InputError

_QUEUES = re.compile(r"\b(queue|priority_queue|deque|stack)(?=\s*<(?![<=]))")
_STREAMS = re.compile(r"\b[io]?fstream\b(?!>)")
_OPENINGS = re.compile(rf"\bf(?:re)?open|\bbfs_lab::|{_STREAMS.pattern}")
# Names too common to be macros in files.hpp: what becomes of their arguments, and how many they take.
_FILE_CALLS = {
    "open": (["read"], 3),
    "creat": (["written"], 2),
    "remove": (["written"], 1),
    "unlink": (["written"], 1),
    "rename": (["written", "written"], 2),
}
_READING = {"cin", "scanf", "getchar", "stdin"}
# Baekjoon's standard, and the name by which programs leave out their debugging there.
_FLAGS = ("-std=gnu++17", "-O2", "-w", "-DONLINE_JUDGE", "-fmax-errors=3")
_FOR_CLANG = ("-idirafter", str(HARNESS / "include"))
_SANITIZING = ("-g", "-O0", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS")
_SANITIZER_OPTIONS = """
extern "C" const char* __asan_default_options() { return "handle_abort=1:detect_leaks=0:print_legend=0"; }
"""


class Cpp(Built):
    copy_name = "bfs_lab_copy.cpp"

    def build(self, place: Path, listening: bool) -> list[str]:
        code = code_of(self.source)
        if not listening:
            return self._compiled(place, self.text)
        kinds = {
            kind for kind in _QUEUES.findall(code) if not re.search(rf"(?:class|struct)\s+{kind}\b", code)
        }
        text = _QUEUES.sub(lambda found: f"heard_{found[0]}" if found[0] in kinds else found[0], self.text)
        settings = {"EVENTS": MOST_EVENTS, "NUMBERS": MOST_NUMBERS, "HEARD": f'"{HEARD_FILE}"'}
        flags = [f"-DBFS_LAB_{name}={value}" for name, value in (settings | dict.fromkeys(kinds, 1)).items()]
        return self._compiled(place, text, "-O1", *flags, headers=["ears.hpp"])

    @cached_property
    def text(self) -> str:
        """With the calls that open or remove a file sent through files.hpp."""
        source, code = self.source, code_of(self.source)
        for name, (wrappers, most) in _FILE_CALLS.items():
            declared = rf"\b(?!return\b|else\b)\w+[\s*&>]+{name}\b|\b{name}\s*="
            if not re.search(declared, code):
                call = rf"(?<![.>\w]){name}\s*\("
                source = with_arguments_wrapped(
                    source, call, *(f"bfs_lab::{each}" for each in wrappers), most=most
                )
        return self._with_caller(source.text) if self._function else source.text

    @cached_property
    def _function(self) -> str:
        """The judge's, by its full name. A `main` that reads the input is left to call it."""
        syntax = Syntax("cpp", self.source.text)
        definitions = {_name_of(each): each for each in syntax.all("function_definition")}
        if "main" in definitions and _READING & {*map(text_of, syntax.all("identifier"))}:
            return ""
        found = next((name for name in definitions if name.split("::")[-1] == self.task.function), "")
        if not found and "main" not in definitions and (wanted := self.task.exercise.function):
            raise InputError("check.error.no_method", file=self.source.name, name=wanted)
        return found

    def _with_caller(self, text: str) -> str:
        syntax = Syntax("cpp", text)
        for definition in syntax.all("function_definition"):
            if _name_of(definition) == "main":  # it tries a sample
                syntax.replace(definition, "")
        call = f"bfs_lab::call({self.task.arguments}, &{self._function})"
        return f"{syntax.changed()}\n\nsigned main() {{ return {call}; }}\n"

    def _compiled(self, place: Path, text: str, *flags: str, headers: Sequence[str] = ()) -> list[str]:
        program, code = str(place / "program.exe"), code_of(replace(self.source, text=text))
        headers = [*headers, *["files.hpp"] * bool(_OPENINGS.search(code))]
        others = ["-DBFS_LAB_STREAMS"] if _STREAMS.search(code) else []
        if self._function:
            headers, others = ["caller.hpp", *headers], [*others, str(HARNESS / "caller.cpp")]
        lines = [self.task.exercise.site.cpp if self.task.function else ""]
        lines += [f'#include "{(HARNESS / name).as_posix()}"' for name in headers]
        copy = self.copied(place, "\n".join([*lines, "#line 1", text]))
        self.compile([*self._compiler(), *_FLAGS, *_FOR_CLANG, *flags, *others, copy, "-o", program], place)
        return [program]

    def _compiler(self) -> list[str]:
        """As for make, CXX may hold flags too."""
        if not (named := os.environ.get("CXX", "").strip()):
            return [self.tool("g++", "clang++")]
        with suppress(ValueError):  # an open quote
            name, *flags = [named] if shutil.which(named) else shlex.split(named, posix=os.name == "posix")
            if found := shutil.which(name):
                return [str(Path(found).absolute()), *flags]
        raise InputError("check.error.no_cxx", name=named)

    def run(self, text: str, time_limit: float, listening: bool = False) -> Execution:
        """A crash names no line. A third build, with the compiler's sanitizers, finds it."""
        with self._lock:
            ended = super().run(text, time_limit, listening)
            if listening and ended.status and not ended.stopped_by and self._sanitized:
                return replace(ended, errors=self.executed(self._sanitized, text, time_limit).errors)
            return ended

    @cached_property
    def _sanitized(self) -> list[str]:
        (place := self.folder / "sanitized").mkdir()
        with suppress(InputError):  # not every compiler has them
            return self._compiled(place, self.text + _SANITIZER_OPTIONS, *_SANITIZING)
        return []


def _name_of(function: Node) -> str:
    """With its class."""
    declarator = next(within(field(function, "declarator"), "function_declarator"), None)
    owners = [field(owner, "name") for owner in around(function, "class_specifier", "struct_specifier")]
    return "::".join(map(text_of, [*owners[::-1], field(declarator, "declarator")]))
