"""The parts of calls, subscripts, declarations and functions, in the same terms for all three grammars."""

from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from bfslab.programs.building.listening.dialects import role_of
from bfslab.programs.building.syntax import around, field, parts_of, text_of, within

_GETTERS = ("get", "charAt", "at", "getOrDefault")
_LISTS_OF_NAMES = (
    *("array_pattern", "object_pattern", "rest_pattern", "structured_binding_declarator"),
    *("reference_declarator", "spread_parameter"),
    *("parameter_list", "formal_parameters", "inferred_parameters"),
)


class Call(NamedTuple):
    owner: Node | None
    name: str
    arguments: list[Node]

    @property
    def full_name(self) -> str:
        return f"{text_of(self.owner)}.{self.name}" if self.owner else self.name


class Path(NamedTuple):
    """As `q[i].x` is: from a root, by indices and members."""

    root: Node
    name: str  # `q.x`
    indices: list[Node]


def call_in(node: Node | None) -> Call | None:
    if not node or role_of(node) != "call":
        return None
    called, arguments = field(node, "function"), parts_of(field(node, "arguments"))
    if not called:
        return Call(field(node, "object"), text_of(field(node, "name")), arguments)
    if role_of(called) == "member":
        return Call(
            field(called, "object", "argument"), text_of(field(called, "property", "field")), arguments
        )
    return Call(None, text_of(called), arguments)


def path_of(node: Node) -> Path:
    call, base = call_in(node), field(node, "array", "object", "argument")
    if call and call.owner and call.name in _GETTERS and call.arguments:
        root, name, indices = path_of(call.owner)
        return Path(root, name, [*indices, call.arguments[0]])
    if base and role_of(node) == "subscript":
        root, name, indices = path_of(base)
        own = [index] if (index := field(node, "index")) else parts_of(field(node, "indices"))
        return Path(root, name, [*indices, *own])
    if base and role_of(node) == "member":
        root, name, indices = path_of(base)
        return Path(root, f"{name}.{text_of(field(node, 'property', 'field'))}", indices)
    return Path(node, text_of(node) if node.type in ("identifier", "this") else "", [])


def bare(node: Node) -> Node:
    """Without its brackets."""
    while role_of(node) == "brackets" and parts_of(node):
        node = parts_of(node)[-1]
    return node


def operator_of(node: Node) -> str:
    return text_of(
        field(node, "operator") or next((sign for sign in node.children if not sign.is_named), None)
    )


def is_literal(node: Node) -> bool:
    is_signed = role_of(node) == "unary" and operator_of(node) in "+-"
    return role_of(parts_of(node)[0] if is_signed else node) == "literal"


def names_bound(node: Node | None) -> Iterator[Node]:
    """By a declarator, a pattern or a list of parameters."""
    if node and (role_of(node) == "name" or node.type in ("field_identifier", "property_identifier")):
        yield node
    elif node and node.type in _LISTS_OF_NAMES:
        yield from (name for part in parts_of(node) for name in names_bound(part))
    elif node:
        yield from names_bound(field(node, "name", "declarator", "left", "value"))


def names_read(*nodes: Node | None) -> tuple[str, ...]:
    """By their first word, `this` aside. C++'s `vector<int> a(n)` is parsed as if n were a type."""
    kinds = ("identifier", "shorthand_property_identifier", "property_identifier", "field_identifier")
    names = (name for node in nodes for name in within(node, *kinds, "type_identifier"))
    return tuple(dict.fromkeys(text_of(name) for name in names if _is_first_word(name)))


def _is_first_word(name: Node) -> bool:
    owner = field(name.parent, "object", "argument") if role_of(name.parent) in ("member", "call") else None
    return (owner in (None, name) and name.type != "property_identifier") or text_of(owner) == "this"


def heading_of(function: Node) -> Node:
    """What holds its parameters."""
    declarators = within(field(function, "declarator"), "function_declarator", "abstract_function_declarator")
    return next(declarators, function)


def parameters_of(function: Node) -> list[Node]:
    return [*names_bound(field(heading_of(function), "parameters", "parameter"))]


def name_of(function: Node) -> str:
    """Its own, or that of what it is assigned to."""
    own = field(heading_of(function), "name", "declarator")
    given = field(function.parent, "name", "declarator", "left", "key", "property")
    is_given = function == field(function.parent, "value", "right")
    return text_of(own or (given if is_given else None)).replace("::", ".").rpartition(".")[2] or "lambda"


def function_around(node: Node) -> Node | None:
    return next((outer for outer in around(node) if role_of(outer) == "function"), None)
