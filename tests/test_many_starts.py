"""The shared parts tell a search with several starts rightly, though no problem here has one."""

from dataclasses import replace

from bfslab.predict.queue import next_out
from bfslab.scene.cues import Stop, clear
from bfslab.scene.script import Script
from bfslab.views.queue_cues import cue_queue
from solvers import record
from solvers.difference import first_difference
from solvers.registry import problem_named
from solvers.searches import beginnings
from solvers.steps import Pop, Push, Start

STARTS = [Start(0), Start(2), Start(4)]
IN_ORDER = [*STARTS, Pop(0, 0), Push(1, 1), Pop(2, 0), Push(3, 1), Pop(4, 0), Pop(1, 1), Pop(3, 1)]


def trace_of(steps):
    def run():
        for step in steps:
            yield replace(step)
        return 0

    return record(run(), (1, 5))


def cues_of(steps, mistaken=False):
    script = Script(trace_of(steps), mistaken)
    cue_queue(script, restart=(clear("distance"),))
    return [script.cues[index] for index in script.cue]


def test_starts_in_a_row_begin_one_search():
    assert beginnings(trace_of([*IN_ORDER, Start(1), Pop(1, 0)])).tolist() == [0, len(IN_ORDER)]


def test_no_start_is_called_alone_or_wipes_out_the_others():
    cues = cues_of(IN_ORDER)[:3]
    assert [cue.say for cue in cues] == ["start_among"] * 3
    assert [clear("distance") in cue.effects for cue in cues] == [True, False, False]
    assert [cue.stop for cue in cues] == [Stop.CELL, Stop.CELL, Stop.LAYER]


def test_a_mistake_is_seen_to_take_from_the_back_and_to_queue_a_start_again():
    cues = cues_of([*STARTS, Pop(4, 0), Push(0, 1)], mistaken=True)
    assert [cue.say for cue in cues[3:]] == ["pop_back", "push_again"]


def test_the_right_answer_to_a_question_is_the_cell_that_leaves():
    trace = trace_of(IN_ORDER)
    questions = next_out(trace, int, len(trace))
    rights = [next(option.cell for option in question.options if option.right) for question in questions]
    assert rights == [0, 2, 4, 1]


def test_the_first_difference_marks_a_start_that_was_left_out():
    right, wrong = trace_of(IN_ORDER), trace_of([*STARTS[:2], Pop(0, 0), Pop(2, 0)])
    assert first_difference(problem_named("hide-and-seek"), "swaps-n-and-k", right, wrong).cell == 4
