"""The file that `bfs-lab watch` was started on: its verdict and its search, or for any task no verdict."""

from html import escape

import streamlit as st

from bfslab.model.setup import Opening
from bfslab.model.words import explain
from bfslab.paths import ASSETS
from bfslab.programs import watching
from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.report import verdict_of
from bfslab.programs.watching import AnyWatcher, Checked, Saves
from bfslab.ui.frame.visitor import language, phrase
from bfslab.ui.watch.any_stage import show_any
from bfslab.ui.watch.program_stage import chosen_case, open_run, save_if_asked, show_program, workspace_for

_POLL_SECONDS = 0.3


@st.fragment(run_every=_POLL_SECONDS)
def _status(watcher: Saves, shown: Checked | None) -> None:
    if watcher.latest is not shown:
        st.rerun()
    verdict, text = "checking", phrase("check.progress.starting")
    tried, is_any = "", isinstance(watcher, AnyWatcher)
    if progress := watcher.progress:
        text = phrase("any.running") if is_any else phrase("watch.checking", doing=progress[1])
    elif shown and shown.runs:
        verdict, text = "none", phrase("any.watched", name=watcher.files[-1].name)
    elif shown and shown.report:
        failure = shown.report.counterexample
        verdict = failure.trial.verdict if failure else "pass"
        text = explain(verdict_of(shown.report), language())
        tried = " ".join(explain(each, language()) for each in shown.report.passed)
    elif shown:
        verdict, text = (
            "error",
            phrase("watch.broken") + (f" {phrase('watch.older')}" if watcher.runnable else ""),
        )
    hint = phrase("any.hint" if is_any else "watch.hint")
    st.html(
        f'<p class="bfs-watch" role="status" data-testid="verdict" data-value="{verdict}">'
        f"<code>{escape(watcher.files[0].name)}</code><b>{escape(text)}</b><span>{escape(hint)}</span>"
        f"<small>{escape(tried)}</small></p>"
    )


def _run_to_show(checked: Checked) -> ProgramRun:
    """A new failure brings its own board. A pass stays on the board that is there."""
    assert checked.report
    task, before = checked.report.judge.task, st.session_state.get("watched_run")
    is_new, st.session_state.watched = st.session_state.get("watched") != checked.number, checked.number
    if is_new and (checked.report.run or not before):
        before = checked.report.run or checked.run_on(task.sample)
        open_run(before)
    assert isinstance(before, ProgramRun)
    if (case := chosen_case(before)) is not None:
        open_run(before := checked.run_in_case(before, case))
    workspace = workspace_for(before)
    puzzle = workspace.setup.puzzle
    run = checked.run_on(puzzle) if task.can_give(puzzle) else before
    if run is not before:
        workspace.opening = Opening("difference")
    st.session_state.watched_run = run
    return run


def _show(watcher: Saves) -> None:
    latest = watcher.latest
    with st.container(key="watch", gap="xsmall"):
        st.html(ASSETS / "watch.css")
        _status(watcher, latest)
        if latest and latest.error:
            st.html(
                f'<pre class="bfs-unbuilt" role="alert">{escape(explain(latest.error, language()))}</pre>'
            )
    if watcher.runnable and watcher.runnable.runs:
        show_any(watcher.runnable.runs, str(watcher.runnable.number))
    elif watcher.runnable:
        run = _run_to_show(watcher.runnable)
        report = watcher.runnable.report
        show_program(run, has_verdict_above=bool(report and run is report.run and latest is watcher.runnable))
        save_if_asked(run)


if watching.current:
    _show(watching.current)
