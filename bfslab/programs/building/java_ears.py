"""Subclasses of Java's collections that tell Ears.java of each push and pop."""

import re

# Methods by their signs in following/events.py.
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


def with_ears(text: str, code: str) -> tuple[str, str]:
    """The text with our subclasses in place of the library's collections, and those subclasses."""
    classes = []
    for path in _COLLECTIONS:
        name = path.rpartition(".")[2]
        if not re.search(rf"\bclass\s+{name}\b", code):
            made = rf"\bnew([ \t]+)(?:java\.util\.(?:concurrent\.)?)?{name}\b(?!\s*\[)"
            text, count = re.subn(made, rf"new\1BfsLab{name}", text)
            classes += [_subclass(path)] if count else []
    return text, "\n".join(classes)


def _subclass(path: str) -> str:
    name, (methods, constructors) = "BfsLab" + path.rpartition(".")[2], _COLLECTIONS[path]
    lines = [f"class {name}<E> extends java.util.{path}<E> {{ private BfsLabEars ears = new BfsLabEars();"]
    for taken in ("", *constructors):
        lines.append(f"{name}({taken}) {{ super({', '.join(re.findall(' ([ab])(?:,|$)', taken))}); }}")
    for sign, signatures in methods.items():
        for signature in signatures:
            result, method = signature.partition("(")[0].split()
            item = "e" if signature.endswith(" e)") else ""
            call = f"super.{method}({item})"
            call = _SINCE_21.get(method, call) if path in ("ArrayList", "Stack") else call
            body = f"{{ {call}; return null; }}" if result == "void" else call
            heard = f"BfsLabEars.hear(ears, this, '{sign}', {item or 'null'}, () -> {body});"
            lines.append(f"public {signature} {{ {'' if result == 'void' else 'return '}{heard} }}")
    return "\n".join([*lines, "}"])
