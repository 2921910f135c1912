"""C++, by g++, clang++, or the compiler that CXX names."""

import os
import re
import shlex
import shutil
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from tree_sitter import Node

from bfslab.programs.building.built import HARNESS
from bfslab.programs.building.listening.shapes import heading_of
from bfslab.programs.building.rewritten import Rewritten
from bfslab.programs.building.syntax import Syntax, around, field, parts_of, text_of
from bfslab.programs.execution import Execution
from bfslab.programs.heard.events import MOST_NUMBERS, Window
from bfslab.programs.workplace import HEARD_FILE
from solvers.messages import InputError

_QUEUES = ("queue", "priority_queue", "deque", "stack", "list")
_QUEUE_IN_MACRO = re.compile(rf"\b(?:{'|'.join(_QUEUES)})(?=\s*<)")
_STREAMS = {"ifstream", "ofstream", "fstream"}
_OPENINGS = {"fopen", "freopen", "fopen_s", "freopen_s", *_STREAMS}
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
_SANITIZING = ("-g1", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS", "-DBFS_LAB_SANITIZED")
_LAST_SITE = re.compile(r"bfs-lab-last-site (-?[0-9]+)\n")


class Cpp(Rewritten):
    copy_name = "bfs_lab_copy.cpp"
    _crashes = frozenset[str]()  # the inputs on which the plain copy has crashed

    def plain_text(self) -> str:
        syntax = self.syntax_of(self.source.text)
        _open_our_files(syntax)
        for definition in syntax.all("function_definition") if self._function else ():
            if _name_of(definition) == "main":  # it tries a sample
                syntax.wrap(field(heading_of(definition), "declarator") or definition, "bfs_lab_unused_")
        return syntax.changed()

    def build_from(self, place: Path, syntax: Syntax, listening: bool) -> list[str]:
        """Our headers are included by the copy alone, so that the files beside it compile quickly."""
        headers, flags, words = [], [*_FLAGS, *_FOR_CLANG], _words_in(syntax)
        if self._function:
            headers += ["caller.hpp"]
            flags += [str(HARNESS / "caller.cpp")]
        if listening:
            settings = {"SITES": len(self.sites), "NUMBERS": MOST_NUMBERS, "HEARD": f'"{HEARD_FILE}"'}
            settings |= dict.fromkeys(_with_our_queues(syntax), 1)
            headers += ["ears.hpp"]
            flags += ["-O0", str(HARNESS / "ears.cpp")]
            flags += [f"-DBFS_LAB_{key}={value}" for key, value in settings.items()]
        if words & {*_OPENINGS, "bfs_lab"}:
            headers += ["files.hpp"]
            flags += ["-DBFS_LAB_STREAMS"] if words & _STREAMS else []
        lines = [self.task.site.cpp if self.task.function else ""]
        lines += [f'#include "{(HARNESS / name).as_posix()}"' for name in headers]
        lines += ["#line 1", syntax.changed()]
        if self._function:
            lines += [
                f"\nsigned main() {{ return bfs_lab::call({self.task.arguments}, &{self._function}); }}"
            ]
        self._build = [*self._compiler(), *flags, self.copied(place, "\n".join(lines))]
        return self._compiled(place)

    def _compiled(self, place: Path, *flags: str) -> list[str]:
        """By the latest build's command."""
        program = str(place / "program.exe")
        self.compile([*self._build, *flags, "-o", program], place)
        return [program]

    @cached_property
    def _function(self) -> str:
        """The judge's, by its full name. A `main` that reads the input is left to call it."""
        syntax = self.syntax_of(self.source.text)
        definitions = {_name_of(each): each for each in syntax.all("function_definition")}
        if "main" in definitions and _READING & _words_in(syntax):
            return ""
        found = next((name for name in definitions if name.split("::")[-1] == self.task.function), "")
        if not found and "main" not in definitions and (wanted := self.task.judges_function):
            raise InputError("check.error.no_method", file=self.source.name, name=wanted)
        return found

    def _compiler(self) -> list[str]:
        """As for make, CXX may hold flags too."""
        if not (named := os.environ.get("CXX", "").strip()):
            return [self.tool("g++", "clang++")]
        with suppress(ValueError):  # an open quote
            name, *flags = [named] if shutil.which(named) else shlex.split(named, posix=os.name == "posix")
            if found := shutil.which(name):
                return [str(Path(found).absolute()), *flags]
        raise InputError("check.error.no_cxx", name=named)

    def run(self, text: str, time_limit: float, listening: Window | None = None) -> Execution:
        """A crash names no line. The compiler's sanitizers find it, or else the last site that was passed."""
        with self._lock:
            ended = super().run(text, time_limit, listening)
            if not listening:
                self._crashes |= {text} if _is_crash(ended) else set()
                return ended
            ended = replace(ended, errors=_LAST_SITE.sub(self._line_of, ended.errors))
            # What crashes only when it is optimized, such as a missing `return`, is heard up to its fault.
            if self.command(True) and (text in self._crashes or _is_crash(ended)) and self._sanitized:
                checked = self.executed(self._sanitized, text, time_limit, listening)
                if checked.status:
                    return replace(ended, errors=checked.errors) if ended.status else checked
            return ended

    def _line_of(self, site: re.Match[str]) -> str:
        return f"{self.source.name}:{self.sites[int(site[1])].line}\n" if int(site[1]) >= 0 else ""

    @cached_property
    def _sanitized(self) -> list[str]:
        (place := self.folder / "sanitized").mkdir()
        with suppress(InputError):  # not every compiler has them
            return self._compiled(place, *_SANITIZING)
        return []


def _is_crash(ended: Execution) -> bool:
    """By a signal, or by one of Windows's codes, and not by an `exit` of its own."""
    return not ended.stopped_by and (
        ended.status not in range(256) or (os.name == "nt" and ended.status == 3)
    )


def _name_of(function: Node) -> str:
    """With its class."""
    owners = [field(owner, "name") for owner in around(function, "class_specifier", "struct_specifier")]
    return "::".join(map(text_of, [*owners[::-1], field(heading_of(function), "declarator")]))


def _words_in(syntax: Syntax) -> set[str]:
    """The grammar leaves a macro's text unparsed."""
    nodes = syntax.all("identifier", "type_identifier", "namespace_identifier", "preproc_arg")
    return {word for node in nodes for word in re.findall(r"\w+", text_of(node))}


def _open_our_files(syntax: Syntax) -> None:
    own = {text_of(field(node, "declarator")) for node in syntax.all()}
    for call in syntax.all("call_expression"):
        name, given = text_of(field(call, "function")).rpartition("::")[2], parts_of(field(call, "arguments"))
        wrappers, most = _FILE_CALLS.get(name, ([], 0))
        if name not in own and len(given) <= most:
            for argument, wrapper in zip(given, wrappers, strict=False):
                syntax.wrap(argument, f"bfs_lab::{wrapper}(", ")")


def _with_our_queues(syntax: Syntax) -> set[str]:
    """Puts the subclasses of ears.hpp in place of the library's queues, and gives the kinds that are used."""
    own = {text_of(field(node, "name")) for node in syntax.all("class_specifier", "struct_specifier")}
    kinds = set()
    for node in syntax.all("template_type", "template_function", "using_declaration"):
        name = field(node, "name") or field(parts_of(node)[-1], "name")
        if name and text_of(name) in {*_QUEUES} - own:
            kinds.add(text_of(name))
            syntax.wrap(name, "heard_")
    for macro in syntax.all("preproc_arg"):
        if found := {*_QUEUE_IN_MACRO.findall(text_of(macro))} - own:
            kinds |= found
            syntax.replace(macro, _QUEUE_IN_MACRO.sub(r"heard_\g<0>", text_of(macro)))
    return kinds
