"""A solver in each of its forms: plain Python, the generator itself, and Java."""

import ast
import inspect
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pprint import pformat
from types import FunctionType
from typing import Any

from bfslab.paths import PROBLEM_ASSETS
from bfslab.payload.code.colors import colored
from bfslab.payload.code.plain import Plain, plain_function
from solvers.analysis.running import generator_of
from solvers.registry import problem_named

WIDTH = 64  # columns; wider code makes the type too small for a room
_STEP_MARK = re.compile(r" *// step: (.+)")

Function = Callable[..., Any]
Site = tuple[str, int]  # a file, and a line of it


@dataclass(frozen=True)
class Listing:
    colored: dict[str, str]
    rows: dict[Site, int]  # the row to light, from 0, for a line of the real source


@cache
def listings_of(problem_name: str, solver: str) -> dict[str, Listing]:
    functions = _with_helpers(generator_of(problem_named(problem_name), solver))
    listings = {"plain": _plain(functions), "generator": _generator(functions)}
    java = PROBLEM_ASSETS / problem_name / "listings" / solver / "Main.java"
    return listings | ({"java": _java(java.read_text("utf-8"), functions)} if java.exists() else {})


def _with_helpers(solver: Function) -> list[Function]:
    """The solver, and every function of ours that it may come to call."""
    functions = [solver]
    for function in functions:
        for value in _globals_in(plain_function(function), function).values():
            if _is_ours(value) and value not in functions:
                functions.append(value)
    return functions


def _is_ours(value: Any) -> bool:
    return isinstance(value, FunctionType) and value.__module__.startswith("solvers.")


def _globals_in(plain: Plain, function: Function) -> dict[str, Any]:
    """What the text takes from its module, in order of appearance."""
    found = [node for node in ast.walk(ast.parse("\n".join(plain.lines))) if isinstance(node, ast.Name)]
    names = [node.id for node in sorted(found, key=lambda node: (node.lineno, node.col_offset))]
    outer = function.__globals__.keys() - {*function.__code__.co_varnames, *function.__code__.co_cellvars}
    return {name: function.__globals__[name] for name in names if name in outer}


def _plain(functions: list[Function]) -> Listing:
    """A whole module: imports first, and each constant above the first function that needs it."""
    imports, defined = set(), set()
    parts: list[tuple[Function | None, Plain]] = []
    for function in functions:
        plain, constants = plain_function(function), []
        for name, value in _globals_in(plain, function).items():
            if not _is_ours(value) and name not in defined:
                defined.add(name)
                if lines := _constant(name, value):
                    constants += lines
                else:
                    imports.add(_import(name, function.__module__))
        parts += [(None, Plain(constants, [])), (function, plain)]
    return _joined([(None, Plain(sorted(imports), [])), *parts])


def _constant(name: str, value: Any) -> list[str]:
    """Its assignment, if its value can be written out."""
    lead = f"{name} = "
    number = isinstance(value, int) and not isinstance(value, bool)  # an IntEnum too
    text = pformat(int(value) if number else value, width=WIDTH - len(lead), sort_dicts=False)
    try:
        ast.literal_eval(text)
    except (ValueError, SyntaxError):
        return []
    text = text if '"' in text else text.replace("'", '"')
    return (lead + text.replace("\n", "\n" + " " * len(lead))).splitlines()


def _import(name: str, module: str) -> str:
    """As the module imports it, since `heappush` itself says that it is from `_heapq`."""
    for node in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            node.names = [alias for alias in node.names if (alias.asname or alias.name) == name]
            if node.names:
                return ast.unparse(node)
    return f"from {module} import {name}"


def _generator(functions: list[Function]) -> Listing:
    sources = [inspect.getsource(function).splitlines() for function in functions]
    whole = [Plain(lines, list(range(len(lines)))) for lines in sources]
    return _joined(list(zip(functions, whole, strict=True)))


def _joined(parts: list[tuple[Function | None, Plain]]) -> Listing:
    lines: list[str] = []
    rows: dict[Site, int] = {}
    for function, part in parts:
        if function:
            rows |= {_site(function, index): len(lines) + row for index, row in enumerate(part.rows)}
        lines += [*part.lines, ""] if part.lines else []
    return Listing(colored("solver.py", "\n".join(lines[:-1])), rows)


def _java(source: str, functions: list[Function]) -> Listing:
    """A line that ends in `// step: Skip WALL` is lit for the yields that have all those names."""
    marks = [(row, _STEP_MARK.search(line)) for row, line in enumerate(source.splitlines())]
    rows = {
        site: row
        for site, names in _yields(functions)
        for row, mark in marks
        if mark and set(mark[1].split()) <= names
    }
    return Listing(colored("Main.java", _STEP_MARK.sub("", source)), rows)


def _yields(functions: list[Function]) -> Iterator[tuple[Site, set[str]]]:
    for function in functions:
        for node in ast.walk(ast.parse(inspect.getsource(function))):
            if isinstance(node, ast.Yield):
                names = {name.id for name in ast.walk(node) if isinstance(name, ast.Name)}
                yield _site(function, node.lineno - 1), names


def _site(function: Function, index: int) -> Site:
    return function.__code__.co_filename, function.__code__.co_firstlineno + index
