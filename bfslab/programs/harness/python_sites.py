"""Rewrites a Python program so that it speaks at the sites of heard/sites.py. Nodes keep their lines."""

import ast
import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from bfslab.programs.heard.sites import Kind, Site

EARS = "__ears__"
_PRINTS, _EXITS = re.compile(r"print|.*\bwrite(lines)?"), re.compile(r"(sys\.|os\._)?exit|quit")
_Function = ast.FunctionDef | ast.AsyncFunctionDef


def sites_in(text: str) -> list[Site]:
    return put_sites(ast.parse(text), text)


def put_sites(tree: ast.Module, text: str) -> list[Site]:
    rewriter = _Rewriter(tree, text)
    rewriter.visit(tree)
    return rewriter.sites


def to_ears(method: str, like: ast.AST, *given: ast.expr | int) -> ast.expr:
    ear = ast.Attribute(ast.Name(EARS, ast.Load()), method, ast.Load())
    values = [ast.Constant(each) if isinstance(each, int) else each for each in given]
    return ast.copy_location(ast.Call(ear, values, []), like)


def _told(like: ast.AST, *given: ast.expr | int, method: str = "heard") -> ast.stmt:
    return ast.copy_location(ast.Expr(to_ears(method, like, *given)), like)


def _name_of(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_name_of(node.value)}.{node.attr}"
    return _name_of(node.value) if isinstance(node, ast.Subscript) else getattr(node, "id", "")


def _reads(*nodes: ast.AST) -> tuple[str, ...]:
    def names(node: ast.AST) -> Iterator[str]:
        if isinstance(node, ast.Attribute) and _name_of(node.value) == "self":
            yield node.attr
        elif isinstance(node, ast.Name):
            yield node.id
        else:
            for child in ast.iter_child_nodes(node):
                yield from names(child)

    return tuple(dict.fromkeys(name for node in nodes for name in names(node)))


def _pairs(target: ast.expr, value: ast.expr) -> Iterator[tuple[ast.expr, ast.expr, bool]]:
    """Each single target, what it comes from, and whether that is exactly its value."""
    if not isinstance(target, ast.Tuple | ast.List):
        yield (target.value, value, False) if isinstance(target, ast.Starred) else (target, value, True)
    elif isinstance(value, ast.Tuple) and len(value.elts) == len(target.elts):
        for pair in zip(target.elts, value.elts, strict=True):
            yield from _pairs(*pair)
    else:
        for part in target.elts:
            yield from ((each, value, False) for each, _, _ in _pairs(part, ast.Constant(0)))


class _Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module, text: str) -> None:
        self.lines = text.encode().splitlines()  # ast counts columns in bytes
        self.own = {node.name for node in ast.walk(tree) if isinstance(node, _Function)}
        self.sites: list[Site] = []
        self.function = ""
        self.within: tuple[int, ...] = ()
        self.held: dict[ast.AST, list[int]] = {}  # the stores that wait for a node's value

    def text(self, node: Any) -> str:
        lines = self.lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        return " ".join(line.decode().strip() for line in lines)

    def heading(self, node: ast.stmt) -> str:
        return self.lines[node.lineno - 1].decode().strip()

    def site(
        self,
        kind: Kind,
        node: Any,
        name: str = "",
        reads: tuple[str, ...] = (),
        parts: Sequence[int] = (),
        text: str = "",
    ) -> int:
        text = text or self.text(node)
        self.sites.append(Site(kind, node.lineno, text, name, reads, (*parts,), self.function, self.within))
        return len(self.sites) - 1

    def tests_since(self, first: int) -> tuple[int, ...]:
        return tuple(at for at in range(first, len(self.sites)) if self.sites[at].kind in ("test", "loop"))

    def visit(self, node: ast.AST) -> Any:
        new = super().visit(node)
        for store in self.held.pop(node, ()):
            new = to_ears("hold", node, store, new)
        return new

    def block(self, statements: list[ast.stmt], within: tuple[int, ...]) -> list[ast.stmt]:
        outer, self.within = self.within, within
        block = ast.Module(statements, [])
        self.generic_visit(block)
        self.within = outer
        return block.body

    def part(self, node: ast.expr, parts: list[int], is_index: bool = False) -> Any:
        if isinstance(node, ast.Starred):
            node.value = self.part(node.value, parts)
            return node
        if isinstance(node, ast.Slice) or (isinstance(node, ast.Constant) and not is_index):
            return self.visit(node)
        reads, new = _reads(node), self.visit(node)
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
        name, reads = _name_of(node), _reads(node)
        return to_ears("heard", node, self.site("read", node, name, reads, self.indices(node)), node)

    def condition(self, node: ast.expr) -> Any:
        if isinstance(node, ast.BoolOp):
            node.values = [*map(self.condition, node.values)]
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            node.operand = self.condition(node.operand)
        elif isinstance(node, ast.Compare | ast.Constant):
            return super().visit(node)
        else:
            reads, parts = _reads(node), list[int]()
            new = self.part(node, parts)
            return to_ears("test", node, self.site("test", node, "", reads, parts), new)
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> Any:
        return self.condition(node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        reads, parts = _reads(node), list[int]()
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
        name, reads = _name_of(node.func), _reads(*node.args)
        if _EXITS.fullmatch(name) and len(node.args) == 1:
            node.args = [to_ears("last", node, self.site("exit", node, "", reads), self.visit(node.args[0]))]
        elif (name := name.rpartition(".")[2]) in self.own:
            parts: list[int] = []
            node.func, node.args = self.visit(node.func), [self.part(each, parts, True) for each in node.args]
            self.site("call", node, name, reads, parts)
        else:
            self.generic_visit(node)
        return node

    def visit_Expr(self, node: ast.Expr) -> Any:
        call, first, reads = node.value, len(self.sites), _reads(node)
        if not isinstance(call, ast.Call):
            return self.generic_visit(node)
        name = _name_of(call.func)
        if _PRINTS.fullmatch(name) and "stderr" not in self.text(node):
            return [self.generic_visit(node), _told(node, self.site("print", node, "", reads))]
        if name.rpartition(".")[2] in self.own or _EXITS.fullmatch(name):
            return self.generic_visit(node)
        is_method = isinstance(call.func, ast.Attribute) and not name.startswith("heapq.")
        changed = name.rpartition(".")[0] if is_method else _name_of(call.args[0]) if call.args else ""
        parts = self.indices(call.func)
        call.args = [self.part(each, parts) for each in call.args]
        site = self.site("change", node, changed, reads, parts)
        self.sites[site] = self.sites[site]._replace(within=self.within + self.tests_since(first))
        return [node, _told(node, site)]

    def stores(self, node: Any, target: ast.expr, value: ast.expr, text: str = "") -> list[ast.expr]:
        """The calls that tell of them. Comes before the value is visited."""
        calls = []
        for each, source, is_exact in _pairs(target, value):
            name, reads = _name_of(each), _reads(source)
            site = self.site("store", node, name, reads, self.indices(each), text)
            if isinstance(each, ast.Name):
                calls.append(to_ears("heard", node, site, ast.Name(each.id, ast.Load())))
            else:
                calls.append(to_ears("held", node, site))
                if is_exact and not text and not isinstance(source, ast.Starred):
                    self.held.setdefault(source, []).append(site)
        return calls

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign) -> Any:
        if node.value is None:
            return node
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        calls = [call for target in targets for call in self.stores(node, target, node.value)]
        node.value = self.visit(node.value)
        return [node, *(ast.copy_location(ast.Expr(call), node) for call in calls)]

    visit_AnnAssign = visit_Assign

    def visit_AugAssign(self, node: ast.AugAssign) -> Any:
        again: Any = deepcopy(node.target)
        again.ctx, reads, first = ast.Load(), _reads(node.target)[:1] + _reads(node.value), len(self.sites)
        can_read = not any(isinstance(each, ast.Call | ast.NamedExpr) for each in ast.walk(again))
        node.value = self.visit(node.value)
        inner = self.tests_since(first)
        site = self.site("store", node, _name_of(again), reads, self.indices(node.target))
        self.sites[site] = self.sites[site]._replace(within=self.within + inner)
        return [node, _told(node, site, *[again] * can_read)]

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        site = self.site("store", node, node.target.id, _reads(node.value))
        node.value = to_ears("heard", node, site, self.visit(node.value))
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        first = len(self.sites)
        node.test = self.condition(node.test)
        within = self.within + self.tests_since(first)
        node.body, node.orelse = self.block(node.body, within), self.block(node.orelse, within)
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        loop = self.site("loop", node, "", _reads(node.test), text=f"while {self.text(node.test)}")
        node.test = self.condition(node.test)
        node.body = [_told(node, loop), *self.block(node.body, self.within + self.tests_since(loop))]
        node.orelse = self.block(node.orelse, self.within)
        return node

    def rounds(self, node: ast.For | ast.comprehension) -> list[ast.expr]:
        """What is told at the top of each. From here on, sites are within the loop."""
        text = f"for {self.text(node.target)} in {self.text(node.iter)}"
        loop = self.site("loop", node.target, "", _reads(node.iter), text=text)
        self.within += (loop,)
        calls = self.stores(node.target, node.target, ast.Starred(node.iter), text)
        node.iter = self.visit(node.iter)
        return [to_ears("heard", node.target, loop), *calls]

    def visit_For(self, node: ast.For) -> ast.AST:
        outer = self.within
        top = [ast.copy_location(ast.Expr(call), node) for call in self.rounds(node)]
        node.body, self.within = [*top, *self.block(node.body, self.within)], outer
        node.orelse = self.block(node.orelse, outer)
        return node

    def visit_GeneratorExp(self, node: ast.GeneratorExp | ast.ListComp | ast.SetComp) -> ast.AST:
        """One with no condition only builds or copies, and isn't worth its events."""
        outer = self.within
        if any(each.ifs for each in node.generators):
            for each in node.generators:
                top, first = ast.Tuple([*self.rounds(each)], ast.Load()), len(self.sites)
                each.ifs = [ast.copy_location(top, node), *map(self.condition, each.ifs)]
                self.within += self.tests_since(first)
            node.elt = self.visit(node.elt)
        else:
            self.generic_visit(node)
        self.within = outer
        return node

    visit_ListComp = visit_SetComp = visit_GeneratorExp

    def visit_Break(self, node: ast.Break | ast.Continue) -> Any:
        return [_told(node, self.site("jump", node)), node]

    visit_Continue = visit_Break

    def visit_Return(self, node: ast.Return) -> Any:
        if node.value is None:
            return [_told(node, self.site("return", node)), node]
        site = self.site("return", node, "", _reads(node.value))
        node.value = to_ears("heard", node, site, self.visit(node.value))
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer, self.function, within, self.within = self.function, node.name, self.within, ()
        is_generator = any(isinstance(each, ast.Yield | ast.YieldFrom) for each in ast.walk(node))
        names = [each for each in (*node.args.posonlyargs, *node.args.args) if each.arg != "self"]
        top = [
            _told(node, self.site("parameter", each, each.arg), ast.Name(each.arg, ast.Load()))
            for each in names
        ]
        body = self.block(node.body, ())
        if not is_generator:  # one is left and entered again at each item
            enter, leave = (self.site(kind, node, text=self.heading(node)) for kind in ("enter", "leave"))
            body = [_told(node, enter), ast.copy_location(ast.Try(body, [], [], [_told(node, leave)]), node)]
        node.body = [*node.body[: ast.get_docstring(node) is not None], *top, *body]
        self.function, self.within = outer, within
        return node
