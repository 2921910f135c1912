"""Lines with signs in them: edges such as `a -> b`, and adjacency lists such as `a: b c`."""

import re
from collections.abc import Iterator
from itertools import islice

from solvers.graph.puzzle import MAX_EDGES
from solvers.graph.reading.draft import Draft, Row, are_numbers, check_size
from solvers.graph.reading.lines import LINK, NAME, QUOTED, SAMPLE, Line, unquoted, unreadable, without_prose
from solvers.graph.reading.tables import apply_size
from solvers.text.guesses import question

_NUMBER = r"[+-]?[0-9.]++"
_LINK = rf"\s*+(?:{LINK})\s*+|\s++-\s++"
_LINKED = re.compile(rf"\s*+{NAME}(?:{_LINK})")
_HYPHENED = re.compile(
    rf"(?:\s*+\w++(?:-\w++)++(?:(?<=[0-9])\.[0-9]++|(?:[ :,]++|\s*+\(){_NUMBER}(?![\w-])\)?)?[\s,;]*+)++"
)
_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")
_THREE = re.compile(rf"(\s*+({NAME}) ++- ++({NAME})) ++- ++({_NUMBER})\s*+")
_WEIGHT = rf"\s*+[(\[](?:\w++ ?= ?)?\"?(?P<marked>{_NUMBER})\"?[)\]]"
_STEP = re.compile(
    rf"(?P<link>{_LINK})(?P<name>{NAME})(?:{_WEIGHT}|(?P<sign>\s*+[:=,]\s*+|\s++)(?P<bare>{_NUMBER})(?=\s*+(?:[,;]|$)))?"
)
_FIRST = re.compile(rf"[\s,;]*+({NAME})")
_LONE = re.compile(rf"\s*+(\w++|{QUOTED})[\s;]*+")
_HEAD = re.compile(
    rf"\s*+(?:\w++\[(?P<key>{NAME})\]\s*+[:=]|(?:(?i:vertex|node|정점|노드) (?=[0-9]++ ?:[^A-Za-z가-힣]*+$))?"
    rf"(?P<name>{NAME}(?: {NAME}){{0,3}}?)\s*+(?::(?!//)|-++>|→))"
)
_TITLE = re.compile(r"\s*+(?:graph|edges|adj(?:acency)?(?: lists?)?|그래프|간선|인접 ?리스트)\s*+:\s*+", re.I)
_GAP = re.compile(rf"(?:[\s,;|\[\]{{}}]|{LINK}|(?:-|/|∅|None|null|NULL|NIL|없음)[\s\]]*+$)*+")
_ITEM = re.compile(
    rf"\(\s*+(?P<first>{NAME})\s*+,\s*+(?P<second>{_NUMBER})\s*+\)"
    rf"|(?P<name>{NAME})(?:{_WEIGHT}|\s*+[:=]\s*+(?P<bare>{_NUMBER}))?"
)
_BARE_WEIGHT = re.compile(rf"(?<![^\s,;])([^\W\d]\w*+(?: [^\W\d]\w*+){{0,3}}+) ++({_NUMBER})(?![^\s,;])")
_SIZE = re.compile(r"\s*+[0-9]{1,9}(?:[\s,]++[0-9]{1,9}){0,2}\s*+")


def read_signed(lines: list[Line], draft: Draft) -> bool:
    """Reads the lines if most of them have such signs, and says whether they do."""
    sample = [line.text[:300] for line in lines[:SAMPLE] if not _SIZE.fullmatch(line.text)]
    hyphened = sum(
        bool(_HYPHENED.fullmatch(text.rpartition(",")[0] if len(text) == 300 else text)) for text in sample
    )
    linked = sum(bool(_LINKED.match(text)) for text in sample)
    headed = sum(bool(_HEAD.match(text) and not _TITLE.fullmatch(text)) for text in sample)
    if not (linked or (max(hyphened, headed) and 2 * max(hyphened, headed) >= len(sample))):
        return False
    if hyphened > linked and hyphened >= headed:
        lines = [
            Line(n, _HYPHEN.sub(" - ", text) if _HYPHENED.fullmatch(text) else text) for n, text in lines
        ]
    lists = headed > max(linked, hyphened) and not (linked and 2 * linked >= headed)
    sign = re.compile(r"^(?!.*\{\})(?:.*[:→]|.*->|.*\] ?=)" if lists else rf"{LINK}|\w ?- ?\w")
    lines = without_prose(
        lines,
        lambda line: bool(sign.search(line.text[:300])) and not _TITLE.fullmatch(line.text),
        draft.guesses,
    )
    size: list[Row] = []
    while _SIZE.fullmatch(lines[0].text) and len(lines) > 1 and len(size) < 2:
        line = lines.pop(0)
        size.append(Row(line.number, re.findall("[0-9]+", line.text)))
    if lists or _are_lists(lines, draft):
        _read_lists(lines, draft)
    else:
        _read_links(_with_dashed_weights(lines, draft), draft)
    if size:
        apply_size(size, draft, len(draft.links) if draft.form == "edges" else None)
    return True


def _are_lists(lines: list[Line], draft: Draft) -> bool:
    """`1 -> 2 3` is a list or an edge with a weight, and `1 -> 2 -> 3` is a list or a path."""
    found = [head for line in lines if (head := _HEAD.match(line.text)) and head["name"]]
    found = [head for head in found if not _LINKED.match(head["name"])]  # `a - b: 3` is an edge
    heads = {head["name"] for head in found}
    steps = [_STEP.fullmatch(head.string.rstrip(" ;"), head.end("name")) for head in found]
    if len(heads) < len(lines) or all(
        step and not (step["bare"] and step["sign"].strip() in ",") for step in steps
    ):
        return False
    tails = [re.findall(NAME, head.string[head.end() :][:2000]) for head in found]
    chained = any(re.search(LINK, head.string[head.end() :]) for head in found)
    if chained:
        guess = all(name in heads or name in ("NULL", "None", "/") for tail in tails for name in tail)
    elif not all(steps):
        guess = True
    elif not are_numbers(heads):
        return False
    else:
        guess = len(set(map(len, tails))) > 1 or all(tail[-1] in heads for tail in tails)
    form = draft.pick("form", ("edges", "lists"), "lists" if guess else "edges")
    draft.guesses.note(f"note.graph.as_{form}")
    if form == "lists" and draft.directed is None:
        draft.directed = True
    return form == "lists"


def _with_dashed_weights(lines: list[Line], draft: Draft) -> list[Line]:
    """`a-b-3` is an edge with a weight, and `1-2-3` is that or a path."""
    found = [three for line in lines if (three := _THREE.fullmatch(line.text))]
    if len(found) < len(lines):
        return lines
    if are_numbers(name for three in found for name in three.group(2, 3)):
        if "form" not in draft.guesses.options:
            raise question("form", ("edges", "paths"), "error.graph.dashes", line=lines[0].number)
        if draft.pick("form", ("edges", "paths"), "") == "paths":
            return lines
    return [Line(line.number, three.expand(r"\1 (\4)")) for line, three in zip(lines, found, strict=True)]


def _read_links(lines: list[Line], draft: Draft) -> None:
    links: list[tuple[int, str, str, str, str]] = []
    lone = {line.number: unquoted(found[1]) for line in lines if (found := _LONE.fullmatch(line.text))}
    for line in lines:
        if line.number not in lone:
            links += islice(_links_in(line), MAX_EDGES + 1)
            check_size(0, len(links))
    arrows = [link for _, _, link, _, _ in links if link.replace("-", "") not in ("", "<>", "↔")]
    plain = all(link == "-" for _, _, link, _, _ in links)
    if draft.directed is None and not plain:
        draft.directed = bool(arrows)
    one_way = set(arrows)
    mixed = 0 < len(arrows) < len(links) and draft.directed and draft.guesses.options.get("directed") != "no"
    if mixed:
        draft.guesses.note("note.graph.mixed", line=next(link[0] for link in links if link[2] not in one_way))
    for number, source, link, target, weight in links:
        if link in one_way and link[0] in "<←":
            source, target = target, source
        draft.add_edge(number, source, target, weight)
        if mixed and link not in one_way and source != target:
            draft.add_edge(number, target, source, weight)
    for number, name in lone.items():
        draft.add_lone(number, name)


def _links_in(line: Line) -> Iterator[tuple[int, str, str, str, str]]:
    text, at = line.text.rstrip(" \t,;"), 0
    while at < len(text):
        first = _FIRST.match(text, at)
        if not first or not _STEP.match(text, first.end()):
            raise unreadable(line, "link")
        source, at = first[1], first.end()
        while step := _STEP.match(text, at):
            weight = step["marked"] or step["bare"] or "1"
            yield line.number, unquoted(source), step["link"].strip(), unquoted(step["name"]), weight
            source, at = step["name"], step.end()


def _read_lists(lines: list[Line], draft: Draft) -> None:
    draft.form = "lists"
    tails = []
    for line in lines:
        head = _HEAD.match(line.text)
        if not head or re.fullmatch("[0-9]+ [0-9 ]+", head["name"] or ""):
            raise unreadable(line, "list")
        draft.add_heads(line.number, [unquoted(head["key"] or head["name"])])
        tails.append(line.text[head.end() :])
    heads = set(draft.heads)
    is_lettered = not any(name.split()[-1].isdecimal() for name in heads)
    spaced = any(" " in name for name in heads)
    for line, source, tail in zip(lines, draft.heads[-len(lines) :], tails, strict=True):
        if is_lettered:  # so the 3 of `b 3` is a weight
            tail = _BARE_WEIGHT.sub(r'"\1"(\2)', tail)
        if (spaced or "," in tail) and re.fullmatch(r"[\w ,.]{1,60000}", tail):
            tail = ",".join(_spaced_item(piece.strip(), heads, line) for piece in tail.split(","))
        at = 0
        while (gap := _GAP.match(tail, at)) and gap.end() < len(tail):
            if not (item := _ITEM.match(tail, gap.end())):
                raise unreadable(line, "list")
            weight = item["second"] or item["marked"] or item["bare"] or "1"
            draft.add_edge(line.number, source, unquoted(item["first"] or item["name"]), weight)
            at = item.end()
    draft.note_headless()


def _spaced_item(piece: str, heads: set[str], line: Line) -> str:
    """Between commas, `New York` is one name. `2 3` may be two names, or one with a weight."""
    words = piece.split()
    if len(words) < 2:
        return piece
    if piece not in heads and (words[0] in heads or are_numbers(words)):
        raise unreadable(line, "list")
    return f'"{piece}"'
