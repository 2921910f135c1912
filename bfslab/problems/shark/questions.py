"""Questions on the baby shark."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from bfslab.problems.question import BUTTONS, BoardChoice, Question, place_option, spread_out
from bfslab.problems.queue_questions import queue_questions
from bfslab.problems.shark.results import meals
from bfslab.scene.scene import Scene
from solvers.grid import in_order
from solvers.messages import Message, message
from solvers.mistake import made_in
from solvers.shark import PROBLEM
from solvers.shark.puzzle import WATER, Sea
from solvers.shark.solvers import nearest_layer, whole_sea
from solvers.steps import Cell, Pop, finished

_SEARCHES = {"bfs": in_order(nearest_layer), "full-scan": in_order(whole_sea)}


def questions(sea: Sea, scene: Scene) -> Iterator[Question]:
    trace = scene.trace
    yield from queue_questions(scene, 1)
    eaten, starts = meals(sea, trace), trace.beginnings
    for index in spread_out(np.arange(len(eaten)), 6, 0):
        cells = [(meal.row, meal.column) for meal in eaten[:index]]
        ask, options, elsewhere = next_meal(sea, cells, eaten[index].size)
        yield Question(int(starts[index]) + 1, eaten[index].step - 1, ask, options, elsewhere=elsewhere)


def next_meal(sea: Sea, eaten: list[Cell], size: int) -> BoardChoice:
    """Every fish, with what a whole search says of it, and the mistake whose own search picks it."""
    fish, shark = sea.numbers() | dict.fromkeys([sea.shark, *eaten], WATER), [sea.shark, *eaten][-1]
    steps, route = finished(whole_sea(sea, fish, shark, size))
    nearest, meal = len(route) - 1, route[-1]
    distance = {step.cell: step.distance for step in steps if isinstance(step, Pop)}
    picked_by: dict[Cell, str] = {}
    for name, mistake in PROBLEM.mistakes.items():
        if mistake.symptom != "answer":  # it picks the right fish, perhaps after exponential work
            continue
        _, found = finished(made_in(mistake, _SEARCHES[mistake.solver])(sea, fish, shark, size))
        if found and found[-1] != meal:
            picked_by.setdefault(found[-1], name)

    def why(cell: Cell) -> Message:
        facts = {"cell": cell, "meal": meal, "nearest": nearest, "distance": distance.get(cell)}
        if fish[cell] >= size:
            verdict = "own_size" if fish[cell] == size else "bigger"
        elif cell not in distance or distance[cell] > nearest:
            verdict = "farther" if cell in distance else "cut_off"
        else:
            verdict = "right" if cell == meal else "lower" if cell[0] > meal[0] else "rightward"
        return message(f"predict.meal.{verdict}", **facts)

    def temptation(cell: Cell) -> tuple[bool, bool, bool, int]:
        return cell != meal, cell not in picked_by, fish[cell] > size, distance.get(cell, len(fish))

    cells = [cell for cell, number in fish.items() if number != WATER]
    listed = sorted(cells, key=temptation)[:BUTTONS]
    options = []
    for cell in cells:
        option = place_option(sea.space, sea.space.number(cell), why(cell), cell == meal, cell in listed)
        options.append(replace(option, mistake=picked_by.get(cell, "")))
    return message("predict.meal.ask", size=size), tuple(options), message("predict.meal.water")
