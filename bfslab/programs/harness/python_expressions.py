"""The sites of a Python program's expressions: tests, reads and calls."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import Any

from bfslab.programs.heard.sites import Kind, Site

EARS = "__ears__"
EXITS = re.compile(r"(sys\.|os\._)?exit|quit")
Names = tuple[str, ...]
_Function = ast.FunctionDef | ast.AsyncFunctionDef


def to_ears(method: str, like: ast.AST, *given: ast.expr | int) -> ast.expr:
    ear = ast.Attribute(ast.Name(EARS, ast.Load()), method, ast.Load())
    values = [ast.Constant(each) if isinstance(each, int) else each for each in given]
    return ast.copy_location(ast.Call(ear, values, []), like)


def name_of(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return f"{name_of(node.value)}.{node.attr}"
    return name_of(node.value) if isinstance(node, ast.Subscript) else getattr(node, "id", "")


def names_read(*nodes: ast.AST) -> Names:
    def names(node: ast.AST) -> Iterator[str]:
        if isinstance(node, ast.Attribute) and name_of(node.value) == "self":
            yield node.attr
        elif isinstance(node, ast.Name):
            yield node.id
        else:
            for child in ast.iter_child_nodes(node):
                yield from names(child)

    return tuple(dict.fromkeys(name for node in nodes for name in names(node)))


class Expressions(ast.NodeTransformer):
    def __init__(self, tree: ast.Module, text: str) -> None:
        self.lines = text.encode().splitlines()  # ast counts columns in bytes
        self.own = {node.name for node in ast.walk(tree) if isinstance(node, _Function)}
        self.sites: list[Site] = []
        self.function = ""
        self.within: tuple[int, ...] = ()

    def text(self, node: Any) -> str:
        lines = self.lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        return " ".join(line.decode().strip() for line in lines)

    def site(
        self,
        kind: Kind,
        node: Any,
        name: str = "",
        reads: Names = (),
        parts: Sequence[int] = (),
        text: str = "",
    ) -> int:
        text = text or self.text(node)
        self.sites.append(Site(kind, node.lineno, text, name, reads, (*parts,), self.function, self.within))
        return len(self.sites) - 1

    def part(self, node: ast.expr, parts: list[int], is_index: bool = False) -> Any:
        if isinstance(node, ast.Starred):
            node.value = self.part(node.value, parts)
            return node
        if isinstance(node, ast.Slice) or (isinstance(node, ast.Constant) and not is_index):
            return self.visit(node)
        reads, new = names_read(node), self.visit(node)
        if not (isinstance(node, ast.Subscript) and self.sites[-1].kind == "read"):
            new = to_ears("heard", node, self.site("part", node, reads=reads), new)
        parts.append(len(self.sites) - 1)
        return new

    def indices(self, node: ast.expr) -> list[int]:
        if not isinstance(node, ast.Subscript | ast.Attribute):
            return []
        if not isinstance(node.value, ast.Subscript | ast.Attribute):
            node.value, parts = self.visit(node.value), []
        else:
            parts = self.indices(node.value)
        if isinstance(node, ast.Subscript):
            node.slice = self.part(node.slice, parts, is_index=True)
        return parts

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        if not isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)
        name, reads = name_of(node), names_read(node)
        return to_ears("heard", node, self.site("read", node, name, reads, self.indices(node)), node)

    def condition(self, node: ast.expr) -> Any:
        if isinstance(node, ast.BoolOp):
            node.values = [*map(self.condition, node.values)]
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            node.operand = self.condition(node.operand)
        elif isinstance(node, ast.Compare | ast.Constant):
            return ast.NodeTransformer.visit(self, node)
        else:
            reads, parts = names_read(node), list[int]()
            new = self.part(node, parts)
            return to_ears("test", node, self.site("test", node, "", reads, parts), new)
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> Any:
        return self.condition(node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        reads, parts = names_read(node), list[int]()
        node.left = self.part(node.left, parts)
        node.comparators = [
            self.visit(right) if isinstance(sign, ast.In | ast.NotIn) else self.part(right, parts)
            for sign, right in zip(node.ops, node.comparators, strict=True)
        ]
        return to_ears("test", node, self.site("test", node, "", reads, parts), node)

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        node.test = self.condition(node.test)
        node.body, node.orelse = self.visit(node.body), self.visit(node.orelse)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name, reads = name_of(node.func), names_read(*node.args)
        if EXITS.fullmatch(name) and len(node.args) == 1:
            node.args = [to_ears("last", node, self.site("exit", node, "", reads), self.visit(node.args[0]))]
        elif (name := name.rpartition(".")[2]) in self.own:
            parts: list[int] = []
            node.func, node.args = self.visit(node.func), [self.part(each, parts, True) for each in node.args]
            self.site("call", node, name, reads, parts)
        else:
            self.generic_visit(node)
        return node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        site = self.site("store", node, node.target.id, names_read(node.value))
        node.value = to_ears("heard", node, site, self.visit(node.value))
        return node
