"""A map in a link's parameters."""

import re
from collections.abc import Collection, Mapping

from bfslab.explore.choice import MapChoice, Window
from bfslab.explore.maps import OF_MISTAKES, Map
from bfslab.model.applying_links import apply_link
from bfslab.model.links import TOO_LARGE, board_query
from solvers.messages import InputError


def query_for(map: Map, language: str) -> dict[str, str]:
    problem, query = map.problem, {"problem": map.problem_name, "map": map.family_name, "color": map.color}
    if map.solver:
        query["mistake" if map.color in OF_MISTAKES else "solver"] = map.solver
    if not map.is_whole:
        query |= dict(zip(map.family.axes, (str(map.rows[0]), str(map.columns[0])), strict=True))
        query["window"] = _window_name((len(map.rows), len(map.columns)))
    board = (board_query(problem, map.puzzle) or {"board": TOO_LARGE}) if map.family.on_board else {}
    return query | problem.rules_of(map.puzzle) | board | {"lang": language}


def apply_map_link(choice: MapChoice, link: Mapping[str, str]) -> None:
    """Takes as much of a link as is sound, and notes what is wrong with the rest."""
    if not link.keys() - {"problem", "lang"}:
        return
    problem, errors = choice.problem, [*_take_board(choice, link)]

    def named(parameter: str, known: Collection[str]) -> str:
        if (name := link.get(parameter, "")) and name not in known:
            errors.append(
                InputError("explore.error.unknown", name=parameter, value=name[:40], known=[*known])
            )
        return name if name in known else ""

    mistake, families = named("mistake", problem.mistakes), problem.families
    of_mistakes = (name for name in families if mistake and set(families[name].colors) & set(OF_MISTAKES))
    choice.family_name = named("map", families) or next(of_mistakes, next(iter(families)))
    choice.color, choice.mistake, choice.ruled = "", "", True
    # A link shows the same to all, whatever N and K their own pages have.
    choice.corner = {} if choice.family.on_board else dict.fromkeys(choice.family.axes, 0)
    if mistake:
        choice.show_mistake(mistake)
    choice.solver = named("solver", problem.fitting(choice.puzzle))
    choice.color = named("color", choice.colors) or choice.color or ("work" if choice.solver else "")
    windows = {_window_name(window): window for window in (*choice.family.windows, *choice.windows)}
    choice.window = windows.get(named("window", windows))
    for axis in filter(link.get, choice.family.axes):
        if re.fullmatch("[0-9]{1,9}", link[axis]):
            choice.corner[axis] = int(link[axis])
        else:
            errors.append(InputError("explore.error.number", name=axis, value=link[axis][:40]))
    choice.workspace.errors = tuple(errors)


def _take_board(choice: MapChoice, link: Mapping[str, str]) -> tuple[InputError, ...]:
    """A link that names a map says all of the rules: those that it leaves out are at their default."""
    problem, workspace = choice.problem, choice.workspace
    rules, workspace.errors = {name: link[name] for name in problem.rules if link.get(name)}, ()
    has_board = bool(link.keys() & {"input", "board"})
    if has_board:
        apply_link(workspace, {name: link[name] for name in link.keys() - {"solver", "compare", "step"}})
        choice.awaits = TOO_LARGE if link.get("board") == TOO_LARGE and workspace.errors else ""
    errors: tuple[InputError, ...] = workspace.errors
    workspace.set_exercise("")
    if (rules or "map" in link) and (not has_board or link.get("board") == TOO_LARGE):
        try:
            workspace.setup = workspace.setup.on(problem.with_rules(choice.puzzle, rules))
        except InputError as error:
            errors += (error,)
    return errors


def _window_name(window: Window) -> str:
    return f"{window[0]}x{window[1]}"
