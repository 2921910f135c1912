"""Listens to a Python program's queues and sites, and writes what heard/events.py reads.

The program keeps its own objects, so it prints what it always does. Only the calls on them pass through here.
"""

import ast
import heapq
import os
import re
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from io import TextIOBase
from itertools import islice
from numbers import Integral
from queue import LifoQueue, PriorityQueue, Queue
from types import CodeType, GeneratorType
from typing import Any

from bfslab.programs.harness.python_expressions import EARS, to_ears
from bfslab.programs.harness.python_sites import put_sites
from bfslab.programs.heard.events import MOST_EVENTS, MOST_NUMBERS, WINDOW_VARIABLE, Window

_PUSHES = {"append": "+", "put": "+", "put_nowait": "+", "appendleft": "^"}
_METHODS = {*_PUSHES, "extend", "insert", "pop", "popleft", "get", "get_nowait", "clear"}
_CONTAINERS = (list, deque, Queue)
_EAGER = 2000  # events that are written at once, since a program that hangs is killed


def listened_to(text: str, name: str, names: dict[str, Any], heard: TextIOBase) -> CodeType:
    """The program's code, to be run with these global names."""
    tree = ast.parse(text, name)
    queues = _Queues(tree)
    names[EARS] = _Ears(heard, len(put_sites(tree, text)))
    return compile(ast.fix_missing_locations(queues.visit(tree)), name, "exec")


def _owners(tree: ast.AST, *methods: str) -> set[str]:
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute) and node.attr in methods)
    return {ast.unparse(call.value) for call in calls}


class _Queues(ast.NodeTransformer):
    """Chooses what to listen to in the program as it was written, and wraps that once it has its sites."""

    def __init__(self, tree: ast.AST) -> None:
        nodes, grown = [*ast.walk(tree)], _owners(tree, "append")
        deleted = (
            node for node in nodes if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Del)
        )
        self.shrunk = _owners(tree, "pop", "popleft") | {ast.unparse(node.value) for node in deleted}
        self.layers = {  # as in `layer = next_layer`
            ast.unparse(target)
            for node in nodes
            if isinstance(node, ast.Assign)
            for target, value in zip(_parts(node.targets[0]), _parts(node.value), strict=False)
            if ast.unparse(value) in grown
        }
        self.wraps = {node: wrap for node in nodes if (wrap := self._wrap_for(node))}

    def _wrap_for(self, node: ast.AST) -> tuple[str, str] | None:
        """The field to pass through the ears, and their method."""
        match node:
            case ast.Attribute(ctx=ast.Load()) if node.attr in _METHODS:
                return None if ast.unparse(node.value) == "super()" else ("value", "on")
            case ast.Subscript(slice=ast.Constant(0), ctx=ast.Load() | ast.Del()):
                return ("value", "on") if ast.unparse(node.value) in self.shrunk else None
            case ast.Call(args=[_, *_]) if re.fullmatch(r"[\w.]*(push|pop)\w*", ast.unparse(node.func)):
                return "func", "heap"
            case ast.Assign(value=ast.List() | ast.ListComp() | ast.Call()):
                return "value", "made"
            case ast.For():  # a queue's only if its list grows meanwhile, or gives way to the next layer
                is_queue = ast.unparse(node.iter) in (self.layers - self.shrunk) | _owners(node, "append")
                return ("iter", "each") if is_queue else None
        return None

    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        if node in self.wraps:
            field, method = self.wraps[node]
            setattr(node, field, to_ears(method, getattr(node, field), getattr(node, field)))
        if isinstance(node, ast.AugAssign) and getattr(node.target, "id", "") in self.shrunk:
            name = ast.Name(ast.unparse(node.target), ast.Load())
            before, after = (ast.copy_location(ast.Expr(to_ears("grown", node, name)), node) for _ in "ab")
            return [before, node, after]
        return node


def _parts(node: ast.expr) -> list[ast.expr]:
    return node.elts if isinstance(node, ast.Tuple) else [node]


@dataclass
class _Known:
    container: Any  # kept, so that no other gets its id
    number: int
    line: int
    size: int = 0  # of what has been told


class _Ears:
    def __init__(self, file: TextIOBase, sites: int) -> None:
        most, first, each, *kept = map(int, (os.environ.get(WINDOW_VARIABLE) or str(Window())).split())
        self.file, self.sites, self.caller = file, sites, 0
        self.window, self.kept = Window(most, first, each), {*kept}
        self.known: dict[int, _Known] = {}
        self.values: dict[int, str] = {}
        self._begin()

    def _begin(self) -> None:
        self.left, self.times = self.window.most, [self.window.each] * self.sites
        self.known.clear()

    def judged_call(self) -> None:
        self.file.write("!\n")
        self._begin()

    def _is_due(self, site: int) -> bool:
        if site in self.kept:
            is_due, self.left = self.left > 0, max(self.left - 1, 0)
            return is_due
        if self.window.most - self.left < self.window.first:
            return False
        self.times[site] -= 1
        if not self.times[site]:
            self.file.flush()
        return True

    def heard(self, site: int, value: Any = None) -> Any:
        if self.times[site] and self._is_due(site):
            self.file.write(f"@ {site} {_text_of(value)}\n")
        return value

    def test(self, site: int, value: Any) -> Any:
        if self.times[site]:
            with suppress(ValueError):  # an array of NumPy's has no truth
                self.heard(site, bool(value))
        return value

    def last(self, site: int, value: Any) -> Any:
        self.heard(site, value)
        self.file.flush()
        return value

    def hold(self, site: int, value: Any) -> Any:
        """Until the store is done, and its indices have been heard."""
        if self.times[site]:
            self.values[site] = _text_of(value)
        return value

    def held(self, site: int) -> None:
        if self.times[site] and self._is_due(site):
            self.file.write(f"@ {site} {self.values.pop(site, '')}\n")

    def made(self, value: Any) -> Any:
        if self.left and isinstance(value, _CONTAINERS) and len(self.known) < MOST_EVENTS:
            self._known(value, sys._getframe(1).f_lineno)
        return value

    def grown(self, value: Any) -> None:
        if self.left and isinstance(value, _CONTAINERS):
            self._caught_up(value, sys._getframe(1).f_lineno)

    def on(self, value: Any) -> Any:
        return _Listened(self, value) if self.left and isinstance(value, _CONTAINERS) else value

    def heap(self, function: Any) -> Any:
        is_heap = function is heapq.heappush or function is heapq.heappop
        return partial(self.call, function.__name__, function) if self.left and is_heap else function

    def each(self, items: Iterable[Any]) -> Iterable[Any]:
        return self._taken(items, sys._getframe(1).f_lineno) if isinstance(items, list | deque) else items

    def _taken(self, items: Iterable[Any], line: int) -> Iterator[Any]:
        for item in items:
            self._tell("<", self._caught_up(items, line), line, item)
            yield item

    def call(self, name: str, function: Callable[..., Any], box: Any, *given: Any, **named: Any) -> Any:
        if not self.left:
            return function(box, *given, **named)
        frame = sys._getframe(1)
        line, self.caller = frame.f_lineno, frame.f_back.f_lineno if frame.f_back else 0
        known = self._caught_up(box, line)
        if name == "extend" and isinstance(given[0], GeneratorType):  # each push beside its own tests
            for item in given[0]:
                box.append(item)
                self._tell("+", known, line, item)
                known.size += 1
            return None
        front = next(iter(_items(box)), None)
        result = function(box, *given, **named)
        if name in _PUSHES or name == "heappush":
            self._tell(_PUSHES.get(name, "+"), known, line, *given[:1])
        elif name == "insert":
            self._tell("+" if given[0] else "^", known, line, given[1])
        elif name == "extend":
            self._caught_up(box, line)
        elif name == "clear":
            self._tell("x", known, line)
        elif name == "__getitem__":
            self._tell("?", known, line, result)
        else:
            self._tell(_pop_sign(name, box, given), known, line, front if name == "__delitem__" else result)
        known.size = len(_items(box))
        return result

    def _known(self, box: Any, line: int) -> _Known:
        return self.known.setdefault(id(box), _Known(box, len(self.known), line))

    def _caught_up(self, box: Any, line: int) -> _Known:
        """Tells of the items that came in some other way, such as by `deque([start])`."""
        known, items = self._known(box, line), _items(box)
        if len(items) < known.size:
            self._tell("x", known, line)
            known.size = 0
        if len(items) > known.size:
            for item in islice(items, known.size, known.size + self.left):
                self._tell("=", known, known.line or line, item)
        known.size, known.line = len(items), 0
        return known

    def _tell(self, sign: str, known: _Known, line: int, item: Any = None) -> None:
        if self.left:
            self.left -= 1
            told = " ".join(map(str, (*islice(_numbers(item), MOST_NUMBERS), *_words(item))))
            self.file.write(f"{sign} {known.number} {line} {self.caller} {told}".rstrip() + "\n")
            if not self.left or self.window.most - self.left < _EAGER:
                self.file.flush()


class _Listened:
    """Stands for a container just long enough for one of its methods to be fetched."""

    def __init__(self, ears: _Ears, box: Any) -> None:
        self._ears, self._box = ears, box

    def __getattr__(self, name: str) -> Any:
        getattr(self._box, name)  # for Python's own error, if it has no such method
        return partial(self._ears.call, name, getattr(type(self._box), name), self._box)

    # As properties, these give the call straight to the ears, which then find the program's line.
    __getitem__ = property(lambda self: self.__getattr__("__getitem__"))
    __delitem__ = property(lambda self: self.__getattr__("__delitem__"))


def _items(box: Any) -> Any:
    return box.queue if isinstance(box, Queue) else box


def _pop_sign(name: str, box: Any, given: tuple[Any, ...]) -> str:
    if name == "heappop" or isinstance(box, PriorityQueue) or (name == "pop" and given and given[0] > 0):
        return "*"
    return ">" if isinstance(box, LifoQueue) or (name == "pop" and given != (0,)) else "<"


def _text_of(value: Any) -> str:
    if type(value) is int:
        return str(value) if abs(value) < 10**30 else ""
    if isinstance(value, bool | float):
        return str(value).lower()
    if isinstance(value, str):
        return _words(value)[0]
    is_table = isinstance(value, list) and (len(value) > MOST_NUMBERS or any(type(x) is list for x in value))
    if value is None or is_table or isinstance(value, dict | set | deque | Queue):
        return ""
    return " ".join(map(str, islice(_numbers(value), MOST_NUMBERS)))


def _words(item: Any) -> list[str]:
    """Its first text, if it has one."""
    parts = item[:MOST_NUMBERS] if isinstance(item, tuple | list) else [item]
    return [f"'{repr(part[:20])[1:-1]}'" for part in parts if isinstance(part, str)][:1]


def _numbers(item: Any, depth: int = 3) -> Iterator[int]:
    if isinstance(item, int | Integral):
        yield int(item) if abs(int(item)) < 10**15 else 0
    elif isinstance(item, complex):
        yield from (int(item.real), int(item.imag))
    elif isinstance(item, str):
        yield from map(int, re.findall(r"-?[0-9]{1,15}", item[:40]))
    elif depth and item is not None:
        fields = item if isinstance(item, dict) else getattr(item, "__dict__", {})
        slots = (getattr(item, name, None) for name in getattr(item, "__slots__", ()))
        for part in islice(
            item if isinstance(item, tuple | list) else [*fields.values(), *slots], MOST_NUMBERS
        ):
            yield from _numbers(part, depth - 1)
