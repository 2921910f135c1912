"""The lines that hold a graph, and the names and cells in them."""

import csv
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from solvers.graph.puzzle import MAX_EDGES, MAX_VERTICES
from solvers.graph.reading.draft import Row
from solvers.messages import InputError
from solvers.text.boards import empty_input
from solvers.text.guesses import Guesses
from solvers.text.prose import has_word
from solvers.text.sections import input_sections
from solvers.text.spans import Span, shown

MAX_LINES = MAX_EDGES + 2 * MAX_VERTICES
QUOTED = r""""(?:[^"\n]++|"")*+"|'[^'\n]*+'"""
LINK = r"<-++>|-++>|=>|<-++|--++|[→⟶➔➜⇒←↔]"
NAME = rf"""(?:{QUOTED}|(?:[^\s,;:|=()\[\]{{}}"<>→⟶➔➜⇒←↔-]|-(?![->]))++)"""
SAMPLE = 40  # lines to judge a text's form by

_COMMENT = re.compile(
    rf"""^((?:[^"'\#/\n]++|(?<=\w)['\#]|(?<=\w:)//(?=\w)|{QUOTED}|/(?!/)|["'])*+)(?:\#|//).*+|^%.*+""",
    re.MULTILINE,
)
_BLANK = re.compile(r"[\s,;|:=}-]*+")  # also the rule of a table
_MARGIN = re.compile(r"\A(?:> |[-*•] (?=\w++ ?(?:[-:→])))")  # of a quotation or a bulleted list
_DATA = re.compile(r"->|--|→|[\[{]|(?:^[^\w\n]*+\w++[^\w\n]++\w.*+(?<![.:?!])\s*+){2}", re.MULTILINE)
_ONLY_LISTS = re.compile(r"(?=.*\w *$)(?:\w++:[\w ,]*+(?:\n++|\Z)){2,}+", re.MULTILINE)
_SPACED = re.compile(r"\w++ ++\w++ ++[0-9.]++(?:,[0-9.]++)*+|[0-9 ]++")  # any comma is in the weight
_SHORT_EDGE = re.compile(r" *+(?:[0-9]++|\w)(?:[ ,]++(?:[0-9]++|\w)){1,2} *+")


class Line(NamedTuple):
    number: int
    text: str


def graph_section(text: str, guesses: Guesses) -> Span:
    """The one graph among headings and code fences."""
    whole = [Span(text, 0, text)]  # a list's head may be `input` or `test`, which is no heading then
    sections = whole if _ONLY_LISTS.fullmatch(text) else input_sections(text, guesses)
    if not sections:
        raise empty_input("graph")
    sections = [part for part in sections if _COMMENT.sub(r"\1", part.text[:5000]).strip()] or sections[:1]
    graphs = [
        part for part in sections if _DATA.search(_COMMENT.sub(r"\1", part.text[:5000]).strip())
    ] or sections
    skip([line for part in sections if part not in graphs for line in lines_of(part)], guesses)
    return guesses.one_of(graphs)


def lines_of(section: Span) -> list[Line]:
    """Less its comments and blank lines."""
    has_comments = any(sign in section.text for sign in ("#", "//", "%"))
    numbered = enumerate(
        (_COMMENT.sub(r"\1", section.text) if has_comments else section.text).split("\n"), section.line
    )
    lines = [Line(number, _MARGIN.sub("", text)) for number, text in numbered if not _BLANK.fullmatch(text)]
    if len(lines) > MAX_LINES:
        raise InputError("error.limit.graph_text", vertices=MAX_VERTICES, edges=MAX_EDGES)
    return lines


def without_prose(lines: list[Line], fits: Callable[[Line], bool], guesses: Guesses) -> list[Line]:
    """The lines less titles above and sentences below. Other lines that don't fit stay, and are refused."""
    first, last = 0, len(lines)
    while first < min(last - 1, SAMPLE) and has_word(lines[first].text) and not fits(lines[first]):
        first += 1
    while last > max(first + 1, len(lines) - SAMPLE):
        line = lines[last - 1]
        if len(line.text[:300].split()) < 3 or not has_word(line.text) or fits(line):
            break
        last -= 1
    skip(lines[:first] + lines[last:], guesses)
    return lines[first:last]


def skip(lines: list[Line], guesses: Guesses) -> None:
    if lines:
        key = "note.line_skipped" if len(lines) == 1 else "note.lines_skipped"
        guesses.note(key, line=lines[0].number, text=shown(lines[0].text), count=len(lines))


def unreadable(line: Line, kind: str) -> InputError:
    return InputError(f"error.graph.not_{kind}", line=line.number, text=shown(line.text))


def unquoted(name: str) -> str:
    if len(name) > 1 and name[0] == name[-1] and name[0] in "\"'":
        return name[1:-1].replace('""', '"') if name[0] == '"' else name[1:-1]
    return name


def rows_in(lines: list[Line]) -> list[Row]:
    """The cells of a spreadsheet, a Markdown table, or lines with spaces."""
    if len(lines) == 1:
        for sign in ";/, ":  # all edges on one line
            pieces = lines[0].text.strip(" ;").split(sign, MAX_LINES)
            if len(pieces) > 1 and all(map(_SHORT_EDGE.fullmatch, pieces)):
                lines = [Line(lines[0].number, piece) for piece in pieces]
                break
    sample = [re.sub(QUOTED, "q", line.text[:300]).strip().rstrip(",;") for line in lines[:SAMPLE]]
    if all(_SPACED.fullmatch(line.text.strip()) for line in lines):
        return [Row(line.number, line.text.split()) for line in lines]
    delimiter = next(
        (sign for sign in "|;\t," if 2 * sum(sign in text for text in sample) >= len(sample)), " "
    )
    rows = [Row(line.number, _cells(line, delimiter)) for line in lines]
    if all(row.cells[-1:] == [""] for row in rows):
        return [Row(row.line, row.cells[:-1]) for row in rows]
    return rows


def _cells(line: Line, delimiter: str) -> list[str]:
    text = line.text.strip(" ")
    if delimiter == "|":
        text = text.removeprefix("|").removesuffix("|")
    is_spaced = re.fullmatch(r"[0-9, ]{0,30}[0-9] +[0-9][0-9, ]{0,30}", text)
    if delimiter == " " or delimiter not in text or is_spaced:
        delimiter, text = " ", text.strip().rstrip(",;").replace("\t", " ")
    if quote := re.search(r"""(?<![^\s,;|])["']""", text) if '"' in text or "'" in text else None:
        try:
            text = text.replace(f"{quote[0]} |", f"{quote[0]}|").strip(" ")
            form: Any = {"delimiter": delimiter, "quotechar": quote[0], "skipinitialspace": True}
            cells = next(csv.reader([text], strict=True, **form))
        except csv.Error:
            raise unreadable(line, "quoted") from None
    elif delimiter == " ":
        return text.replace(",", " ").replace(";", " ").split()
    else:
        cells = text.split(delimiter)
    return [cell.strip() for cell in cells] if " " in text or "\t" in text else cells
