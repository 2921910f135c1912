"""One visitor's work on one problem: the board, the solvers, and what there is to tell them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from secrets import token_hex
from typing import Any

from bfslab.examples import examples_of
from bfslab.links import TOO_LARGE, board_query, reading_from_query
from bfslab.scene.packing import unpacked_bytes
from bfslab.show import Opening, Setup
from bfslab.views import view_of
from bfslab.views.view import Board
from solvers import read
from solvers.messages import InputError, Message
from solvers.problem import AmbiguousInput, Choice, Reading
from solvers.registry import problem_named

_MOST_CELLS = 1024 * 1024


@dataclass
class Bench:
    """The browser sends its whole board with a revision. A new epoch tells it to take Python's board."""

    setup: Setup
    opening: Opening
    epoch: str = field(default_factory=lambda: token_hex(6))
    revision: int = 0
    source: str | bytes = ""  # the last input, to be read again with other options or to be mended
    options: Mapping[str, str] = field(default_factory=dict)
    notes: tuple[Message, ...] = ()
    choices: tuple[Choice, ...] = ()
    errors: tuple[InputError, ...] = ()
    linked: str = ""  # the epoch that came from a link
    predict: bool = False

    @classmethod
    def opened(cls, problem_name: str) -> "Bench":
        example = next(iter(examples_of(problem_name).values()))
        solver = problem_named(problem_name).default_solver
        return cls(Setup(problem_name, example.puzzle, solver), Opening(example.step))

    @property
    def can_predict(self) -> bool:
        """Questions are about one right solver."""
        return not self.setup.compare and self.setup.solver in self.setup.problem.solvers

    @property
    def predicting(self) -> bool:
        return self.predict and self.can_predict

    def put(self, puzzle: Any, step: int | str | None = None) -> None:
        """Replace the board. With no step, the player stays where it is."""
        self._take(replace(puzzle, order=self.setup.puzzle.order))
        self.epoch, self.revision = token_hex(6), 0
        if step is not None:
            self.opening = Opening(step)

    def _take(self, puzzle: Any) -> None:
        self.setup = replace(self.setup, puzzle=puzzle)
        self.source, self.options, self.notes, self.choices, self.errors = "", {}, (), (), ()

    def change(self, setup: Setup, step: int | str = "restart") -> None:
        """Run the same board another way."""
        self.setup, self.opening, self.errors = setup, Opening(step), ()

    def read(self, source: str | bytes, options: Mapping[str, str]) -> bool:
        """Take the board from an input. If it is refused, the last good board stays."""
        try:
            self._take_reading(read(self.setup.problem_name, source, **options), "restart")
        except InputError as error:
            self._refuse(error)
        self.source, self.options = source, options
        return not self.errors

    def _take_reading(self, reading: Reading[Any], step: int | str) -> None:
        self.put(reading.puzzle, step)
        self.notes, self.choices = reading.notes, reading.choices

    def _refuse(self, error: InputError) -> None:
        self.errors, self.notes = (error,), ()
        self.choices = (error.choice,) if isinstance(error, AmbiguousInput) else ()

    def follow(self, link: Mapping[str, str]) -> None:
        """Take as much of a link as is sound, and note what is wrong with the rest."""
        problem = self.setup.problem
        if link.get("board") == TOO_LARGE and board_query(problem, self.setup.puzzle) is None:
            return  # Back has led to this very board's address
        if "input" in link or "board" in link:
            try:
                reading = reading_from_query(problem, link)
                assert reading
                self.setup = Setup(problem.name, reading.puzzle, problem.default_solver)
                self._take_reading(reading, 0)
                self.linked = self.epoch
            except InputError as error:
                self._refuse(error)
            self.source = link.get("input", "")
            self.options = {name: link[name] for name in problem.options if link.get(name)}
        if link.keys() & {"input", "board", "predict"}:
            self.predict = link.get("predict") == "1"
        refused = bool(self.errors)
        if link.get("solver") or link.get("compare"):
            self._choose_solvers(link)
            self.opening = Opening(0)
        if (step := link.get("step")) and not refused:
            self._open_at(step)

    def _choose_solvers(self, names: Mapping[str, Any]) -> None:
        for role in ("solver", "compare"):
            if name := str(names.get(role) or ""):
                try:
                    self.setup.problem.solver(name)
                    self.setup = (
                        replace(self.setup, solver=name) if role == "solver" else self.setup.comparing(name)
                    )
                except InputError as error:
                    self.errors += (error,)

    def _open_at(self, step: str) -> None:
        if step in ("end", "difference"):
            self.opening = Opening(step)
        elif re.fullmatch("[0-9]{1,15}", step):
            self.opening = Opening(int(step), asked=True)
        else:
            self.errors += (InputError("error.step", step=step[:20]),)

    def take_edit(self, edit: Mapping[str, Any]) -> bool:
        """Apply an edit from the browser if it is new. True if it brought settings too, after a restart."""
        revision = edit.get("revision")
        if edit.get("epoch") != self.epoch or not isinstance(revision, int) or revision <= self.revision:
            return False
        try:
            self._take(self._edited(edit["board"]))
        except (ValueError, TypeError, LookupError, OverflowError):
            self.put(self.setup.puzzle)
            self.errors = (InputError("error.edit"),)
            return False
        self.revision = revision
        if not isinstance(settings := edit.get("settings"), dict):
            return False
        orders = self.setup.problem.orders
        order = settings["order"] if settings.get("order") in orders else orders[0]
        self.setup = replace(self.setup, puzzle=replace(self.setup.puzzle, order=order), compare="")
        self._choose_solvers(settings)
        return True

    def _edited(self, sent: Mapping[str, Any]) -> Any:
        view, height, width = view_of(self.setup.problem_name), int(sent["height"]), int(sent["width"])
        longest = view.max_side or _MOST_CELLS
        if not (0 < height <= longest and 0 < width <= longest and height * width <= _MOST_CELLS):
            raise ValueError("the board's size is out of range")
        cells = unpacked_bytes(sent["cells"], height * width)
        marks = {marker.name: int(sent["marks"][marker.name]) for marker in view.markers}
        strange = view.max_side and cells.translate(None, bytes(brush.piece for brush in view.brushes))
        if (
            strange
            or (view.square and height != width)
            or not all(0 <= at < len(cells) for at in marks.values())
        ):
            raise ValueError("the editor can't make such a board")
        return view.edited(self.setup.puzzle, Board(height, width, cells, marks))


def query_of(setup: Setup, language: str, predicting: bool = False) -> dict[str, str]:
    """A link's parameters, all but the step."""
    board = board_query(setup.problem, setup.puzzle) or {"board": TOO_LARGE, "order": setup.puzzle.order}
    compare = {"compare": setup.compare} if setup.compare else {}
    predict = {"predict": "1"} if predicting else {}
    return {**board, "solver": setup.solver, **compare, **predict, "lang": language}
