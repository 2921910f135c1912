"""The literals and calls in source code or JSON. Python's parser reads them, and nothing is run.

Java, C++ and JavaScript write their data much as Python does, so each pair of brackets is parsed by itself.
"""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from solvers.graph.puzzle import MAX_EDGES, MAX_VERTICES
from solvers.messages import message
from solvers.text.scanning import STRING, Scanner, unpaired
from solvers.text.spans import Span

_NUMBERS = r"[\[{(][0-9.,\s]*+[\]})]"  # one token, however long
_COMMENT = re.compile(
    rf"""\"\"\".*?\"\"\"|'''.*?'''|/\*.*?\*/|({STRING})|\#[^\n]*+"""
    r"""|(?:^[ \t]*+//|//(?![^(\[\n]*[\])]))[^\n]*+|^>>>""",
    re.DOTALL | re.MULTILINE,
)
_SCANNER = Scanner(
    rf"""(?<=[\w\]])(?:\[(?:[^\[\]\n]|\[[\w, ]*+\]){{0,80}}+\])++
    | \[\](?=[\w\[]) | \.(?:get|at)\([^()\n]{{0,80}}\)
    | (?P<block> (?<=\))\s*+\{{ | \{{(?=[^}};]{{0,2000}};) | \bclass\ [^{{\n:]*+\{{ )
    | (?P<numbers> {_NUMBERS} )""",
    most_nesting=32,
    most_tokens=20 * MAX_EDGES,
    too_long=message("error.limit.graph_text", vertices=MAX_VERTICES, edges=MAX_EDGES),
)
_FOREIGN = re.compile(
    rf"""(?P<string> {STRING} ) | (?<![\w\]>])(?P<numbers> {_NUMBERS} ) | \b(?P<key> from|in|class )(?=\s*+:)
    | \bnew\ ?\[\] | \bnew\ (?:\w++\ ?(?:\[\w*+\]\ ?)++)? | (?<=\w)<[\w<>,\ ]*> | (?:\[\])++\w++
    | \bvec! | \b\w++(?=\{{) | (?<=[0-9])[fL]\b""",
    re.VERBOSE,
)


class Word(str):
    """A name with no quotes, which in a program is a variable."""


@dataclass
class Group:
    """What a pair of brackets holds. If its items have keys, all of them do."""

    line: int
    items: list["str | Group"] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)

    def fields(self) -> dict[str, "str | Group"]:
        return dict(zip(self.keys, self.items, strict=False))

    @property
    def is_nested(self) -> bool:
        return any(isinstance(item, Group) for item in self.items)


class Statement(NamedTuple):
    """`lead` is the text since the last brackets, such as `n = 3, edges =` or `g.addEdge`."""

    line: int
    lead: str
    value: Group | None  # None if it is no literal


def without_comments(section: Span) -> Span:
    text = _COMMENT.sub(lambda found: found[1] or re.sub(".", " ", found[0]), section.text)
    return Span(section.source, section.start, text)


def statements(code: Span) -> Iterator[Statement]:
    """The outermost brackets, other than a block's braces. The last statement is the rest of the text."""
    text, line, done = code.text, code.line, 0
    for kind, start, end, depth in _SCANNER.tokens(code):
        if kind == "unpaired" and text[start] not in ")}":  # those may end a block
            raise unpaired(code, start)
        if kind in ("list", "nest") and text[start] + text[end - 1] not in ("()", "[]", "{}"):
            raise unpaired(code, end - 1)
        if kind in ("list", "nest", "numbers") and not depth:
            line += text.count("\n", done, start)
            yield Statement(line, text[done:start], _parsed(text[start:end], line))
            line, done = line + text.count("\n", start, end), end
    yield Statement(line + text.count("\n", done), text[done:], None)


def _parsed(text: str, line: int) -> Group | None:
    with (
        suppress(SyntaxError, ValueError, RecursionError, MemoryError),
        warnings.catch_warnings(action="ignore"),
    ):
        source = _FOREIGN.sub(_as_python, text)
        value = _value(ast.parse("_" * source.startswith("(") + source, mode="eval").body, line)
        return value if isinstance(value, Group) else Group(line, [value])
    return None


def _as_python(found: re.Match[str]) -> str:
    if found["numbers"]:  # as bytes, since a tree with a node for each cell of a matrix would take gigabytes
        return f"b'''{found[0][1:-1]}'''"
    if found["string"] and "\\" in found[0]:
        with suppress(ValueError):
            return repr(json.loads(found[0]))
    return found["string"] or (repr(found["key"]) if found["key"] else "")


def _value(node: ast.expr | None, first_line: int) -> str | Group:
    """Raises ValueError for anything that would have to be computed."""
    line = first_line + getattr(node, "lineno", 1) - 1

    def values(nodes: list[ast.expr] | list[ast.expr | None]) -> list[str | Group]:
        return [_value(each, first_line) for each in nodes]

    match node:
        case ast.Constant(bytes(numbers)):
            return Group(line, [*numbers.decode().replace(",", " ").split()])
        case ast.Constant(value) | ast.Call(ast.Name("float"), [ast.Constant(value)]):
            return str(value)
        case ast.UnaryOp(ast.USub(), ast.Constant(value)):
            return f"-{value!s}"
        case ast.Name(name) | ast.Attribute(attr=name):
            return name if name in ("true", "false", "null") else Word(name)
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return Group(line, values(items))
        case ast.Dict(keys, items) if all(isinstance(key, str) for key in values(keys)):
            return Group(line, values(items), list(map(str, values(keys))))
        case ast.Dict(keys, items):  # {("a", "b"): 3}
            pairs = zip(values(keys), values(items), strict=True)
            return Group(line, [Group(line, [*getattr(ends, "items", ""), weight]) for ends, weight in pairs])
        case ast.Call(_, [], named) if named:
            return Group(line, values([each.value for each in named]), [each.arg or "" for each in named])
        case ast.Call(function, [_, ast.Constant() | ast.Name()] as ends, named) if named:
            return Group(line, [*values(ends), _value(ast.Call(function, [], named), first_line)])
        case ast.Call(_, items, named):
            found = values(items + [each.value for each in named if each.arg in ("weight", "cost", "edges")])
            return found[0] if len(found) == 1 and isinstance(found[0], Group) else Group(line, found)
    raise ValueError("no literal")
