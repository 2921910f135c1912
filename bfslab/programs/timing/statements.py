"""A program's statements, and a Python copy with a tick before each. braces.py does the other languages."""

import ast
from dataclasses import dataclass

from bfslab.programs.timing import clocks


@dataclass(frozen=True)
class Statement:
    """They are numbered in the order of the text, so the body of a loop begins with the next one."""

    line: int
    text: str  # without the statements that it holds
    within: tuple[int, ...]  # those that hold it, the outermost first
    is_loop: bool
    function: str  # the one that it is in


def python_ticked(text: str) -> tuple[str, list[Statement]]:
    statements: list[Statement] = []

    def tick_in(node: ast.AST, within: tuple[int, ...], function: str) -> None:
        for name, parts in ast.iter_fields(node):
            if name in ("handlers", "cases"):
                for part in parts:
                    tick_in(part, within, function)
            elif name in ("body", "orelse", "finalbody"):
                setattr(node, name, [each for part in parts for each in ticked(part, within, function)])

    def ticked(node: ast.stmt, within: tuple[int, ...], function: str) -> list[ast.stmt]:
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            first.append(node)
            return []
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            tick_in(node, (), node.name)
            return [node]
        number, head = len(statements), ast.unparse(node).partition("\n")[0]
        statements.append(
            Statement(node.lineno, head, within, isinstance(node, ast.For | ast.While), function)
        )
        tick_in(node, (*within, number), function)
        return [*ast.parse(f"{clocks.TICK}({number})").body, node]

    first: list[ast.stmt] = []
    tree = ast.parse(text)
    tick_in(tree, (), "")
    return "\n".join([*map(ast.unparse, first), "CLOCK", ast.unparse(tree)]), statements
