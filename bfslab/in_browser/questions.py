"""What a reader asks about an input, or has guessed, as fields for the static site to draw."""

from collections.abc import Mapping
from typing import Any

from bfslab.model.words import explain, say
from bfslab.model.workspace import Workspace
from solvers.text.legend import ENDS, ROLES, Legend, legend_in, options_for, symbol_words

_SYMBOL = "symbol "


def questions_of(workspace: Workspace, language: str) -> list[dict[str, Any]]:
    """A field with no options takes text."""
    if not workspace.source:
        return []
    fields = [
        _field(
            choice.option,
            "",
            choice.taken,
            {value: explain(choice.label(value), language) for value in choice.values},
        )
        for choice in workspace.choices
        if choice.values
    ]
    if legend := _legend(workspace):
        roles = {role: say(language, f"symbol.role.{role}") for role in ROLES}
        for symbol in legend.counts:
            label = explain(symbol_words(symbol), language)
            fields.append(_field(_SYMBOL + symbol, label, legend.roles.get(symbol), roles))
        if legend.asks_for_cells:
            fields += [_field(end, say(language, f"symbol.cell.{end}"), "", {}) for end in ENDS]
    return fields


def answered(workspace: Workspace, answers: Mapping[str, str]) -> dict[str, str]:
    """The options to read the input with again."""
    given = {name: value.strip() for name, value in answers.items() if value.strip()}
    plain = {name: value for name, value in given.items() if not name.startswith(_SYMBOL)}
    roles = {
        name.removeprefix(_SYMBOL): "open" if role in plain else role
        for name, role in given.items()
        if name not in plain
    }
    kept = {name: value for name, value in workspace.options.items() if not (roles and name in ROLES)}
    return kept | options_for(roles) | plain


def _legend(workspace: Workspace) -> Legend | None:
    offered = (choice for choice in workspace.choices if isinstance(choice, Legend))
    return next(iter([*filter(None, map(legend_in, workspace.errors)), *offered]), None)


def _field(name: str, label: str, value: str | None, options: Mapping[str, str]) -> dict[str, Any]:
    return {"name": name, "label": label, "value": value or "", "options": [*options.items()]}
