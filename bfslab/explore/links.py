"""A map, or a search for the worst input, in a link's parameters."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from bfslab.explore.choice import MapChoice, Window
from bfslab.explore.maps import OF_MISTAKES, Map
from bfslab.explore.worst.choice import SEEDS, WORST, WorstChoice
from bfslab.explore.worst.search import MEASURES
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


@dataclass
class _Link:
    """Gives its sound parameters, and notes what is wrong with the others."""

    parameters: Mapping[str, str]
    errors: list[InputError]

    def named(self, parameter: str, known: Collection[str]) -> str:
        if (name := self.parameters.get(parameter, "")) and name not in known:
            self.errors.append(
                InputError("explore.error.unknown", name=parameter, value=name[:40], known=[*known])
            )
        return name if name in known else ""

    def number(self, parameter: str, allowed: range | None = None) -> int | None:
        text = self.parameters.get(parameter, "")
        if re.fullmatch("[0-9]{1,9}", text) and (allowed is None or int(text) in allowed):
            return int(text)
        if text:
            bounds = {"least": allowed[0], "most": allowed[-1]} if allowed else {}
            key = "explore.error.range" if allowed else "explore.error.number"
            self.errors.append(InputError(key, name=parameter, value=text[:40], **bounds))
        return None


def apply_map_link(choice: MapChoice, parameters: Mapping[str, str]) -> None:
    """Takes as much of a link as is sound, and notes what is wrong with the rest."""
    if not parameters.keys() - {"problem", "lang"}:
        return
    link = _Link(parameters, [*_take_board(choice, parameters)])
    name = link.named("map", choice.names)
    choice.searches, choice.ruled = name == WORST, True
    if choice.searches:
        _take_search(choice, link)
    else:
        _take_map(choice, link, name)
    choice.workspace.errors = tuple(link.errors)


def _take_map(choice: MapChoice, link: _Link, family: str) -> None:
    problem = choice.problem
    mistake, families = link.named("mistake", problem.mistakes), problem.families
    of_mistakes = (name for name in families if mistake and set(families[name].colors) & set(OF_MISTAKES))
    choice.family_name = family or next(of_mistakes, next(iter(families)))
    choice.color, choice.mistake = "", ""
    # A link shows the same to all, whatever N and K their own pages have.
    choice.corner = {} if choice.family.on_board else dict.fromkeys(choice.family.axes, 0)
    if mistake:
        choice.show_mistake(mistake)
    choice.solver = link.named("solver", problem.measurable(choice.puzzle, link.parameters.get("color", "")))
    choice.color = link.named("color", choice.colors) or choice.color or ("work" if choice.solver else "")
    windows = {_window_name(window): window for window in (*choice.family.windows, *choice.windows)}
    choice.window = windows.get(link.named("window", windows))
    choice.corner |= {axis: first for axis in choice.family.axes if (first := link.number(axis)) is not None}


def _take_search(choice: MapChoice, link: _Link) -> None:
    search, measure = choice.search, link.named("measure", MEASURES)
    solver = link.named("solver", choice.problem.measurable(search.ruled, measure))
    size, seed = link.number("size", search.candidates.sizes), link.number("seed", SEEDS)
    choice.worst = WorstChoice(size, measure or ("work" if solver else "answer"), solver, seed or 0)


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
