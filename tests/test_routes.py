"""The asset routes serve the player's files and nothing else."""

import gzip

import pytest

from bfslab.payload.player_files import asset_files, asset_folder
from tests.browser.server import Server


@pytest.fixture(scope="module")
def server():
    with Server(flags=("--prefix", "class")) as running:
        yield running


def test_every_asset_is_served_plain_and_compressed(server):
    for name, data in asset_files().items():
        assert server.get(f"/{asset_folder()}/{name}") == (200, data)
    _, body = server.get(f"/{asset_folder()}/player/player.js", {"Accept-Encoding": "gzip"})
    assert gzip.decompress(body) == asset_files()["player/player.js"]


def test_a_run_that_the_server_does_not_have_is_not_found(server):
    assert server.get(f"/runs/{'0' * 32}") == (404, b"")


def test_a_tab_from_before_an_upgrade_still_gets_its_files(server):
    assert server.get("/lab/000000000000/player/core/dom.js") == (200, asset_files()["player/core/dom.js"])


@pytest.mark.parametrize(
    "name",
    [
        "",
        "player",
        "player/",
        "player/types.d.ts",
        "player/styles/2-board.css",
        "words/en/player.toml",
        "app.py",
        "../app.py",
        "player/../../app.py",
        "%2e%2e/.streamlit/config.toml",
        "player/core/dom.js%00",
    ],
)
def test_nothing_else_is_served(server, name):
    status, body = server.get(f"/{asset_folder()}/{name}")
    assert status in (400, 404)
    assert len(body) < 100
