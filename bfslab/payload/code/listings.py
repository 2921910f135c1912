"""A solver in each of its forms: plain Python, the generator itself, Java and C++."""

import ast
import inspect
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from pprint import pformat
from typing import Any

from bfslab.paths import PROBLEM_ASSETS
from bfslab.payload.code.plain import Plain, plain_function
from solvers.analysis.running import generator_of, puzzle_for
from solvers.edition import Function, is_ours, ruled
from solvers.registry import problem_named

WIDTH = 64  # columns; wider code makes the type too small for a room
FILE_NAMES = {"plain": "solver.py", "generator": "solver.py", "java": "Main.java", "cpp": "main.cpp"}
PROGRAMS = ("java", "cpp")  # the forms that are fixed texts, with the default rules built in
_STEP_MARK = re.compile(r" *// step: (.+)")

Part = tuple[Function | None, Plain]
Site = tuple[str, int]  # a file, and a line of it


@dataclass(frozen=True)
class Listing:
    text: str
    rows: dict[Site, int]  # the row to light, from 0, for a line of the real source


def listings_of(problem_name: str, solver: str, puzzle: Any) -> dict[str, Listing]:
    """Of the code that runs on this puzzle."""
    problem = problem_named(problem_name)
    code = ruled(generator_of(problem, solver)).code_for(puzzle_for(problem, puzzle, solver))
    return _listings(code, PROBLEM_ASSETS / problem_name / "listings" / solver)


def python_listings(solver: Function) -> dict[str, Listing]:
    return _in_python(_with_helpers(solver))


@lru_cache(maxsize=256)
def _listings(solver: Function, folder: Path) -> dict[str, Listing]:
    functions = _with_helpers(solver)
    listings = _in_python(functions)
    for form in PROGRAMS:
        if (file := folder / FILE_NAMES[form]).exists():
            listings[form] = _program(file, functions)
    return listings


def _with_helpers(solver: Function) -> list[Function]:
    """The solver, and every function of ours that it may come to call."""
    functions = [solver]
    for function in functions:
        for value in _globals_in(function).values():
            if is_ours(value) and value not in functions:
                functions.append(value)
    return functions


def _globals_in(function: Function) -> dict[str, Any]:
    """What its plain text takes from its module, in order of appearance."""
    tree = ast.parse("\n".join(plain_function(function).lines))
    found = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    names = [node.id for node in sorted(found, key=lambda node: (node.lineno, node.col_offset))]
    outer = function.__globals__.keys() - {*function.__code__.co_varnames, *function.__code__.co_cellvars}
    return {name: function.__globals__[name] for name in names if name in outer}


def _in_python(functions: list[Function]) -> dict[str, Listing]:
    """The plain form is a whole module. Each constant stands above the first function that needs it."""
    imports, defined = set(), set()
    plain: list[Part] = []
    generator: list[Part] = []
    for function in functions:
        constants = []
        for name, value in _globals_in(function).items():
            if not is_ours(value) and name not in defined:
                defined.add(name)
                if lines := _constant(name, value):
                    constants += lines
                else:
                    imports.add(_import(name, function.__module__))
        whole = inspect.getsource(function).splitlines()
        plain += [(None, Plain(constants, [])), (function, plain_function(function))]
        generator += [(None, Plain(constants, [])), (function, Plain(whole, list(range(len(whole)))))]
    return {"plain": _joined([(None, Plain(_merged(imports), [])), *plain]), "generator": _joined(generator)}


def _merged(imports: set[str]) -> list[str]:
    """One line for all that comes from a module."""
    parts = groupby((line.rpartition(" ") for line in sorted(imports)), key=itemgetter(0))
    return [f"{lead} {', '.join(name for *_, name in lines)}" for lead, lines in parts]


def _constant(name: str, value: Any) -> list[str]:
    """Its assignment, if its value can be written out."""
    lead = f"{name} = "
    number = isinstance(value, int) and not isinstance(value, bool)  # an IntEnum too
    text = pformat(int(value) if number else value, width=WIDTH - len(lead), compact=True, sort_dicts=False)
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


def _joined(parts: list[Part]) -> Listing:
    lines: list[str] = []
    rows: dict[Site, int] = {}
    for function, part in parts:
        if function:
            rows |= {_site(function, index): len(lines) + row for index, row in enumerate(part.rows)}
        lines += [*part.lines, ""] if part.lines else []
    return Listing("\n".join(lines[:-1]), rows)


def _program(file: Path, functions: list[Function]) -> Listing:
    """A line that ends in `// step: Skip WALL` is lit for the yields that have all those names."""
    source = file.read_text("utf-8")
    marks = [(row, _STEP_MARK.search(line)) for row, line in enumerate(source.splitlines())]
    rows = {
        site: row
        for site, names in _yields(functions)
        for row, mark in marks
        if mark and set(mark[1].split()) <= names
    }
    return Listing(_STEP_MARK.sub("", source).removesuffix("\n"), rows)


def _yields(functions: list[Function]) -> Iterator[tuple[Site, set[str]]]:
    for function in functions:
        for node in ast.walk(ast.parse(inspect.getsource(function))):
            if isinstance(node, ast.Yield):
                names = {name.id for name in ast.walk(node) if isinstance(name, ast.Name)}
                yield _site(function, node.lineno - 1), names


def _site(function: Function, index: int) -> Site:
    return function.__code__.co_filename, function.__code__.co_firstlineno + index
