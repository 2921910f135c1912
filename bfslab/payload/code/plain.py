"""One function of a solver as a person would write it: with no yields and no annotations.

The source is cut rather than printed anew from its tree, so that comments and layout stay.
"""

import ast
import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Any

from solvers.steps import Step
from solvers.tracing.call_stack import CallStack

_INDENT = 4
_YIELDS = (ast.Yield, ast.YieldFrom)
_LOOPS = (ast.For, ast.While)


@dataclass(frozen=True)
class Plain:
    lines: list[str]
    rows: list[int]  # for each line of the real source, the index of the plain line that does its work


@lru_cache(maxsize=1024)
def plain_function(function: Callable[..., Any]) -> Plain:
    source = inspect.getsource(function)
    return _Rewriter(source, function.__globals__).rewritten()


class _Text:
    """Text that is edited by its first positions, as `ast` gives them: lines from 1, and columns in bytes."""

    def __init__(self, source: str) -> None:
        self.lines = source.encode().splitlines(keepends=True)
        self._starts = [0, 0, *accumulate(map(len, self.lines))]
        self._pieces = [bytes([byte]) for byte in source.encode()]

    def start(self, node: ast.expr | ast.stmt) -> int:
        return self._starts[node.lineno] + node.col_offset

    def end(self, node: ast.expr | ast.stmt) -> int:
        return self._starts[_last_line(node)] + (node.end_col_offset or 0)

    def at(self, position: int) -> bytes:
        return self._pieces[position]

    def replace(self, start: int, end: int, new: str = "") -> None:
        self._pieces[start:end] = [new.encode()] + [b""] * (end - start - 1)

    def drop(self, first: int, last: int) -> None:
        self.replace(self._starts[first], self._starts[last + 1])

    def dedent(self, first: int, last: int) -> None:
        for line in range(first, last + 1):
            left = [at for at in range(self._starts[line], self._starts[line + 1]) if self._pieces[at]]
            for at in left[:_INDENT]:
                self._pieces[at] = self._pieces[at].replace(b" ", b"")

    def row(self, line: int) -> int:
        """The index, in the edited text, of what was this line."""
        return self._pieces[: self._starts[line]].count(b"\n")

    def __str__(self) -> str:
        return b"".join(self._pieces).decode()


class _Rewriter:
    def __init__(self, source: str, names: Mapping[str, Any]) -> None:
        self.text, self.tree, self.names = _Text(source), ast.parse(source), names
        self.work: dict[int, int] = {}  # for a line that is taken out, the line that does what it tells
        yielded = [node for node in ast.walk(self.tree) if isinstance(node, _YIELDS)]
        # A helper that yields plain values, such as neighbors, needs its yields.
        self.yields = yielded if any(self._calls(node) or self._names_step(node) for node in yielded) else []

    def rewritten(self) -> Plain:
        for node in self.yields:
            if self._calls(node):
                self._make_call(node)
        self._block(self.tree.body, 1, "")
        lines = range(1, len(self.text.lines) + 1)
        return Plain(str(self.text).splitlines(), [self.text.row(self.work.get(n, n)) for n in lines])

    def _named(self, node: ast.AST | None) -> Any:
        return self.names.get(node.id) if isinstance(node, ast.Name) else None

    def _names_step(self, node: ast.AST) -> bool:
        return any(inspect.isclass(it) and issubclass(it, Step) for it in map(self._named, ast.walk(node)))

    def _calls(self, node: ast.Yield | ast.YieldFrom) -> bool:
        """Whether this yield runs another generator, where a person would write a call."""
        if not isinstance(node.value, ast.Call):
            return False
        return isinstance(node, ast.YieldFrom) or inspect.isgeneratorfunction(self._named(node.value.func))

    def _make_call(self, node: ast.Yield | ast.YieldFrom) -> None:
        text, call = self.text, node.value
        assert isinstance(call, ast.Call)
        kept = call.args[0] if self._named(call.func) is CallStack else call
        start, end = text.start(node), text.end(node)
        if (text.at(start - 1), text.at(end)) == (b"(", b")"):
            start, end = start - 1, end + 1
        text.replace(start, text.start(kept))
        if text.end(kept) < end:
            text.replace(text.end(kept), end)

    def _only_tells(self, *statements: ast.stmt) -> bool:
        """Whether these do nothing but yield steps, or declare types."""

        def tells(statement: ast.stmt) -> bool:
            match statement:
                case ast.Expr(ast.Yield() | ast.YieldFrom() as value):
                    return value in self.yields and not self._calls(value)
                case ast.If() | ast.For():
                    return self._only_tells(*statement.body, *statement.orelse)
            return isinstance(statement, ast.AnnAssign) and statement.value is None

        return all(map(tells, statements))

    def _block(self, body: list[ast.stmt], opener: int, leave: str) -> None:
        """`opener` is the line that leads in. `leave` is `continue` or `return`, if that is what follows."""
        kept = [statement for statement in body if not self._only_tells(statement)]
        for statement in body:
            if statement in kept:
                self._statement(statement, leave if statement is kept[-1] else "")
                continue
            self._credit(statement.lineno, _last_line(statement), _worker(statement, kept, opener))
            if kept or statement is not body[0]:
                self.text.drop(statement.lineno, _last_line(statement))
            else:
                self.text.replace(self.text.start(statement), self.text.end(statement), leave or "pass")

    def _statement(self, node: ast.stmt, leave: str) -> None:
        text = self.text
        if isinstance(node, ast.If):
            self._branches(node, leave)
        elif isinstance(node, ast.FunctionDef):
            self._signature(node)
            self._block(node.body, node.lineno, "return")
        elif isinstance(node, ast.AnnAssign):
            text.replace(text.end(node.target), text.end(node.annotation))
        else:
            for part in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
                for field in ("body", "orelse", "finalbody"):
                    loops = isinstance(part, _LOOPS) and field == "body"
                    self._block(getattr(part, field, []), node.lineno, "continue" if loops else "")

    def _signature(self, node: ast.FunctionDef) -> None:
        if node.returns:
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
            signature = f"def {node.name}({ast.unparse(node.args)})"
            self.text.replace(self.text.start(node), self.text.end(node.returns), signature)

    def _branches(self, node: ast.If, leave: str) -> None:
        """Empty branches at the end go. Those at the start become guards, as `if wall: continue`."""
        tests = [node]
        while (rest := tests[-1].orelse) and isinstance(rest[0], ast.If):
            if rest[0].col_offset != node.col_offset:  # an `if` under an `else`, not an `elif`
                break
            tests.append(rest[0])
        branches = [(test.lineno, test.body) for test in tests]
        if rest:
            after = range(_last_line(tests[-1].body[-1]) + 1, rest[0].lineno)
            branches.append(
                (next(n for n in after if self.text.lines[n - 1].split()[:1] == [b"else:"]), rest)
            )
        while self._only_tells(*branches[-1][1]):
            first, body = branches.pop()
            self.text.drop(first, _last_line(body[-1]))
            self._credit(first, _last_line(node), branches[-1][0])
        for index, (first, body) in enumerate(branches):
            guarded = leave and index and all(self._only_tells(*earlier) for _, earlier in branches[:index])
            self._block(body, tests[min(index, len(tests) - 1)].lineno, leave)
            if guarded and body is rest:
                self.text.drop(first, first)
                self.text.dedent(first + 1, _last_line(node))
            elif guarded:
                start = self.text.start(tests[index])
                self.text.replace(start, start + len("el"))

    def _credit(self, first: int, last: int, worker: int) -> None:
        self.work.update(dict.fromkeys(range(first, last + 1), worker))


def _worker(step: ast.stmt, block: list[ast.stmt], opener: int) -> int:
    """A step tells of the statement before it, else of a return after it, else of the test above."""
    before = [statement for statement in block if statement.lineno < step.lineno]
    after = block[len(before) :]
    match before[-1:], after[:1]:
        case [ast.Assign() | ast.AnnAssign() | ast.AugAssign() | ast.Expr(ast.Call()) as done], _:
            return done.lineno
        case _, [ast.Return() as ending]:
            return ending.lineno
    return before[-1].lineno if before else opener


def _last_line(node: ast.expr | ast.stmt) -> int:
    return node.end_lineno or node.lineno
