"""A Java, C++ or JavaScript copy with a tick before each statement."""

import re

from tree_sitter import Node

from bfslab.programs.building.listening.dialects import types_of
from bfslab.programs.building.syntax import Syntax, around, field, line_of, text_of, within
from bfslab.programs.timing.clocks import TICK
from bfslab.programs.timing.statements import Statement

_BLOCKS, _LOOPS = types_of("block"), types_of("loop")
_KINDS = (
    *_LOOPS,
    *(f"{kind}_statement" for kind in ("expression", "if", "return", "break", "continue", "try")),
    *(f"{kind}declaration" for kind in ("", "local_variable_", "lexical_", "variable_")),
)
_FUNCTIONS = ("function_definition", "function_declaration", "method_declaration", "variable_declarator")


def ticked(language: str, text: str) -> tuple[str, list[Statement]]:
    syntax, statements = Syntax(language, text.removeprefix("\ufeff")), list[Statement]()
    numbers: dict[Node, int] = {}
    for node in syntax.all(*_KINDS):
        is_listed = bool(node.parent and node.parent.type in (*_BLOCKS, "program"))
        if not (is_listed or _is_a_body(node)) or (language == "cpp" and _is_in_doubt(node, is_listed)):
            continue
        tick = f"{'BfsLabClock.' * (language == 'java')}{TICK}({len(statements)}); "
        # In C++, what looks listed may be the body of a macro such as `rep(i, n)`.
        is_bare = is_listed and (language != "cpp" or node.type == "declaration")
        syntax.wrap(node, *((tick, "") if is_bare else (f"{{{tick}", "}")))
        body = field(node, "body", "consequence") or next(within(node, *_BLOCKS), None)
        head = (node.text or b"")[: body.start_byte - node.start_byte if body else None].decode()
        holders = tuple(numbers[each] for each in around(node) if each in numbers)[::-1]
        is_loop = node.type in _LOOPS or bool(body and ".forEach(" in head)
        numbers[node] = len(statements)
        statements.append(Statement(line_of(node), head, holders, is_loop, _function_of(node)))
    changed = re.sub("^#!", "//", syntax.changed())
    return f"{changed}\nCLOCK" if language == "java" else f"CLOCK\n{changed}", statements


def _is_a_body(node: Node) -> bool:
    """One with no braces of its own."""
    bodies = (field(node.parent, name) for name in ("body", "consequence", "alternative"))
    return node in bodies or bool(node.parent and node.parent.type == "else_clause")


def _is_in_doubt(node: Node, is_listed: bool) -> bool:
    """A macro such as `rep(i, n)` looks like a broken statement, and a tick would become its body."""
    before = node.prev_named_sibling if is_listed else None
    while before and before.is_extra:
        before = before.prev_named_sibling
    is_constant = any(text_of(each).startswith("constexpr") for each in around(node, "function_definition"))
    follows_macro = bool(before and not text_of(before).endswith((";", "}")))
    return is_constant or follows_macro or (not is_listed and node.has_error)


def _function_of(node: Node) -> str:
    function = next(around(node, *_FUNCTIONS), None)
    return text_of(
        next(within(field(function, "name", "declarator"), "identifier", "field_identifier"), None)
    )
