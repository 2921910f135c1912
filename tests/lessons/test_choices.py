"""Our lessons' questions take an answer, and a choice that names a classic mistake is what that one gives."""

import re

import pytest

from bfslab.model.lessons import OUR_LESSONS, our_lesson
from bfslab.model.words import LANGUAGES
from bfslab.problems import scene_of
from bfslab.problems.queue_questions import next_out
from solvers.analysis.running import outcome_of, puzzle_for
from tests.lessons.claims import Run

STOPS = [stop for name in OUR_LESSONS for stop in our_lesson(name).stops]


def answer(run):
    return [run.answer]


# What a stop's question asks of a run: the figures with which its right choice begins. Else, the answer.
ASKED = {
    "A graph with no grid": lambda run: sorted({cell for cell, seconds in run.pushes if seconds == 2}),
    "The baby shark": lambda run: run.of_kind("Eat")[0].cell,
    "Overshooting": answer,
    "Adjacency lists": lambda run: [run.count("edges")],
    "The BFS tree": lambda run: [len(run.parent)],
    "V + E": lambda run: [len(run.pops), run.count("edges")],
    "Many searches, one pass": lambda run: [len(run.pops)],
    "Many sources": lambda run: run.pops[1],
    "0-1 BFS": lambda run: [run.pops[1]],
    "Saving the break": lambda run: [3, 3, run.answer] if run.answer > 0 else [run.answer],
}
# Questions that are answered in words: the choice that a run stands for.
SAID = {
    "A table in place of a queue": lambda run: (
        "Jump to 12"
        if min(step.seconds for step in run.of_kind("Choose") if step.cell == 11) < 4
        else "It can't"
    ),
    "The part that was never searched": lambda run: "Yes" if run.answer else "No",
    "A cell is not enough": lambda run: "No" if (0, 0, 1) in run.distance else "Yes",
}


def run_of(stop, solver):
    problem = stop.setup.problem
    return Run(problem, puzzle_for(problem, stop.setup.puzzle, solver), solver)


def figures_in(text):
    return [int(figure) for figure in re.findall(r"-?\d+", text)]


def texts_of(choice):
    return [choice.text] if isinstance(choice.text, str) else [choice.text[each] for each in LANGUAGES]


def by_title(stops):
    return pytest.mark.parametrize("stop", stops, ids=lambda stop: stop.title["en"])


def test_every_question_takes_an_answer_and_every_wrong_choice_has_a_reason():
    assert len({stop.key for stop in STOPS} - {""}) == len(STOPS)
    for stop in STOPS:
        english, korean = ([*stop.questions(language)[0]["options"]] for language in LANGUAGES)
        assert len(english) > 1 and [option["right"] for option in english].count(True) == 1
        for one, other in zip(english, korean, strict=True):
            assert one["right"] or (one["why"] and re.search("[가-힣]", other["why"])), stop.title
            assert sorted(figures_in(one["label"])) == sorted(figures_in(other["label"])), stop.title


def test_the_right_choice_has_no_usual_place():
    places = [[each.right for each in stop.answers].index(True) for stop in STOPS if not stop.ask]
    assert max(map(places.count, set(places))) < len(places) / 2


@by_title([stop for stop in STOPS if stop.ask])
def test_a_number_or_a_place_is_that_of_the_full_answer(stop):
    full = stop.explanation["en"].replace("Twice", "2").replace("Three times", "3")
    assert re.search(rf"(?<!\w){re.escape(stop.answer)}(?!\w)", full)


@by_title([stop for stop in STOPS[2:] if any(choice.mistake for choice in stop.choices)])
def test_a_choice_is_what_its_mistake_gives(stop):
    title = stop.title["en"]
    for each in (each for each in stop.answers if each.right or each.choice.mistake):
        run = run_of(stop, each.choice.mistake or stop.setup.solver)
        if title in SAID:
            assert texts_of(each.choice)[0].startswith(SAID[title](run))
            continue
        figures = [*ASKED.get(title, answer)(run)]
        assert all(figures_in(text)[: len(figures)] == figures for text in texts_of(each.choice))


def test_the_back_of_the_queue_is_the_mistake_that_predict_names():
    stop = STOPS[1]
    scene = scene_of(stop.problem, stop.setup.puzzle, "bfs")
    (options,) = (each.options for each in next_out(scene, len(scene.trace)) if each.step == stop.ask_at)
    ours = {(each.cell, each.right, each.choice.mistake) for each in stop.answers}
    assert {(each.cell, each.right, each.mistake) for each in options} < ours


def mistaken_figures(stop):
    """Of each mistake in the stop's solver that ends, what it gives in place of the right figures."""
    problem, puzzle, asked = stop.setup.problem, stop.setup.puzzle, ASKED[stop.title["en"]]
    names = [name for name, each in problem.mistakes.items() if each.solver == stop.setup.solver]
    ending = [name for name in names if not problem.unfit(name, puzzle)]
    given = {
        name: [*asked(run_of(stop, name))]
        for name in ending
        if outcome_of(problem, puzzle, name, 50_000).answer is not None
    }
    return {name: each for name, each in given.items() if each != [*asked(run_of(stop, stop.setup.solver))]}


@by_title([stop for stop in STOPS if stop.ask and stop.title["en"] in ASKED])
def test_a_free_answer_that_a_mistake_gives_is_known_for_one(stop):
    known = [figures_in(each.value) for each in stop.answers if each.choice.mistake]
    assert known and all(figures in known for figures in mistaken_figures(stop).values())
