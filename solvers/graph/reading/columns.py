"""Which of a table's columns are the two ends of an edge, and which is its weight."""

import re
from dataclasses import dataclass
from itertools import combinations

from solvers.graph.reading.draft import Row
from solvers.graph.reading.weights import AMOUNT
from solvers.messages import InputError, Message, message
from solvers.problem import Choice
from solvers.text.guesses import Guesses, asking
from solvers.text.spans import shown

MAX_COLUMNS = 40
_SAMPLE = 300  # rows to judge a column by
_MOST_OFFERED = 8
_SOURCE = "from|source|src|start|origin|parent|출발[지점역]?|시작점?"
_TARGET = "to|target|dst|dest|destination|end|child|도착[지점역]?|끝점?"
_WEIGHT = "weight|cost|distance|length|time|w|가중치|비용|거리|시간"
_VERTEX = re.compile("(?:node|vertex|city|정점|노드|도시)? ?(?:id|name)?$")
_FRACTION = re.compile(r"-?[0-9]*+\.0*+[1-9][0-9]*+")
_ENDS = [
    re.compile(
        rf"{letter}|(?:{words})(?P<after> .*|)|(?P<before>.* )(?:{words})|(?P<stem>\D{{2,}}?)(?:{mark})"
    )
    for letter, words, mark in (("u", _SOURCE, " ?1| a"), ("v", _TARGET, " ?2| b"))
]
_MEASURE = re.compile(
    rf"\b(?:(?:{_WEIGHT})s?|wt|dist|len|duration|price|fare|value|label|km|m|miles?|met(?:er|re)s|min|minutes|hours)\b"
    "|가중치|비용|거리|시간|요금"
)


@dataclass(frozen=True)
class Columns(Choice):
    """Its values are the likely ones, such as `1,2,4`. Any others may be given."""

    names: tuple[str, ...] = ()

    def label(self, value: str) -> Message:
        names = [self.names[int(number) - 1] for number in value.split(",")]
        roles = dict(zip(("source", "target", "weight"), names, strict=False))
        return message(f"columns.{'weighted' if 'weight' in roles else 'plain'}", **roles)


def ends_in(header: list[str]) -> list[int]:
    """Where a header names the source and the target, as in `from_id,to_id` or `stop1,stop2`. Else empty."""
    if any(map(AMOUNT.fullmatch, header[:MAX_COLUMNS])):
        return []
    sources, targets = dict[str, int](), dict[str, int]()
    for at, words in enumerate(map(_words, header[:MAX_COLUMNS])):
        for pattern, places in zip(_ENDS, (sources, targets), strict=True):
            if found := pattern.fullmatch(_VERTEX.sub("", words).strip()):
                places.setdefault(_VERTEX.sub("", "".join(found.groups("")).strip()), at)
    shared = sources.keys() & targets.keys()
    return [sources[min(shared)], targets[min(shared)]] if "" in shared or len(shared) == 1 else []


def is_measure(name: str) -> bool:
    return bool(_MEASURE.search(_words(name)))


def _words(name: str) -> str:
    """`FromNodeId` and `from_node (id)` as plain words."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name[:80]))).lower()


def edge_rows(header: list[str], rows: list[Row], guesses: Guesses) -> list[Row]:
    """Each row as its source, target and any weight. With no header, the names are empty."""
    width = min(len(header), MAX_COLUMNS)
    table = [
        [cell for row in rows[:_SAMPLE] for cell in row.cells[at : at + 1] if cell] for at in range(width)
    ]
    ways, is_sure = _ways(header, table)
    names = (shown(header[at] or ", ".join([*table[at][:2], "…"])) for at in range(width))
    values = tuple(",".join(str(at + 1) for at in way) for way in ways[:_MOST_OFFERED])
    given = guesses.options.get("columns")
    way = _given(given, header[:width]) if given else ways[0]
    taken = ",".join(str(at + 1) for at in way) if given or is_sure else None
    choice = Columns("columns", values, taken, names=tuple(names))
    if not taken:
        numbered = [f"{number}: {name}" for number, name in enumerate(choice.names, 1)]
        raise asking(choice, message("error.graph.columns", names=numbered))
    unused = [name for at, name in enumerate(choice.names) if at not in way and table[at]]
    if unused or given or (header[way[-1]] and way[2:] and not re.fullmatch(_WEIGHT, _words(header[way[2]]))):
        guesses.note("note.graph.read_as", columns=choice.label(taken))
        guesses.choices.append(choice)
    if unused:
        guesses.note("note.graph.columns", names=unused)
    picked = (Row(line, [cells[at] for at in way if at < len(cells)]) for line, cells in rows)
    return [Row(line, cells if any(cells[2:]) else cells[:2]) for line, cells in picked]


def _ways(header: list[str], table: list[list[str]]) -> tuple[list[list[int]], bool]:
    """The readings, likeliest first, and whether the text leaves no doubt about that one."""
    sets, words = list(map(set, table)), list(map(_words, header))
    numeric = [
        at for at, cells in enumerate(table) if 2 * sum(map(bool, map(AMOUNT.fullmatch, cells))) > len(cells)
    ]
    named = ends_in(header)
    pairs = [named] if named else [list(pair) for pair in combinations(range(len(table)), 2)]
    # The two ends draw on the same names, which a tag such as the e of `e 1 2` is not among.
    pairs.sort(key=lambda pair: (any(len(sets[at]) < 2 for at in pair), not sets[pair[0]] & sets[pair[1]]))
    is_tagged = len(table[0]) > 1 == len(sets[0]) and numeric == [1, 2] and bool(sets[1] & sets[2])
    has_fractions = [any(map(_FRACTION.fullmatch, cells)) for cells in sets[:2]]
    is_plain = len(table) == 2 or (
        len(table) == 3
        and 2 in numeric
        and not is_tagged
        and has_fractions != [False, True]  # as in a list of points
        and (not header[2] or is_measure(header[2]))
    )
    pairs = [[0, 1]] if is_plain and not named else pairs[:3]
    is_numbering = [any(header) and word in ("", "id", "index", "no", "key") for word in words]
    amounts = [at for at in numeric if not is_numbering[at]]
    usual = [
        at
        for at in range(len(table))
        if re.fullmatch(_WEIGHT, words[at]) and (at in numeric or words[at] != "time") and table[at]
    ]
    measures = usual[:1] or [at for at in amounts if is_measure(header[at]) or (is_plain and at == 2)]
    ways = [
        [*pair, *weight]
        for pair in pairs
        for weight in [*([at] for at in dict.fromkeys(measures + amounts) if at not in pair), []]
    ]
    open_weights = [at for at in measures or amounts if at not in pairs[0]]
    return ways, bool(named or is_plain) and len(open_weights) <= bool(measures)


def _given(value: str, header: list[str]) -> list[int]:
    """Columns by their numbers, from 1, or by their names."""
    known = {name: at for at, name in enumerate(header) if name} | {
        str(at + 1): at for at in range(len(header))
    }
    way = [known.get(name.strip(), -1) for name in value.split(",")]
    if -1 in way or len(set(way)) != len(way) or len(way) not in (2, 3):
        raise InputError("error.option.columns", value=shown(value), count=len(header))
    return way
