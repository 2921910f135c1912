"""Work that is remembered, and that moves to a process of its own when it is heavy.

A job is a function of the project that takes `progress=`, with arguments whose `repr` identifies them.
In the server's own process, a long run would hold up every other visitor.
"""

import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path
from typing import Any

from cachetools import LRUCache

from solvers.messages import InputError

CACHE_BYTES = 48 * 1024 * 1024
MAX_RUNNING, MAX_WAITING = 2, 32
LIGHT_STEPS = 60_000  # enough for a 100 × 100 maze
_ABANDONED_AFTER = 20  # seconds in which nobody asked how a job is doing
_ENTRY_BYTES = 300  # what a key and its place in the cache cost

_lock = threading.Lock()
_results: LRUCache[bytes, bytes] = LRUCache(CACHE_BYTES, getsizeof=lambda data: len(data) + _ENTRY_BYTES)
_jobs: dict[bytes, "Job"] = {}
_slots = threading.Semaphore(MAX_RUNNING)


@dataclass(eq=False)
class Job:
    data: bytes | None = None  # the pickled result
    progress: float = 0  # as the function last reported it
    failed: bool = False
    owners: set[Hashable] = field(default_factory=set)
    asked: float = field(default_factory=time.monotonic)
    process: subprocess.Popen[bytes] | None = None

    @property
    def done(self) -> bool:
        return self.data is not None

    @property
    def result(self) -> Any:
        return None if self.data is None else pickle.loads(self.data)

    @property
    def wanted(self) -> bool:
        return bool(self.owners) and time.monotonic() - self.asked < _ABANDONED_AFTER


class _Heavy(Exception):
    pass


def request(owner: Hashable, function: Callable[..., Any], *arguments: Any, light: bool = False) -> Job:
    """The job for this call, at once. Ask again until it is done. Raises InputError if it can't be done.

    An owner has one job at a time: a new one stops the last, unless someone else waits for it too.
    `light` work is tried right here first, for as long as its progress stays within LIGHT_STEPS.
    """
    key = blake2b(repr((function.__module__, function.__name__, arguments)).encode(), digest_size=16).digest()
    with _lock:
        _release(owner, keep=key)
        if key in _results:
            return Job(_results[key])
        known = key in _jobs
    if light and not known:
        with suppress(_Heavy):
            return _remembered(key, Job(pickle.dumps(function(*arguments, progress=_stay_light))))
    with _lock:
        job = _jobs.get(key) or _started(key, function, arguments)
        job.owners.add(owner)
        job.asked = time.monotonic()
        if job.failed or job.done:
            del _jobs[key]
    if job.failed:
        raise InputError("error.job_failed")
    return job


def finish(
    owner: Hashable, function: Callable[..., Any], *arguments: Any, tell: Callable[[float], Any]
) -> Any:
    """Wait for a job's result, telling its progress. If `tell` raises, the job is given up."""
    try:
        while not (job := request(owner, function, *arguments)).done:
            tell(job.progress)
            time.sleep(0.1)
        return job.result
    finally:
        release(owner)


def release(owner: Hashable) -> None:
    with _lock:
        _release(owner)


def _release(owner: Hashable, keep: bytes = b"") -> None:
    for key, job in list(_jobs.items()):
        if key != keep:
            job.owners.discard(owner)
            if not job.wanted:
                del _jobs[key]
                if job.process:
                    job.process.kill()


def _stay_light(steps: float) -> None:
    if steps > LIGHT_STEPS:
        raise _Heavy


def _remembered(key: bytes, job: Job) -> Job:
    assert job.data is not None
    with _lock, suppress(ValueError):  # too large to keep: its owner takes it from the job
        _results[key] = job.data
        _jobs.pop(key, None)
    return job


def _started(key: bytes, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Job:
    if len(_jobs) >= MAX_RUNNING + MAX_WAITING:
        raise InputError("error.busy")
    job = _jobs[key] = Job()
    threading.Thread(target=_run, args=(key, job, (function, arguments)), daemon=True).start()
    return job


def _run(key: bytes, job: Job, call: Any) -> None:
    with _slots, suppress(EOFError, OSError, pickle.UnpicklingError):
        with _lock:
            if not job.wanted:
                job.failed = True
                return
            command = [sys.executable, "-m", "bfslab.worker"]
            home = Path(__file__).parents[1]  # so that a clone works without being installed
            process = job.process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=home
            )
        with process:
            assert process.stdin and process.stdout
            pickle.dump(call, process.stdin)
            process.stdin.flush()
            while job.wanted and not job.done:
                kind, value = pickle.load(process.stdout)
                if kind == "result":
                    job.data = value
                    _remembered(key, job)
                else:
                    job.progress = value
            process.kill()
    job.failed = not job.done


def plain_call(function: Callable[..., Any], *arguments: Any, progress: object = None) -> Any:
    """Makes a job of a function that reports no progress."""
    return function(*arguments)
