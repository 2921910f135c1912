"""A person's own try at a puzzle: where their moves have led, and the moves that they can make next."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from bfslab.problems.boardless.run import MoveNames, card, fitted, label, outline
from bfslab.problems.boardless.strip import Frame, strip
from bfslab.problems.states.art import art_of, jug_labels, part_box
from bfslab.problems.states.setting_up import wheel_buttons
from bfslab.problems.view import Attempt
from bfslab.scene.sketch import NARROW, WIDE, Art, Handle, Mark, Sheet
from solvers.messages import Message, message
from solvers.states import Jugs, Lock, Tiles

_RECENT = {WIDE: 7, NARROW: 4}  # states in the strip


def worded_move(name: str) -> str | Message:
    verb, _, jug = name.partition(" ")
    return message(f"view.states.move.{verb}", jug=jug) if jug else name


def attempt_of(puzzle: Any, walk: Sequence[str]) -> Attempt:
    """`walk` names the states after the start. One that no move leads to is left out."""
    states, art, moves = [puzzle.start], art_of(puzzle), MoveNames()
    for name in walk:
        states += [each for each in _onward(puzzle, states[-1]) if puzzle.name(each) == name]
    frames = [Frame(0, puzzle.name(puzzle.start))]
    for number, (before, after) in enumerate(pairwise(states), 1):
        frames.append(
            Frame(number, puzzle.name(after), puzzle.name(before), moves[puzzle.move_name(before, after)])
        )
    here, by_move = states[-1], isinstance(puzzle, Jugs | Tiles)
    return Attempt(
        walk=[frame.name for frame in frames[1:]],
        solved=puzzle.is_goal(here),
        choices={
            puzzle.name(each): worded_move(puzzle.move_name(here, each)) if by_move else each
            for each in _onward(puzzle, here)
        },
        sheets=[_sheet(puzzle, art, here, frames, size) for size in (WIDE, NARROW)],
        moves=[*map(worded_move, moves)],
    )


def _onward(puzzle: Any, state: Any) -> list[Any]:
    return [] if puzzle.is_goal(state) else puzzle.neighbors(state)


def _sheet(puzzle: Any, art: Art, here: Any, frames: list[Frame], size: tuple[int, int]) -> Sheet:
    width, height = size
    share = 0.24 if isinstance(puzzle, Lock) else 0.44 if isinstance(puzzle, Jugs) else 0.6
    y = height * 0.33
    large = fitted(art, width * 0.34, y, width * 0.56, height * share)
    marks = card(art, large, "explored", text=frames[-1].name, before=frames[-1].before)
    picture = marks[-1]
    marks.append(outline(large, "goal" if puzzle.is_goal(here) else "current"))
    goal = fitted(art, width * 0.82, y, width * 0.28, height * 0.3)
    marks.append(label(goal[0], y - goal[3] / 2 - 26, width * 0.3, 28, color="muted", say="goal"))
    if isinstance(puzzle, Jugs):
        marks += jug_labels(puzzle, art, picture)
        marks.append(label(*goal[:3], 40, say="any_jug", values={"amount": puzzle.amount}))
    else:
        marks += card(art, goal, "refused", text=puzzle.name(puzzle.goal))
    marks += strip(art, frames[-_RECENT[size] :], (width / 2, height * 0.84, width - 10, height * 0.28))[0]
    return Sheet(*size, marks, handles=_handles(puzzle, art, picture, here))


def _handles(puzzle: Any, art: Art, picture: Mark, here: Any) -> list[Handle]:
    """Tiles and wheels can be moved in the picture too."""
    handles = []
    for state in _onward(puzzle, here):
        if isinstance(puzzle, Tiles):
            at = state.index(0)
            handles.append(Handle(puzzle.name(state), part_box(art, picture, at), "tile", {"tile": here[at]}))
        elif isinstance(puzzle, Lock):
            wheel = next(at for at, digit in enumerate(here) if state[at] != digit)
            box, say, sign = wheel_buttons(art, picture, wheel)[puzzle.move_name(here, state) != "+1"]
            handles.append(Handle(state, box, say, {"wheel": wheel + 1}, sign))
    return handles
