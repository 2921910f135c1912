"""BFS Lab: `streamlit run app.py`, or `bfs-lab serve`."""

import streamlit as st
from starlette.middleware import Middleware

from bfslab.server.edit_route import edit_route
from bfslab.server.own_address import OwnAddressOnly
from bfslab.server.patches.first_load import CompressedModules, page_routes
from bfslab.server.patches.prompt_replies import PromptReplies
from bfslab.server.routes import asset_routes
from bfslab.server.runtime_routes import runtime_routes
from bfslab.server.votes.routes import vote_routes
from bfslab.server.warming import warmed_up
from bfslab.ui.frame.page_frame import show_frame
from bfslab.ui.frame.pages import page_sections


def main() -> None:
    page = st.navigation(page_sections(), position="top")
    show_frame(page)
    page.run()


app = st.App(
    main,
    routes=[*page_routes(), *asset_routes(), *runtime_routes(), edit_route(), *vote_routes()],
    middleware=[Middleware(OwnAddressOnly), Middleware(PromptReplies), Middleware(CompressedModules)],
    lifespan=warmed_up,
)
