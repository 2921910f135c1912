"""The queues that no subclass can hear: JavaScript's arrays, C++'s vectors, and those made by hand."""

import re
from collections import defaultdict
from collections.abc import Iterator

from tree_sitter import Node

from bfslab.programs.building.listening.dialects import role_of, types_of
from bfslab.programs.building.listening.java_collections import METHODS
from bfslab.programs.building.listening.outline import Outline
from bfslab.programs.building.listening.shapes import (
    Call,
    call_in,
    function_around,
    name_of,
    names_bound,
    names_read,
    parameters_of,
)
from bfslab.programs.building.syntax import around, field, line_of, parts_of, text_of, within

_GROWING = ("push", "add", "push_back", "emplace_back", "pb")
_SHRINKING = ("shift", "pop", "poll", "remove", "pop_back", "pop_front", "erase", "splice")
# The names of a hand-made queue's methods, in small letters alone, by their signs in heard/events.py.
_SIGNS = {
    "^": "(push|add|offer|append|insert|enqueue)(front|first|left|head)|unshift|prepend",
    "+": "(push|add|offer|append|insert|enqueue|enque|enq|put|heappush)(back|last|right|rear|tail)?",
    ">": "(pop|poll|remove|delete)(back|last|right|rear|tail)",
    "<": "(pop|poll|shift|remove|delete|dequeue|deque|deq|extract|heappop)(front|first|left|head|min)?",
    "?": "(get)?(front|peek|top|first)",
    "x": "clear|init|reset",
}
_SURE_NAMES = re.compile("push|enq|offer", re.IGNORECASE)
_QUEUE_NAMES = re.compile("que|heap|list|stack|^p?q$", re.IGNORECASE)


def listen_to_queues(outline: Outline) -> set[Node]:
    """Gives the methods of hand-made queues, which are heard as a whole and not within."""
    methods = {method: sign for queue in _hand_made(outline) for method, sign in queue.items()}
    for method, sign in methods.items():
        _hear_method(outline, method, sign)
    calls = [
        (node, call)
        for node, call in outline.calls
        if call.owner and call.owner.type != "super" and not any(outer in methods for outer in around(node))
    ]
    grown = {text_of(call.owner) for _, call in calls if call.name in _GROWING}
    shrunk = {text_of(call.owner) for _, call in calls if call.name in _SHRINKING}
    layers = {*_layers(outline, grown)} - shrunk
    for loop in outline.all("loop"):
        _hear_loop(outline, loop, layers)
        _hear_counting_loop(outline, loop, layers - grown)
    for node, call in calls:
        _HEAR_CALL[outline.language](outline, node, call, layers)
    _hear_first_items(outline, grown | shrunk | layers)
    return {*methods}


def _layers(outline: Outline, grown: set[str]) -> Iterator[str]:
    """As in `layer = next` or `swap(layer, next)`."""
    for node in outline.all("assignment"):
        if grown & {*names_read(field(node, "right"))}:
            yield from map(text_of, names_bound(field(node, "left")))
    for node, call in outline.calls:
        if call.name.endswith("swap") and grown & {*names_read(node)}:
            yield from names_read(node)


def _hear_loop(outline: Outline, loop: Node, layers: set[str]) -> None:
    """A loop is a queue's only if its list grows meanwhile, or gives way to the next layer."""
    items, body = field(loop, "right", "value"), field(loop, "body")
    if not (items and body and role_of(items) == "name") or text_of(field(loop, "operator")) == "in":
        return
    calls = filter(None, map(call_in, within(body, *types_of("call"))))
    if text_of(items) in layers | {text_of(call.owner) for call in calls if call.name in _GROWING}:
        outline.pass_through(items, "each", line_of(loop))
        outline.before(body, outline.ear("next", line_of(loop), text_of(items)))


def _hear_counting_loop(outline: Outline, loop: Node, layers: set[str]) -> None:
    """JavaScript's `for (let i = 0; i < layer.length; i++)`, inside the loop that replaces the layer."""
    body, condition = field(loop, "body"), text_of(field(loop, "condition"))
    found = outline.language == "javascript" and re.fullmatch(r"\w+\s*<\s*(\w+)\.length;?", condition)
    if not (found and body and found[1] in layers and loop.type == "for_statement"):
        return
    outer = next((each for each in around(loop, *types_of("loop")) if each != loop), None)
    if any(text_of(field(each, "left")) == found[1] for each in within(outer, *types_of("assignment"))):
        outline.before(loop, outline.ear("each", line_of(loop), found[1]))
        outline.before(body, outline.ear("next", line_of(loop), found[1]))


def _hear_array(outline: Outline, node: Node, call: Call, layers: set[str]) -> None:
    is_layer = call.name == "forEach" and text_of(call.owner) in layers
    is_heard = is_layer or call.name in ("push", "shift", "pop", "unshift", "splice")
    if call.owner and is_heard and not any(within(call.owner, "optional_chain")):
        outline.pass_through(call.owner, "on", _line_of_name(node))


def _hear_collection(outline: Outline, node: Node, call: Call, _layers: set[str]) -> None:
    """Its subclass hears it, and needs only the line."""
    last = text_of(call.owner).rpartition(".")[2]
    is_class = last[:1].isupper() and last.isidentifier() and len(last) > 1 and last not in outline.variables
    if call.owner and call.name in METHODS and not is_class:
        outline.pass_through(call.owner, "on", _line_of_name(node))


def _hear_vector(outline: Outline, node: Node, call: Call, _layers: set[str]) -> None:
    name, line = text_of(call.owner), line_of(node)
    if role_of(call.owner) != "name" or role_of(node.parent) not in ("statement", "comma"):
        return
    is_front = call.name == "erase" and [*map(text_of, call.arguments)] == [f"{name}.begin()"]
    if call.name in _GROWING[2:]:
        outline.syntax.wrap(node, "(", f", {outline.ear('grown', line, name)})")
    elif is_front or call.name == "pop_back":
        outline.syntax.wrap(node, f"({outline.ear('shrinks', line, name, int(is_front))}, ", ")")


_HEAR_CALL = {"javascript": _hear_array, "java": _hear_collection, "cpp": _hear_vector}


def _line_of_name(call: Node) -> int:
    return line_of(field(call, "arguments") or call)


def _hear_first_items(outline: Outline, names: set[str]) -> None:
    """As in `queue = [start]`."""
    for node in outline.syntax.all("variable_declarator", "init_declarator", "assignment_expression"):
        name, value = text_of(field(node, "name", "declarator", "left")), field(node, "value", "right")
        if not value or name not in names or not node.parent:
            continue
        if outline.language == "javascript":
            outline.pass_through(value, "made", line_of(value))
        elif (
            outline.language == "cpp" and role_of(node.parent.parent) == "block" and name not in outline.ranks
        ) and role_of(node.parent) == "declaration":
            outline.after(node.parent, outline.ear("made", line_of(node), name))


def _hand_made(outline: Outline) -> Iterator[dict[Node, str]]:
    """The methods of each class, or the functions that stand together, among which are a push and a pop."""
    scopes: dict[Node, dict[Node, str]] = defaultdict(dict)
    for function in outline.functions:
        name = name_of(function).lower().replace("_", "")
        sign = next((sign for sign, names in _SIGNS.items() if re.fullmatch(names, name)), "")
        *_, root = outer = [*around(function)]
        scope = next((each for each in outer if role_of(each) in ("class", "function")), root)
        if sign and (sign not in "+^" or parameters_of(function)):
            scopes[scope][function] = sign
    for scope, methods in scopes.items():
        title = text_of(field(scope, "name") or field(scope.parent, "name"))
        is_named = _QUEUE_NAMES.search(title) or any(_SURE_NAMES.match(name_of(each)) for each in methods)
        kinds = map(text_of, within(scope, "type_identifier"))
        is_library = outline.language == "cpp" and {"queue", "deque", "priority_queue"} & {*kinds} - {title}
        if is_named and {"+", "<"} <= {*methods.values()} and not is_library:
            yield _outermost(methods, title.lower())


def _outermost(methods: dict[Node, str], title: str) -> dict[Node, str]:
    """A method that another calls has no sign, or one push would be heard twice."""
    calls = (call_in(node) for method in methods for node in within(method, *types_of("call")))
    inner = {call.name for call in calls if call and text_of(call.owner) in ("", "this")}
    pops = [name_of(method) for method, sign in methods.items() if sign == "<"]
    signs = {}
    for method, sign in methods.items():
        if sign == "<" and re.search("heap|prior|pq", title):
            sign = "*"
        elif sign == "<" and ("stack" in title or (name_of(method) == "pop" and len({*pops} - inner) > 1)):
            sign = ">"
        signs[method] = "" if name_of(method) in inner and sign != "?" else sign
    return signs


def _hear_method(outline: Outline, method: Node, sign: str) -> None:
    body = field(method, "body")
    if not (sign and body):
        return
    is_static = "static" in text_of(method).partition("(")[0].split()
    has_this = role_of(method.parent) == "class" and not is_static
    told = ("this" if has_this else outline.dialect.nobody, f"'{sign}'")
    returns = (node for node in within(body, "return_statement") if function_around(node) == method)
    values = [value for node in returns for value in parts_of(node)] if role_of(body) == "block" else [body]
    if sign in "+^x" or not values:
        call = outline.ear("own", *told, *(map(text_of, parameters_of(method)) if sign in "+^" else ()))
        if role_of(body) == "block":
            outline.syntax.wrap(body.children[0], "", f" {call};")
        else:
            outline.syntax.wrap(body, f"({call}, ", ")")
    else:
        for value in values:
            if role_of(value) not in ("literal", "braces", "unary"):  # those stand for an empty queue
                outline.pass_through(value, "given", *told)
