"""A program's run on one input, with all that is shown of it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from bfslab.programs.following.endings import crash_line, error_in
from bfslab.programs.following.findings import Finding, brief
from bfslab.programs.following.ground import Ground, distances_in
from bfslab.programs.following.moves import Move
from bfslab.programs.following.search_tree import SearchTree, right_tree
from bfslab.programs.following.suspects import MOST_LINES
from bfslab.programs.following.tables import Table
from bfslab.programs.sending import packed, unpacked
from bfslab.programs.size_notes import Rung, SizeNotes
from bfslab.programs.sources import printing_lines
from bfslab.programs.tasks import Task
from solvers.analysis.judging import Output, Wanted
from solvers.messages import Message, message
from solvers.several import puzzles_in
from solvers.tracing.source import Source

# Causes that are none of a problem's mistakes. Their words are under `slip.`
SLIPS = ("keeps-visited", "keeps-queue", "keeps-count", "keeps-something", "swaps-sides")
_LONGEST_LINE = 400_000  # positions
MOST_TEXT = 100_000  # letters of a source, an input or an output


@dataclass(frozen=True)
class ProgramRun:
    task: Task
    given: Any
    source: Source
    verdict: str  # of a plain run
    output: str
    errors: str
    moves: tuple[Move, ...] = ()
    unfollowed: str = ""  # why there are no moves; its words are under `unfollowed.`
    is_whole: bool = True  # whether the moves go to its end
    is_after_debugging: bool = False  # see debugging.py
    causes: tuple[str, ...] = ()  # classic mistakes
    files: tuple[str, ...] = ()  # as in an Execution
    case: int = 0  # the one that the moves are of
    finding: Finding | None = None  # what listening has shown; see `difference`
    table: Table | None = None
    table_search: int = 0  # which of its searches the table is of
    raw: tuple[Move, ...] = ()  # the queue's items as text, only if there are no moves
    # The function whose calls the moves are. Each call is a push and at once a pop from the back,
    # and the call stack at a move is its entry's `route()`.
    recursion: str = ""
    size_notes: SizeNotes = field(default_factory=SizeNotes)
    others: tuple[SearchTree, ...] = field(default=(), compare=False, repr=False)  # on other inputs; not sent

    @property
    def puzzle(self) -> Any:
        return puzzles_in(self.given)[self.case]

    @property
    def too_large(self) -> Message | None:
        """Why the player can't take its board."""
        return self.task.problem.too_large(self.puzzle)

    @cached_property
    def wanted(self) -> Wanted:
        return self.task.wanted(self.given)

    @property
    def expected(self) -> Output:
        return self.wanted.output

    @property
    def has_answer(self) -> bool:
        return self.verdict in ("pass", "wrong-answer")

    @property
    def answer(self) -> Output | None:
        """A number, if it printed just that."""
        return self.task.answer_in(self.output, self.expected) if self.has_answer else None

    @cached_property
    def tree(self) -> SearchTree:
        return SearchTree(self.moves, Ground(self.task.problem, self.puzzle))

    @cached_property
    def right(self) -> SearchTree:
        return right_tree(self.task.problem, self.puzzle, self.tree.ground)

    @cached_property
    def true_distances(self) -> dict[Any, int]:
        """Of every place that the table's search can reach, named as in the table."""
        search = self.tree.ground.search
        for later in self.right.searches()[1 : self.table_search + 1] if self.tree.ground.has_rounds else ():
            search = search.after(later[0].place)
        if not (self.table and self.tree.ground.is_line):
            return distances_in(search)
        # Our line ends soon after the goal, and the best way to its last places may lead past them.
        farthest = max(*self.puzzle.shape, *(place for place, _ in self.table.values))
        return distances_in(search, min(farthest, _LONGEST_LINE) + 1)

    @property
    def difference(self) -> Finding | None:
        """None only for a right answer."""
        return None if self.verdict == "pass" else self.finding or self.ending

    @property
    def search(self) -> str:
        return self.difference.search if self.difference else "unknown"

    @property
    def lines(self) -> tuple[int, ...]:
        timed = self.size_notes.lines if self.search != "wrong" else ()
        found = self.difference.lines if self.difference else ()
        return tuple(dict.fromkeys((*timed, *found)))[:MOST_LINES]

    @property
    def third_number(self) -> Message | None:
        """What it means, if places are named by three."""
        return message("finding.third_number") if self.moves and self.tree.ground.breaks else None

    @property
    def ending(self) -> Finding:
        """All that can be said without listening."""
        line, end = crash_line(self.source, self.errors), len(self.moves)
        if self.verdict == "crash":
            said = message(
                "finding.crash" if line else "finding.crash_somewhere", line=line, error=self.error
            )
            return Finding("crash", end, said, lines=(line,) * bool(line))
        if self.verdict != "wrong-answer":
            return Finding("stopped_by", end, message("finding.over_limit"))
        lines = () if self.task.function else tuple(printing_lines(self.source)[-3:])
        if self.is_after_debugging:
            return Finding("debugging", end, message("finding.debugging"), lines=lines)
        answers = {"got": brief(self.output), "expected": brief(str(self.task.shown(self.expected)))}
        return Finding("printed", end, message("finding.printed", **answers), lines=lines)

    @property
    def last_line(self) -> int:
        """Where it ended, as far as is known: at a crash, at its only print, or else at its last move."""
        if self.finding and self.finding.kind == "exit" and self.finding.lines:
            return self.finding.lines[0]
        if self.verdict == "crash" and (line := crash_line(self.source, self.errors)):
            return line
        if self.has_answer and not self.task.function and len(prints := printing_lines(self.source)) == 1:
            return prints[0]
        return self.moves[-1].line if self.moves else 0

    @property
    def error(self) -> str:
        return error_in(self.errors)

    def line_of(self, finding: Finding) -> int:
        """Of the step at which it is shown."""
        return self.moves[finding.row].line if finding.row < len(self.moves) else self.last_line

    def as_data(self, with_input: bool = True) -> str:
        """The task and what was given are not in it, but the input's text may be."""
        text = self.task.exercise.form.write(self.given) if with_input else ""
        texts = {"output": self.output[:MOST_TEXT], "errors": self.errors[-MOST_TEXT:], "input": text}
        return packed(self, ("task", "given", "source", "others"), **texts)

    @classmethod
    def from_data(cls, task: Task, source: Source, data: str, given: Any = None) -> "ProgramRun":
        """The input is by default the data's."""
        parts = unpacked(data, Move, Finding, Table, SizeNotes, Rung, Message)
        text = parts.pop("input")
        return cls(task, given or task.given_in(text), source, **parts)
