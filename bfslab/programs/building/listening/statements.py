"""The sites of statements and functions."""

import re
from collections.abc import Collection, Iterator, Sequence

from tree_sitter import Node

from bfslab.programs.building.listening.dialects import role_of, types_of
from bfslab.programs.building.listening.expressions import Context, Expressions
from bfslab.programs.building.listening.outline import Outline
from bfslab.programs.building.listening.shapes import (
    Call,
    bare,
    call_in,
    function_around,
    heading_of,
    name_of,
    names_bound,
    names_read,
    operator_of,
    parameters_of,
    path_of,
)
from bfslab.programs.building.syntax import field, parts_of, text_of, within
from bfslab.programs.heard.sites import Site

# A literal becomes one of these only as long as it is a constant, and `void` is no value.
_NOT_PASSED_ON = ("void", "byte", "short", "char", "Byte", "Short", "Character")


class Statements(Expressions):
    def __init__(self, outline: Outline, left_out: Collection[Node]) -> None:
        super().__init__(outline)
        self.left_out = left_out

    def sites_of_all(self) -> list[Site]:
        self.visit(self.outline.syntax.root)
        stored = (site.name for site in self.sites if site.kind in ("store", "parameter"))
        known = self.outline.own | {name.removeprefix("this.").partition(".")[0] for name in stored}
        return [site._replace(reads=tuple(filter(known.__contains__, site.reads))) for site in self.sites]

    def visit_class(self, node: Node) -> None:
        with self.inside(Context()):
            self.visit_parts(node)

    def visit_function(self, node: Node) -> None:
        body, name = field(node, "body"), name_of(node)
        if not body or node in self.left_out:
            return
        is_maker = name == "constructor" or node.type == "constructor_declaration"
        is_maker |= node.type == "function_definition" and not field(node, "type")
        is_idle = is_maker and not any(within(body, *types_of("loop")))  # it only fills in a new item
        is_live = not is_idle and "constexpr" not in map(text_of, node.children)
        with self.inside(Context(name, (), is_live)):
            heading = _heading(node)
            parameters = [
                self.said(self.site("parameter", each, text_of(each), reads=()), self._told(each))
                for each in parameters_of(node)
            ]
            if is_live and role_of(body) == "block" and not is_maker and not body.has_error:
                named = field(heading_of(node), "name", "declarator") or node
                enter, leave = (
                    self.site(kind, named, name, heading, reads=()) for kind in ("enter", "leave")
                )
                top, bottom = (
                    text.format(ears=self.dialect.ears, enter=enter, leave=leave)
                    for text in self.dialect.frame
                )
                self.outline.syntax.wrap(body.children[0], "", " " + "; ".join([*parameters, top]))
                self.outline.syntax.wrap(_closing(body), bottom)
            self.visit(body)

    def _told(self, name: Node) -> Node | None:
        """The name, if its value can be passed on."""
        return name if text_of(name) != "_" and text_of(name) not in self.outline.ranks else None

    def visit_constant(self, node: Node) -> None:
        value = field(node, "value")
        self.site("store", node, text_of(field(node, "name", "property")), reads=names_read(value))
        self.visit(value)

    def visit_declaration(self, node: Node) -> None:
        is_live = (
            self.context.is_live and "constexpr" not in map(text_of, node.children) and not node.has_error
        )
        is_in_heading = node != field(node.parent, "body") and (
            role_of(node.parent) in ("loop", "brackets") or text_of(node.parent) == text_of(node)
        )
        is_in_heading &= role_of(node.parent) != "" or getattr(node.parent, "type", "") == "init_statement"
        declarators = node.children_by_field_name("declarator") or parts_of(node)
        said = []
        with self.inside(self.context._replace(is_live=is_live)):
            self.visit(field(node, "type"))
            for declarator in declarators:
                value = field(declarator, "value") or field(node, "default_value")
                is_function = role_of(value) == "function" or (
                    declarator.type == "function_declarator" and not self.context.is_live
                )
                for name, source in () if is_function else _pairs(declarator, value):
                    reads = tuple(each for each in names_read(source or declarator) if each != text_of(name))
                    site = self.site("store", name, text_of(name), text_of(node), reads=reads)
                    if is_in_heading and value and source == value and self._is_counter(node, declarator):
                        self.hear(site, value)
                    elif value or declarator.type == "function_declarator":
                        said.append(self.said(site, self._told(name)))
                self.visit(value)
        if said and is_live and not is_in_heading:
            self.outline.after(node, *said)

    def _is_counter(self, declaration: Node, declarator: Node) -> bool:
        value = field(declarator, "value")
        is_plain = role_of(field(declarator, "name", "declarator")) == "name"
        is_wrapped = not value or value.type in ("argument_list", "initializer_list", "array_initializer")
        return is_plain and not is_wrapped and text_of(field(declaration, "type")) not in _NOT_PASSED_ON

    def visit_loop(self, node: Node) -> None:
        body = field(node, "body")
        items = field(node, "right", "value")
        for start in _fields(node, "initializer", "init"):
            self.visit(start)
        self.visit(items)
        loop = self.site("loop", node, text=_heading(node), reads=names_read(items, field(node, "condition")))
        with self.inside(self.under(loop)):
            said = [self.said(loop)]
            for name in names_bound(field(node, "declarator", "name", "left")):
                site = self.site("store", name, text_of(name), _heading(node), reads=names_read(items))
                said.append(self.said(site, self._told(name)))
            if body and self.context.is_live and not node.has_error:
                self.outline.before(body, *said)
            tests = self.tests(condition) if (condition := _condition_of(node)) else []
            with self.inside(self.under(*tests)):
                self.visit(body)
                for step in _fields(node, "update", "increment"):
                    self.visit(step)

    def visit_jump(self, node: Node) -> None:
        site = self.site("jump", node)
        if self.context.is_live:
            self.outline.before(node, self.said(site))

    def visit_return(self, node: Node) -> None:
        value, function = next(iter(parts_of(node)), None), function_around(node)
        is_exit = self.language == "cpp" and self.context.function == "main"
        site = self.site("exit" if is_exit else "return", node, self.context.function)
        if value and self._can_pass_on(value, function):
            self.hear(site, value)
        elif self.context.is_live and not node.has_error:
            self.outline.before(node, self.said(site))
        self.visit(value)

    def _can_pass_on(self, value: Node, function: Node | None) -> bool:
        kind = text_of(field(function, "type"))
        if role_of(bare(value)) in ("function", "braces", "closed") or kind in _NOT_PASSED_ON:
            return False
        may_be_void = kind in ("", "auto") and role_of(bare(value)) in ("call", "comma", "choice")
        is_pointer = getattr(field(function, "declarator"), "type", "") == "pointer_declarator"
        return self.language != "cpp" or not (may_be_void or is_pointer or value.type == "null")

    def visit_statement(self, node: Node) -> None:
        is_value = getattr(node.parent, "type", "") == "switch_rule"  # Java's `case 1 -> 5;`
        for part in parts_of(node):
            (self.visit if is_value or node.has_error else self._unused)(part)

    def visit_comma(self, node: Node) -> None:
        *others, last = parts_of(node)
        for part in others:
            self._unused(part)
        self.visit(last)

    def _unused(self, node: Node) -> None:
        """An expression whose value is not used, so that more may follow it."""
        call, stream = call_in(node), _stream_in(node)
        targets = _targets_of(node, call, stream)
        if role_of(node) == "comma":
            for part in parts_of(node):
                self._unused(part)
        elif targets:
            self._stores(node, targets)
        elif re.fullmatch(self.dialect.prints, call.full_name if call else text_of(stream[0])):
            self._follow(node, self.said(self.site("print", node)))
            self.visit(node)
        elif not call or call.name in self.outline.macros or re.fullmatch(self.dialect.exits, call.full_name):
            self.visit(node)
        elif self.outline.is_own(call) and text_of(call.owner) in ("", "this"):
            self.visit_call(node, is_statement=True)
        else:
            self._change(node, call)

    def _follow(self, node: Node, *calls: str) -> None:
        if self.context.is_live:
            self.outline.after(node, *calls)

    def _stores(self, node: Node, targets: Sequence[tuple[Node, Node | None]]) -> None:
        """Each target is looked at afterwards, unless that would change something."""
        sites = [
            self.site("store", at, path_of(at).name or text_of(at), text_of(node), reads=names_read(source))
            for at, source in targets
        ]
        told = [
            target if self._is_value(target) and _is_plain(target) and "\n" not in text_of(target) else None
            for target, _ in targets
        ]
        self._follow(node, *map(self.said, sites, told))
        for site, (target, _) in zip(sites, targets, strict=True):
            self.give_parts(site, self.indices(target))
        if role_of(bare(node)) == "assignment":
            self.visit(field(bare(node), "right"))

    def _change(self, node: Node, call: Call) -> None:
        """Of the call's owner, or else of its first argument, as in `Arrays.sort(a)`."""
        owner = call.owner if text_of(call.owner) not in ("Arrays", "Collections", "Object") else None
        changed = owner or next(
            (name for each in call.arguments for name in within(each, "identifier")), None
        )
        name = path_of(changed).name if changed else ""
        site = self.site("change", node, name, reads=names_read(*call.arguments))
        self._follow(node, self.said(site))
        if not owner:
            return self.visit_call(node, is_statement=True)
        if self.outline.is_own(call):
            self.tell_line(node, is_statement=True)
        return self.give_parts(site, [*self.indices(owner), *self.operands(call.arguments)])


def _heading(node: Node) -> str:
    body = field(node, "body")
    if not body or node.type == "do_statement":
        return f"while {text_of(field(node, 'condition'))}"
    return (node.text or b"")[: body.start_byte - node.start_byte].decode()


def _fields(node: Node, *names: str) -> list[Node]:
    return [child for name in names for child in node.children_by_field_name(name)]


def _closing(block: Node) -> Node:
    return next(sign for sign in block.children[::-1] if sign.type == "}")


def _condition_of(loop: Node) -> Node | None:
    condition = field(loop, "condition")
    return condition if condition and condition.type != "empty_statement" else None


def _pairs(target: Node, value: Node | None) -> Iterator[tuple[Node, Node | None]]:
    """Each name with what it comes from: in `[x, y] = [a, b]`, x comes from a alone."""
    names = [*names_bound(target)]
    is_paired = value and value.type == "array" and len(names) == len(parts_of(value)) > 1
    return zip(names, parts_of(value) if is_paired else [value] * len(names), strict=True)


def _stream_in(node: Node) -> list[Node]:
    """`cin`, `a` and `b` of `cin >> a >> b`."""
    left, right = field(node, "left"), field(node, "right")
    is_stream = left and right and role_of(node) == "binary" and operator_of(node) in ("<<", ">>")
    return [*_stream_in(left), right] if left and right and is_stream else [node]


def _targets_of(node: Node, call: Call | None, stream: list[Node]) -> list[tuple[Node, Node | None]]:
    """Of a statement that stores to several names, or reads input into them."""
    left, value = field(bare(node), "left"), field(bare(node), "right")
    if text_of(stream[0]) in ("cin", "std::cin"):
        return [(target, None) for target in stream[1:] if text_of(target) not in ("ws", "std::ws")]
    if call and call.name == "scanf":
        pointers = (each for each in call.arguments if each.type == "pointer_expression")
        return [(bare(parts_of(pointer)[0]), None) for pointer in pointers]
    if not left or role_of(bare(node)) != "assignment":
        return []
    if (tie := call_in(left)) and tie.name in ("tie", "std::tie"):
        return [(target, value) for target in tie.arguments]
    return [*_pairs(left, value)] if left.type in ("array_pattern", "object_pattern") else []


def _is_plain(node: Node) -> bool:
    return not any(within(node, *types_of("step", "assignment", "call")))
