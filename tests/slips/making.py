"""Puts one slip into one line of a right program, by rules that know nothing of the checker."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import cycle
from random import Random

from tests.slips.styles import STYLES, Style

_TEST = r"\b(if|elif|while|for)\b|return .*(&&|\band\b)"
_STEP = r"(?<![\w.])(?:\w+\.)?(?:[xyrc]|row|col)"
_WAYS = r"-1\b.*\b[01]\b.*\b[01]\b|\b[01]\b.*-1\b.*\b[01]\b|\b[01]\b.*\b[01]\b.*-1\b"
_PUSH = r"\b(append|appendleft|push|push_back|add|offer)\(|tail\+\+"
_MARK = r"^\s*(\w+(\[[^=]+\])+ = .*|(visited|seen)\.add\(.*)"
_FIRST = r"^\s*(?!for)(\w+ )?[\w\[\]]+ = [012];?$"
_COUNT = r"^\s*\w+( [-+]= 1|\+\+;|--;)$"
_PRINT = r"\b(print|println|printf|log)\(|^ {0,8}return (?!.*(&&|\band\b))."
_SIZES = {"n": "m", "m": "n", "h": "w", "w": "h", "rows": "cols", "cols": "rows"}
_FIRSTS = {"0": "1", "1": "0", "2": "1"}
_AXES = {"x": "y", "y": "x", "r": "c", "c": "r"}
_OPERAND = r"[\w.]+(?:\[[\w.]+\]|\([\w., ]*\)|\.\w+)*"
_CLAUSE = rf"(?:not |!)?{_OPERAND}(?: (?:[<>]=?|[=!]==?|not in) (?:-?{_OPERAND}|'.'|\".\"))*"


def _swapped(table, before=""):
    return lambda found: before + table[found[1]]


def _dropped(found):
    return found[1] + ("{}" if found[0].endswith(";") else "pass")


# The kind of slip, the lines that it can happen on, what is replaced, and by what.
RULES = [
    ("bound", _TEST, r" (<=|>=|<|>) ", lambda found: f" {found[1][0]}{'=' * (len(found[1]) == 1)} "),
    ("bound", _TEST, rf"(?<=[<=(] )({'|'.join(_SIZES)})\b", _swapped(_SIZES)),
    ("bound", _TEST, r"range\((n|m|rows|cols)\)", r"range(\1 - 1)"),
    ("bound", _TEST, r"range\((n|m|rows|cols)\)", r"range(1, \1)"),
    ("bound", r"\bfor \(", r"= 0;", "= 1;"),
    ("direction", _TEST, r"(range\(|< )4\b", r"\g<1>3"),
    ("direction", _WAYS, r"-1\b", "1"),
    ("direction", _WAYS, r"(?<=[(\[{ ])0\b", "1"),
    ("direction", _WAYS, r", [(\[{]-?[01], -?[01][)\]}]", ""),
    ("direction", "", rf"({_STEP}) - 1\b", r"\1 + 1"),
    ("direction", "", rf"({_STEP}) \+ 1\b", r"\1 - 1"),
    ("direction", "", r"\+ d([xyrc])\b", _swapped(_AXES, "+ d")),
    ("direction", "", r"x \* 2", "x + 2"),
    ("swap", "", r"\[([a-z]{1,2})\]\[([a-z]{1,2})\]", r"[\2][\1]"),
    ("swap", "", r"\b(n?[xyrcijmn]), (n?[xyrcijmn])\b", r"\2, \1"),
    ("name", "", r"(?<!int )(?<!const )(?<!for )\bn([xyrcv])\b(?! =[^=]|, n. (=|in) )", r"\1"),
    ("name", "", r"\b([xyrc])(?= \+ d)", _swapped(_AXES)),
    ("test", _TEST, rf" (and|or|&&|\|\|) {_CLAUSE}(?=[:);]| and| or| &&| \|\||$)", ""),
    ("test", _TEST, r" (and|or)(?= )", _swapped({"and": "or", "or": "and"}, " ")),
    ("test", _TEST, r" (&&|\|\|)(?= )", _swapped({"&&": "||", "||": "&&"}, " ")),
    ("test", _TEST, r" (==|!=)", _swapped({"==": "!=", "!=": "=="}, " ")),
    ("test", _TEST, r"(?<=== )([01])\b", _swapped({"0": "1", "1": "0"})),
    ("test", _TEST, r"(?<== )[\"']([01])[\"']", r"\1"),
    ("mark", _MARK, r"^(\s*).*", _dropped),
    ("mark", _MARK, r"\] = (?=.*[^;]$)", "] == "),
    ("mark", _MARK, r"= (true|True)", _swapped({"true": "= false", "True": "= False"})),
    (
        "start",
        _FIRST,
        r"= (\d)",
        _swapped(_FIRSTS, "= "),
    ),
    ("start", r"0, 0, 1", r"0, 0, 1", "0, 0, 0"),
    ("start", _PUSH + r"|deque\(", r"\b0, 0\b", "0, 1"),
    ("start", "", r"\[(\[\w+\] \* \w+) for _ in range\((\w+)\)\]", r"[\1] * \2"),
    ("distance", "", r"(\]|count|steps|length|day|time) \+ 1\b", r"\1"),
    ("distance", "", r"(\]|count|steps|length|day|time) \+ 1\b", r"\1 + 2"),
    ("distance", _COUNT, r"^(\s*).*", _dropped),
    ("distance", r"\w \+= ", r"\+=", "="),
    ("pop", "", r"\.(popleft\(\)|pop\(0\)|shift\(\))", ".pop()"),
    ("pop", "", r"\.poll\(\)", ".pollLast()"),
    ("pop", "", r"\.front\(\)", ".back()"),
    ("pop", "", r"\.append(left)?\((?=\(?n)", lambda found: ".append(" if found[1] else ".appendleft("),
    ("push", rf"^\s*[\w\[\]]+\.?({_PUSH}).*[);]$", r"^(\s*).*", _dropped),
    ("flow", "", r"\bcontinue\b", "break"),
    ("flow", _COUNT + r"|^\s*(return|print|\w+\.append)", r"^    (?= {4,}\S.*[^;]$)", ""),
    ("flow", _COUNT + r"|^\s*(return|print)", r"^(?=.*[^;]$)", "    "),
    ("output", _PRINT, r"(?<=[\w\]])(?=\);?$)", " + 1"),
    ("output", _PRINT, r"(?<=[\w\]])(?=;?$)", " - 1"),
    ("output", _PRINT, r" - 1\b", ""),
    ("output", _PRINT, r"-1\b", "0"),
]


@dataclass(frozen=True)
class Slip:
    style: Style
    kind: str
    line: int  # counted from 1, in the program as the checker sees it
    new: str

    @property
    def old(self):
        return self.style.lines[self.line - 1]

    @property
    def lines(self):
        return [self.new if number == self.line else each for number, each in enumerate(self.style.lines, 1)]

    def __str__(self):
        old, new = self.old.strip(), self.new.strip()
        change = f"{old}  →  {'another indent' if new == old else new}"
        return f"{self.style} ({self.style.exercise}), line {self.line}: {change}"


def _replaced(found, new):
    text = new(found) if callable(new) else found.expand(new)
    return found.string[: found.start()] + text + found.string[found.end() :]


def slips_of(style):
    for number, line in enumerate(style.lines, 1):
        made = {
            line[: found.start()]
            + (new(found) if callable(new) else found.expand(new))
            + line[found.end() :]: kind
            for kind, where, old, new in RULES
            if re.search(where, line)
            for found in re.finditer(old, line)
        }
        yield from (Slip(style, kind, number, new) for new, kind in made.items() if new != line)


def drawn(language, seed):
    """Each kind takes its turn, so that those with many places to happen don't crowd out the rest."""
    chance, kinds = Random(f"{language} {seed}"), defaultdict(list)
    for slip in (slip for style in STYLES if style.language == language for slip in slips_of(style)):
        kinds[slip.kind].append(slip)
    piles = [chance.sample(pile, len(pile)) for pile in chance.sample([*kinds.values()], len(kinds))]
    for pile in cycle(piles):
        if not any(piles):
            return
        if pile:
            yield pile.pop()
