"""The one scanner of source code and JSON. It finds strings and pairs brackets, for boards and for graphs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solvers.messages import InputError, Message
from solvers.text.spans import Span

STRING = r""""(?:[^"\\\n]++|\\.)*+"|(?:(?<!\w)|(?<=\b[rbfu]))'(?:[^'\\\n]++|\\.)*+'"""


class Token(NamedTuple):
    """Brackets are one token, given when they close: a `list` if they hold no others, or else a `nest`."""

    kind: str  # one of those, `string`, a lone `quote`, an `unpaired` bracket, or a group of `own`
    start: int
    end: int
    depth: int  # how many brackets are open around it


class Scanner:
    def __init__(self, own: str, most_nesting: int, most_tokens: int, too_long: Message) -> None:
        """`own` has the tokens that are tried first. A `block` among them opens only within brackets."""
        common = rf"(?P<string>{STRING}) | (?P<open>[\[{{(]) | (?P<close>[\]}})])"
        common += r"""| (?P<quote>["`]|(?<!\w)')"""
        self.pattern = re.compile(f"{own} | {common}", re.VERBOSE)
        self.most_nesting, self.most_tokens, self.too_long = most_nesting, most_tokens, too_long

    def tokens(self, code: Span) -> Iterator[Token]:
        opened: list[int] = []
        innermost = False
        for count, found in enumerate(self.pattern.finditer(code.text)):
            if count == self.most_tokens:
                raise InputError(self.too_long.key, **self.too_long.values)
            kind, (start, end) = found.lastgroup, found.span()
            if kind == "open" or (kind == "block" and opened):
                opened.append(end - 1)
                innermost = True
                if len(opened) > self.most_nesting:
                    raise InputError(
                        "error.limit.nesting", limit=self.most_nesting, place=code.part(start).place
                    )
            elif kind == "close" and opened:
                yield Token("list" if innermost else "nest", opened.pop(), end, len(opened))
                innermost = False
            elif kind:
                yield Token("unpaired" if kind == "close" else kind, start, end, len(opened))
        while opened:
            yield Token("unpaired", opened.pop(), len(code.text), len(opened))


def unpaired(code: Span, at: int) -> InputError:
    return InputError("error.unpaired", sign=code.text[at], place=code.part(at).place)
