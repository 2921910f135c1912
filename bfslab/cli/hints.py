"""What a page would offer as a button, put as flags."""

import shlex

from bfslab.model.near_names import near_tasks
from bfslab.model.words import explain, say
from bfslab.programs.any_task import ANY
from solvers.messages import InputError, message
from solvers.problem import AmbiguousInput, Choice
from solvers.registry import problems
from solvers.text.legend import Legend, legend_in, options_for, symbol_words

BARE_FLAGS = {"directed": "undirected"}  # options whose flag takes no value, with the flag that says no


def explain_for_terminal(error: InputError, language: str) -> str:
    """The error, followed by the ways to answer it."""
    lines = [explain(error, language)]
    if error.message.key == "error.unknown_task":
        name = error.message.values["name"]
        lines = [say(language, "any.error.no_judge")] if name == ANY else lines
        if near := name != ANY and near_tasks(name):
            lines.append(say(language, "any.near", names=near))
        lines.append(say(language, "any.how"))
    if isinstance(error, AmbiguousInput):
        lines.append(say(language, "cli.choose", flags=_flags(error.choice, language)))
    if legend := legend_in(error):
        lines.append(how_to_answer(legend, language))
    if error.message.values.get("problem") in problems():
        lines.append(say(language, "cli.other_problem", problem=error.message.values["problem"]))
    return "\n".join(lines)


def how_to_switch(choice: Choice, language: str) -> str:
    return say(language, "cli.switch", flags=_flags(choice, language))


def how_to_answer(legend: Legend, language: str) -> str:
    if legend.asks_for_cells:
        return say(language, "cli.cells")
    symbols = [
        message("cli.symbol", symbol=symbol_words(symbol), count=count)
        for symbol, count in legend.counts.items()
    ]
    key = "cli.symbols_so_far" if legend.roles else "cli.symbols"
    return say(language, key, symbols=symbols, flags=_symbol_flags(legend))


def how_to_change(legend: Legend, language: str) -> str:
    return say(language, "cli.change_symbols", flags=_symbol_flags(legend))


def _symbol_flags(legend: Legend) -> str:
    """With `=`, since a value may begin with a hyphen."""
    return " ".join(f"--{role}={shlex.quote(names)}" for role, names in options_for(legend.roles).items())


def _flag(option: str, value: str) -> str:
    if option in BARE_FLAGS:
        return f"--{option if value == 'yes' else BARE_FLAGS[option]}"
    return f"--{option} {shlex.quote(value)}"


def _flags(choice: Choice, language: str) -> list[str]:
    others = (value for value in choice.values if value != choice.taken)
    return [f"{_flag(choice.option, value)} ({explain(choice.label(value), language)})" for value in others]
