"""The player's sentences, with their slots filled from a replay."""

from collections.abc import Iterator
from functools import cache

from bfslab.model.titles import player_prefixes
from bfslab.model.words import SLOT, catalogue, say
from bfslab.scene.replay import Replay
from bfslab.scene.scene import Scene


def sentences_of(problem_name: str, run: Scene, language: str) -> Iterator[str]:
    replay = Replay(run)
    for step in range(1, len(run.trace) + 1):
        replay.seek(step)
        yield sentence_at(problem_name, replay, language)


def sentence_at(problem_name: str, replay: Replay, language: str) -> str:
    look = replay.step_look
    return told(problem_name, f"step.{look.say}" if look else "ready", replay, language)


def status_of(problem_name: str, replay: Replay, language: str) -> str:
    """Most runs have none."""
    status = replay.run.layout.status
    return told(problem_name, f"status.{status}", replay, language) if status else ""


def told(problem_name: str, name: str, replay: Replay, language: str, row: int | None = None) -> str:
    """Of the step in that row, or else of the replay's own."""
    key = player_key(problem_name, name, language)
    return say(language, key, **{slot: replay.slot(slot, row) for slot in slots_in(key, language)})


@cache
def slots_in(key: str, language: str) -> list[str]:
    return [slot for slot, _, _ in SLOT.findall(catalogue(language)[key])]


@cache
def player_key(problem_name: str, name: str, language: str) -> str:
    """The catalogue's key for one of the player's words: the problem's own, or else the general one."""
    keys = [prefix + name for prefix in player_prefixes(problem_name)]
    return next((key for key in reversed(keys) if key in catalogue(language)), keys[0])
