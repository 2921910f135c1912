"""A board's symbols, each with a choice of what it stands for."""

import zlib
from dataclasses import replace
from html import escape

import streamlit as st

from bfslab.model.workspace import Workspace
from bfslab.ui.frame.text import show_text
from bfslab.ui.frame.visitor import phrase
from bfslab.ui.pasting.answering import Answering
from solvers.text.legend import BLANK, ENDS, ROLES, Legend, Roles, legend_in, name_of, options_for

_SYMBOL_STYLE = "font: 700 1.2rem monospace; padding: 0 0.4rem; border: 1px solid; border-radius: 0.3rem"


def legend_for(workspace: Workspace) -> tuple[Legend | None, bool]:
    """The symbols of the last input, if they can be changed, and whether the input waits for that."""
    offered = [choice for choice in workspace.choices if isinstance(choice, Legend)]
    legends = [*filter(None, map(legend_in, workspace.errors)), *offered]
    is_asked = any("problem" not in error.message.values for error in workspace.errors)
    return (legends[0] if legends and workspace.source else None), is_asked


def symbol_question(answering: Answering, legend: Legend) -> None:
    # Widgets keep their values by key, and another input must not inherit them.
    workspace = answering.workspace
    name = f"symbols_{zlib.crc32(repr((workspace.epoch, hash(workspace.source), legend.roles)).encode())}"
    key = f"{answering.key}_{name}"
    with st.container(key=key, horizontal=True, vertical_alignment="bottom"):
        picked = {symbol: _role(legend, symbol, key) for symbol in legend.counts}
        roles = {symbol: role for symbol, role in picked.items() if role}
        cells = _cells(workspace, legend, key)
        is_pressed = answering.button(phrase("symbol.use"), f"{name}_use", type="primary")
    is_twice = any(list(roles.values()).count(end) > 1 for end in ENDS)
    if is_pressed and (answering.is_corrected or (len(roles) == len(picked) and not is_twice)):
        _read_again(answering, legend, roles, cells)
    if is_twice or is_pressed:
        show_text(phrase("symbol.one_each" if is_twice else "symbol.incomplete"))


def _role(legend: Legend, symbol: str, key: str) -> str | None:
    """A label is Markdown, so the symbol stands above the control and not in it."""
    number = list(legend.counts).index(symbol) + 1
    name = phrase("symbol.blank") if symbol == BLANK else name_of(symbol)
    count = phrase("symbol.count", count=legend.counts[symbol])
    with st.container(key=f"{key}_{number}", width="content", gap="xxsmall"):
        st.html(f'<b class="bfs-symbol" style="{_SYMBOL_STYLE}">{escape(name)}</b> {escape(count)}')
        return st.segmented_control(
            phrase("symbol.role_of", number=number),
            ROLES,
            default=legend.roles.get(symbol),
            required=True,
            format_func={role: phrase(f"symbol.role.{role}") for role in ROLES}.__getitem__,
            key=f"{key}_role_{number}",
            label_visibility="collapsed",
        )


def _cells(workspace: Workspace, legend: Legend, key: str) -> dict[str, str]:
    """The ends that are typed as a row and a column."""
    names = set(map(name_of, legend.counts))
    given = {end: cell for end in ENDS if (cell := workspace.options.get(end)) and cell not in names}
    if not (given or legend.asks_for_cells):
        return {}
    typed = {
        end: st.text_input(phrase(f"symbol.cell.{end}"), given.get(end, ""), 20, f"{key}_{end}", width=180)
        for end in ENDS
    }
    return {end: cell.strip() for end, cell in typed.items() if cell.strip()}


def _read_again(answering: Answering, legend: Legend, roles: Roles, cells: dict[str, str]) -> None:
    workspace, is_corrected = answering.workspace, answering.is_corrected
    others = {name: value for name, value in workspace.options.items() if name not in ROLES}
    named = {symbol: "open" if role in cells else role for symbol, role in roles.items()}
    if not (answering.read(others | options_for(named) | cells) or workspace.choices or is_corrected):
        workspace.choices = (replace(legend, roles=roles),)  # a mistyped cell must not take the question away
    st.rerun()
