"""BFS Lab: `streamlit run app.py`, or `bfs-lab serve`."""

import streamlit as st
from starlette.middleware import Middleware

from bfslab.first_load import CompressedModules, page_routes
from bfslab.prompt_replies import PromptReplies
from bfslab.routes import asset_routes
from bfslab.ui.frame import show_frame
from bfslab.ui.pages import all_pages
from bfslab.warming import warmed_up


def main() -> None:
    page = st.navigation(list(all_pages().values()), position="top")
    show_frame(page)
    page.run()


app = st.App(
    main,
    routes=[*page_routes(), *asset_routes()],
    middleware=[Middleware(PromptReplies), Middleware(CompressedModules)],
    lifespan=warmed_up,
)
