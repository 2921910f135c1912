"""The player's sentences: one for each step of a run, and its status."""

from collections.abc import Iterator

from bfslab.model.titles import player_prefixes
from bfslab.model.words import SLOT, catalogue, say
from bfslab.scene.replay import Replay
from bfslab.scene.scene import Scene


def sentences_of(problem_name: str, run: Scene, language: str) -> Iterator[str]:
    words, replay = catalogue(language), Replay(run)
    keys = [player_key(problem_name, f"step.{look.say}", language) for look in run.steps.looks]
    slots = [{slot[1] for slot in SLOT.finditer(words[key])} for key in keys]
    for step, look in enumerate(run.steps.look.tolist(), 1):
        replay.seek(step)
        yield say(language, keys[look], **{name: replay.slot(name) for name in slots[look]})


def status_of(problem_name: str, replay: Replay, language: str) -> str:
    """At the replay's step. Most runs have none."""
    status = replay.run.layout.status
    return told(problem_name, f"status.{status}", replay, language) if status else ""


def told(problem_name: str, name: str, replay: Replay, language: str) -> str:
    """Some of the player's words, with their slots filled from the replay."""
    key = player_key(problem_name, name, language)
    slots = SLOT.findall(catalogue(language)[key])
    return say(language, key, **{slot: replay.slot(slot) for slot, _, _ in slots})


def player_key(problem_name: str, name: str, language: str) -> str:
    """The catalogue's key for one of the player's words: the problem's own, or else the general one."""
    keys = [prefix + name for prefix in player_prefixes(problem_name)]
    return next((key for key in reversed(keys) if key in catalogue(language)), keys[0])
