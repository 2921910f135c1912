"""The form that asks what a program printed for an input, and what it finds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from html import escape
from typing import Any

import streamlit as st

from bfslab.edge_cases.cases import Case, cases_of
from bfslab.edge_cases.diagnosis import Diagnosis, diagnosis_of, order_of
from bfslab.edge_cases.endings import ending_in, in_a_line, worded
from bfslab.edge_cases.meaning import exercises_meant
from bfslab.edge_cases.rows import told_of_mistake
from bfslab.model.exercises import beyond, exercise_title
from bfslab.model.setup import Setup
from bfslab.model.titles import player_words, rule_title, rule_titles, solver_title
from bfslab.model.words import explain
from bfslab.model.workspace import Workspace
from bfslab.programs.causes import Cause, in_order
from bfslab.ui.frame.drafts import draft_key
from bfslab.ui.frame.run_link import run_link
from bfslab.ui.frame.text import show_error, show_text
from bfslab.ui.frame.visitor import language, phrase
from bfslab.ui.frame.waiting import waited_for
from bfslab.ui.pasting.notices import show_notices
from solvers import read
from solvers.analysis.judging import Output
from solvers.analysis.keeping import KEEPS_VISITED
from solvers.exercise import ONE_CASE
from solvers.messages import InputError
from solvers.problem import Problem
from solvers.registry import exercises
from solvers.several import puzzles_in


@dataclass
class _Question:
    """What was last asked. The browser keeps the text of the fields."""

    workspace: Workspace  # of its own, so that the board on the problem's page stays as it is
    exercise: str = ""  # the one that the student has chosen
    text: str = ""
    printed: str = ""
    rules: Mapping[str, str] = field(default_factory=dict)  # for an input of no exercise
    asked: bool = False
    meant: Mapping[str, Output] | None = None  # the exercises that it may be about, and what each wants

    def choose(self, exercise: str) -> None:
        self.exercise, self.meant = exercise, None


def _question(problem_name: str) -> _Question:
    key = f"question_{problem_name}"
    question: _Question = st.session_state.setdefault(key, _Question(Workspace.opened(problem_name)))
    return question


def chosen_exercise(problem_name: str) -> str:
    return _question(problem_name).exercise


def choose_exercise(problem_name: str, exercise: str) -> None:
    if exercise != chosen_exercise(problem_name):
        _question(problem_name).choose(exercise)


def show_wrong_answer_form(problem_name: str) -> None:
    question = _question(problem_name)
    problem = question.workspace.setup.problem
    exercise = exercises()[question.exercise][1] if question.exercise else None
    sample = exercise.sample if exercise else next((case.text for case in cases_of(problem_name)), "")
    keys = {field: draft_key(f"question_{field}_{problem_name}") for field in ("text", "printed")}
    st.html(f'<h2 class="bfs-group">{escape(phrase("edge.ask.title"))}</h2>')
    with st.form(f"question_form_{problem_name}", border=False):
        text = st.text_area(phrase("edge.ask.input"), key=keys["text"], placeholder=sample, height=120)
        rules = {} if exercise else _chosen_rules(problem)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            label, hint = phrase("edge.ask.printed"), phrase("edge.ask.endings")
            prints_lines = any(each.reports or each.form.cases != ONE_CASE for each in problem.exercises)
            if prints_lines:
                printed = st.text_area(label, key=keys["printed"], placeholder=hint, height=68)
            else:
                printed = st.text_input(label, key=keys["printed"], placeholder=hint, autocomplete="off")
            if st.form_submit_button(phrase("edge.ask.submit"), type="primary"):
                question.text, question.printed, question.rules = text, printed, rules
                question.asked, question.meant = True, None
    with st.container(key="diagnosis", gap="xsmall"):
        try:
            if question.asked:
                _answer(question)
        except InputError as error:
            show_error(error)


def _chosen_rules(problem: Problem[Any]) -> dict[str, str]:
    """For a task that is no exercise. Orders of neighbors are all tried, so none is asked for."""
    names = [name for name in problem.rules if name != "order"]
    if not names:
        return {}
    box, chosen = st.expander(phrase("edge.ask.rules")), {}
    for name in names:
        titles = rule_titles(problem, name, language())
        label, key = rule_title(problem, name, language()), f"question_{name}_{problem.name}"
        chosen[name] = box.selectbox(label, list(titles), format_func=titles.__getitem__, key=key)
    return chosen


def _usual_rules(problem: Problem[Any]) -> dict[str, str]:
    return {name: rule.values[0] for name, rule in problem.rules.items()}


def _settle_exercise(question: _Question) -> Mapping[str, Output]:
    """Read the input, unless it is yet unclear whose it is."""
    workspace, problem = question.workspace, question.workspace.setup.problem
    meant: Mapping[str, Output] = {}
    if not question.exercise and question.rules.items() <= _usual_rules(problem).items():
        meant = waited_for("edge.ask.running", exercises_meant, problem.name, question.text, question.printed)
    if len(meant) < 2:
        workspace.set_exercise(name := question.exercise or "".join(meant))
        if not name:
            workspace.set_rules({**_usual_rules(problem), **question.rules})
        workspace.read(question.text, {})
    return meant


def _answer(question: _Question) -> None:
    if question.meant is None:
        question.meant = _settle_exercise(question)
    if len(question.meant) > 1:
        _verdict(phrase("edge.ask.which"))
        for name, wanted in question.meant.items():
            with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
                st.button(exercise_title(name, language()), on_click=question.choose, args=(name,))
                show_text(phrase("edge.ask.wants", answer=in_a_line(wanted)), "why")
        return
    show_notices(question.workspace, "question")
    if question.workspace.errors or not question.workspace.source:
        return
    setup = question.workspace.setup
    ending = ending_in(question.printed, setup.exercise)
    has_several = setup.exercise and setup.exercise.form.cases != ONE_CASE  # the workspace has only the first
    given = read(setup.task, question.text).given if has_several else setup.puzzle
    found = waited_for("edge.ask.running", diagnosis_of, setup.task, given, ending)
    answer, printed = worded(setup.exercise, found.answer), in_a_line(question.printed.strip())
    if found.is_right:
        answer = worded(setup.exercise, ending)
        judge = {"judge": phrase(f"exercise.{setup.task}.judge")} if setup.exercise else {}
        _verdict(phrase(f"edge.ask.right{'_for' if judge else ''}", answer=answer, printed=printed, **judge))
    else:
        words = f"edge.ask.{ending if ending in ('crash', 'time-out') else 'number'}"
        is_explained = found.suspects or found.keeps_visited
        sentence = phrase(f"{words}.{'matches' if is_explained else 'unknown'}", printed=printed)
        _verdict(f"{phrase('edge.ask.answer', answer=answer)} {sentence}")
        for suspect in found.suspects:
            _suspect(replace(setup, puzzle=puzzles_in(given)[found.cases[suspect.mistake]]), suspect)
        if found.keeps_visited:
            st.html(f"<b>{escape(told_of_mistake(setup.task, KEEPS_VISITED, 'name', language()))}</b>")
            show_text(told_of_mistake(setup.task, KEEPS_VISITED, "why", language()), "why")
        if setup.exercise and not is_explained and ending not in ("crash", "time-out"):
            show_text(f"{phrase('exercises.wants')} {phrase(f'exercise.{setup.task}.output')}", "why")
        _limits(setup, found)
    _assumptions(question)
    if not found.suspects:
        run_link(phrase("edge.ask.watch"), setup, "end")


def _assumptions(question: _Question) -> None:
    setup = question.workspace.setup
    if not setup.exercise:
        show_text(phrase("edge.ask.taken_as_none"), "why")
        return
    if not question.exercise and len(setup.problem.exercises) > 1:
        show_text(phrase("edge.ask.taken_as", title=exercise_title(setup.task, language())), "why")
    if not setup.problem.is_legal(setup.exercise, setup.puzzle):
        show_text(explain(beyond(setup.exercise), language()), "why")


def _verdict(sentence: str) -> None:
    st.html(f'<p class="bfs-verdict" role="status">{escape(sentence)}</p>')


def _suspect(setup: Setup, suspect: Cause) -> None:
    reordered = suspect.order != order_of(setup.puzzle)
    compared = replace(setup, puzzle=in_order(setup.puzzle, suspect)).comparing(suspect.mistake)
    run_link(solver_title(setup.problem, suspect.mistake, language()), compared, "difference")
    why = Case("mistake", suspect.mistake, compared).say(language(), "why")
    if reordered:
        words = player_words(setup.problem_name, language())
        why += " " + phrase("edge.ask.order", order=" ".join(words[f"move.{move}"] for move in suspect.order))
    show_text(why, "why")


def _limits(setup: Setup, found: Diagnosis) -> None:
    """What was not tried, so that nobody takes a mistake as ruled out when it is not."""
    count = len(setup.problem.orders)
    orders = "all_orders" if found.orders >= count else "some_orders"
    sentences = [phrase(f"edge.ask.{orders}", tried=found.orders, count=count)] if count else []
    if found.unfinished:
        names = [solver_title(setup.problem, name, language()) for name in found.unfinished]
        sentences.append(phrase("edge.ask.unfinished", names=names))
    show_text(" ".join([*sentences, phrase("edge.ask.one_at_a_time")]), "limits")
