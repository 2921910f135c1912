"""The menus of a problem's page, as data. The app and the static site each only draw them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from bfslab.model.examples import Example, examples_of
from bfslab.model.exercises import exercise_title
from bfslab.model.practice import NO_PRACTICE, PREDICT, SEARCH, TRY, Practice, breakable
from bfslab.model.practicing import begin
from bfslab.model.setup import Setup
from bfslab.model.titles import rule_title, rule_titles, solver_title
from bfslab.model.words import say
from bfslab.model.workspace import Workspace
from bfslab.problems import view_of
from bfslab.problems.drill import has_drill
from solvers.messages import InputError, Message, message

_ALONE, _LEAVE = "none", "no exercise"


@dataclass(frozen=True)
class Entry:
    title: str
    is_chosen: bool = False
    is_unfit: bool = False  # choosing it only says why


@dataclass(frozen=True)
class Menu:
    name: str
    label: str
    entries: dict[str, Entry]  # with none, it is a button, whose key is ""
    choose: Callable[[str], Message | None]  # gives what to tell in passing


def menus_of(workspace: Workspace, language: str) -> list[Menu]:
    of_solvers = [_code] if workspace.practice.mode == "break" else [_solver, _compare]
    menus = (make(workspace, language) for make in (_example, *of_solvers, rules_menu, _practice))
    return [menu for menu in menus if menu]


def _example(workspace: Workspace, language: str) -> Menu | None:
    """A problem's prepared boards, and then its exercises."""
    setup, examples = workspace.setup, examples_of(workspace.setup.problem_name)
    entries = {key: Entry(say(language, f"example.{setup.problem_name}.{key}")) for key in examples}
    for exercise in setup.problem.exercises:
        title = say(language, "exercises.entry", title=exercise_title(exercise.name, language))
        entries[exercise.name] = Entry(title, exercise is setup.exercise)
    if setup.exercise:
        entries[_LEAVE] = Entry(say(language, "exercises.leave"))

    def choose(key: str) -> None:
        if key in examples:
            _open_example(workspace, examples[key])
        elif key == _LEAVE:
            workspace.set_exercise("")
        else:
            workspace.open_exercise(key)

    return Menu("example", say(language, "menu.examples"), entries, choose) if entries else None


def _open_example(workspace: Workspace, example: Example) -> None:
    """An exercise goes on only with an example that its judge could give."""
    workspace.set_rules(example.rules)
    workspace.put(example.puzzle, example.step)
    setup = workspace.setup
    if not (setup.exercise and setup.problem.is_legal(setup.exercise, setup.puzzle)):
        workspace.set_exercise("")


def _solver(workspace: Workspace, language: str) -> Menu | None:
    problem = workspace.setup.problem
    if [*problem.solvers] == [workspace.setup.solver]:
        return None  # there is nothing to choose

    def setup_with(name: str) -> Setup:
        compare = workspace.setup.compare
        kept = compare in problem.solvers and compare != name
        return replace(workspace.setup, solver=name, compare=compare if kept else "")

    label = say(language, "menu.solver", name=solver_title(problem, workspace.setup.solver, language))
    return Menu("solver", label, *_of_solvers(workspace, language, problem.solvers, setup_with))


def _compare(workspace: Workspace, language: str) -> Menu | None:
    setup, problem = workspace.setup, workspace.setup.problem
    others = [name for name in (*problem.solvers, *problem.mistakes) if name != setup.solver]
    if not (others or setup.compare):
        return None
    label = say(language, "menu.compare")
    if setup.compare:
        label = say(language, "menu.compared", name=solver_title(problem, setup.compare, language))

    def setup_with(name: str) -> Setup:
        return workspace.setup.comparing("" if name == _ALONE else name)

    names = [_ALONE, *others] if setup.compare else others
    return Menu("compare", label, *_of_solvers(workspace, language, names, setup_with))


def _of_solvers(
    workspace: Workspace, language: str, names: Iterable[str], setup_with: Callable[[str], Setup]
) -> tuple[dict[str, Entry], Callable[[str], None]]:
    """Those that don't fit come last, with the reason."""
    problem = workspace.setup.problem

    def reason_against(name: str) -> Message | None:
        return None if name == _ALONE else problem.unfit(name, workspace.setup.puzzle)

    def entry(name: str) -> Entry:
        words = say(language, "menu.alone") if name == _ALONE else solver_title(problem, name, language)
        words = say(language, "menu.mistake", name=words) if name in problem.mistakes else words
        if reason := reason_against(name):
            return Entry(say(language, "unfit.entry", name=words, reason=reason), is_unfit=True)
        return Entry(words)

    def choose(name: str) -> None:
        if reason := reason_against(name):
            title = solver_title(problem, name, language)
            workspace.errors = (InputError("error.unfit", name=title, reason=reason),)
        else:
            workspace.change(setup_with(name))

    ordered = sorted(names, key=lambda name: reason_against(name) is not None)
    return {name: entry(name) for name in ordered}, choose


def rules_menu(workspace: Workspace, language: str) -> Menu | None:
    """Every value of every rule, each two clicks away. With one rule, the button shows its value."""
    setup, problem = workspace.setup, workspace.setup.problem
    ordered = any(problem.solver(name).follows_order for name in setup.solvers)
    chosen = problem.rule_values(setup.puzzle)
    # The many orders come last, so that no other rule needs scrolling.
    names = sorted((name for name in chosen if ordered or name != "order"), key="order".__eq__)
    rules = {name: rule_titles(problem, name, language, chosen[name]) for name in names}

    def title(name: str, value: str) -> str:
        return f"{rule_title(problem, name, language)}: {rules[name][value]}"

    def choose(key: str) -> None:
        name, _, value = key.partition("=")
        workspace.set_rules({name: value})

    if len(names) == 1:
        (name,) = names
        entries = {f"{name}={value}": Entry(words) for value, words in rules[name].items()}
        return Menu(name, title(name, chosen[name]), entries, choose)
    entries = {
        f"{name}={value}": Entry(title(name, value), value == chosen[name])
        for name in names
        for value in rules[name]
    }
    return Menu("rules", say(language, "menu.rules"), entries, choose) if names else None


def _practice(workspace: Workspace, language: str) -> Menu:
    """During a practice, the button that ends it stands in the menu's place."""

    def end(_: str) -> None:
        workspace.practice, workspace.notes = NO_PRACTICE, ()

    if mode := workspace.practicing.mode:
        return Menu(
            "end_practice", say(language, "predict.stop" if mode == "predict" else "practice.stop"), {}, end
        )
    setup, names = workspace.setup, breakable(workspace.setup.problem)
    practices = {"predict": PREDICT} | ({"search": SEARCH} if has_drill(setup.problem_name) else {})
    if view_of(setup.problem_name).attempt:
        practices = {"try": TRY} | practices
    if names:
        practices["break"] = Practice("break", setup.compare if setup.compare in names else names[0])

    def choose(name: str) -> Message | None:
        epoch = workspace.epoch
        begin(workspace, practices[name])
        # A note over the board would move it at the first edit.
        return message(f"practice.dealt.{name}") if workspace.epoch != epoch else None

    entries = {name: Entry(say(language, f"practice.{name}")) for name in practices}
    return Menu("practice", say(language, "practice.menu"), entries, choose)


def _code(workspace: Workspace, language: str) -> Menu:
    """The code to break."""
    problem = workspace.setup.problem
    entries = {name: Entry(solver_title(problem, name, language)) for name in breakable(problem)}
    label = say(language, "practice.code", name=entries[workspace.practice.mistake].title)
    return Menu("code", label, entries, lambda name: begin(workspace, Practice("break", name), deal=True))
