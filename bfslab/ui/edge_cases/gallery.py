"""The cards of the Edge cases page."""

import re
from base64 import b64encode
from contextlib import suppress
from html import escape
from math import prod
from threading import Lock

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bfslab.edge_cases.cards import Card, card_of
from bfslab.edge_cases.cases import Case, cases_of
from bfslab.jobs import scheduler
from bfslab.model.setup import Setup
from bfslab.model.titles import rule_title, rule_titles
from bfslab.model.words import explain
from bfslab.ui.frame.pages import page_named
from bfslab.ui.frame.run_link import run_link
from bfslab.ui.frame.text import show_error, show_text
from bfslab.ui.frame.visitor import language, phrase, session, theme
from solvers.messages import InputError
from solvers.registry import task_named

_LIGHT_CELLS = 2500
_FEW_NUMBERS = re.compile(r"[0-9 ]{1,20}")  # an input that is easier to read than its picture
# One for each case and theme at most. In the cache of jobs, a class's edits would soon push them out.
_cards: dict[tuple[Case, str], Card] = {}
_drawing = Lock()  # when a class opens the page together, one visitor's cards serve all


def show_gallery(task: str) -> None:
    """Draws every card at once, then waits for the heavy ones. So it should be the last thing on a page."""
    problem_name = task_named(task)[0].name
    _say_whose(task)
    unfinished: list[tuple[Case, DeltaGenerator]] = []
    for kind in dict.fromkeys(case.kind for case in cases_of(task)):
        with st.container(key=f"heading_{kind}", horizontal=True, vertical_alignment="center"):
            st.html(f'<h2 class="bfs-group">{escape(phrase(f"edge.{kind}.title"))}</h2>')
            if kind == "mistake" and task_named(task)[0].families:
                _link_to_map(cases_of(task)[0].setup)
        show_text(phrase(f"edge.{kind}.about"), "aside")
        with st.container(key=f"cards_{kind}"):
            for case in (case for case in cases_of(task) if case.kind == kind):
                with st.container(key=f"card_{problem_name}_{kind}_{case.name}", gap=None):
                    card = _card_at_once(case, theme())
                    run_link(case.say(language(), "name"), case.setup, card.step if card else case.usual_step)
                    body = st.html(_body(case, card), width="stretch")
                    if card is None:
                        unfinished.append((case, body))
    for case, body in unfinished:
        _finish(case, theme(), body)


def _say_whose(task: str) -> None:
    problem, exercise = task_named(task)
    if exercise:
        show_text(phrase("edge.for_exercise", judge=phrase(f"exercise.{task}.judge")))
    elif len(problem.exercises) > 1:
        show_text(phrase("edge.for_no_exercise"))


def _link_to_map(first: Setup) -> None:
    query = {"problem": first.problem_name, "mistake": first.compare, **first.problem.rules_of(first.puzzle)}
    if "hiding" in first.problem.families:
        query["map"] = "hiding"
    st.page_link(page_named("explore"), label=phrase("explore.from_edge_cases"), query_params=query)


def _owner(case: Case) -> tuple[str, str]:
    return session(), case.words


def _card_at_once(case: Case, theme: str) -> Card | None:
    owner, light = _owner(case), prod(case.setup.puzzle.shape) <= _LIGHT_CELLS
    key = case, theme
    # After an error the card is asked for again, and then the error is shown.
    with _drawing, suppress(InputError):
        if key not in _cards and (card := scheduler.request(owner, card_of, case, theme, light=light).result):
            _cards[key] = card
    return _cards.get(key)


def _finish(case: Case, theme: str, body: DeltaGenerator) -> None:
    try:
        # Drawing while it waits lets Streamlit stop this script when the visitor moves on.
        card = scheduler.finish(
            _owner(case), card_of, case, theme, report=lambda _: body.html(_body(case, None))
        )
        body.html(_body(case, card))
    except InputError as error:
        with body.container():
            show_error(error)


def _body(case: Case, card: Card | None) -> str:
    why = f'<p class="bfs-why">{escape(case.say(language(), "why"))}</p>'
    if card is None:
        return f'<div class="bfs-thumbnail">{escape(phrase("edge.running"))}</div>{why}'
    alt = phrase(f"edge.{case.kind}.alt", input=" / ".join(case.text.splitlines()))
    source = f"data:image/png;base64,{b64encode(card.thumbnail).decode()}"
    results = "".join(
        f'<span class="{kind}">{escape(explain(result, language()))}</span>'
        for kind, result in (("right", card.right), ("wrong", card.wrong))
        if result
    )
    picture = f'<div class="bfs-thumbnail"><img src="{source}" alt="{escape(alt)}"></div>'
    return f'{picture}<p class="bfs-results">{results}</p>{_input(case)}{why}'


def _whose(case: Case) -> list[str]:
    """The judge that the input and the answer are for, or else the rules that are not the usual ones."""
    setup, problem = case.setup, case.setup.problem
    if setup.exercise:
        return [phrase(f"exercise.{setup.task}.judge")]
    return [
        f"{rule_title(problem, rule, language())}: {rule_titles(problem, rule, language())[value]}"
        for rule, value in problem.rules_of(setup.puzzle).items()
    ]


def _input(case: Case) -> str:
    label = escape(phrase("edge.input")) + "".join(
        f" <small>({escape(each)})</small>" for each in _whose(case)
    )
    copy = f'<code class="bfs-input">{escape(case.text)}</code>'
    if _FEW_NUMBERS.fullmatch(case.text):
        return f'<p class="bfs-given">{label} {copy}</p>'
    return f'<details class="bfs-given"><summary>{label}</summary>{copy}</details>'
