"""The controls that choose a map: its family, its color, the rules and the window."""

from dataclasses import replace

import streamlit as st

from bfslab.explore.choice import MapChoice
from bfslab.explore.maps import OF_MISTAKES, OF_SOLVERS, Map
from bfslab.explore.wording import Wording
from bfslab.explore.worst.choice import WORST
from bfslab.model.titles import solver_title
from bfslab.ui.explore.worst import show_worst_controls
from bfslab.ui.frame.controls import menu, segments
from bfslab.ui.frame.visitor import language, phrase
from bfslab.ui.problem.menus import show_rules_menu


def show_map_controls(choice: MapChoice, map: Map) -> None:
    def show_family(name: str) -> None:
        choice.workspace.errors = ()
        choice.show_family(name)

    def title(name: str) -> str:
        if name == WORST:
            return phrase("worst.name")
        return Wording(replace(map, family_name=name), language()).say("name")

    names = {name: title(name) for name in choice.names}
    chosen = WORST if choice.searches else map.family_name
    if len(names) > 1:
        segments(f"maps_{map.problem_name}", phrase("explore.map"), names, chosen, show_family)
    if choice.searches:
        show_worst_controls(choice, choice.search)
        return
    _color_menu(choice, map)
    show_rules_menu(choice.workspace)
    _window_menu(choice, map)
    for axis, extent, shown in zip(
        map.family.axes, map.family.extent(map.puzzle), (map.rows, map.columns), strict=True
    ):
        if shown != extent:
            _corner_field(choice, axis, shown, Wording(map, language()))


def _color_menu(choice: MapChoice, map: Map) -> None:
    """An entry for each color, and for each solver or mistake that a color can be of."""
    problem, words = map.problem, Wording(map, language())
    owners = {color: problem.measurable(map.puzzle, color) for color in OF_SOLVERS}
    owners |= {color: [*problem.mistakes] for color in OF_MISTAKES}

    def title(color: str, name: str) -> str:
        return words.say(f"color.{color}", name=name and solver_title(problem, name, language()))

    def choose(key: str) -> None:
        choice.color, _, name = key.partition("=")
        choice.workspace.errors = ()
        if name in problem.mistakes:
            choice.show_mistake(name)
        elif name:
            choice.solver = name

    titles = {
        f"{color}={name}": title(color, name) for color in choice.colors for name in owners.get(color, [""])
    }
    if len(titles) > 1:
        menu("color", titles.get(f"{map.color}={map.solver}", phrase("explore.choose")), titles, choose)


def _window_menu(choice: MapChoice, map: Map) -> None:
    windows = {str(window): window for window in sorted(choice.windows)}
    words = Wording(map, language())

    def choose(key: str) -> None:
        choice.window, choice.workspace.errors = windows[key], ()
        choice.corner = dict(zip(map.family.axes, (map.rows[0], map.columns[0]), strict=True))

    if len(windows) > 1:
        titles = {
            key: words.say("window", rows=rows, columns=columns) for key, (rows, columns) in windows.items()
        }
        menu("window", titles[str((len(map.rows), len(map.columns)))], titles, choose)


def _corner_field(choice: MapChoice, axis: str, shown: range, words: Wording) -> None:
    """Its buttons move the window by half. A number past either end moves it to that end."""
    key = f"corner_{axis}"

    def take() -> None:
        choice.corner[axis], choice.workspace.errors = st.session_state[key], ()

    if st.session_state.get(key) != shown[0]:
        st.session_state[key] = shown[0]
    label = words.say("corner" if len(shown) > 1 else "only", axis=words.say(f"axis.{axis}"))
    st.number_input(label, step=max(1, len(shown) // 2), key=key, on_change=take, width=205)
