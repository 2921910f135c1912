"""Subclasses of Java's collections that tell Ears.java of each push and pop."""

import re

from bfslab.programs.building.syntax import Syntax, field, text_of

# Methods by their signs in heard/events.py.
_QUEUE = {
    "+": ("boolean add(E e)", "boolean offer(E e)"),
    "<": ("E poll()", "E remove()"),
    "?": ("E peek()", "E element()"),
    "=": ("boolean addAll(java.util.Collection<? extends E> e)",),
    "x": ("void clear()",),
}
_HEAP = {sign.replace("<", "*"): methods for sign, methods in _QUEUE.items()}
_DEQUE = _QUEUE | {
    "+": (*_QUEUE["+"], "void addLast(E e)", "boolean offerLast(E e)"),
    "^": ("void addFirst(E e)", "boolean offerFirst(E e)", "void push(E e)"),
    "<": (*_QUEUE["<"], "E pollFirst()", "E removeFirst()", "E pop()"),
    ">": ("E pollLast()", "E removeLast()"),
    "?": (*_QUEUE["?"], "E peekFirst()", "E getFirst()"),
}
_LIST = {
    "+": ("boolean add(E e)", "void addLast(E e)"),
    "^": ("void addFirst(E e)",),
    "<": ("E removeFirst()",),
    ">": ("E removeLast()",),
    "*": ("E remove(int e)",),
    "?": ("E getFirst()",),
    "=": _QUEUE["="],
    "x": _QUEUE["x"],
}
# Lists have these only since Java 21. The iterator of an empty list throws what they throw.
_SINCE_21 = {
    "addLast": "super.add(e)",
    "addFirst": "super.add(0, e)",
    "removeFirst": "isEmpty() ? iterator().next() : super.remove(0)",
    "removeLast": "isEmpty() ? iterator().next() : super.remove(size() - 1)",
    "getFirst": "iterator().next()",
}
_FROM, _SIZED, _ORDERED = "java.util.Collection<? extends E> a", "int a", "java.util.Comparator<? super E> b"
# Each class's methods, and what its constructors take.
_COLLECTIONS = {
    "LinkedList": (_DEQUE | {"*": _LIST["*"]}, [_FROM]),
    "ArrayDeque": (_DEQUE, [_FROM, _SIZED]),
    "PriorityQueue": (_HEAP, [_FROM, _SIZED, _ORDERED, f"{_SIZED}, {_ORDERED}"]),
    "ArrayList": (_LIST, [_FROM, _SIZED]),
    "Stack": (_LIST | {"+": ("E push(E e)", *_LIST["+"]), ">": ("E pop()", *_LIST[">"])}, []),
    "concurrent.ConcurrentLinkedQueue": (_QUEUE, [_FROM]),
    "concurrent.LinkedBlockingQueue": (_QUEUE, [_FROM, _SIZED]),
    "concurrent.LinkedBlockingDeque": (_DEQUE, [_FROM, _SIZED]),
}
METHODS = {
    signature.partition("(")[0].split()[1]
    for methods, _ in _COLLECTIONS.values()
    for signatures in methods.values()
    for signature in signatures
}


def with_subclasses(syntax: Syntax) -> str:
    """Puts ours in place of the library's collections, and gives their text."""
    own = {text_of(field(each, "name")) for each in syntax.all("class_declaration")}
    paths, used = {path.rpartition(".")[2]: path for path in _COLLECTIONS}, set()
    for made in syntax.all("object_creation_expression", "superclass"):
        kind = field(made, "type") or made.named_children[0]
        kind = kind.children[0] if kind.type == "generic_type" else kind
        if (name := text_of(kind).rpartition(".")[2]) in paths and text_of(kind) not in own:
            syntax.replace(kind, f"BfsLab{name}")
            used.add(paths[name])
    return "\n".join(map(_subclass, sorted(used)))


def _subclass(path: str) -> str:
    name, (methods, constructors) = "BfsLab" + path.rpartition(".")[2], _COLLECTIONS[path]
    lines = [
        f"class {name}<E> extends java.util.{path}<E> implements BfsLabEars.Heard {{",
        "private BfsLabEars ears = new BfsLabEars(); public BfsLabEars bfsLabEars() { return ears; }",
    ]
    for taken in ("", *constructors):
        lines.append(f"{name}({taken}) {{ super({', '.join(re.findall(' ([ab])(?:,|$)', taken))}); }}")
    for sign, signatures in methods.items():
        for signature in signatures:
            result, method = signature.partition("(")[0].split()
            item = "e" if signature.endswith(" e)") else ""
            call = f"super.{method}({item})"
            call = _SINCE_21.get(method, call) if path in ("ArrayList", "Stack") else call
            kept, value = ("", "null") if result == "void" else (f"{result} result = ", "result")
            lines += [
                f"public {signature} {{ boolean heard = BfsLabEars.begins(ears, this); try {{ {kept}{call};",
                f"if (heard) ears.ends(this, '{sign}', {item if sign in '+^' else value});",
                f"{'return result;' * bool(kept)} }} finally {{ if (heard) ears.busy = false; }} }}",
            ]
    return "\n".join([*lines, "}"])
