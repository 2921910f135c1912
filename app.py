"""BFS Lab: `streamlit run app.py`, or `bfs-lab serve`."""

import streamlit as st

from bfslab.routes import asset_routes
from bfslab.ui.frame import show_frame
from bfslab.ui.pages import all_pages


def main() -> None:
    page = st.navigation(list(all_pages().values()), position="top")
    show_frame(page)
    page.run()


app = st.App(main, routes=asset_routes())
