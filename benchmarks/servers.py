"""Servers for the benchmarks, on free loopback ports. No other host can be named."""

import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

import psutil

HOST = "127.0.0.1"
PATIENCE = 60  # seconds
BFS_LAB = (sys.executable, "-m", "bfslab")
ROOT = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Server:
    port: int
    process: psutil.Process

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    def connection(self) -> closing[HTTPConnection]:
        return closing(HTTPConnection(HOST, self.port, timeout=PATIENCE))

    def megabytes(self) -> float:
        """Resident memory, with that of its workers."""
        total = 0
        for process in (self.process, *self.process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total / 1e6


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return int(listener.getsockname()[1])


def app_server() -> AbstractContextManager[Server]:
    return _serving("bfslab", "serve", "--no-browser", "--host", HOST, "--port")


def baseline_server() -> AbstractContextManager[Server]:
    """It reads the app's own .streamlit/config.toml, so it has every setting that makes the app quicker."""
    page = str(ROOT / "benchmarks" / "baselines" / "rerun_page.py")
    flags = ("--server.headless=true", f"--server.address={HOST}", "--server.port")
    return _serving("streamlit", "run", page, *flags)


@contextmanager
def _serving(*command: str) -> Iterator[Server]:
    """`command` is a module with its arguments, the last of which wants the port."""
    port, quiet = free_port(), subprocess.DEVNULL
    arguments = [sys.executable, "-m", *command, str(port)]
    with subprocess.Popen(arguments, cwd=ROOT, stdin=quiet, stdout=quiet) as process:
        try:
            server, deadline = Server(port, psutil.Process(process.pid)), time.monotonic() + PATIENCE
            while not _answers(server):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"`{' '.join(arguments)}` did not start")
                time.sleep(0.1)
            yield server
        finally:
            process.kill()


def _answers(server: Server) -> bool:
    with suppress(OSError), server.connection() as connection:
        connection.request("GET", "/_stcore/health")
        return connection.getresponse().status == 200
    return False
