"""The board as text: in by paste or upload, and out again."""

import streamlit as st

from bfslab.model.exercises import exercise_title, text_of
from bfslab.model.workspace import Workspace
from bfslab.ui.frame.controls import select_box
from bfslab.ui.frame.dialogs import close_dialog, open_dialog, show_dialog
from bfslab.ui.frame.drafts import draft_key, forget_drafts, offer_text, offered_text, send_offer
from bfslab.ui.frame.text import show_text
from bfslab.ui.frame.visitor import language, phrase
from bfslab.ui.frame.workspaces import catch_up
from bfslab.ui.pasting.answering import Answering
from bfslab.ui.pasting.notices import show_questions
from solvers.messages import InputError
from solvers.text.decoding import plain_text
from solvers.text.legend import legend_in

_MOST_LETTERS = 100_000  # a text box with more is too slow to use


def paste_button(workspace: Workspace) -> None:
    st.button(phrase("paste.title"), key="paste", on_click=_open, args=(workspace,))


def paste_dialog(workspace: Workspace) -> None:
    show_dialog("paste", lambda: _body(workspace))


def _open(workspace: Workspace) -> None:
    catch_up()
    _fill_box(workspace, _refused_text(workspace) or workspace.all_cases or _board_text(workspace))
    open_dialog("paste")


def _draft(workspace: Workspace) -> str:
    return f"paste_{workspace.setup.problem_name}"


def _board_text(workspace: Workspace) -> str:
    return text_of(workspace.setup.problem, workspace.setup.exercise, workspace.setup.puzzle)


def _fill_box(workspace: Workspace, text: str) -> None:
    offer_text(_draft(workspace), text if len(text) <= _MOST_LETTERS else "")


def _replace_box(workspace: Workspace, text: str) -> None:
    forget_drafts(_draft(workspace))
    _fill_box(workspace, text)


def _show_board(workspace: Workspace) -> None:
    _replace_box(workspace, _board_text(workspace))


def _refused_text(workspace: Workspace) -> str:
    """The input that the errors are about, to be mended. Nothing, if it is a file that holds no text."""
    if not workspace.errors:
        return ""
    try:
        return workspace.source if isinstance(workspace.source, str) else plain_text(workspace.source)
    except InputError:
        return ""


def _has_buttons(workspace: Workspace) -> bool:
    asks = (legend_in(error) or "problem" in error.message.values for error in workspace.errors)
    return bool(workspace.errors and (workspace.choices or any(asks)))


def _finish(workspace: Workspace) -> None:
    forget_drafts(_draft(workspace))
    close_dialog()


def _take_upload(workspace: Workspace, key: str) -> None:
    if not (file := st.session_state[key]):
        return
    if workspace.read(file.getvalue(), {}):
        close_dialog()
    elif 0 < len(text := _refused_text(workspace)) <= _MOST_LETTERS:
        _replace_box(workspace, text)


def _exercise_choice(workspace: Workspace) -> None:
    setup, exercise = workspace.setup, workspace.setup.exercise
    titles = {each.name: exercise_title(each.name, language()) for each in setup.problem.exercises}
    titles = {"": phrase("exercises.any"), **titles}
    key = f"paste_exercise_{setup.problem_name}_{language()}"

    def choose(name: str) -> None:
        before = (_board_text(workspace), workspace.all_cases or None)
        workspace.set_exercise(name)
        workspace.change(workspace.setup)
        if offered_text(_draft(workspace)) in before:
            _fill_box(workspace, _board_text(workspace))
        st.rerun()  # the page behind has other rules now

    select_box(key, phrase("exercises.format"), titles, exercise.name if exercise else "", choose)
    if exercise and not exercise.form.holds(setup.puzzle):
        show_text(phrase("exercises.unwritable", judge=phrase(f"exercise.{exercise.name}.judge")))
    elif exercise and not workspace.errors:  # an error tells the format too
        show_text(phrase(f"exercise.{exercise.name}.input"))


def _body(workspace: Workspace) -> None:
    setup = workspace.setup
    problem, exercise, puzzle = setup.problem, setup.exercise, setup.puzzle
    with st.container():  # or a line more would move the box, which would be made anew and lose the focus
        if problem.exercises:
            _exercise_choice(workspace)
    draft = _draft(workspace)
    # Ctrl-Enter presses a form's first button, which would be an answer while there is a question.
    with st.form("paste_form", border=False, enter_to_submit=not _has_buttons(workspace)):
        notices = st.container()
        label = phrase("paste.box", example=phrase(f"input_example.{problem.name}"))
        if exercise:
            label = phrase("exercises.box", judge=phrase(f"exercise.{exercise.name}.judge"))
        box = st.container(key="paste_text")
        text = box.text_area(label, offered_text(draft), key=draft_key(draft), height=230)
        buttons = st.container(horizontal=True, vertical_alignment="center")
        if buttons.form_submit_button(
            phrase("paste.use"), key="paste_use", type="primary"
        ) and workspace.read(text, {}):
            _finish(workspace)
            st.rerun()
        reset = phrase("paste.reset")
        buttons.form_submit_button(reset, type="tertiary", on_click=_show_board, args=(workspace,))
        with buttons:
            send_offer(draft)
    key = f"upload_{workspace.epoch}"
    st.file_uploader(phrase("paste.upload"), key=key, on_change=_take_upload, args=(workspace, key))
    st.download_button(
        phrase("paste.download"),
        lambda: text_of(problem, exercise, puzzle),
        f"{setup.task}.txt",
        on_click="ignore",
    )
    if workspace.errors:
        with notices:
            refused = _refused_text(workspace)
            is_corrected = 0 < len(refused) <= _MOST_LETTERS and text != refused
            box_input = text if is_corrected else workspace.source
            show_questions(Answering(workspace, "paste", box_input, lambda: _finish(workspace)))
