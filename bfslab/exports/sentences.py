"""The player's sentence for each step of a run."""

from collections.abc import Iterator
from typing import Any

from bfslab.exports.replay import Replay
from bfslab.scene.building import Staged
from bfslab.words import SLOT, catalogue, say
from solvers.trace import unflattened


def sentences_of(problem_name: str, run: Staged, language: str) -> Iterator[str]:
    words, replay, facts = catalogue(language), Replay(run), run.facts
    places = run.staging.places if is_grid(run) else ()

    def value_of(name: str) -> Any:
        if name in facts:
            return facts[name]
        number = replay.number(name)
        return unflattened(number, run.board.width) if name in places else number

    keys = [player_key(problem_name, f"step.{cue.say}", language) for cue in run.script.cues]
    slots = [{slot[1] for slot in SLOT.finditer(words[key])} for key in keys]
    for step, cue in enumerate(run.script.cue.tolist(), 1):
        replay.seek(step)
        yield say(language, keys[cue], **{name: value_of(name) for name in slots[cue]})


def player_key(problem_name: str, name: str, language: str) -> str:
    """The catalogue's key for one of the player's words: the problem's own, or else the general one."""
    own = f"view.{problem_name}.{name}"
    return own if own in catalogue(language) else f"player.{name}"


def is_grid(run: Staged) -> bool:
    """Whether a place is told as a row and a column, or as one number."""
    return run.staging.pictures[0].panels[0].kind == "grid"
