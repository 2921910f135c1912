"""The puzzle itself, large, with the handles that edit it, and what a press on each does."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Any

from bfslab.problems.boardless.run import card, fitted, label
from bfslab.problems.states.art import jug_labels, part_box
from bfslab.scene.sketch import Art, Box, Handle, Mark, Sheet, mark
from solvers.states import Jugs, Ladder, Lock, Tiles
from solvers.states.jugs import LABELS, LARGEST
from solvers.states.tiles import swapped

_MOST_LISTED, _MOST_TYPED = 24, 300
_BUTTON = 46


@dataclass
class _Page:
    art: Art
    width: int
    height: int
    marks: list[Mark] = field(default_factory=list)
    handles: list[Handle] = field(default_factory=list)

    def title(self, say: str, x: float, y: float, **values: Any) -> None:
        self.marks.append(label(x, y, self.width * 0.46, 28, color="muted", say=say, values=values))

    def ends(self, start: str, goal: str, y: float, height: float, above: float = 0) -> tuple[Mark, Mark]:
        """The start and the goal side by side. Gives their pictures."""
        pictures = []
        for say, name, share in (("start", start, 0.24), ("goal", goal, 0.76)):
            box = fitted(self.art, self.width * share, y, self.width * 0.41, height)
            self.title(say, box[0], y - box[3] / 2 - 26 - above)
            self.marks += card(self.art, box, "explored" if say == "start" else "refused", text=name)
            pictures.append(self.marks[-1])
        self.marks.append(mark("arrow", self.width * 0.47, y, self.width * 0.53, y, color="faint", weight=5))
        return pictures[0], pictures[1]

    def listing(self, say: str, names: Sequence[str], top: float, pattern: str) -> None:
        self.title(say, self.width / 2, top, total=len(names))
        shown, room = names[:_MOST_LISTED], self.height - top - 70
        across = max(1, min(len(shown), int(self.width / (self.art.width + 30))))
        pitch = min(self.width / across, self.art.width + 40)
        down = min(room / max(ceil(len(shown) / across), 1), 62)
        for index, name in enumerate(shown):
            x = self.width / 2 + (index % across - (across - 1) / 2) * pitch
            y = top + 26 + (index // across + 0.5) * down
            if index == _MOST_LISTED - 1 < len(names) - 1:
                self.marks.append(label(x, y, pitch, 30, text="…"))
            else:
                self.marks += card(
                    self.art, fitted(self.art, x, y, pitch - 10, down - 6), "refused", text=name
                )
        if len(names) <= _MOST_TYPED:
            box = self.width / 2, top + room / 2 + 4, self.width - 8, room + 48
            self.handles.append(
                Handle("listed", box, say, {"length": len(self.art.stamps)}, "", " ".join(names), pattern)
            )

    def stepper(self, say: str, jug: str, x: float, y: float, number: int, most: int) -> None:
        """A number between a minus and a plus. It can be typed too."""
        name, values = f"{say} {jug}", {"jug": jug, "least": int(say == "size"), "most": most}
        self.marks.append(label(x, y - 42, 170, 24, color="muted", say=say, values=values))
        self.marks.append(label(x, y, 66, 40, text=str(number)))
        self.handles += [
            Handle(f"{name} -1", (x - 60, y, _BUTTON, _BUTTON), f"{say}_down", values, "−"),
            Handle(f"{name} 0", (x, y, 68, _BUTTON), say, values, "", str(number), "[0-9]{1,4}"),
            Handle(f"{name} 1", (x + 60, y, _BUTTON, _BUTTON), f"{say}_up", values, "+"),
        ]


def puzzle_sheet(puzzle: Any, art: Art, size: tuple[int, int]) -> Sheet:
    page = _Page(art, *size)
    by_kind: dict[str, Any] = {"words": _ladder, "lock": _lock, "jugs": _jugs, "tiles": _tiles}
    by_kind[puzzle.kind](page, puzzle)
    return Sheet(*size, page.marks, handles=page.handles, hint=puzzle.kind)


def _listed(word: str) -> str:
    return rf"[\s,]*(?:{word}(?:[\s,]+|$))*"


def _ladder(page: _Page, ladder: Ladder) -> None:
    word, values = rf"\p{{L}}{{{len(ladder.start)}}}", {"length": len(ladder.start)}
    for say, picture in zip(
        ("start", "goal"), page.ends(ladder.start, ladder.goal, page.height * 0.22, 110), strict=True
    ):
        x, y, width, height = picture["xy"]
        page.handles.append(
            Handle(say, (x, y, width, height), f"{say}_word", values, "", picture["text"], word)
        )
    page.listing("words", ladder.listed, page.height * 0.44, _listed(word))


def wheel_buttons(art: Art, picture: Mark, wheel: int) -> list[tuple[Box, str, str]]:
    """Over the wheel and under it: each with its words and its sign."""
    x, y, width, height = part_box(art, picture, wheel)
    reach = height * 0.66 + _BUTTON / 2
    return [
        ((x, y + way * reach, width, _BUTTON - 6), say, sign)
        for way, say, sign in ((-1, "wheel_up", "▲"), (1, "wheel_down", "▼"))
    ]


def _lock(page: _Page, lock: Lock) -> None:
    _, goal = page.ends(lock.start, lock.goal, page.height * 0.28, page.height * 0.19, _BUTTON)
    for wheel in range(len(lock.goal)):
        for turn, (box, say, sign) in zip((1, -1), wheel_buttons(page.art, goal, wheel), strict=True):
            page.handles.append(Handle(f"wheel {wheel} {turn}", box, say, {"wheel": wheel + 1}, sign))
    page.listing("codes", lock.listed, page.height * 0.56, _listed(f"[0-9]{{{len(lock.goal)}}}"))


def _jugs(page: _Page, jugs: Jugs) -> None:
    count, room = len(jugs.sizes), page.width * (0.68 if len(jugs.sizes) == 2 else 0.74)
    is_tight = (
        room / count < 170
    )  # then the amount stands beside the picture, and the jugs take all the width
    box = fitted(page.art, room / 2, page.height * 0.28, room - 60, page.height * 0.36)
    page.marks += card(page.art, box, "explored", text=jugs.name(jugs.start))
    page.marks += jug_labels(jugs, page.art, page.marks[-1])
    for at, jug in enumerate(LABELS[:count]):
        x = (at + 0.5) * (page.width if is_tight else room) / count
        page.stepper("size", jug, x, page.height * 0.62, jugs.sizes[at], LARGEST[count])
        page.stepper("water", jug, x, page.height * 0.83, jugs.start[at], jugs.sizes[at])
    x = min((room + page.width) / 2, page.width - 88)
    page.stepper("amount", "", x, page.height * 0.3, jugs.amount, LARGEST[count])


def _tiles(page: _Page, tiles: Tiles) -> None:
    start, _ = page.ends(
        tiles.name(tiles.start), tiles.name(tiles.goal), page.height * 0.49, page.height * 0.68
    )
    for at, tile in enumerate(tiles.start):
        if tile:
            page.handles.append(Handle(f"tile {at} 0", part_box(page.art, start, at), "tile", {"tile": tile}))


def pressed(puzzle: Any, name: str, typed: str) -> Any:
    """Raises ValueError or LookupError for a handle that this puzzle does not have."""
    match puzzle, name.split(" "):
        case Ladder(), ["start" | "goal" as end]:
            return replace(puzzle, **{end: typed})  # type: ignore[arg-type]
        case Ladder() | Lock(), ["listed"]:
            return replace(puzzle, listed=tuple(typed.replace(",", " ").split()))
        case Lock(), ["wheel", wheel, turn]:
            digits = [*map(int, puzzle.goal)]
            digits[int(wheel)] += int(turn)
            return replace(puzzle, goal="".join(str(digit % 10) for digit in digits))
        case Tiles(), ["tile", at, _]:
            return replace(puzzle, start=swapped(puzzle.start, 0, puzzle.start[int(at)]))
        case Jugs(), ["size" | "water" | "amount" as part, jug, change]:
            return _set_jugs(puzzle, part, LABELS.index(jug), int(change), typed)
    raise ValueError(f"there is no handle named {name}")


def _set_jugs(jugs: Jugs, part: str, at: int, change: int, typed: str) -> Jugs:
    numbers = {"size": [*jugs.sizes], "water": [*jugs.start], "amount": [jugs.amount]}
    number = numbers[part][at] + change if change else int(typed)
    numbers[part][at] = min(max(number, int(part == "size")), LARGEST[len(jugs.sizes)])
    return Jugs(
        tuple(numbers["size"]), numbers["amount"][0], tuple(map(min, numbers["water"], numbers["size"]))
    )
