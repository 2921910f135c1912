"""Brings the runtime into the cache: by pip and npm, which follow a local mirror, or else from the CDN."""

import os
import shutil
import subprocess
import sys
import tarfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import requests

from bfslab.my_code.runtime import Pin, missing_pins
from solvers.messages import InputError, Message, Reporter, message

CDN = "https://cdn.jsdelivr.net/npm"
_TOOL_SECONDS, _SILENT_SECONDS = 600, 30
_CHUNK = 1 << 16
# Left alone, npm tries for over a minute before it says that there is no network.
_NPM_FLAGS = ("--ignore-scripts", "--fetch-retries=0", "--no-update-notifier", "--loglevel=error")
_PIP_FLAGS = ("--no-deps", "--retries=0", "--quiet", "--disable-pip-version-check")


def fetch_runtime(progress: Reporter, avoid_npm: bool = False) -> None:
    """Fetch the files that the cache lacks. Raises InputError."""
    wanted, own_cdn = missing_pins(), os.environ.get("BFS_LAB_CDN")
    npm = None if avoid_npm or own_cdn else shutil.which("npm")
    total, done = sum(pin.size for pin in wanted), 0

    def advance(size: int) -> None:
        nonlocal done
        done += size
        sizes = {"done": f"{done / 1e6:.1f}", "total": f"{total / 1e6:.1f}"}
        progress(min(done / total, 1), message("runtime.by_npm" if npm else "runtime.by_cdn", **sizes))

    wheels = [pin for pin in wanted if pin.file.endswith(".whl")]
    for release, pins in groupby((pin for pin in wanted if pin not in wheels), lambda pin: pin.release):
        advance(0)
        if npm:
            _from_npm(npm, release, list(pins), advance)
        else:
            for pin in pins:
                pin.keep(_downloaded((own_cdn or CDN).rstrip("/"), pin, advance))
    for pin in wheels:
        progress(min(done / total, 1), message("runtime.by_pip", release=pin.release))
        _from_pip(pin)
        advance(pin.size)


@contextmanager
def _fetched_by(tool: str, release: str, command: list[str]) -> Iterator[Path]:
    """The folder that the command has run in. Raises InputError, also for what is then missing there."""
    with TemporaryDirectory(prefix="bfs-lab-", ignore_cleanup_errors=True) as folder:
        try:
            subprocess.run(
                command, cwd=folder, input=b"", capture_output=True, timeout=_TOOL_SECONDS, check=True
            )
            yield Path(folder)
        except subprocess.CalledProcessError as error:
            lines = error.stderr.decode(errors="replace").strip().splitlines() or [error.returncode]
            cause = lines[-1 if tool == "pip" else 0]
            raise InputError(f"runtime.error.{tool}", release=release, cause=cause) from None
        except (OSError, KeyError, tarfile.TarError, subprocess.TimeoutExpired) as error:
            raise InputError(f"runtime.error.{tool}", release=release, cause=type(error).__name__) from None


def _from_pip(pin: Pin) -> None:
    _, _, python, _, platform = pin.file.removesuffix(".whl").split("-")
    wanted = [f"{pin.package}=={pin.version}", f"--platform={platform}", f"--python-version={python[2:]}"]
    with _fetched_by(
        "pip", pin.release, [sys.executable, "-m", "pip", "download", *wanted, *_PIP_FLAGS]
    ) as at:
        pin.keep((at / pin.file).read_bytes())


def _from_npm(npm: str, release: str, pins: list[Pin], advance: Callable[[int], None]) -> None:
    packing, name = [npm, "pack", release, *_NPM_FLAGS], release.replace("@", "-") + ".tgz"
    with _fetched_by("npm", release, packing) as at, tarfile.open(at / name) as archive:
        for pin in pins:
            member = archive.extractfile(f"package/{pin.file}")
            pin.keep(member.read(pin.size + 1) if member else b"")
            advance(pin.size)


def _downloaded(cdn: str, pin: Pin, advance: Callable[[int], None]) -> bytes:
    address, data = f"{cdn}/{pin.release}/{pin.file}", bytearray()
    try:
        with requests.get(address, stream=True, timeout=_SILENT_SECONDS) as response:
            if not response.ok:
                raise InputError("runtime.error.cdn", address=address, cause=f"HTTP {response.status_code}")
            for chunk in response.iter_content(_CHUNK):
                data += chunk
                if len(data) > pin.size:
                    break
                advance(len(chunk))
    except requests.RequestException as error:
        raise InputError("runtime.error.cdn", address=address, cause=type(error).__name__) from None
    return bytes(data)


class Supply:
    """A server's one fetch, in the background, however many visitors wait for it."""

    def __init__(self) -> None:
        self.fraction, self.doing = 0.0, message("runtime.starting")
        self.error: InputError | None = None
        self._ready = False
        self._thread: threading.Thread | None = None
        self._lock = threading.Lock()

    @property
    def fetching(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def is_ready(self, again: bool = False) -> bool:
        """If it is not, a fetch is under way, or has left an `error`. Then only `again` starts another."""
        with self._lock:
            if self._ready or self.fetching:
                return self._ready
            self._ready = not missing_pins()  # the command may have fetched it meanwhile
            if not self._ready and (again or not self.error):
                self.error, self.fraction, self.doing = None, 0.0, message("runtime.starting")
                self._thread = threading.Thread(target=self._fetch, daemon=True)
                self._thread.start()
            return self._ready

    def forget(self) -> None:
        """For when a file has gone from the cache."""
        self._ready = False

    def _fetch(self) -> None:
        def note(fraction: float, doing: Message) -> None:
            self.fraction, self.doing = fraction, doing

        try:
            fetch_runtime(note)
        except InputError as error:
            self.error = error


SUPPLY = Supply()
