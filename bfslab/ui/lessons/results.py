"""The Results dialog: what a class's summaries add up to, and the votes that this browser has kept."""

from html import escape
from typing import Any

import streamlit as st

from bfslab.exports.results import results_csv
from bfslab.model.lessons import OUR_LESSONS, Lesson, our_lesson, title_of
from bfslab.model.results import Misconception, Results, Row, Worded, results_of
from bfslab.model.stops import Stop
from bfslab.model.summaries import Summary, check_amount, summaries_in
from bfslab.model.titles import words_under
from bfslab.model.words import explain
from bfslab.paths import ASSETS
from bfslab.payload.questions import round_of
from bfslab.ui.frame.components import asset_text, component, script
from bfslab.ui.frame.dialogs import close_dialog, show_dialog
from bfslab.ui.frame.own_lesson import own_lesson
from bfslab.ui.frame.text import show_error, show_text
from bfslab.ui.frame.visitor import language, new_token, phrase
from bfslab.ui.frame.waiting import waited_for
from bfslab.ui.frame.workspaces import open_board
from bfslab.ui.lessons.bookmark import OWN, Bookmark
from solvers.messages import InputError, Message, message
from solvers.text.decoding import decoded

_MOST_LISTED, _MOST_NOTES, _MOST_OTHERS = 8, 50, 4


def results_dialog(mark: Bookmark) -> None:
    show_dialog("results", lambda: _body(mark), "large")


def _handed_in() -> list[Summary | Message]:
    """It lasts for the session, so that the teacher can look at a board and come back."""
    read: list[Summary | Message] = st.session_state.setdefault("summaries", [])
    return read


def _body(mark: Bookmark) -> None:
    st.html(f"<style>{asset_text('results.css')}</style>")
    st.caption(phrase("results.about"))
    with st.expander(phrase("results.add"), expanded=not _handed_in()):
        _intake()
    if error := st.session_state.pop("summaries_refused", None):
        show_error(error)
    if _handed_in():
        own = own_lesson()
        lessons = {name: our_lesson(name) for name in OUR_LESSONS} | ({OWN: own} if own else {})
        try:
            _show(results_of(_handed_in(), [mark.lesson, *lessons.values()], _questions), mark, lessons)
        except InputError as failure:
            show_error(failure)
        st.button(phrase("results.clear"), key="clear_summaries", on_click=_handed_in().clear)
    words = words_under(["player.vote."], language())
    component("votes", js=script(ASSETS / "kept_votes.js"))(key="kept_votes", data=words)


def _intake() -> None:
    # A new key empties the fields.
    key = f"summaries_{st.session_state.setdefault('summaries_key', new_token())}"

    def take_files() -> None:
        _take({file.name[:80]: file.getvalue() for file in st.session_state[f"{key}_files"]})
        st.session_state.summaries_key = new_token()

    def take_paste() -> None:
        if text := st.session_state.pasted_summaries.strip():
            number = st.session_state.summary_pastes = st.session_state.get("summary_pastes", 0) + 1
            _take({phrase("results.pasted", number=number): text.encode(errors="replace")})

    files, paste = st.columns(2)
    label = phrase("results.files")
    files.file_uploader(label, key=f"{key}_files", accept_multiple_files=True, on_change=take_files)
    with paste.form("paste_summaries", clear_on_submit=True, border=False):
        st.text_area(phrase("results.paste"), key="pasted_summaries", height=68)
        st.form_submit_button(phrase("results.add_paste"), on_click=take_paste)


def _take(files: dict[str, bytes]) -> None:
    read: list[Summary | Message] = []
    try:
        check_amount(sum(map(len, files.values())), 0)
        for name, data in files.items():
            try:
                read += summaries_in(decoded(data), name)
            except InputError:
                read.append(message("results.note.none", source=name))
        check_amount(0, len(_handed_in()) + len(read))
    except InputError as error:
        st.session_state.summaries_refused = error
    else:
        _handed_in().extend(read)


def _questions(stop: Stop) -> list[Worded]:
    if not stop.predict:
        return stop.questions(language())
    run = stop.problem, stop.setup.puzzle, stop.setup.solver
    questions: list[Worded] = waited_for("results.asking", round_of, *run, language())
    return questions[: stop.predict]


def _show(results: Results, mark: Bookmark, lessons: dict[str, Lesson]) -> None:
    name = next((name for name in (mark.name, *lessons) if lessons.get(name) == results.lesson), "")
    title = title_of(results.lesson, language()) if name else phrase("practice.predict")
    with st.container(horizontal=True, vertical_alignment="center"):
        heading = phrase("results.counted", lesson=title, count=len(results.counted))
        st.html(f'<h3 class="bfs-results-title">{escape(heading)}</h3>')
        if results.counted:
            data = results_csv(results, language())
            st.download_button(phrase("results.csv"), data, "results.csv", "text/csv", on_click="ignore")
    if notes := [explain(note, language()) for note in results.notes]:
        more = [phrase("results.more", count=len(notes) - _MOST_NOTES)] * (len(notes) > _MOST_NOTES)
        with st.container(key="summary_notes"):
            show_text("\n".join([*notes[:_MOST_NOTES], *more]))
    if not results.counted:
        return
    st.markdown(f"**{phrase('results.commonest' if results.misconceptions else 'results.all_right')}**")
    for index, misconception in enumerate(results.misconceptions[:_MOST_LISTED]):
        with st.container(horizontal=True, vertical_alignment="center", key=f"misconception_{index}"):
            st.html(_told(misconception, len(results.counted)))
            if st.button(phrase("results.open"), key=f"open_misconception_{index}"):
                _open(*misconception.answers[0], mark, name)
    st.html(_table(results))


def _told(misconception: Misconception, students: int) -> str:
    (row, option), *others = misconception.answers
    share = phrase("results.share", count=misconception.students, students=students)
    said = phrase("results.said", number=row.number, question=row.question["ask"], answer=option["label"])
    also = phrase("results.also", numbers=[other.number for other, _ in others]) if others else ""
    why = option["why"] or phrase("results.no_reason")
    return (
        f'<p class="bfs-misconception" data-testid="misconception"><b>{escape(share)}</b>'
        f"<span>{escape(why)}<small>{escape(said)} {escape(also)}</small></span></p>"
    )


def _open(row: Row, option: Worded, mark: Bookmark, lesson_name: str) -> None:
    """A classic mistake opens beside the right search, and any other answer at its question."""
    setup, mistake = row.stop.setup, option["mistake"]
    close_dialog()
    if mistake and not setup.problem.unfit(mistake, setup.puzzle):
        open_board(setup.comparing(mistake), "difference", {})
    if row.stop.predict:
        open_board(setup, row.question["step"], {})
    mark.turn_to(int(row.number), lesson_name)
    st.rerun()


def _table(results: Results) -> str:
    heads = "".join(f"<th>{escape(phrase(f'results.column.{name}'))}</th>" for name in ("stop", "question"))
    rows = "".join(
        f"<tr><td>{row.number}</td><td>{escape(row.question['ask'])}</td>"
        f"<td>{_answers(row, len(results.counted))}</td></tr>"
        for row in results.rows
    )
    return (
        f'<table class="bfs-results" data-testid="results"><thead><tr>{heads}'
        f"<th>{escape(phrase('results.answers'))}</th></tr></thead><tbody>{rows}</tbody></table>"
    )


def _answers(row: Row, students: int) -> str:
    """The right one first. Each is shaded by its share of the class."""

    def chip(label: Any, count: int, kind: str, why: str = "") -> str:
        look = f'class="{kind}" style="--share:{count / students:.2f}"'
        given = phrase("results.given", count=count)
        return f'<span {look} title="{escape(why)}">{escape(label)} <b>{escape(given)}</b></span>'

    right = next(row.option(each["value"]) for each in row.question["options"] if each["right"])
    wrong = [
        (row.option(value), count) for value, count in row.counts.most_common() if value != right["value"]
    ]
    rest = {"others": sum(count for _, count in wrong[_MOST_OTHERS:]), "none": students - row.counts.total()}
    return "".join(
        [
            chip(f"✓ {right['label']}", row.counts[right["value"]], "right"),
            *(chip(option["label"], count, "wrong", option["why"]) for option, count in wrong[:_MOST_OTHERS]),
            *(chip(phrase(f"results.{name}"), count, "rest") for name, count in rest.items() if count),
        ]
    )
