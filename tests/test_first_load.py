"""What the first HTML asks for, with and without a prefix."""

import gzip
import re

import pytest

from tests.browser.server import Server


@pytest.fixture(scope="module", params=[(), ("--prefix", "class/bfs")], ids=["root", "prefix"])
def server(request):
    with Server(flags=request.param) as running:
        yield running


def asked_for(server, page):
    return re.findall(r'(?:src|href)="\.(/[^"]+\.(?:js|css))"', server.get(page)[1].decode())


@pytest.mark.parametrize("page", ["/", "/maze", "/hide-and-seek"])
def test_a_page_asks_at_once_for_the_players_files(server, page):
    paths = asked_for(server, page)
    names = {path.rsplit("/", 1)[1].split(".")[0] for path in paths}
    assert {"plotly", "streamlit", "overlay", "BidiComponent"} <= names
    assert "standalone" not in names
    for path in paths:
        status, body = server.get(path)
        assert status == 200
        assert b"<!DOCTYPE html>" not in body[:1000]  # Streamlit's answer to an unknown path


def test_streamlits_own_script_comes_compressed_to_those_who_can_read_that(server):
    path = next(path for path in asked_for(server, "/") if "/js/index." in path)
    plain, packed = server.get(path)[1], server.get(path, {"Accept-Encoding": "gzip"})[1]
    assert gzip.decompress(packed) == plain
    assert len(packed) < len(plain) / 2
