"""A link to hand out: who can open it, and its QR code."""

from collections.abc import Mapping
from html import escape
from urllib.parse import urlencode, urljoin, urlsplit

import segno
import streamlit as st

from bfslab.server.addresses import reach_of, urls_for_others
from bfslab.ui.frame.text import show_text
from bfslab.ui.frame.visitor import phrase

_MOST_IN_A_CODE = 400  # characters; with more, its squares are too fine for a phone at the back of a room


def show_link(page: str, query: Mapping[str, object], about: str) -> None:
    """`about` says what the link opens. The dialog offers a web page under it."""
    with st.container(key="share_link", gap="xsmall"):
        st.markdown(f"**{phrase('share.link.name')}**  \n:small[{about}]")
        # The page's own address has whatever prefix or proxy stands before the app.
        urls = urls_for_others(st.context.url or "", st.get_option("server.address"))
        url = urls[0] if len(urls) == 1 else _chosen(urls)
        link, reach = f"{urljoin(url, page)}?{urlencode(query)}", reach_of(url)
        st.code(link, language=None)
        if reach != "computer":
            with st.expander(phrase("share.qr.title")):
                _show_code(link, home=urljoin(url, "."))
        if reach != "anywhere":
            show_text(phrase(f"share.reach.{reach}"))


def _chosen(urls: list[str]) -> str:
    by_host = {urlsplit(url).netloc: url for url in urls}
    return by_host[st.selectbox(phrase("share.network"), list(by_host), key="share_network")]


def _show_code(link: str, home: str) -> None:
    fits = len(link) <= _MOST_IN_A_CODE
    if not fits:
        show_text(phrase("share.qr.too_long"))
    picture = segno.make_qr(link if fits else home).png_data_uri(scale=12)
    image = f'<img src="{picture}" alt="{escape(phrase("share.qr.title"))}">'
    st.html(f'<figure class="bfs-qr">{image}<figcaption>{escape(home)}</figcaption></figure>')
