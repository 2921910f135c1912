"""A room passes a teacher's question to the phones, and counts their answers.

It is only a go-between. The teacher's tab has the secret and the closed votes, and each phone has its own
answer, so after a restart they fill a new room with the same code.
"""

import asyncio
import re
from collections import Counter
from dataclasses import dataclass, field
from hashlib import blake2b
from secrets import compare_digest
from typing import Any

from cachetools import TTLCache
from starlette.exceptions import HTTPException

from bfslab.model.answers import KINDS, number_value

MOST_ROOMS, MOST_STUDENTS = 100, 1000
_IDLE_SECONDS = 6 * 3600
_LETTERS, _CODE_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 5  # none that is misread from the back of a room
_TOKEN = re.compile("[0-9a-f]{16,64}")


@dataclass
class Vote:
    name: str
    card: dict[str, Any]  # what the phones show; it doesn't say which answer is right
    values: frozenset[str]  # that may be answered, unless it asks for a number
    is_open: bool = True
    answers: dict[str, str] = field(default_factory=dict)  # by student

    def take(self, student: str, answer: object) -> None:
        is_number = self.card["kind"] == "number"
        value = None if not isinstance(answer, str) else number_value(answer) if is_number else answer
        if value is None or not (is_number or value in self.values):
            raise HTTPException(400, "That is no answer to this question.")
        if student not in self.answers and len(self.answers) >= MOST_STUDENTS:
            raise HTTPException(429, f"A vote takes {MOST_STUDENTS:,} students.")
        self.answers[student] = value


@dataclass
class Room:
    secret: str
    vote: Vote | None = None
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def open_vote(self) -> Vote | None:
        return self.vote if self.vote and self.vote.is_open else None

    def hold(self, sent: object) -> Counter[str]:
        """Open or close the vote that the teacher's tab describes. A late request can't open it again."""
        match sent:
            case {
                "id": name,
                "open": bool(is_open),
                "card": {"kind": kind} as card,
                "values": list(values),
            } if kind in KINDS and all(isinstance(value, str) for value in values):
                before = self.open_vote
                if not self.vote or self.vote.name != name:
                    self.vote = Vote(token(name), card, frozenset(values))
                self.vote.is_open &= is_open
                if self.open_vote is not before:
                    self.changed.set()
                    self.changed = asyncio.Event()
                return Counter(self.vote.answers.values())
        raise HTTPException(400, "This is no vote that a lesson makes.")

    def seen_by(self, student: str, known: object) -> dict[str, Any]:
        """A student learns nothing of the others. The card goes only to a phone that lacks it."""
        if not (vote := self.open_vote):
            return {"vote": ""}
        card = {} if known == vote.name else {"card": vote.card}
        return {"vote": vote.name, "yours": vote.answers.get(student), **card}


class Rooms:
    def __init__(self) -> None:
        self._by_code: TTLCache[str, Room] = TTLCache(MOST_ROOMS, _IDLE_SECONDS)

    def of_teacher(self, secret: object) -> tuple[str, Room]:
        """The code follows from the secret, and gives none of it away."""
        secret = token(secret)
        digest = blake2b(secret.encode(), digest_size=_CODE_LENGTH).digest()
        code = "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest)
        room = self._by_code.get(code) or Room(secret)
        if not compare_digest(room.secret, secret):
            raise HTTPException(409, "Another class has this code.")
        self._by_code[code] = room
        return code, room

    def named(self, code: str) -> Room:
        if not (room := self._by_code.get(code.lower())):
            raise HTTPException(404, "There is no room with this code.")
        return room


def token(value: object) -> str:
    if not (isinstance(value, str) and _TOKEN.fullmatch(value)):
        raise HTTPException(400, "A token is 16 to 64 hexadecimal digits.")
    return value
