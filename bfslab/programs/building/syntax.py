"""A program's syntax tree, by tree-sitter, and changes to its text in which every line keeps its number."""

import re
from collections.abc import Iterator
from functools import cache

import tree_sitter_cpp
import tree_sitter_java
import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

_GRAMMARS = {"cpp": tree_sitter_cpp, "java": tree_sitter_java, "javascript": tree_sitter_javascript}
_STATEMENT = re.compile(r"(?:for|while|if)\b.*\)|.*[;}]", re.DOTALL)
_ARGUMENTS = rb"\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"


@cache
def _grammar(language: str) -> Language:
    return Language(_GRAMMARS[language].language())


def text_of(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def field(node: Node | None, *names: str) -> Node | None:
    """The first of these fields that it has."""
    return next(filter(None, map(node.child_by_field_name, names)), None) if node else None


def parts_of(node: Node | None) -> list[Node]:
    return [part for part in node.named_children if not part.is_extra] if node else []


def within(node: Node | None, *kinds: str) -> Iterator[Node]:
    """It and all below it, in the order of the text. With kinds, only those."""
    waiting = [node] if node else []
    while waiting:
        node = waiting.pop()
        if not kinds or node.type in kinds:
            yield node
        waiting += node.named_children[::-1]


def around(node: Node, *kinds: str) -> Iterator[Node]:
    """What it stands in, from the inside out. With kinds, only those."""
    while parent := node.parent:
        node = parent
        if not kinds or node.type in kinds:
            yield node


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def _end_of(node: Node) -> int:
    """A statement with no semicolon may take in the comment after it."""
    last = next((part for part in node.children[::-1] if not part.is_extra and part.text), None)
    return _end_of(last) if last else node.end_byte


def _without_statement_macros(root: Node, text: bytes) -> bytes:
    """With spaces for the uses of macros such as `rep(i, n)`, which C++'s grammar has no place for."""
    for macro in within(root, "preproc_def", "preproc_function_def"):
        if _STATEMENT.fullmatch(text_of(field(macro, "value")).partition("//")[0].strip()):
            name, start = re.escape(text_of(field(macro, "name")).encode()), macro.end_byte
            use = rb"\b%s\b%s" % (name, _ARGUMENTS if field(macro, "parameters") else b"")
            text = text[:start] + re.sub(use, lambda found: re.sub(rb"\S", b" ", found[0]), text[start:])
    return text


class Syntax:
    def __init__(self, language: str, text: str) -> None:
        self.language, self._bytes, parser = language, text.encode(), Parser(_grammar(language))
        self.root = parser.parse(self._bytes).root_node
        if (plainer := _without_statement_macros(self.root, self._bytes)) != self._bytes:
            self.root = parser.parse(plainer).root_node
        # Each with its order, the end of what goes, and the new text.
        self._changes: list[tuple[tuple[int, ...], int, str]] = []

    def all(self, *kinds: str) -> list[Node]:
        return [*within(self.root, *kinds)]

    def wrap(self, node: Node, before: str, after: str = "") -> None:
        """Of two wraps of the same text, the earlier is the outer."""
        start, end, count = node.start_byte, _end_of(node), len(self._changes)
        self._changes += [((start, 1, -end, count), start, before), ((end, 0, -start, -count), end, after)]

    def replace(self, node: Node, text: str) -> None:
        """Nothing inside it may be changed too."""
        lines = "\n" * (text_of(node).count("\n") - text.count("\n"))
        self._changes.append(((node.start_byte, 2), node.end_byte, text + lines))

    def changed(self) -> str:
        pieces, at = [], 0
        for (start, *_), end, text in sorted(self._changes):
            pieces += [self._bytes[at:start].decode(), text]
            at = max(at, end)
        return "".join(pieces) + self._bytes[at:].decode()
