"""What a run says of itself is so, and leaves out nothing that would mislead."""

from types import SimpleNamespace

import pytest

from bfslab.exports.captions import Captions
from bfslab.exports.recording import recording_of
from bfslab.exports.sentences import sentences_of
from bfslab.model.words import say
from bfslab.scene.effects import Unit
from bfslab.scene.replay import Replay
from bfslab.ui.frame import downloads
from tests.exports.test_images import setup_of


@pytest.mark.parametrize("mistake", ["visited-before-range", "no-visited-set"])
def test_a_mistake_on_a_longer_line_says_so(mistake):
    def statuses(text):
        runs = recording_of(setup_of("hide-and-seek", text, "bfs", mistake)).runs
        return [Captions("hide-and-seek", "en").status(Replay(run)) for run in runs]

    right, wrong = statuses("5 17")
    assert "line" not in right and "longer line (to 100,000, not 18)" in wrong
    assert "longer" not in statuses("100000 100000")[1]
    assert "longer than our BFS's" in say("en", f"mistake.hide-and-seek.{mistake}.why")


def test_a_flood_is_drawn_at_the_scale_of_the_right_run():
    right, wrong = recording_of(setup_of("hide-and-seek", "9 0", "bfs", "no-visited-set")).runs
    assert wrong.board.width == right.board.width == 13


def test_stepping_by_meal_halts_once_a_meal_and_tells_of_growth():
    recording = recording_of(setup_of("shark", "3\n9 1 1\n0 0 2\n0 0 0"))
    (run,), stops = recording.runs, recording.stops(Unit.ROUND)
    sentences = list(sentences_of("shark", run, "en"))
    first, second, third, _ = (sentences[stop - 1] for stop in stops)
    assert "(0,1) and eats" in first and "(1,2) and eats" in third
    assert "(0,2)" in second and "grows to 3" in second
    swim, growth = stops[1] - 2, stops[1] - 1
    assert list(run.steps.paths[swim]) == [1, 2]
    assert growth not in run.steps.paths  # a route would cover what the growth lights up


@pytest.mark.parametrize(
    ("address", "warns"),
    [
        ("http://192.168.0.7:8501/maze", True),
        ("http://classroom/lessons", True),
        ("https://classroom/maze", False),
        ("http://localhost:8501/maze", False),
        ("http://lab.localhost/maze", False),
        ("http://127.0.0.1:8501/maze", False),
        ("http://[::1]:8501/maze", False),
    ],
)
def test_the_note_on_keeping_a_download_shows_only_on_plain_http_from_afar(monkeypatch, address, warns):
    shown = []
    monkeypatch.setattr(downloads, "st", SimpleNamespace(context=SimpleNamespace(url=address)))
    monkeypatch.setattr(downloads, "phrase", lambda key: say("en", key))
    monkeypatch.setattr(downloads, "show_text", shown.append)
    downloads.show_download_note()
    assert ["“Keep”" in text for text in shown] == [True] * warns


def test_a_lessons_download_brings_the_note_in_a_room(monkeypatch):
    toasts, clicks = [], []
    room = SimpleNamespace(
        context=SimpleNamespace(url="http://classroom/lessons"),
        toast=lambda text, **_: toasts.append(text),
        download_button=lambda *_, on_click, **__: clicks.append(on_click),
    )
    monkeypatch.setattr(downloads, "st", room)
    monkeypatch.setattr(downloads, "phrase", lambda key: say("en", key))
    downloads.lesson_download("Download lesson", "")
    clicks[0]()
    assert "“Keep”" in toasts[0]
