"""Each patch of Streamlit still has its hook. The browser tests show what the page's patches do."""

import re
import sys
from functools import cache
from pathlib import Path

import pytest
import streamlit
from streamlit import net_util
from streamlit.web.server.server_util import is_url_from_allowed_origins
from websockets.sync.client import connect

from bfslab.server.patches.address_lookup import forbid_address_lookup
from bfslab.server.patches.first_load import front_page
from tests.browser.server import ROOT, Server, eventually

STATIC = Path(streamlit.__file__).with_name("static")
TELLING_OPTIONS = """
import socket
from asyncio.trsock import TransportSocket
from bfslab.cli import main

def told(self, *option, set_option=TransportSocket.setsockopt):
    set_option(self, *option)
    print("no delay:", bool(self.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)), flush=True)

TransportSocket.setsockopt = told
main()
"""


@cache
def streamlits_scripts():
    return "\n".join(file.read_text("utf-8") for file in STATIC.glob("static/js/*.js"))


def test_the_address_is_looked_up_through_the_names_that_are_replaced(monkeypatch):
    asked = []
    for name in ("get_internal_ip", "get_external_ip"):
        monkeypatch.setattr(net_util, name, lambda name=name: asked.append(name))
    assert not is_url_from_allowed_origins("http://elsewhere.invalid")
    assert asked == ["get_internal_ip", "get_external_ip"]
    forbid_address_lookup()
    assert not is_url_from_allowed_origins("http://elsewhere.invalid")
    assert len(asked) == 2


def test_the_socket_of_a_session_sends_at_once():
    with (
        Server(command=(sys.executable, "-c", TELLING_OPTIONS)) as server,
        connect(f"{server.url.replace('http', 'ws')}/_stcore/stream", proxy=None),
    ):
        assert eventually(lambda: "no delay: True" in server.output, seconds=20)


@pytest.mark.parametrize("element", ["BidiComponent", "Button", "MenuButton"])
def test_the_first_html_names_each_module_that_a_page_would_fetch_late(element):
    assert re.search(rf'modulepreload" href="./static/js/{element}\.', front_page())


@pytest.mark.parametrize(
    "hook",
    [
        "BACKEND_BASE_URL",  # first_load.py says where the server is
        "data-test-connection-state",  # page.js watches the connection
        "CONNECTED",
        "Connection error",  # page.js closes that dialog
        "navigator.clipboard.writeText",  # page.js supplies it
        "popstate",  # page.js changes the address before this is heard, and sends it while off line
        "stActiveTheme-${window.location.pathname}",  # theme.js copies what is stored there
        "File must be ",  # page.js words this refusal
        "st-key-",  # drafts.js finds its fields
    ],
)
def test_streamlits_scripts_have_the_hook(hook):
    found = hook in streamlits_scripts()
    assert found


def test_every_part_of_streamlit_that_is_styled_or_looked_for_exists():
    ours = [*ROOT.glob("assets/**/*.css"), *ROOT.glob("assets/**/*.js"), *ROOT.glob("bfslab/**/*.[jp][sy]")]
    pattern = re.compile(r'data-testid="?((?:st|Input)[A-Z]\w*)')
    wanted = {name for file in ours for name in pattern.findall(file.read_text("utf-8"))}
    assert "stApp" in wanted
    assert wanted - set(re.findall(r"\b(?:st|Input)[A-Z]\w*", streamlits_scripts())) == set()
