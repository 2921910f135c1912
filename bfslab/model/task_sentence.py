"""What a puzzle asks, in one sentence that holds under its rules. The words are under `task`."""

from collections.abc import Callable
from typing import Any

from bfslab.model.words import catalogue, explain
from solvers.exercise import Exercise
from solvers.graph.puzzle import Graph
from solvers.hide_and_seek.moves import AUTO, USUAL_MOVES
from solvers.hide_and_seek.puzzle import Chase
from solvers.islands.puzzle import Islands
from solvers.maze.puzzle import MUD_PRICE, Maze
from solvers.messages import Message, message
from solvers.problem import Problem


def task_sentence(
    problem: Problem[Any], puzzle: Any, language: str, exercise: Exercise[Any] | None = None
) -> str:
    return explain(task_message(problem, puzzle, exercise), language)


def task_message(problem: Problem[Any], puzzle: Any, exercise: Exercise[Any] | None = None) -> Message:
    """An exercise that asks more or counts otherwise has its own, for the boards that it can give."""
    if exercise and exercise.form.holds(puzzle) and f"task.{exercise.name}" in catalogue("en"):
        return message(f"task.{exercise.name}")
    return _BY_RULES[problem.name](puzzle) if problem.name in _BY_RULES else message(f"task.{problem.name}")


def _of_maze(maze: Maze) -> Message:
    walls = (
        message("task.maze.breaking", count=int(maze.breaks))
        if int(maze.breaks)
        else message("task.maze.whole")
    )
    how = {"moves": message(f"task.maze.moves.{maze.moves}"), "walls": walls}
    return (
        message("task.maze.mud", price=MUD_PRICE, **how)
        if maze.has_mud
        else message("task.maze.plain", **how)
    )


def _of_chase(chase: Chase) -> Message:
    # By the rule, since the order in which moves are tried is no part of the task.
    moves = [
        f"{move[1:]}X" if move[0] == "*" else f"X{move}".replace("-", "−") for move in chase.moves.split(",")
    ]
    free = [move for move in moves if move.endswith("X") and chase.jump_cost == "0"]
    timed = [move for move in moves if move not in free]
    kind = "timed" if not free else "both" if timed else "free"
    has_end = chase.top != AUTO or chase.moves != USUAL_MOVES
    return message(
        f"task.hide-and-seek.{chase.question}",
        line=message("task.hide-and-seek.short_line", top=chase.limit)
        if has_end
        else message("task.hide-and-seek.line"),
        moves=message(f"task.hide-and-seek.{kind}", timed=_any_of(timed), free=_any_of(free)),
    )


def _any_of(moves: list[str]) -> Message | str:
    return message("task.or", others=moves[:-1], last=moves[-1]) if len(moves) > 1 else "".join(moves)


def _of_graph(graph: Graph) -> Message:
    if graph.question != "distance":
        return message(f"task.graph.{graph.question}")
    aim = "reach" if graph.exit is None else "cheapest" if graph.weighted else "fewest"
    return message(
        f"task.graph.{aim}", along=message(f"task.graph.{'arrows' if graph.directed else 'edges'}")
    )


def _of_islands(grid: Islands) -> Message:
    return message(f"task.islands.{grid.moves}")


def _of_states(puzzle: Any) -> Message:
    facts = {name: getattr(puzzle, name) for name in ("start", "goal", "amount") if hasattr(puzzle, name)}
    sizes = dict(zip("abc", getattr(puzzle, "sizes", ()), strict=False))
    return message(f"task.states.{puzzle.kind}{len(sizes) or ''}", **facts, **sizes)


_BY_RULES: dict[str, Callable[[Any], Message]] = {
    "maze": _of_maze,
    "hide-and-seek": _of_chase,
    "graph": _of_graph,
    "islands": _of_islands,
    "states": _of_states,
}
