"""The fields N and K of hide and seek."""

from dataclasses import replace

from bfslab.model.workspace import Workspace
from solvers.hide_and_seek.moves import MAX_POSITION
from solvers.hide_and_seek.puzzle import Chase
from solvers.messages import InputError


def positions_of(workspace: Workspace) -> dict[str, int]:
    """Another problem has none."""
    chase = workspace.setup.puzzle
    return {"n": chase.n, "k": chase.k} if isinstance(chase, Chase) else {}


def set_position(workspace: Workspace, name: str, typed: int) -> None:
    if 0 <= typed <= MAX_POSITION:
        workspace.put(replace(workspace.setup.puzzle, **{name: typed}))
    else:  # a field's own limits would refuse it without a word
        workspace.refuse(InputError("error.position", name=name.upper(), value=typed, limit=MAX_POSITION))


def note_the_end_of_the_line(workspace: Workspace) -> None:
    """What the reader says of a position past it, however the position or the end came to be there."""
    problem, chase = workspace.setup.problem, workspace.setup.puzzle
    others = (note for note in workspace.notes if not note.key.startswith("note.chase.past_top"))
    workspace.notes = (*others, *problem.parse(problem.write(chase), problem.rules_of(chase)).notes)
