"""What every page has around it: title, styles, and the switch of language."""

from functools import cache, partial

import streamlit as st

from bfslab.model.words import say
from bfslab.paths import ASSETS
from bfslab.server.patches import PAGE_SCRIPT
from bfslab.ui.frame.components import asset_text, component, hearing, reported, script
from bfslab.ui.frame.drafts import keep_drafts
from bfslab.ui.frame.own_lesson import keep_own_lesson
from bfslab.ui.frame.pages import menu_problems, page_sections
from bfslab.ui.frame.visitor import language, other_language, phrase, session, visit
from bfslab.ui.frame.workspaces import catch_up
from solvers.reading import MAX_BYTES
from solvers.registry import problems


def show_frame(page: st.Page) -> None:
    st.set_page_config(f"{page.title} · BFS Lab", page_icon=asset_text("icon.svg"), layout="wide")
    visit(page.url_path)
    catch_up()
    with st.container(key="frame", horizontal=True):
        other = other_language()
        switch = partial(st.session_state.update, language=other)
        st.button(say(other, "language"), key="language_switch", on_click=switch, type="tertiary")
        _run_frame_script(page)
        _patch_page(page.url_path)
        keep_drafts()
        keep_own_lesson()


def _run_frame_script(page: st.Page) -> None:
    words = {"upload": "paste.choose", "unkept": "keeping.failed", "close": "keeping.close"}
    data: dict[str, object] = {name: phrase(key) for name, key in words.items()}
    data |= {"language": language(), "page": page.url_path, "title": page.title}
    data |= {"isInMenu": page.url_path in menu_problems()}
    styles = "".join(asset_text(f"{name}.css") for name in ("pages", "dialogs", "frame", "edge_cases"))
    mount = component("frame", js=script(ASSETS / "frame.js"), css=styles)
    mount(key="frame_script", data=data, width="content", **hearing("view", "edit"))


@cache
def _page_paths() -> list[str]:
    return [page.url_path for pages in page_sections().values() for page in pages]


def _patch_page(path: str) -> None:
    heard = reported("patches", "reconnected")
    data: dict[str, object] = {"board": path if path in problems() else "", "pages": _page_paths()}
    data |= {"offline": phrase("offline"), "tooLarge": phrase("paste.too_large", limit=MAX_BYTES >> 20)}
    # A change in these tells the script that the page has run since the connection came back.
    data |= {"session": session(), "heard": str(heard)}
    mount = component("patches", js=script(PAGE_SCRIPT))
    mount(key="patches", data=data, width="content", **hearing("reconnected"))
