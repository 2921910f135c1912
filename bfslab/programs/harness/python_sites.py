"""Rewrites a Python program so that it speaks at the sites of heard/sites.py. Nodes keep their lines."""

import ast
import re
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from bfslab.programs.harness.python_expressions import EXITS, Expressions, name_of, names_read, to_ears
from bfslab.programs.heard.sites import Site

_PRINTS = re.compile(r"print|.*\bwrite(lines)?")


def sites_in(text: str) -> list[Site]:
    return put_sites(ast.parse(text), text)


def put_sites(tree: ast.Module, text: str) -> list[Site]:
    rewriter = _Statements(tree, text)
    rewriter.visit(tree)
    return rewriter.sites


def _told(like: ast.AST, *given: ast.expr | int) -> ast.stmt:
    return ast.copy_location(ast.Expr(to_ears("heard", like, *given)), like)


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


class _Statements(Expressions):
    def __init__(self, tree: ast.Module, text: str) -> None:
        super().__init__(tree, text)
        self.held: dict[ast.AST, list[int]] = {}  # the stores that wait for a node's value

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

    def visit_Expr(self, node: ast.Expr) -> Any:
        call, first, reads = node.value, len(self.sites), names_read(node)
        if not isinstance(call, ast.Call):
            return self.generic_visit(node)
        name = name_of(call.func)
        if _PRINTS.fullmatch(name) and "stderr" not in self.text(node):
            return [self.generic_visit(node), _told(node, self.site("print", node, "", reads))]
        if name.rpartition(".")[2] in self.own or EXITS.fullmatch(name):
            return self.generic_visit(node)
        is_method = isinstance(call.func, ast.Attribute) and not name.startswith("heapq.")
        changed = name.rpartition(".")[0] if is_method else name_of(call.args[0]) if call.args else ""
        parts = self.indices(call.func)
        call.args = [self.part(each, parts) for each in call.args]
        site = self.site("change", node, changed, reads, parts)
        self.sites[site] = self.sites[site]._replace(within=self.within + self.tests_since(first))
        return [node, _told(node, site)]

    def stores(self, node: Any, target: ast.expr, value: ast.expr, text: str = "") -> list[ast.expr]:
        """The calls that tell of them. Comes before the value is visited."""
        calls = []
        for each, source, is_exact in _pairs(target, value):
            name, reads = name_of(each), names_read(source)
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
        again.ctx, reads, first = (
            ast.Load(),
            names_read(node.target)[:1] + names_read(node.value),
            len(self.sites),
        )
        can_read = not any(isinstance(each, ast.Call | ast.NamedExpr) for each in ast.walk(again))
        node.value = self.visit(node.value)
        inner = self.tests_since(first)
        site = self.site("store", node, name_of(again), reads, self.indices(node.target))
        self.sites[site] = self.sites[site]._replace(within=self.within + inner)
        return [node, _told(node, site, *[again] * can_read)]

    def visit_If(self, node: ast.If) -> ast.AST:
        first = len(self.sites)
        node.test = self.condition(node.test)
        within = self.within + self.tests_since(first)
        node.body, node.orelse = self.block(node.body, within), self.block(node.orelse, within)
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        loop = self.site("loop", node, "", names_read(node.test), text=f"while {self.text(node.test)}")
        node.test = self.condition(node.test)
        node.body = [_told(node, loop), *self.block(node.body, self.within + self.tests_since(loop))]
        node.orelse = self.block(node.orelse, self.within)
        return node

    def rounds(self, node: ast.For | ast.comprehension) -> list[ast.expr]:
        """What is told at the top of each. From here on, sites are within the loop."""
        text = f"for {self.text(node.target)} in {self.text(node.iter)}"
        loop = self.site("loop", node.target, "", names_read(node.iter), text=text)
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
        site = self.site("return", node, "", names_read(node.value))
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
            heading = self.lines[node.lineno - 1].decode().strip()
            enter, leave = (self.site(kind, node, text=heading) for kind in ("enter", "leave"))
            body = [_told(node, enter), ast.copy_location(ast.Try(body, [], [], [_told(node, leave)]), node)]
        node.body = [*node.body[: ast.get_docstring(node) is not None], *top, *body]
        self.function, self.within = outer, within
        return node
