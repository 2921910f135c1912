"""Decides where and when a job runs, and who still wants it.

A job is a function of the project that takes `progress=`, with arguments whose `repr` identifies them.
In the server's own process, a long run would hold up every other visitor. Long jobs get only some of
the workers, so that a brief one never waits for them.
"""

import pickle
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any

from bfslab.jobs import cache, worker
from bfslab.jobs.job import Job
from bfslab.jobs.results import StoredResult
from bfslab.jobs.sizes import HUGE_CELLS, cells_in
from solvers.messages import InputError

MAX_RUNNING, MAX_LONG = 4, 2
MAX_WAITING = 32  # long jobs, and as many brief ones
LIGHT_STEPS = 60_000  # enough for a 100 × 100 maze
_QUICK = 0.01  # seconds
_LONG_AFTER = 4  # seconds of running

_lock = threading.Lock()
_jobs: dict[bytes, Job] = {}
_running: list[Job] = []  # in order of starting


class _Heavy(Exception):
    pass


def request(
    owner: Hashable,
    function: Callable[..., Any],
    *arguments: Any,
    light: bool = False,
    brief: bool = False,
    spare: bool = False,
) -> Job:
    """The job for this call, at once. Ask again until it is done. Raises InputError if it can't be done.

    An owner has one job at a time: a new one stops the last, unless someone else waits for it too.
    `light` work is tried right here first, for as long as its progress stays within LIGHT_STEPS.
    `brief` work ends soon however large its board is.
    `spare` work counts as long from the start, and leaves half of the waiting places to other jobs.
    """
    key = cache.key_of(function, arguments)
    with _lock:
        _release(lambda other: other == owner, keep=key)
        if data := cache.remembered(key):
            return _unless_refused(Job(data))
        known = key in _jobs
    if light and not known and (done := _tried_here(key, function, arguments)):
        return done
    with _lock:
        if key not in _jobs:
            long = spare or (not brief and cells_in(*arguments) > HUGE_CELLS)
            _queue(
                key, Job(call=(function, arguments), long=long), MAX_WAITING // 2 if spare else MAX_WAITING
            )
        job = _jobs[key]
        job.owners.add(owner)
        job.asked = time.monotonic()
        if job.failed:
            del _jobs[key]
        _start_waiting_jobs()
    if job.failed:
        raise InputError("error.job_failed")
    return _unless_refused(job)


def at_once(function: Callable[..., Any], *arguments: Any) -> Job | None:
    """The finished job, if it is remembered or proves light. No worker is asked."""
    key = cache.key_of(function, arguments)
    with _lock:
        data = cache.remembered(key)
    return _unless_refused(Job(data)) if data else _tried_here(key, function, arguments)


def _tried_here(key: bytes, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Job | None:
    with suppress(_Heavy):
        started = time.thread_time()
        data = StoredResult.of(function(*arguments, progress=_stay_light))
        cache.remember(key, data, costly=time.thread_time() - started >= _QUICK)
        return Job(data)
    return None


def _unless_refused(job: Job) -> Job:
    """An InputError reaches the caller from a worker just as it does from light work."""
    if job.data and job.data.is_error:
        raise job.result
    return job


def finish(
    owner: Hashable, function: Callable[..., Any], *arguments: Any, report: Callable[[float | None], Any]
) -> Any:
    """Wait for a job's result. `report` is told its progress, or None before its turn, and may give it up
    by raising.
    """
    try:
        while not (job := request(owner, function, *arguments)).done:
            report(None if job.waiting else job.progress)
            time.sleep(0.1)
        return job.result
    finally:
        release(owner)


def release(owner: Hashable) -> None:
    release_all(lambda other: other == owner)


def release_all(leaves: Callable[[Hashable], bool]) -> None:
    """Give up the jobs of each owner for whom this is true."""
    with _lock:
        _release(leaves)


def _release(leaves: Callable[[Hashable], bool], keep: bytes = b"") -> None:
    for key, job in list(_jobs.items()):
        if key != keep:
            job.owners -= set(filter(leaves, job.owners))
            if not job.wanted:
                if job.data:  # its worker may still be ending, and the next to ask would find nothing
                    cache.remember(key, job.data, costly=True)
                del _jobs[key]
                job.stop()


def _stay_light(steps: float) -> None:
    if steps > LIGHT_STEPS:
        raise _Heavy


def _queue(key: bytes, job: Job, places: int) -> None:
    if sum(other.waiting and other.long == job.long for other in _jobs.values()) >= places:
        raise InputError("error.busy")
    _jobs[key] = job


def _start_waiting_jobs() -> None:
    """In order of arrival. A job that waits has no thread, so giving it up leaves nothing behind."""
    for job in _running:
        job.long |= time.monotonic() - (job.started or 0) > _LONG_AFTER
    for key, job in _jobs.items():
        long_ones = [other for other in _running if other.long]
        if not (job.waiting and job.wanted) or (job.long and len(long_ones) >= MAX_LONG):
            continue
        if len(_running) < MAX_RUNNING:
            job.started = time.monotonic()
            _running.append(job)
            threading.Thread(target=_run, args=(key, job), daemon=True).start()
        elif len(long_ones) > MAX_LONG:
            # It began as a brief job. Of those that did, it has the least work to lose.
            long_ones[-1].displaced = True
            long_ones[-1].stop()


def _run(key: bytes, job: Job) -> None:
    given_up = False
    try:
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            _follow_worker(job)
            given_up = not job.done
    finally:
        with _lock:
            kept = job.data is not None and cache.remember(key, job.data, costly=True)
            job.failed = not (job.done or given_up or job.displaced)
            # A failure stays in the list for its owner to find, and so does a result too large to keep.
            if (kept or given_up) and _jobs.get(key) is job:
                del _jobs[key]
            job.started, job.process, job.displaced, job.progress = None, None, False, 0
            _running.remove(job)
            _start_waiting_jobs()


def _follow_worker(job: Job) -> None:
    """Until the result has come or nobody wants it. The worker has ended by then."""
    with worker.started(job.long) as job.process:
        for report in worker.reports(job.process, job.call):
            if isinstance(report, StoredResult):
                job.data = report
            else:
                job.progress = report
            if job.done or not job.wanted:
                return


def plain_call(function: Callable[..., Any], *arguments: Any, progress: object = None) -> Any:
    """Makes a job of a function that reports no progress."""
    return function(*arguments)
