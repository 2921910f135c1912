"""The Share dialog: the link, and the run as files."""

import zlib
from dataclasses import replace
from urllib.parse import urlencode, urljoin, urlsplit

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bfslab.bench import query_of
from bfslab.exports.files import MEDIA_TYPES, Order, export_job
from bfslab.exports.tables import SHEET_ROWS, table_names, table_title
from bfslab.links import TOO_LARGE
from bfslab.show import Setup
from bfslab.ui.dialogs import open_dialog, show_dialog
from bfslab.ui.text import show_error, show_text
from bfslab.ui.visitor import language, tell
from bfslab.ui.waiting import waited_for
from solvers.messages import InputError

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_BUTTON_WIDTH = 130
# Left alone, Streamlit shows the button that copies only under a mouse, and wraps a phone's rows unevenly.
_STYLE = """<style>
.st-key-share_link [data-testid=stCode] div { opacity: 1; visibility: visible }
[class*=st-key-share_] p { word-break: keep-all }
[class*=st-key-share_row] > :first-child { flex: 1 1 9rem }
[class*=st-key-share_row] { justify-content: end }
</style>"""


def share_button() -> None:
    st.button(tell("share.title"), key="share", on_click=_open)


def share_dialog(setup: Setup, step: int | str, predicting: bool) -> None:
    """`step` is a number, "end", "difference" or "restart"."""
    show_dialog("share", lambda: _body(setup, 0 if step == "restart" else step, predicting))


def _open() -> None:
    st.session_state.share_orders = {}
    open_dialog("share")


def _body(setup: Setup, step: int | str, predicting: bool) -> None:
    st.html(_STYLE)
    _link(setup, step, predicting)
    theme = "dark" if st.context.theme.type == "dark" else "light"
    orders = (
        Order(setup, "html", language(), step),
        Order(setup, "png", step=step, theme=theme),
        Order(setup, "gif", theme=theme),
        Order(setup, "csv", language(), most_rows=SHEET_ROWS),
    )
    # All rows are drawn before any waiting, so that none is grayed out meanwhile.
    for order, place in [_row(order) for order in orders]:
        if order == _asked().get(order.format):
            try:
                _download_button(order, place)
            except InputError as error:
                del _asked()[order.format]
                _make_button(order, place)
                show_error(error)


def _asked() -> dict[str, Order]:
    """The last order of each format. It is remembered, as a rerun may cut the wait for its file short."""
    asked: dict[str, Order] = st.session_state.setdefault("share_orders", {})
    return asked


def _link(setup: Setup, step: int | str, predicting: bool) -> None:
    query = query_of(setup, language(), predicting)
    if query.get("board") == TOO_LARGE:
        with st.container(horizontal=True, vertical_alignment="center"):
            show_text(tell("share.too_large"))
            st.download_button(
                tell("share.board"),
                lambda: setup.problem.write(setup.puzzle),
                f"{setup.problem_name}.txt",
                key="share_board",
                on_click="ignore",
            )
        return
    # The page's own address has whatever prefix or proxy stands before the app.
    address = urljoin(st.context.url or "", setup.problem_name)
    with st.container(key="share_link", gap="xsmall"):
        local = f" {tell('share.local')}" if urlsplit(address).hostname in _LOOPBACK else ""
        _describe("link", local)
        st.code(f"{address}?{urlencode({**query, 'step': step})}", language=None)


def _describe(name: str, more: str = "") -> None:
    st.markdown(
        f"**{tell(f'share.{name}.name')}**  \n:small[{tell(f'share.{name}.about')}{more}]", width="stretch"
    )


def _row(order: Order) -> tuple[Order, DeltaGenerator]:
    """The order as the row's controls have it, and the place of its button."""
    with st.container(key=f"share_row_{order.format}", horizontal=True, vertical_alignment="center"):
        _describe(order.format)
        if order.format == "csv":
            order = replace(order, table=_chosen_table(order.setup.problem_name))
        place = st.container(width=_BUTTON_WIDTH).empty()
    if order != _asked().get(order.format):
        _make_button(order, place)
    return order, place


def _make_button(order: Order, place: DeltaGenerator) -> None:
    place.button(
        tell("share.make", format=order.format.upper()),
        key=f"make_{order.format}",
        width="stretch",
        on_click=_asked().update,
        args=({order.format: order},),
    )


def _chosen_table(problem_name: str) -> str:
    titles = {name: table_title(problem_name, name, language()) for name in table_names(problem_name)}
    return st.selectbox(
        tell("share.table"),
        list(titles),
        format_func=titles.__getitem__,
        key=f"share_table_{problem_name}",
        label_visibility="collapsed",
        width=170,
    )


def _download_button(order: Order, place: DeltaGenerator) -> None:
    with place:
        packed = waited_for("share.making", export_job, order)
    if isinstance(packed, InputError):
        raise packed
    detail = {"png": [str(order.step)], "csv": [order.table]}.get(order.format, [])
    place.download_button(
        tell("share.download"),
        lambda: zlib.decompress(packed),
        f"{'-'.join([order.setup.problem_name, *order.setup.solvers, *detail])}.{order.format}",
        MEDIA_TYPES[order.format],
        key=f"download_{order.format}",
        on_click="ignore",
        type="primary",
        width="stretch",
    )
