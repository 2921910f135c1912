"""The app, a browser, and pages that fail their test on a script error or a request to another host."""

import os
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from scripts.browser import NoBrowser, open_profile
from tests.browser.lab import Lab
from tests.browser.server import Server
from tests.browser.tabs import Tabs
from tests.needs import lacking

PROJECTOR = {"viewport": {"width": 1366, "height": 768}, "locale": "en-US"}
LOOPBACK = ("127.0.0.1", "localhost", "::1")
_faults = []  # a tab outlasts a test, so its listeners can't hold the test's own list


@pytest.fixture(scope="session")
def app_url():
    """With no final slash. BFS_LAB_URL names a server that is already running."""
    if url := os.environ.get("BFS_LAB_URL"):
        yield url.rstrip("/")
    else:
        with Server() as server:
            yield server.url


@pytest.fixture(scope="session")
def profile():
    """Keeps the app's scripts, fetched and compiled, from test to test."""
    with ExitStack() as stack:
        try:
            opened = stack.enter_context(open_profile(**PROJECTOR))
        except NoBrowser as error:
            lacking(str(error))
        opened.on("page", watch)
        yield opened


@pytest.fixture(scope="session")
def browser(profile):
    return profile.browser


@pytest.fixture
def page_faults():
    """What went wrong in this test's pages. A test that expects a fault checks this list and clears it."""
    _faults.clear()
    yield _faults
    assert not _faults, "\n".join(_faults)


def watch(page):
    def check_host(request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https", "ws", "wss") and url.hostname not in LOOPBACK:
            _faults.append(f"A request left loopback: {request.url}")

    page.on("request", check_host)
    page.on("websocket", check_host)
    page.on("pageerror", lambda error: _faults.append(f"Uncaught: {error}\n{error.stack}"))


@pytest.fixture
def new_page(browser, page_faults):
    """Opens a page as a new visitor, with an empty cache. Takes the options of Playwright's `new_context`."""
    contexts = []

    def open_page(**context_options):
        context = browser.new_context(**PROJECTOR | context_options)
        contexts.append(context)
        context.on("page", watch)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def tabs(profile, app_url):
    return Tabs(profile, app_url)


@pytest.fixture
def new_lab(tabs, page_faults, request):
    """Opens a tab, with a session of its own, for the app at an address. A test's tabs share storage."""
    failures = request.session.testsfailed
    yield lambda url: Lab(tabs.open(url), url)
    tabs.clear(passed=request.session.testsfailed == failures)


@pytest.fixture
def lab(new_lab, app_url):
    return new_lab(app_url)
