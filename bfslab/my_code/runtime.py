"""The runtime, which is Pyodide, NumPy, plotly.js and the editor: its pinned files, and their cache."""

import os
import tomllib
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from secrets import token_hex

from platformdirs import user_cache_path

from bfslab.paths import ASSETS
from solvers.messages import InputError

PLOTLY = "plotly.js-cartesian-dist-min/plotly-cartesian.min.js"


@dataclass(frozen=True)
class Pin:
    package: str
    version: str
    file: str
    size: int
    digest: str

    @property
    def release(self) -> str:
        return f"{self.package}@{self.version}"

    @property
    def name(self) -> str:
        return f"{self.package}/{self.file}"

    @property
    def path(self) -> Path:
        return cache_folder() / self.release / self.file

    def fits(self, data: bytes) -> bool:
        return sha256(data).hexdigest() == self.digest

    def cached(self) -> bytes | None:
        """A damaged file counts as a missing one."""
        try:
            data = self.path.read_bytes()
        except OSError:
            return None
        return data if self.fits(data) else None

    def read(self) -> bytes:
        """Raises LookupError."""
        if (data := self.cached()) is None:
            raise LookupError(self.name)
        return data

    def keep(self, data: bytes) -> None:
        """Raises InputError. The file appears whole or not at all, even if two fetch it at once."""
        if not self.fits(data):
            raise InputError("runtime.error.digest", file=f"{self.release}/{self.file}")
        unfinished = self.path.with_name(f"{token_hex(4)}.part")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            unfinished.write_bytes(data)
            unfinished.replace(self.path)
        except OSError as error:
            raise InputError("runtime.error.cache", folder=cache_folder(), cause=error.strerror) from None


def cache_folder() -> Path:
    return Path(os.environ.get("BFS_LAB_CACHE") or user_cache_path("bfs-lab", appauthor=False))


@cache
def pins() -> dict[str, Pin]:
    """By the name under which a browser asks for each."""
    packages = tomllib.loads((ASSETS / "runtime.toml").read_text("utf-8"))
    found = (
        Pin(package, table["version"], file, *facts)
        for package, table in packages.items()
        for file, facts in table["files"].items()
    )
    return {pin.name: pin for pin in found}


def missing_pins() -> list[Pin]:
    return [pin for pin in pins().values() if pin.cached() is None]
