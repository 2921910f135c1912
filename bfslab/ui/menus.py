"""The menus that choose what is run: example, solver, comparison and order of neighbors."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import streamlit as st

from bfslab.bench import Bench
from bfslab.examples import examples_of
from bfslab.show import player_words, solver_title
from bfslab.ui.visitor import language, tell


def _menu(key: str, label: str, titles: Mapping[str, str], choose: Callable[[str], None]) -> None:
    key = f"menu_{key}"
    st.menu_button(
        label,
        list(titles),
        key=key,
        format_func=titles.__getitem__,
        on_click=lambda: choose(st.session_state[key]),
    )


def example_menu(bench: Bench) -> None:
    name = bench.setup.problem_name
    examples = examples_of(name)
    titles = {key: tell(f"example.{name}.{key}") for key in examples}
    _menu(
        "example",
        tell("menu.examples"),
        titles,
        lambda key: bench.put(examples[key].puzzle, examples[key].step),
    )


def solver_menu(bench: Bench) -> None:
    problem = bench.setup.problem

    def choose(name: str) -> None:
        compare = bench.setup.compare
        kept = compare in problem.solvers and compare != name
        bench.change(replace(bench.setup, solver=name, compare=compare if kept else ""))

    titles = {name: solver_title(problem, name, language()) for name in problem.solvers}
    _menu(
        "solver",
        tell("menu.solver", name=solver_title(problem, bench.setup.solver, language())),
        titles,
        choose,
    )


def compare_menu(bench: Bench) -> None:
    setup, problem = bench.setup, bench.setup.problem
    titles = {"none": tell("menu.alone")} if setup.compare else {}
    titles |= {
        name: solver_title(problem, name, language()) for name in problem.solvers if name != setup.solver
    }
    titles |= {
        name: tell("menu.mistake", name=solver_title(problem, name, language())) for name in problem.mistakes
    }
    label = (
        tell("menu.compared", name=solver_title(problem, setup.compare, language())) if setup.compare else ""
    )
    _menu(
        "compare",
        label or tell("menu.compare"),
        titles,
        lambda name: bench.change(bench.setup.comparing("" if name == "none" else name)),
    )


def order_menu(bench: Bench) -> None:
    setup, problem = bench.setup, bench.setup.problem
    if not any(problem.solver(name).follows_order for name in setup.solvers):
        return
    words = player_words(problem.name, language())
    titles = {order: " ".join(words[f"move.{move}"] for move in order) for order in problem.orders}

    def choose(order: str) -> None:
        bench.change(replace(bench.setup, puzzle=replace(bench.setup.puzzle, order=order)))

    _menu("order", tell("menu.order", order=titles[setup.puzzle.order]), titles, choose)
