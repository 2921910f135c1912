"""Who may open the server's WebSocket, and at which address."""

import json
import re
import sys

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from bfslab.cli import main
from tests.browser.server import Server, eventually


@pytest.fixture(scope="module")
def server():
    with Server(flags=("--prefix", "/bfs")) as running:
        yield running


def socket_at(server, origin):
    return connect(f"{server.url.replace('http', 'ws')}/_stcore/stream", proxy=None, origin=origin)


def test_only_the_apps_own_pages_may_open_a_socket(server):
    for scheme in ("http", "https"):  # the second as behind a proxy
        with socket_at(server, f"{scheme}://127.0.0.1:{server.port}") as socket:
            assert socket.ping().wait(20)
    for other in ("http://elsewhere.invalid", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"), socket_at(server, other):
            pass


def test_check_links_to_the_address_that_serve_opens_and_localhost_still_answers(server, capsys):
    """A browser stores work by address, so the links of earlier versions must not be led elsewhere."""
    main(["check", "baekjoon-1697", "--json", "--cases", "1", "--", sys.executable, "-S", "-c", "print(9)"])
    link = json.loads(capsys.readouterr().out)["link"]
    assert eventually(lambda: "http://" in server.output)
    assert link.startswith(re.search(r"http://[^:]+:", server.output)[0] + "8501/")
    assert server.get("/maze", {"Host": f"localhost:{server.port}"})[0] == 200
