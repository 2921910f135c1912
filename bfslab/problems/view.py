"""What a problem's view provides: how its puzzles look, how they are edited, and how its runs are told."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from bfslab.problems.question import Asker
from bfslab.problems.queue_questions import queue_questions
from bfslab.scene.board import Board, Brush, Look, Marker
from bfslab.scene.effects import Effect
from bfslab.scene.layout import Layout, Picture, StepList
from bfslab.scene.palette import Palette
from bfslab.scene.scene import Scene
from bfslab.scene.sketch import Sheet
from bfslab.scene.step_looks import StepLooks
from solvers.messages import Message
from solvers.steps import Place
from solvers.tracing.trace import Trace

P = TypeVar("P")
LayOut = Callable[[P, StepLooks], tuple[Board, Layout]]  # it also gives every step its look


@dataclass(frozen=True)
class SideSearch(Generic[P]):
    """A second search that a student's program runs. It is drawn in a layer and a list of its own."""

    layer: str
    queue: StepList
    begins_at: Callable[[P, Place], bool]


@dataclass(frozen=True)
class Attempt:
    """Where a person's own moves have led. States go by their names."""

    walk: list[str]  # after the start
    solved: bool
    choices: Mapping[str, str | Message]  # what each next move leads to, and its label
    sheets: list[Sheet]
    moves: list[str | Message]  # the names that the sheets' moves have


@dataclass(frozen=True)
class View(Generic[P]):
    layouts: Mapping[str, LayOut[P]]  # by the name that a solver gives as its view
    details: Callable[[P, Trace, str], dict[str, Any]]  # for `solve --json`; it is given that name too
    edited: Callable[[P, Board], P] | None = None  # raises ValueError if the board is no puzzle
    attempt: Callable[[P, Sequence[str]], Attempt] | None = None  # for Try it first
    questions: Asker = lambda puzzle, scene: queue_questions(scene)  # for predict mode
    # Columns of Work that take the answer's place, where solvers answer in different units.
    measures: Callable[[P, Trace], dict[str, int]] = lambda puzzle, trace: {}
    looks: tuple[tuple[Look, ...], ...] = ((Look(),),)  # by `looks_by`, then by piece; the last row serves on
    markers: tuple[Marker, ...] = ()
    brushes: tuple[Brush, ...] = ()
    looks_by: str = ""  # the register that picks the row of looks
    palette: Palette = field(default_factory=Palette)
    max_side: int = 0  # of a board that can be resized
    square: bool = False
    suits_java: Callable[[P], bool] = lambda puzzle: True  # whether the Java listing can read this board
    limits: Mapping[str, int] = field(default_factory=dict)  # of a graph's names and weights
    side_search: SideSearch[P] | None = None
    # If each search of a program has the board to itself: what happens before the next. Given the right run.
    between_searches: Callable[[StepLooks, Trace], tuple[Effect, ...]] | None = None

    def scene(self, puzzle: P, trace: Trace, layout_name: str, mistaken: bool) -> Scene:
        """The scene of any trace. If it is `mistaken`, its sentences don't claim that it is right."""
        steps = StepLooks(trace, mistaken)
        board, layout = self.layouts[layout_name](puzzle, steps)
        steps.check()
        layout = replace(layout, registers={"layer": 0, **layout.registers})
        if layout.lists[0].divided:
            layout = replace(layout, pictures=tuple(map(_with_next_layer, layout.pictures)))
        if mistaken and layout.now == "layer":  # a mistake may not go layer by layer
            layout = replace(layout, now="distance")
        return Scene(board, steps, layout)


def _with_next_layer(picture: Picture) -> Picture:
    names = [each for name in picture.legend for each in ((name, "next") if name == "queued" else (name,))]
    return replace(picture, legend=tuple(names))
