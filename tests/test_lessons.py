"""Lesson files, and the course's claims about its own runs."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from bfslab.model.lessons import MAX_STOPS, OUR_LESSONS, Lesson, our_lesson, read_lesson, write_lesson
from bfslab.model.setup import Setup, checked_setup
from bfslab.model.stops import Stop, stop_at
from bfslab.model.words import LANGUAGES, explain
from bfslab.payload.scenes import packed_scene
from solvers import InputError, read
from solvers.analysis.running import outcome_of
from solvers.maze import Maze
from solvers.registry import exercises

STORED = (Path(__file__).parent / "stored" / "lesson-version-1.toml").read_bytes()
OUR_STOPS = [stop for name in OUR_LESSONS for stop in our_lesson(name).stops]
ONE_STOP = 'version = 1\n[[stop]]\nproblem = "maze"\ninput = "."\n'


def test_a_stored_version_1_lesson_opens_whole():
    lesson = read_lesson(STORED)
    first, second = lesson.stops
    assert lesson.title == "Tuesday's class"
    assert first.setup == Setup(
        "maze", Maze(("...", ".W.", "..."), (0, 0), (2, 1), "DRLU"), "bfs", "pops-from-back"
    )
    assert first.worded("ko") == {
        **{
            "title": "두 실행",
            "text": "Watch **both**.",
            "question": "Who is first?",
            "answer": "The left one.",
        },
        **{"step": 2, "until": "difference", "unit": "cell", "picture": "distance", "tab": "code"},
        **{"arrows": True, "hidesResult": True},
    }
    assert (second.setup.solver, second.setup.puzzle.k) == ("bfs", 7)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_lesson_saved_again_by_notepad_opens(encoding):
    text = STORED.decode().replace("\r\n", "\n").replace("\n", "\r\n")
    assert read_lesson(text.encode(encoding)) == read_lesson(STORED)


def test_what_is_written_is_read_back():
    setup = read_lesson(STORED).stops[0].setup
    awkward = stop_at(setup, 5, title='"""', text="[[stop]]\nversion = 2\\", until="end")
    for lesson in (*map(our_lesson, OUR_LESSONS), Lesson("한글 <b>", (awkward,))):
        assert read_lesson(write_lesson(lesson).encode()) == lesson
    assert awkward.setup == setup


def test_a_lesson_too_long_to_open_again_is_not_written():
    with pytest.raises(InputError, match="size"):
        write_lesson(Lesson("", (Stop(problem="maze", input="."),) * (MAX_STOPS + 1)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "begins with version = 1"),
        ("version = 3", "has version “3”"),
        ("version = true", "has version “True”"),
        ("version = 1", "no stops"),
        ("version = 1\nstop = [1]", "no stops"),
        ("version = 1\n[[stop]\n", "line 2"),
        ("version = " + "[" * 5000, "not a valid lesson"),
        (ONE_STOP + "colour = 1", "Stop 1: “colour” is not a known field"),
        (ONE_STOP + "[[stop]]\nproblem = 'maze'", "Stop 2: The field “input” is missing"),
        (ONE_STOP + "step = -1", "“step” must be a whole number"),
        (ONE_STOP + "step = 0x" + "f" * 9000, "“step” must be a whole number"),
        (ONE_STOP + "text = 3", "“text” must be text"),
        (ONE_STOP + "text.fr = 'oui'", "“text” must be text"),
        (ONE_STOP + "arrows = 1", "true or false"),
        (ONE_STOP + "solver = 'astar'", "no solver named “astar”"),
        (ONE_STOP.replace('"maze"', '"chess"'), "no problem named “chess”"),
        (ONE_STOP.replace('"."', '"..\\n."'), "Stop 1: "),
        ("#" * 3_000_000, "2 MB"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_faulty_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError) as refusal:
        read_lesson(text.encode())
    assert cause in explain(refusal.value)
    assert explain(refusal.value, "ko") != explain(refusal.value)


def test_a_damaged_file_gives_a_lesson_or_our_own_error():
    random, refused = Random(1), 0
    for _ in range(400):
        data = bytearray(STORED)
        data[random.randrange(len(data))] = random.randrange(256)
        try:
            assert read_lesson(bytes(data)).stops
        except InputError as error:
            refused += bool(explain(error))
    assert 100 < refused < 400


@pytest.mark.parametrize("stop", OUR_STOPS, ids=lambda stop: stop.title["en"])
def test_each_of_our_stops_fits_its_run(stop):
    scene = packed_scene(stop.problem, stop.setup.puzzle, stop.setup.solver)
    assert all(step <= scene["steps"] for step in (stop.step, stop.until) if isinstance(step, int))
    assert stop.unit in ("", *scene["units"])
    assert stop.picture in ("", *(picture["name"] for picture in scene["pictures"]))
    assert all(tuple(text) == LANGUAGES for text in (stop.title, stop.text, stop.question, stop.explanation))


@pytest.mark.parametrize(
    ("title", "figure"),
    [
        ("Mark when you queue", lambda runs: f"{runs[1]['work']['pops']}."),
        ("The first arrival is the shortest", lambda runs: f"in {runs[0]['answer']} moves"),
        ("Why it must be a queue", lambda runs: f"says {runs[1]['answer']} instead of {runs[0]['answer']}"),
        ("The smallest maze", lambda runs: f"{runs[0]['answer']}, but it says {runs[1]['answer']}"),
        ("BFS against the recursion", lambda runs: f"{runs[1]['work']['calls']:,} calls"),
        ("Overshooting", lambda runs: f"{runs[0]['answer']}: jump"),
        ("The whole line", lambda runs: f"{runs[0]['answer']} seconds"),
    ],
)
def test_the_figures_in_the_course_are_those_of_its_runs(title, figure):
    stop = next(stop for stop in our_lesson("course").stops if stop.title["en"] == title)
    assert (
        figure([packed_scene(stop.problem, stop.setup.puzzle, name) for name in stop.setup.solvers])
        in stop.explanation["en"]
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [*((name, each.sample) for name, (_, each) in exercises().items()), ("leetcode-1091", "[[1,0],[0,1]]")],
)
def test_a_stop_keeps_its_exercise_and_its_board(name, text):
    problem = exercises()[name][0]
    setup = replace(checked_setup(problem.name, read(name, text).puzzle), exercise_name=name)
    assert read_lesson(write_lesson(Lesson("", (stop_at(setup, 0),))).encode()).stops[0].setup == setup


@pytest.mark.parametrize("name", OUR_LESSONS)
def test_each_of_our_lessons_shows_a_mistake_that_gives_a_wrong_answer(name):
    setups = [stop.setup for stop in our_lesson(name).stops if stop.compare in stop.setup.problem.mistakes]
    answers = (
        {outcome_of(each.problem, each.puzzle, solver).answer for solver in each.solvers} for each in setups
    )
    assert any(len(both) == 2 for both in answers)
