"""What there is to say about the last input: errors, guesses, and the switches for those."""

import streamlit as st

from bfslab.bench import Bench
from bfslab.ui.benches import bench_of
from bfslab.ui.dialogs import close_dialog
from bfslab.ui.pages import page_named
from bfslab.ui.text import show_error, show_text
from bfslab.ui.visitor import language, tell
from bfslab.words import explain


def show_notices(bench: Bench, key: str) -> None:
    if not (bench.errors or bench.notes or bench.choices):
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.container(gap="xsmall"):
            for error in bench.errors:
                show_error(error)
            if bench.notes:
                show_text(" ".join(explain(note, language()) for note in bench.notes))
        _switches(bench, key)
        _way_to_other_problem(bench, key)


def _switches(bench: Bench, key: str) -> None:
    for choice in bench.choices if bench.source else ():
        for value in choice.values:
            label = tell(f"choice.{choice.option}.{value}")
            if value != choice.taken and st.button(label, key=f"{key}_{choice.option}_{value}"):
                if bench.read(bench.source, {**bench.options, choice.option: value}):
                    close_dialog()
                st.rerun()


def _way_to_other_problem(bench: Bench, key: str) -> None:
    other = next(filter(None, (error.message.values.get("problem") for error in bench.errors)), None)
    if other and st.button(tell("paste.move", name=tell(f"problem.{other}.name")), key=f"{key}_move"):
        bench_of(other).read(bench.source, {})
        bench.errors, bench.source = (), ""
        st.switch_page(page_named(other))
