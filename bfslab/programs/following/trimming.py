"""A long run, cut down to what is shown: its beginning, and then the way to its fault."""

from dataclasses import replace

from bfslab.programs.following.moves import NONE
from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.heard.events import MOST_EVENTS

_BEGINNING = 2000  # moves


def trimmed(run: ProgramRun) -> ProgramRun:
    if len(run.moves) <= MOST_EVENTS:
        return run
    found = run.finding
    rows = {*range(_BEGINNING if found and found.search == "wrong" else MOST_EVENTS)}
    if found and found.search == "wrong":
        last = min(found.row, len(run.moves) - 1)
        entry = run.tree.by_row.get(last) or run.tree.by_row[run.moves[last].link]
        for each in entry.route()[: MOST_EVENTS // 2]:
            rows |= {each.row, each.popped or each.row}
        rows |= {child.row for child in entry.children if entry.row in rows}
    new = {old: row for row, old in enumerate(sorted(rows))}
    moves = tuple(run.moves[old]._replace(link=new.get(run.moves[old].link, NONE)) for old in new)
    finding = found and replace(found, row=new.get(found.row, len(moves)))
    return replace(run, moves=moves, finding=finding, is_whole=False)
