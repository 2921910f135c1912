"""What all tests share: the choice of slow ones, and property tests that no clock or chance can fail."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["PYTHONPATH"] = str(Path(__file__).parents[1])  # for the commands that tests start
pytest_plugins = ["tests.browser.fixtures", "tests.browser.site"]

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
# For a longer hunt: pytest --hypothesis-profile thorough
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=2000)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _time_to_find_a_cause(monkeypatch):
    """On a busy machine, its usual budget would decide what `check` finds."""
    monkeypatch.setattr("bfslab.programs.causes.SECONDS", 600)


@pytest.fixture(autouse=True)
def _no_full_size_unless_marked(monkeypatch, request):
    """A million cells take seconds, in every check of a right program."""
    if not request.node.get_closest_marker("full_size"):
        monkeypatch.setattr("bfslab.programs.tasks.full_size", lambda problem, exercise: [])


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the slow tests too")


def is_slow(item):
    """A test that needs a browser is slow, unless it is a page's everyday pass."""
    in_browser = "profile" in item.fixturenames and not item.get_closest_marker("everyday")
    return in_browser or bool(item.get_closest_marker("slow"))


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all"):
        config.hook.pytest_deselected(items=[item for item in items if is_slow(item)])
        items[:] = [item for item in items if not is_slow(item)]
