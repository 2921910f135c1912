"""What is known of a whole program before any of it is changed, and the ways to add to it."""

from collections.abc import Iterator
from functools import cached_property

from tree_sitter import Node

from bfslab.programs.building.listening.dialects import Dialect, role_of, types_of
from bfslab.programs.building.listening.shapes import Call, call_in, function_around, name_of, names_bound
from bfslab.programs.building.syntax import Syntax, field, text_of, within


class Outline:
    def __init__(self, syntax: Syntax, dialect: Dialect) -> None:
        self.syntax, self.dialect, self.language = syntax, dialect, syntax.language
        self.functions = self.all("function")
        self.own = {*map(name_of, self.functions)}
        self.calls = [(node, call) for node in self.all("call") if (call := call_in(node))]
        self.macros = {text_of(field(macro, "name")) for macro in syntax.all("preproc_function_def")}

    def all(self, *roles: str) -> list[Node]:
        return self.syntax.all(*types_of(*roles))

    def is_own(self, call: Call) -> bool:
        """Java calls a lambda by a method."""
        return call.name in self.own or (text_of(call.owner) in self.own and call.name in ("apply", "accept"))

    def _declarators(self) -> Iterator[tuple[Node, Node, str]]:
        for declaration in self.all("declaration"):
            for declarator in declaration.children_by_field_name("declarator"):
                yield from ((declaration, declarator, text_of(name)) for name in names_bound(declarator))

    @cached_property
    def variables(self) -> set[str]:
        return {name for _, _, name in self._declarators()}

    @cached_property
    def constants(self) -> set[str]:
        """C++'s constant numbers, which need not have an address."""
        return {
            name
            for declaration, declarator, name in self._declarators()
            if text_of(field(declaration, "type")) == "int"
            and {"const", "constexpr"} & {*map(text_of, declaration.children)}
            and not any(within(declarator, "array_declarator", "pointer_declarator", "reference_declarator"))
        }

    @cached_property
    def ranks(self) -> dict[str, int]:
        """Of C++'s local arrays. No template takes one whose length is a variable."""
        return {
            name: rank
            for declaration, declarator, name in self._declarators()
            if (rank := len([*within(declarator, "array_declarator")])) and function_around(declaration)
        }

    def ear(self, name: str, *arguments: object) -> str:
        return f"{self.dialect.ears}{name}({', '.join(map(str, arguments))})"

    def pass_through(self, node: Node, name: str, *arguments: object) -> None:
        """Makes it the last argument of an ear that gives it back."""
        opening, closing = ("(", ")") if role_of(node) == "comma" else ("", "")
        self.syntax.wrap(node, self.ear(name, *arguments, opening).removesuffix(")"), closing + ")")

    def before(self, statement: Node, *calls: str) -> None:
        self.syntax.wrap(statement, "{ " + "".join(f"{call}; " for call in calls), " }")

    def after(self, node: Node, *calls: str) -> None:
        """After a declaration, or an expression whose value is not used."""
        statements = "".join(f"; {call}" for call in calls) + ";"
        if role_of(node) == "declaration":
            is_alone = role_of(node.parent) in ("choice", "loop") or text_of(node.prev_sibling) == "else"
            self.syntax.wrap(node, "{" * is_alone, statements + "}" * is_alone)
        elif self.dialect.has_comma or role_of(node.parent) == "loop":
            self.syntax.wrap(node, "", "".join(f", {call}" for call in calls))
        elif node.parent:
            self.syntax.wrap(node.parent, "{ ", statements + " }")
