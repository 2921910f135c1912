"""The parts of a run as JSON. A student's code may forge them, so each is checked. Raises ValueError."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args

from bfslab.model.words import LANGUAGES, explain
from bfslab.programs.following.findings import Finding, Search
from bfslab.programs.following.ground import Ground
from bfslab.programs.following.moves import NONE, SIGNS, START, Move, RawMove
from bfslab.programs.following.suspects import MOST_LINES
from bfslab.programs.following.tables import Table
from bfslab.programs.heard.events import MOST_EVENTS, POPS
from bfslab.programs.sources import well_formed
from solvers.messages import Message

_MOST_LETTERS, _MOST_VALUES, _LARGEST = 400, 12, 2**31 - 1


def as_data(value: Any) -> Any:
    """Of a finding, or of anything in its sentence."""
    match value:
        case Finding():
            return {**vars(value), "said": as_data(value.said)}
        case Message():
            return {"key": value.key, "values": {name: as_data(each) for name, each in value.values.items()}}
        case tuple():
            return {"cell": value}
        case list():
            return [*map(as_data, value)]
    return value


def whole(value: Any, least: int = 0, most: int = _LARGEST) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError("a number is out of range")
    return value


def text(value: Any) -> str:
    return well_formed(value[:_MOST_LETTERS])


def _value(data: Any, depth: int = 0) -> Any:
    match data:
        case {"key": str(key), "values": dict(values)} if key.startswith("finding.") and depth < 4:
            return Message(
                key, {name: _value(each, depth + 1) for name, each in [*values.items()][:_MOST_VALUES]}
            )
        case {"cell": [*numbers]}:
            return tuple(whole(number, -_LARGEST) for number in numbers[:3])
        case [*items] if depth < 4:
            return [_value(each, depth + 1) for each in items[:_MOST_VALUES]]
    return data if type(data) is int else text(data)


@dataclass(frozen=True)
class Sent:
    ground: Ground | None  # unless the problem has no board
    lines: int  # of the source

    def _place(self, data: Any, may_have_state: bool = False) -> Any:
        place = tuple(data) if isinstance(data, list) else data
        has_state = may_have_state and self.ground and self.ground.breaks and len(place) == 3
        if not (self.ground and self.ground.can_show(place[:2] if has_state else place)):
            raise ValueError("a place is malformed")
        return (*place[:2], whole(place[2], 0, self.ground.breaks)) if has_state else place

    def moves(self, given: Any) -> tuple[Move, ...]:
        if len(given) > 2 * MOST_EVENTS:
            raise ValueError("too many moves")
        moves = tuple(Move(sign, self._place(place), line, link) for sign, place, line, link in given)
        self.check_links(moves)
        for move in moves:
            if move.sign not in POPS and (move.link == NONE) != (move.sign == START):
                raise ValueError("a push has no parent")
        return moves

    def raw(self, given: Any) -> tuple[RawMove, ...]:
        moves = tuple(RawMove(sign, text(item), line, link) for sign, item, line, link in given[:MOST_EVENTS])
        self.check_links(moves)
        return moves

    def check_links(self, moves: Sequence[Move | RawMove]) -> None:
        waiting = set()
        for row, move in enumerate(moves):
            sign, place, link = move.sign, move[1], whole(move.link, NONE, row - 1)
            whole(move.line, 1, self.lines)
            if sign not in [*SIGNS] or (link != NONE and moves[link].sign in POPS):
                raise ValueError("a move is malformed")
            if sign not in POPS:
                waiting.add(row)
            elif link in waiting and moves[link][1] == place:
                waiting.remove(link)
            else:
                raise ValueError("a pop has no push")

    def finding(self, data: Any, moves: int) -> Finding | None:
        if data is None:
            return None
        said, place, step = _value(data["said"]), data["place"], data["right_step"]
        for language in LANGUAGES:
            explain(said, language)  # for a word or a value that is missing
        if data["search"] not in get_args(Search):
            raise ValueError("no search is so")
        return Finding(
            text(data["kind"]),
            whole(data["row"], 0, moves),
            said,
            None if place is None else self._place(place, may_have_state=True),
            data["search"],
            tuple(whole(line, 1, self.lines) for line in data["lines"][:MOST_LINES]),
            None if step is None else whole(step),
        )

    def table(self, data: Any) -> Table | None:
        if data is None:
            return None
        name, line, base, values = data
        stored = (
            (self._place(place, True), whole(value, -_LARGEST)) for place, value in values[:MOST_EVENTS]
        )
        return Table(text(name), whole(line, 1, self.lines), whole(base, -_LARGEST), tuple(stored))
