"""What every page's reply has: the player's payload, and the lines over it."""

from collections.abc import Iterable
from secrets import token_hex
from typing import Any

from bfslab.model.setup import Opening
from bfslab.model.words import explain
from bfslab.payload.building import Payload
from solvers.messages import InputError, Message

BUILT = "built"  # the epoch and the opening of a page as it was published, which Python then takes over
_SESSION = token_hex(6)


def staged(place: str, payload: Payload, opening: Opening, **extras: Any) -> Payload:
    """A PagePayload, in assets/player/types.d.ts."""
    fields = {"place": place, "session": _SESSION, "opening": vars(opening), "edit": None, "query": None}
    return {**fields, **payload, **extras}


def worded(said: Iterable[InputError | Message], language: str) -> list[str]:
    return [explain(each, language) for each in said]
