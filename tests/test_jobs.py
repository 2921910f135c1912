"""Jobs: remembered, shared, bounded in number, and never left behind."""

import os
import signal
import subprocess
import sys
import threading
import time
from dataclasses import make_dataclass

import psutil
import pytest

from bfslab.jobs import cache, job, results, scheduler
from solvers import InputError
from tests.browser.server import PATIENCE, ROOT, eventually, is_alive
from tests.job_functions import Huge, broken, bulky, counted, held, silent, unread_input

HEAVY = scheduler.LIGHT_STEPS + 1


@pytest.fixture(autouse=True)
def small_caches(monkeypatch):
    monkeypatch.setattr(cache, "_quick_results", cache.Results(50_000))
    monkeypatch.setattr(cache, "_costly_results", cache.Results(50_000))
    monkeypatch.setattr(scheduler, "_QUICK", 60)  # however slow this machine is
    monkeypatch.setattr(scheduler, "_LONG_AFTER", 600)
    yield
    scheduler.release_all(lambda _: True)
    assert eventually(lambda: not scheduler._running)


@pytest.fixture
def work(tmp_path):
    return Work(tmp_path)


class Work:
    """Jobs that last until they are told to end."""

    def __init__(self, folder):
        self.folder = folder

    def ask(self, owner, name, function=held):
        return scheduler.request(owner, function, str(self.folder), name)

    def ask_huge(self, name):
        return scheduler.request(name, held, str(self.folder), Huge(name))

    def starts(self, name):
        return [int(file.suffix[1:]) for file in self.folder.glob(f"{name}.*")]

    def worker(self, name):
        assert eventually(lambda: self.starts(name))
        return psutil.Process(self.starts(name)[0])

    def result(self, owner, name):
        (self.folder / f"{name}-go").touch()
        return scheduler.finish(owner, held, str(self.folder), name, report=lambda _: None)


def result_of(*arguments):
    assert eventually(lambda: scheduler.request("ann", counted, *arguments, light=True).done)
    return scheduler.request("ann", counted, *arguments, light=True).result


def test_light_work_is_done_here_and_heavy_work_elsewhere_and_both_only_once():
    light, heavy = result_of(scheduler.LIGHT_STEPS, 0, ""), result_of(HEAVY, 0, "")
    assert light[0] == os.getpid() != heavy[0]
    assert (result_of(scheduler.LIGHT_STEPS, 0, ""), result_of(HEAVY, 0, "")) == (light, heavy)


@pytest.mark.parametrize("frozen", [True, False])
def test_a_job_is_known_by_the_value_of_its_arguments(frozen):
    board = make_dataclass("Board", ["cells"], frozen=frozen)
    first = board("..")
    result = result_of(1, 0, first)
    assert result_of(1, 0, board("..")) == result != result_of(1, 0, board(".W"))
    if not frozen:
        first.cells = "WW"
        assert result_of(1, 0, first) != result


def test_a_heavy_job_tells_its_progress(work):
    assert eventually(lambda: work.ask("ann", "a").progress == 7)
    assert not work.ask("ann", "a").done
    assert work.result("ann", "a") == "a"


def test_only_so_many_jobs_run_or_wait_and_light_work_goes_on(work):
    names = [f"job{number}" for number in range(scheduler.MAX_RUNNING + scheduler.MAX_WAITING)]
    for name in names:
        work.ask(name, name)
    with pytest.raises(InputError) as refusal:
        work.ask("late", "late")
    assert refusal.value.message.key == "error.busy"
    assert scheduler.request("late", counted, 1, 0, "", light=True).done
    workers = {work.worker(name) for name in names[: scheduler.MAX_RUNNING]}
    assert {
        child for child in psutil.Process().children() if "bfslab.jobs.worker" in child.cmdline()
    } == workers
    assert work.result(names[0], names[0]) == names[0]
    work.worker(names[scheduler.MAX_RUNNING])
    assert not work.starts(names[scheduler.MAX_RUNNING + 1])


@pytest.mark.parametrize("function", [held, silent])
def test_a_newer_job_stops_its_owners_last(work, function):
    work.ask("ann", "old", function)
    old = work.worker("old")
    assert work.result("ann", "new") == "new"
    assert eventually(lambda: not is_alive(old))


def test_brief_jobs_pass_any_number_of_long_ones(work):
    jobs = [work.ask_huge(f"huge{number}") for number in range(scheduler.MAX_LONG + scheduler.MAX_WAITING)]
    assert [each.waiting for each in jobs[:3]] == [False, False, True]
    with pytest.raises(InputError):
        work.ask_huge("late")
    assert work.result("ann", "small") == "small"
    assert not work.starts("huge2")


def test_a_job_that_proves_long_makes_room_for_a_brief_one_and_starts_again(work, monkeypatch):
    names = [f"slow{number}" for number in range(scheduler.MAX_RUNNING)]
    jobs = [work.ask(name, name) for name in names]
    workers = list(map(work.worker, names))
    monkeypatch.setattr(scheduler, "_LONG_AFTER", 0)
    assert work.result("ann", "small") == "small"
    assert list(map(is_alive, workers)) == [True, True, True, False]
    assert jobs[-1].waiting
    for name in names:
        assert work.result(name, name) == name
    assert len(work.starts(names[-1])) == 2


def test_a_wait_is_reported_as_one(work):
    for number in range(scheduler.MAX_RUNNING):
        work.ask(number, f"busy{number}")
    reports = []

    def report(progress):
        reports.append(progress)
        scheduler.release(0)
        if progress:
            (work.folder / "a-go").touch()

    scheduler.finish("ann", held, str(work.folder), "a", report=report)
    assert (reports[0], reports[-1]) == (None, 7)


def test_a_bulk_is_served_while_its_result_is_kept_and_again_once_it_is_remade():
    def offered(letter):
        return results.offer(scheduler.request("ann", bulky, letter, light=True).data)

    digest = offered(b"a")
    assert results.offered_bulk(digest) == b"a" * 30_000
    assert offered(b"b") != digest
    assert results.offered_bulk(digest) is None
    assert offered(b"a") == digest
    assert results.offered_bulk(digest) == b"a" * 30_000


def test_edits_that_are_superseded_while_they_wait_leave_nothing_behind(work):
    for number in range(scheduler.MAX_RUNNING):
        work.ask(number, f"busy{number}")
    threads = threading.active_count()
    for number in range(3 * scheduler.MAX_WAITING):
        work.ask("ann", f"edit{number}")
    assert threading.active_count() <= threads
    scheduler.release(0)
    assert work.result("ann", "last") == "last"
    assert not work.starts("edit0")


def test_a_shared_job_runs_once_and_lasts_while_anybody_wants_it(work):
    work.ask("ann", "a")
    work.ask("bo", "a")
    work.worker("a")
    work.ask("ann", "b")
    assert work.result("bo", "a") == "a"
    assert len(work.starts("a")) == 1


def test_a_job_that_nobody_asks_about_ends_and_starts_again_on_request(work, monkeypatch):
    work.ask("ann", "a")
    worker = work.worker("a")
    with monkeypatch.context() as patch:
        patch.setattr(job, "_ABANDONED_AFTER", 0)
        assert eventually(lambda: not is_alive(worker) and not scheduler._running)
    assert work.result("ann", "a") == "a"


def test_a_result_is_kept_though_its_owner_leaves_before_the_worker_has_ended(work, monkeypatch):
    ending, follow = threading.Event(), scheduler._follow_worker
    monkeypatch.setattr(scheduler, "_follow_worker", lambda job: (follow(job), ending.wait(60)))
    try:
        assert work.result("ann", "a") == "a"
        scheduler.release("ann")
        assert work.ask("bob", "a").done
    finally:
        ending.set()


def test_giving_up_the_wait_stops_the_job(work):
    workers = []

    def leave(_):
        workers.append(work.worker("a"))
        raise TimeoutError

    with pytest.raises(TimeoutError):
        scheduler.finish("ann", held, str(work.folder), "a", report=leave)
    assert eventually(lambda: not is_alive(workers[0]))


@pytest.mark.parametrize("steps", [1, HEAVY])
def test_the_caches_are_bounded_in_bytes(steps):
    first, second, third = (result_of(steps, 20_000, label) for label in "abc")
    assert (result_of(steps, 20_000, "b"), result_of(steps, 20_000, "c")) == (second, third)
    assert result_of(steps, 20_000, "a") != first


def test_many_edits_push_out_no_heavy_result():
    heavy = result_of(HEAVY, 20_000, "")
    for label in range(20):
        result_of(1, 20_000, label)
    assert result_of(HEAVY, 20_000, "") == heavy


def test_a_result_too_large_to_keep_is_its_owners_until_they_move_on():
    large = result_of(HEAVY, 60_000, "")
    assert result_of(HEAVY, 60_000, "") == large
    scheduler.release("ann")
    assert not scheduler._jobs
    assert not cache._costly_results


@pytest.mark.parametrize("how", ["raises", "dies"])
def test_a_failure_is_told_and_frees_its_place(how):
    for _ in range(scheduler.MAX_RUNNING + 1):
        with pytest.raises(InputError) as failure:
            scheduler.finish("ann", broken, how, report=lambda _: None)
        assert failure.value.message.key == "error.job_failed"


def test_no_worker_outlives_a_killed_server(work):
    script = (
        "import sys; from bfslab.jobs import scheduler; from tests.job_functions import silent;"
        "scheduler.finish('ann', silent, sys.argv[1], 'a', report=lambda _: None)"
    )
    with subprocess.Popen([sys.executable, "-c", script, work.folder], cwd=ROOT) as server:
        try:
            worker = work.worker("a")
        finally:
            server.kill()
    ended = eventually(lambda: not is_alive(worker))
    (work.folder / "a-go").touch()
    assert ended


def test_a_worker_waits_for_nothing_on_standard_input():
    """On Windows, a thread that waits there blocks the loading of a compiled library for good."""
    deadline = time.monotonic() + PATIENCE

    def report(_):
        assert time.monotonic() < deadline

    assert scheduler.finish("ann", unread_input, report=report) == b""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no signal for a group")
def test_ctrl_c_reaches_the_server_alone_and_the_worker_ends_in_silence(work):
    script = (
        "import os, signal, sys; from bfslab.jobs import scheduler; from tests.job_functions import held;"
        "signal.signal(signal.SIGINT, lambda *_: os._exit(0));"
        "scheduler.finish('ann', held, sys.argv[1], 'a', report=lambda _: None)"
    )
    command = [sys.executable, "-c", script, work.folder]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, process_group=0) as server:
        try:
            assert os.getpgid(work.worker("a").pid) != server.pid
        finally:
            os.killpg(server.pid, signal.SIGINT)
        assert server.communicate(timeout=PATIENCE)[1] == b""
