"""Short pieces of work run one at a time, and nobody waits for good."""

from threading import Thread

import pytest

from bfslab.jobs.lock import one_at_a_time


def another_visitor(done, patience):
    def work():
        with one_at_a_time(patience):
            done.append("other")

    thread = Thread(target=work, daemon=True)
    thread.start()
    return thread


def test_work_waits_for_the_turn_before_it_even_if_that_fails():
    done = []
    with pytest.raises(LookupError), one_at_a_time():
        other = another_visitor(done, patience=600)
        other.join(0.1)
        done.append("first")
        raise LookupError
    other.join(30)
    assert done == ["first", "other"]


def test_slow_work_is_passed_and_keeps_its_turn():
    hasty, patient = [], []
    with one_at_a_time():
        another_visitor(hasty, patience=0.01).join(30)
        waiting = another_visitor(patient, patience=600)
        waiting.join(0.1)
        assert (hasty, patient) == (["other"], [])
    waiting.join(30)
    assert patient == ["other"]
