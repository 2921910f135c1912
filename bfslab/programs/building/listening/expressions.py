"""The sites of expressions: tests, reads, stores and calls."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from tree_sitter import Node

from bfslab.programs.building.listening.dialects import role_of
from bfslab.programs.building.listening.outline import Outline
from bfslab.programs.building.listening.shapes import (
    Call,
    bare,
    call_in,
    is_literal,
    names_read,
    operator_of,
    path_of,
)
from bfslab.programs.building.syntax import field, line_of, parts_of, text_of, within
from bfslab.programs.heard.sites import Kind, Site

_COMPARISONS = ("<", ">", "<=", ">=", "==", "!=", "===", "!==", "not_eq")
_JOINS = ("&&", "||", "and", "or")
_NO_VALUES = ("spread_element", "parameter_pack_expansion", "template_function", "instanceof_expression")
_MOST_LETTERS = 200


class Context(NamedTuple):
    function: str = ""
    within: tuple[int, ...] = ()
    is_live: bool = False  # outside functions, Java and C++ may need constants: there a site is only listed


class Expressions:
    def __init__(self, outline: Outline) -> None:
        self.outline, self.dialect, self.language = outline, outline.dialect, outline.language
        self.sites: list[Site] = []
        self.context = Context(is_live=self.language == "javascript")

    def visit(self, node: Node | None) -> None:
        """By the method that is named after its role, if there is one."""
        if node and role_of(node) != "closed":
            getattr(self, f"visit_{role_of(node)}", self.visit_parts)(node)

    def visit_parts(self, node: Node) -> None:
        label = field(node, "value") if node.type == "case_statement" else None  # it must stay a constant
        for part in parts_of(node):
            self.visit(None if part == label else part)

    def site(self, kind: Kind, node: Node, name: str = "", text: str = "", **more: Any) -> int:
        text = re.sub(r"\s*\n\s*", " ", text or text_of(node)).strip()[:_MOST_LETTERS]
        more.setdefault("reads", names_read(node))
        function, under, _ = self.context
        self.sites.append(Site(kind, line_of(node), text, name, function=function, within=under, **more))
        return len(self.sites) - 1

    def give_parts(self, site: int, parts: Iterable[int]) -> None:
        """Afterwards, since the outer of two wraps must be made first."""
        own = tuple(parts)
        self.sites[site] = self.sites[site]._replace(parts=own)

    def hear(self, site: int, node: Node, step: int = 0) -> None:
        """`step` is how far the value that is stored lies from that of the expression, as for `i++`."""
        if self.context.is_live and not node.has_error:
            self.outline.pass_through(node, "heard", site, step)
            if text_of(node).rpartition("::")[2] in self.outline.constants and self.language == "cpp":
                self.outline.syntax.wrap(node, "+")

    def said(self, site: int, value: Node | None = None) -> str:
        """A call that stands by itself."""
        return (
            self.outline.ear("heard", site, 0, text_of(value)) if value else self.outline.ear("heard", site)
        )

    @contextmanager
    def inside(self, context: Context) -> Iterator[None]:
        outer, self.context = self.context, context
        yield
        self.context = outer

    def under(self, *sites: int) -> Context:
        return self.context._replace(within=(*self.context.within, *sites))

    def tests(self, condition: Node | None, is_truth: bool = True) -> list[int]:
        """`is_truth` is false where JavaScript may want the value itself, as in `seen[x] || []`."""
        if not condition:
            return []
        self.visit(field(condition, "initializer"))
        node, sign = bare(condition), operator_of(bare(condition))
        if role_of(node) == "binary" and sign in _JOINS:
            first = self.tests(field(node, "left"), is_truth)
            with self.inside(self.under(*first)):
                return first + self.tests(field(node, "right"), is_truth)
        if role_of(node) == "unary" and sign in ("!", "not"):
            return self.tests(parts_of(node)[0])
        is_comparison = role_of(node) == "binary" and sign in _COMPARISONS
        is_whole = role_of(node.parent) == "brackets"  # a macro may stand for `a || b`
        if not (is_truth or is_comparison) or not self._is_value(node, is_whole):
            self.visit(node)
            return []
        site = self.site("test", node)
        self.hear(site, node)
        if self.context.is_live and not (is_comparison or node.has_error):
            self.outline.syntax.wrap(node, *self.dialect.truth)
        self.give_parts(site, self.operands(parts_of(node)) if is_comparison else self._asked(node))
        return [site]

    def _asked(self, node: Node) -> list[int]:
        """The parts of a test such as `seen.has(x)`, `inside(x)` or `seen[x]`."""
        call = call_in(node)
        if not call or path_of(node).indices or self.outline.is_own(call):
            return self.operands([node])
        if call.owner and call.name == "equals":
            return self.operands([call.owner, *call.arguments])
        if call.owner:
            self.visit(call.owner)
            return self.operands(call.arguments)
        self.visit(node)
        return []

    def _is_value(self, node: Node, may_be_macro: bool = False) -> bool:
        call = call_in(node)
        return not (
            is_literal(node)
            or role_of(node) in ("function", "closed", "declaration", "braces")
            or node.type in _NO_VALUES
            or (call and call.name in self.outline.macros and not may_be_macro)
            or (self.language == "cpp" and text_of(node) in self.outline.own - self.outline.variables)
            or self._is_row_of_local_array(node)
        )

    def _is_row_of_local_array(self, node: Node) -> bool:
        path = path_of(bare(node))
        return len(path.indices) < self.outline.ranks.get(path.name, 0)

    def operands(self, nodes: Sequence[Node], are_indices: bool = False) -> list[int]:
        sites = []
        for node in nodes:
            if role_of(node) == "braces":
                sites += self.operands(parts_of(node), are_indices)
            elif not (self._is_value(node) or (are_indices and is_literal(node))):
                self.visit(node)
            elif path_of(node).indices:
                sites.append(self._read(node))
            else:
                sites.append(self.site("part", node, path_of(node).name))
                self.hear(sites[-1], node)
                self.visit(node)
        return sites

    def indices(self, node: Node) -> list[int]:
        path = path_of(node)
        self.visit(path.root)
        return self.operands(path.indices, are_indices=True)

    def _read(self, node: Node) -> int:
        site = self.site("read", node, path_of(node).name)
        self.hear(site, node)
        self.give_parts(site, self.indices(node))
        return site

    def visit_subscript(self, node: Node) -> None:
        if path_of(node).indices and self._is_value(node):
            self._read(node)
        elif path_of(node).root != node:
            self.indices(node)

    visit_member = visit_subscript

    def visit_binary(self, node: Node) -> None:
        if operator_of(node) in (*_COMPARISONS, *_JOINS):
            self.tests(node, is_truth=self.language != "javascript")
        else:
            self.visit_parts(node)

    def visit_unary(self, node: Node) -> None:
        if operator_of(node) in ("!", "not"):
            self.tests(node)
        elif operator_of(node) in ("&", "delete"):
            self.indices(parts_of(node)[0])
        else:
            self.visit_parts(node)

    def visit_choice(self, node: Node) -> None:
        with self.inside(self.under(*self.tests(field(node, "condition")))):
            self.visit(field(node, "consequence"))
            self.visit(field(node, "alternative"))

    def visit_assignment(self, node: Node) -> None:
        target, value = field(node, "left"), field(node, "right")
        if target and role_of(value) != "function":
            own = () if operator_of(node) == "=" else names_read(path_of(target).root)
            self._store(node, target, (*own, *names_read(value)))
        self.visit(value)

    def visit_step(self, node: Node) -> None:
        target = parts_of(node)[0]
        step = {"++": 1, "--": -1}.get(node.children[-1].type, 0)
        self._store(node, target, names_read(path_of(target).root), step)

    def _store(self, node: Node, target: Node, reads: tuple[str, ...], step: int = 0) -> None:
        site = self.site("store", node, path_of(bare(target)).name, reads=reads)
        self.hear(site, node, step)
        if target.type not in ("array_pattern", "object_pattern"):
            self.give_parts(site, self.indices(bare(target)))

    def visit_call(self, node: Node, is_statement: bool = False) -> None:
        call = call_in(node)
        assert call
        if re.fullmatch(self.dialect.exits, call.full_name) and call.arguments:
            self.hear(self.site("exit", node), call.arguments[0])
        elif self.outline.is_own(call):
            self.tell_line(node, is_statement)
            site = self.site("call", node, call.name)
            self._visit_called(node, call)
            self.give_parts(site, self.operands(call.arguments))
        elif path_of(node).root != node:
            self._read(node)
        else:
            self._visit_called(node, call)
            for argument in call.arguments if call.name not in self.outline.macros else ():
                self.visit(argument)

    def _visit_called(self, node: Node, call: Call) -> None:
        """It is not wrapped, or JavaScript would lose `this`."""
        if called := call.owner or field(node, "function"):
            self.indices(called)

    def tell_line(self, call: Node, is_statement: bool) -> None:
        """So that the function knows which line has called it."""
        at = self.outline.ear("at", line_of(call))
        if not self.context.is_live or any(within(call, "optional_chain")):
            return
        if self.language == "cpp":
            self.outline.syntax.wrap(call, f"({at}, ", ")")
        elif self.language == "javascript" or not _may_be_void(call):
            self.outline.pass_through(call, "heard", at, 0)
        elif is_statement and call.parent and role_of(call.parent) == "statement":
            self.outline.before(call.parent, at)


def _may_be_void(call: Node) -> bool:
    return role_of(call.parent) in ("statement", "function", "loop")
