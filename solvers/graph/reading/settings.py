"""Lines that say something other than edges, such as `start = a`."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from solvers.graph.puzzle import MAX_EDGES, MAX_NAME, SHEET
from solvers.graph.reading.draft import Draft, are_numbers, check_size
from solvers.graph.reading.lines import LINK, NAME, SAMPLE, Line, unquoted, unreadable
from solvers.messages import InputError, message

ENDS = {
    **dict.fromkeys(("start", "source", "src", "시작", "시작점", "출발", "출발점"), "start"),
    **dict.fromkeys(("exit", "end", "goal", "target", "destination", "도착", "도착점", "출구"), "exit"),
}
TRUTH = {"yes": True, "true": True, "no": False, "false": False}
END_KEY = rf"(?P<key>{'|'.join(ENDS)})(?:[ _]?(?:vertex|node|정점|노드))?"
_SETTING = re.compile(
    rf"\s*+(?:{END_KEY}|(?P<other>directed|vertices|positions)|order +(?P<of>{NAME}))\s*+=(?!>)(?P<value>.*)",
    re.I,
)
_LOOSE_END = re.compile(rf"\s*+{END_KEY}(?P<sign>\s*+:\s*+|\s++)(?P<value>{NAME})\s*+", re.I)
_DIRECTION = re.compile(r"\s*+(?:(un|무)?(?:directed|방향)) ?(?:graph|그래프)?:?\s*+", re.I)
_COUNTS = re.compile(
    r"(?:\s*+(?:[nmve] ?=|(?:vertices|nodes|edges|정점|간선) ?:) ?[0-9]{1,9}+,?){1,3}\s*+", re.I
)
_LEGEND = re.compile(r"\s*+(?:N M(?: V)?|V E)\s*+")
_LABEL = re.compile(r"\s*+(?:(vertices|nodes|정점)|edges|간선) ?(?::|$)", re.I)
_NAMES = re.compile(rf"(?:[\s,;]*+{NAME}){{0,{2 * MAX_EDGES}}}+[\s,;]*+")
_POSITION = re.compile(rf"\s*+({NAME}) ++([0-9]{{1,4}}), *+([0-9]{{1,4}})\s*+(?:;|$)")


def take_settings(lines: list[Line], draft: Draft) -> list[Line]:
    """Puts the settings into the draft, and gives back the other lines."""
    rest = []
    for line in [
        *_without_labels(lines[:3]),
        *(line for line in lines[3:] if not _LABEL.fullmatch(line.text)),
    ]:
        if found := _SETTING.fullmatch(line.text):
            _take(found, line, draft)
        elif found := _DIRECTION.fullmatch(line.text):
            draft.directed = not found[1]
        else:
            rest.append(line)
    for line in dict.fromkeys(rest[:3] + rest[-2:]):
        if found := _LOOSE_END.fullmatch(line.text):
            if _is_no_edge(found, [other.text for other in rest if not _LOOSE_END.fullmatch(other.text)]):
                end = ENDS[found["key"].lower()]
                draft.set_end(line.number, end, unquoted(found["value"]))
                draft.guesses.note("note.graph.end", line=line.number, end=message(f"graph_end.{end}"))
                rest.remove(line)
            elif line != rest[0] or found["value"].lower() not in ENDS:  # `source target` is a header
                draft.guesses.note(
                    "note.graph.end_as_edge", line=line.number, key=found["key"], name=found["value"]
                )
    return rest


def _without_labels(lines: list[Line]) -> Iterator[Line]:
    """`N = 4, M = 3` is a size line, and `Vertices:` and `Edges:` are no heads of lists."""
    for (number, text), below in zip_longest(lines, lines[1:]):
        if _COUNTS.fullmatch(text):
            text = " ".join(re.findall("[0-9]+", text))
        elif label := _LABEL.match(text):
            text = "vertices =" * bool(label[1] and text[label.end() :].strip()) + text[label.end() :]
        elif _LEGEND.fullmatch(text) and below and are_numbers(below.text[:300].split()):
            continue
        if text.strip():
            yield Line(number, text)


def _is_no_edge(found: re.Match[str], others: list[str]) -> bool:
    """`start a` and `start: a` are edges where the other lines look the same."""
    sample = "\n".join(text[:300] for text in others[:SAMPLE])
    if not sample or re.search(rf"\b{found['key']}\b", sample):
        return False
    if are_numbers(re.findall(r"\w+", sample)):
        return are_numbers([found["value"]])
    if ":" in found["sign"]:
        return ":" not in sample
    return bool(re.search(f"{LINK}|[:,-]", sample))


def _take(found: re.Match[str], line: Line, draft: Draft) -> None:
    key, value = (found["key"] or found["other"] or "order").lower(), found["value"].strip()
    if key == "positions":
        return _take_positions(value, line, draft)
    names = list(map(unquoted, re.findall(NAME, value))) if _NAMES.fullmatch(value) else None
    if key in ENDS and value:
        draft.set_end(line.number, ENDS[key], names[0] if names and len(names) == 1 else value)
    elif key == "directed" and value.lower() in TRUTH:
        draft.directed = TRUTH[value.lower()]
    elif key == "vertices" and names is not None:
        draft.add_heads(line.number, dict.fromkeys(names))
    elif key == "order" and names is not None and sum(map(len, draft.listed.values())) <= 2 * MAX_EDGES:
        draft.listed[unquoted(found["of"])] = tuple(names)
    else:
        raise unreadable(line, "setting")
    return None


def _take_positions(value: str, line: Line, draft: Draft) -> None:
    check_size(len(value) // (2 * MAX_NAME + 20), 0)  # no position is longer than that
    at = 0
    while at < len(value):
        found = _POSITION.match(value, at)
        if not found or int(found[2]) > SHEET[0] or int(found[3]) > SHEET[1]:
            raise InputError("error.graph.position", line=line.number, width=SHEET[0], height=SHEET[1])
        draft.positions[unquoted(found[1])] = int(found[2]), int(found[3])
        at = found.end()
