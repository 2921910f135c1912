"""A program's run on one input, with all that is shown of it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple, get_args

from bfslab.programs.execution import Limit
from bfslab.programs.following.events import MOST_EVENTS, POPS
from bfslab.programs.following.findings import Finding
from bfslab.programs.following.ground import Ground
from bfslab.programs.following.moves import NONE, SIGNS, START, Move
from bfslab.programs.following.needs import Pair, first_finding
from bfslab.programs.following.search_tree import SearchTree, moves_in
from bfslab.programs.judge import RUNAWAYS
from bfslab.programs.size_notes import SizeNotes
from bfslab.programs.sources import printing_lines, well_formed
from bfslab.programs.tasks import Task
from bfslab.programs.terminal import shown_names
from solvers.analysis.judging import Output, Wanted
from solvers.analysis.running import generator_of
from solvers.messages import Message, message
from solvers.several import puzzles_in
from solvers.steps import Step
from solvers.tracing.source import Source

VERDICTS = ("pass", "wrong-answer", "crash", *get_args(Limit))
# Their words are under `unfollowed.`
UNFOLLOWED = (
    "language",
    "no_queue",
    "not_here",
    "early",
    "unclear",
    "changed",
    "case",
    "not_in_case",
    "large",
)
_FLAGS = ("is_whole", "pushes_goal", "enters_walls", "is_unusual")
MOST_TEXT = 100_000  # letters of a source, an input or an output
_MOST_RIGHT_STEPS = 1_000_000


class Table(NamedTuple):
    """The program's own distances, as the search that is looked at left them."""

    name: str  # of its variable
    line: int  # that stores them
    base: int  # what it counts from: a right value is the true distance plus this
    values: tuple[tuple[Any, int], ...]  # each place that it stored to, with the value


class RawMove(NamedTuple):
    """Of a queue whose items can't be placed on a board."""

    sign: str  # that of a push or a pop
    item: str  # such as "(3, 0, 1)"
    line: int
    link: int = NONE  # of a pop, the row that pushed it


@dataclass(frozen=True)
class ProgramRun:
    task: Task
    given: Any
    source: Source
    verdict: str  # of a plain run
    output: str
    errors: str
    moves: tuple[Move, ...] = ()
    unfollowed: str = ""  # why there are no moves
    is_whole: bool = True  # whether it was heard to its end
    pushes_goal: bool = True
    enters_walls: bool = False
    is_unusual: bool = False  # it gets right answers by searching from other places, so ours is no measure
    causes: tuple[str, ...] = ()  # classic mistakes
    files: tuple[str, ...] = ()  # as in an Execution
    case: int = 0  # the one that the moves are of
    table: Table | None = None
    raw: tuple[RawMove, ...] = ()  # only if there are no moves
    # The function whose calls the moves are. Each call is a push and at once a pop from the back,
    # and the call stack at a move is its entry's `route()`.
    recursion: str = ""
    size_notes: SizeNotes = field(default_factory=SizeNotes)

    @property
    def search(self) -> str:
        return self.difference.search if self.difference else "unknown"

    @property
    def lines(self) -> tuple[int, ...]:
        found = self.difference
        if self.size_notes.lines and self.search != "wrong":
            return self.size_notes.lines
        return (found.lines or tuple(filter(None, [self.line_of(found)]))) if found else ()

    @property
    def third_number(self) -> Message | None:
        """What it means, if places are named by three."""
        return message("finding.third_number") if self.moves and self.tree.ground.breaks else None

    def right_step_of(self, finding: Finding) -> int | None:
        """The step of the right run to show beside it. None is its end."""
        if not (right := finding.right):
            return None
        return self.right.moves[right.popped if finding.is_wrong_step and right.popped else right.row].line

    @property
    def puzzle(self) -> Any:
        return puzzles_in(self.given)[self.case]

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
        return SearchTree(self.moves, Ground(self.task.problem, self.puzzle), self.enters_walls)

    @cached_property
    def right_steps(self) -> list[Step]:
        problem = self.task.problem
        run = generator_of(problem, problem.default_for(self.puzzle))(self.puzzle)
        return [*islice(run, _MOST_RIGHT_STEPS)]

    @cached_property
    def right(self) -> SearchTree:
        return SearchTree([*moves_in(self.right_steps, _MOST_RIGHT_STEPS)], self.tree.ground)

    def finding_in(self, tree: SearchTree, pushes_goal: bool = True, is_whole: bool = True) -> Finding | None:
        """In any search of this puzzle."""
        if not tree.entries or len(self.right_steps) == _MOST_RIGHT_STEPS:
            return None
        return first_finding(Pair(tree, self.right, pushes_goal, is_whole))

    @cached_property
    def wrong_step(self) -> Finding | None:
        """In its search, whatever it printed."""
        has_ended = self.is_whole and self.has_answer
        return None if self.is_unusual else self.finding_in(self.tree, self.pushes_goal, has_ended)

    @cached_property
    def difference(self) -> Finding | None:
        """None for a right answer, and for a wrong one from a search that wasn't followed."""
        end = len(self.moves)
        if self.verdict == "pass" or (self.unfollowed and self.verdict != "crash"):
            return None
        if self.verdict == "crash":
            current = self.tree.pops[-1].place if self.tree.pops and self.is_whole else None
            return self.wrong_step or Finding("crash", end, None, current)
        if self.task.is_after_debugging(self.output, self.wanted):
            return Finding("debugging", end)
        again = self.tree.queued_again()
        if self.wrong_step or not (again and self.verdict in RUNAWAYS):
            kind = "printed" if self.verdict == "wrong-answer" else "stopped_by"
            return self.wrong_step or Finding(kind if self.is_whole else f"{kind}_later", end)
        right = next((entry for entry in self.right.entries if entry.place == again.place), None)
        return Finding("again", again.row, right, again.place)

    @property
    def last_line(self) -> int:
        """Where it ended, as far as is known: at a crash, at its only print, or else at its last move."""
        lines = [
            *map(int, re.findall(rf'{re.escape(self.source.name)}(?:", line |:)([0-9]{{1,7}})', self.errors))
        ]
        inside = [line for line in lines if 0 < line <= self.source.text.count("\n") + 1]
        if self.verdict == "crash" and inside:
            return inside[-1 if "Traceback" in self.errors else 0]  # only Python puts the innermost call last
        if self.has_answer and not self.task.function and len(prints := printing_lines(self.source)) == 1:
            return prints[0]
        return self.moves[-1].line if self.moves else 0

    @property
    def error(self) -> str:
        """The one line of a crash's report that names it."""
        named = re.findall(
            r"^.*?(\b\w*(?:Error|Exception)\b.*|runtime error.*|Assertion.*)", self.errors, re.MULTILINE
        )
        telling = [
            re.sub(r"^Exception in thread \S+ | on (?:unknown )?address.*", "", each) for each in named
        ]
        sanitized = re.findall(r"AddressSanitizer: ([\w-]+)", self.errors)[:1]
        lines = (
            telling[:: -1 if "Traceback" in self.errors else 1]
            + sanitized
            + self.errors.strip().splitlines()[-1:]
        )
        return lines[0][:200] if lines else ""

    def line_of(self, finding: Finding) -> int:
        return self.moves[finding.row].line if finding.row < len(self.moves) else self.last_line

    def sentence(self, finding: Finding) -> Message:
        line = self.line_of(finding)
        kind = "crash_somewhere" if finding.kind == "crash" and not line else finding.kind
        answers = {"got": brief(self.output), "expected": brief(str(self.task.shown(self.expected)))}
        values = {"line": line, "cell": finding.place, "error": self.error, **answers, **finding.values}
        return message(f"finding.{kind}", **values)

    def as_data(self) -> dict[str, Any]:
        """For JSON. The task and what was given are not in it, but the input's text is."""
        plain = ("verdict", "unfollowed", *_FLAGS, "causes", "files", "case")
        texts = {"output": self.output[:MOST_TEXT], "errors": self.errors[-MOST_TEXT:]}
        own = {"input": self.task.exercise.form.write(self.given), "moves": [*map(list, self.moves)]}
        return (
            {name: getattr(self, name) for name in plain}
            | texts
            | own
            | {"size_notes": self.size_notes.as_data()}
        )

    @classmethod
    def from_data(cls, task: Task, source: Source, data: Any, given: Any = None) -> "ProgramRun":
        """Checks and bounds what a browser sends. The input is by default the data's. Raises ValueError."""
        try:
            texts = [data[name] for name in ("input", "verdict", "output", "errors", "unfollowed")]
            if not all(isinstance(text, str) and len(text) <= MOST_TEXT for text in (*texts, source.text)):
                raise ValueError("a text is too long")
            text, verdict, output, errors, unfollowed = map(well_formed, texts)
            if (
                verdict not in VERDICTS
                or unfollowed not in ("", *UNFOLLOWED)
                or bool(unfollowed) == bool(data["moves"])
            ):
                raise ValueError("no run ends so")
            given, case = given or task.given_in(text), data.get("case", 0)
            if type(case) is not int or case < 0:
                raise ValueError("no case has this number")
            puzzle, lines = puzzles_in(given)[case], source.text.count("\n") + 1
            moves = _checked(data["moves"], Ground(task.problem, puzzle), lines) if data["moves"] else ()
            flags: Mapping[str, Any] = {name: data.get(name) is True for name in _FLAGS}
            causes = tuple(name for name in task.problem.mistakes if name in data["causes"])
            files = shown_names([well_formed(str(name)) for name in data.get("files", ())])
            notes = SizeNotes.from_data(data.get("size_notes"), source.text.count("\n") + 1)
        except (TypeError, LookupError) as error:
            raise ValueError("this is not a run") from error
        return replace(
            cls(task, given, source, verdict, output, errors, moves, unfollowed, causes=causes, files=files),
            case=case,
            size_notes=notes,
            **flags,
        )


def _checked(given: Any, ground: Ground, lines: int) -> tuple[Move, ...]:
    if len(given) > 2 * MOST_EVENTS:
        raise ValueError("too many moves")
    moves: list[Move] = []
    waiting = set()
    for sign, place, line, link in given:
        move = Move(sign, tuple(place) if isinstance(place, list) else place, line, link)
        if not (sign in [*SIGNS] and type(line) is type(link) is int and ground.can_show(move.place)):
            raise ValueError("a move is malformed")
        if sign in POPS:
            is_linked = link in waiting and moves[link].place == move.place
            waiting.discard(link)
        else:
            is_linked = (
                link == NONE if sign == START else 0 <= link < len(moves) and moves[link].sign not in POPS
            )
            waiting.add(len(moves))
        if not (is_linked and 0 < line <= lines):
            raise ValueError("a move is out of place")
        moves.append(move)
    return tuple(moves)


def brief(text: str) -> str:
    """On one line, for a sentence."""
    joined = " ⏎ ".join(line.strip() for line in text.strip().splitlines()[:8])
    return "".join(filter(str.isprintable, joined if len(joined) <= 60 else joined[:60] + "…"))
