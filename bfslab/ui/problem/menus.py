"""The menus that choose how a board is run: solver, comparison and rules."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from bfslab.model.setup import Setup
from bfslab.model.titles import rule_title, rule_titles, solver_title
from bfslab.model.workspace import Workspace
from bfslab.ui.frame.controls import menu
from bfslab.ui.frame.visitor import language, phrase
from solvers.messages import InputError, Message

_ALONE = "none"


def solver_menu(workspace: Workspace) -> None:
    problem = workspace.setup.problem
    if [*problem.solvers] == [workspace.setup.solver]:
        return  # there is nothing to choose

    def setup_with(name: str) -> Setup:
        compare = workspace.setup.compare
        kept = compare in problem.solvers and compare != name
        return replace(workspace.setup, solver=name, compare=compare if kept else "")

    label = phrase("menu.solver", name=solver_title(problem, workspace.setup.solver, language()))
    _solvers_menu("solver", label, workspace, problem.solvers, setup_with)


def compare_menu(workspace: Workspace) -> None:
    setup, problem = workspace.setup, workspace.setup.problem
    others = [name for name in (*problem.solvers, *problem.mistakes) if name != setup.solver]
    if not (others or setup.compare):
        return
    label = phrase("menu.compare")
    if setup.compare:
        label = phrase("menu.compared", name=solver_title(problem, setup.compare, language()))
    names = [_ALONE, *others] if setup.compare else others
    _solvers_menu(
        "compare",
        label,
        workspace,
        names,
        lambda name: workspace.setup.comparing("" if name == _ALONE else name),
    )


def _solvers_menu(
    key: str, label: str, workspace: Workspace, names: Iterable[str], setup_with: Callable[[str], Setup]
) -> None:
    """Those that don't fit come last, greyed and with the reason. Choosing one only repeats that."""
    problem = workspace.setup.problem

    def reason_against(name: str) -> Message | None:
        return None if name == _ALONE else problem.unfit(name, workspace.setup.puzzle)

    def title(name: str) -> str:
        words = phrase("menu.alone") if name == _ALONE else solver_title(problem, name, language())
        words = phrase("menu.mistake", name=words) if name in problem.mistakes else words
        reason = reason_against(name)
        return f":gray[{phrase('unfit.entry', name=words, reason=reason)}]" if reason else words

    def choose(name: str) -> None:
        if reason := reason_against(name):
            workspace.errors = (
                InputError("error.unfit", name=solver_title(problem, name, language()), reason=reason),
            )
        else:
            workspace.change(setup_with(name))

    ordered = sorted(names, key=lambda name: reason_against(name) is not None)
    menu(key, label, {name: title(name) for name in ordered}, choose)


def rules_menu(workspace: Workspace) -> None:
    """Every value of every rule, each two clicks away. With one rule, the button shows its value."""
    setup, problem = workspace.setup, workspace.setup.problem
    ordered = any(problem.solver(name).follows_order for name in setup.solvers)
    chosen = problem.rule_values(setup.puzzle)
    # The many orders come last, so that no other rule needs scrolling.
    names = sorted((name for name in chosen if ordered or name != "order"), key="order".__eq__)
    if not names:
        return
    rules = {name: rule_titles(problem, name, language(), chosen[name]) for name in names}

    def entry(name: str, value: str) -> str:
        return f"{rule_title(problem, name, language())}: {rules[name][value]}"

    def choose(key: str) -> None:
        name, _, value = key.partition("=")
        workspace.set_rules({name: value})

    if len(names) == 1:
        (name,) = names
        titles = {f"{name}={value}": title for value, title in rules[name].items()}
        menu(name, entry(name, chosen[name]), titles, choose)
        return
    titles = {
        f"{name}={value}": f"**{entry(name, value)}** ✓" if value == chosen[name] else entry(name, value)
        for name in names
        for value in rules[name]
    }
    menu("rules", phrase("menu.rules"), titles, choose)
