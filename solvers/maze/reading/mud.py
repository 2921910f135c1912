"""Mud in a maze's text. A `~` is also a code fence, a wall or a mark, and is mud only where it is none."""

import re
from dataclasses import replace

from solvers.maze.puzzle import Maze
from solvers.text.table import Row

MUD = "~"
DECLARATION = "mud ~"  # a line that leaves no doubt
_STAND_IN = "∙"  # an open cell to the rest of the reader
_DECLARED = re.compile(r"^[ \t]*+mud[ \t]*+[:=]?[ \t]*+~[ \t]*+$", re.MULTILINE | re.IGNORECASE)
_ROW = re.compile(r"[.W#SE~]++")
_FENCE = re.compile(r"~{3,}+\w*+")
_SYMBOLS = frozenset(".W#SE" + _STAND_IN)


def is_surely_muddy(text: str) -> bool:
    """Whether the text says so, or has mud from side to side between two rows."""
    if MUD not in text:
        return False
    lines = [line.strip() for line in text.split("\n")]
    rivers = (at for at in range(1, len(lines) - 1) if _FENCE.fullmatch(lines[at]))
    return bool(_DECLARED.search(text)) or any(all(_rows_beside(lines, at)) for at in rivers)


def with_stand_ins(text: str) -> str:
    """Every line and column stays where it was, and so do fences."""
    lines = _DECLARED.sub("", text).split("\n")
    bare = [line.strip() for line in lines]
    ruled = [at for at, line in enumerate(bare) if _FENCE.fullmatch(line)]
    fences = {at for at in ruled if not any(_rows_beside(bare, at))}
    if len(ruled) > 1 and not (_rows_beside(bare, ruled[0])[0] or _rows_beside(bare, ruled[-1])[1]):
        fences |= {ruled[0], ruled[-1]}
    if _DECLARED.search(text):
        fences = set()
    return "\n".join(line if at in fences else line.replace(MUD, _STAND_IN) for at, line in enumerate(lines))


def _rows_beside(lines: list[str], at: int) -> tuple[bool, bool]:
    """Whether the line above, and the one below, is a row of this line's width."""
    above, below = (
        0 <= other < len(lines) and len(lines[other]) == len(lines[at]) and bool(_ROW.fullmatch(lines[other]))
        for other in (at - 1, at + 1)
    )
    return above, below


def has_mud_among_usual_symbols(rows: list[Row]) -> bool:
    """Beside `#` alone, a `~` is more likely the open cell."""
    symbols = {cell for row in rows for cell in set(row.cells)}
    return _STAND_IN in symbols and symbols <= _SYMBOLS and ("." in symbols or "#" not in symbols)


def dried(rows: list[Row]) -> list[Row]:
    def dry(row: Row) -> Row:
        line = replace(row.line, text=row.line.text.replace(_STAND_IN, "."))
        return Row(line, "".join(row.cells).replace(_STAND_IN, "."))

    return list(map(dry, rows))


def with_mud(maze: Maze, rows: list[Row]) -> Maze:
    """The maze that was read from the dried rows, with their mud back."""
    muddy = (
        "".join(MUD if cell == _STAND_IN else dry for dry, cell in zip(line, row.cells, strict=True))
        for line, row in zip(maze.rows, rows, strict=True)
    )
    return replace(maze, rows=tuple(muddy))
