"""Finding the lines of a board among headings, prose and code."""

import re
from itertools import islice

from solvers.messages import InputError, message
from solvers.text.cases import cases_in
from solvers.text.guesses import Guesses
from solvers.text.literals import Candidate, lines_in_string, literal_boards
from solvers.text.prose import holds_cells, note_skipped, without_prose
from solvers.text.sections import input_sections
from solvers.text.spans import Span

_QUOTED_REPLY = re.compile(r"^[ ]{0,3}(?:> ?)++", re.MULTILINE)
_LONE_NUMBER = re.compile(r"\s*+-?[0-9]{1,7}\s*+")
_ROWS_ON_ONE_LINE = (
    (re.compile(r"[^/]++(?:/[^/]++)++"), re.compile(r"[^/]+")),
    (re.compile(r"(?=.*?[^\s;][ ,]++[^\s;])[^;]++(?:;[^;]++)++"), re.compile(r"[^;]+")),  # as in MATLAB
)


def board_lines(text: str, problem: str, guesses: Guesses) -> list[Span]:
    """The lines of the one board in a text, with its size line if it has one."""
    sections = input_sections(text, guesses)
    if not sections:
        raise empty_input(problem)
    boards = [board for section in sections for board in _boards_in(section)]
    with_cells = [board for board in boards if any(map(holds_cells, board.lines))] or boards[:1]
    # A number in a code fence of its own is the board's answer.
    real = [board for board in with_cells if not _is_lone_number(board.lines)] or with_cells
    chosen, kept = guesses.one_of(real), set(map(id, real))
    others = [line for board in boards if id(board) not in kept for line in board.lines]
    note_skipped([line for line in others if line.text.strip()], guesses)
    if chosen.only_rows:
        return chosen.lines
    return _one_case(_unfolded(without_prose(chosen.lines, guesses)), guesses)


def empty_input(problem: str) -> InputError:
    return InputError("error.empty", example=message(f"input_example.{problem}"))


def _one_case(lines: list[Span], guesses: Guesses) -> list[Span]:
    """Of a judge's several boards, each with its size line."""
    filled = [line for line in lines if line.text.strip()]
    texts = [line.text for line in filled]

    def length(size: list[int], at: int) -> int | None:
        for height, width in ((size[0], size[-1]), (size[-1], size[0])) if len(size) < 3 else ():
            rows = texts[at + 1 : at + 1 + height]
            if 0 < len(rows) == height and all(
                width == len(row.split() if " " in row.strip() else row.strip().replace("-1", "-"))
                for row in rows
            ):
                return height
        return None

    cases = cases_in(filled, texts, length)
    is_one_board = (
        cases and len({len(text.split()) for text in texts}) == 1 and set("".join(texts)) <= set("012- ")
    )
    return list(guesses.one_of(cases)) if cases and not is_one_board else lines


def _boards_in(section: Span) -> list[Candidate]:
    if ">" in section.text:
        section = section.without(_QUOTED_REPLY)
    return literal_boards(section) or [Candidate(lines_in_string(section))]


def _is_lone_number(lines: list[Span]) -> bool:
    cells = list(islice(filter(holds_cells, lines), 2))
    return len(cells) == 1 and bool(_LONE_NUMBER.fullmatch(cells[0].text))


def _unfolded(lines: list[Span]) -> list[Span]:
    """A board written on one line, with slashes or semicolons between its rows, as several."""
    filled = [line for line in lines if line.text.strip()]
    for whole, row in _ROWS_ON_ONE_LINE:
        if len(filled) == 1 and whole.fullmatch(filled[0].text[:300].strip().rstrip("/;")):
            return filled[0].pieces(row)
    return lines
