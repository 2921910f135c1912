"""The files that the player is made of, for the server and for exported pages."""

import posixpath
import re
from base64 import b64encode
from collections.abc import Callable
from functools import cache
from hashlib import blake2b
from importlib.resources import files

from bfslab.paths import ASSETS

_SERVED = (
    "player/**/*.js",
    "my_code/*.js",
    "my_code/*.css",
    "browser/*.js",
    "site/*.js",
    "site/*.css",
    "icon.svg",
)
_RELATIVE_IMPORT = re.compile(r"""(?<=from ")\.[\w./-]+\.js(?=")""")


@cache
def asset_files() -> dict[str, bytes]:
    """The modules, the player's styles as one sheet, and the plotly.js that comes with plotly."""
    styles = sorted(ASSETS.glob("player/styles/*.css"))
    own = sorted(file for pattern in _SERVED for file in ASSETS.glob(pattern))
    return {
        "plotly.min.js": (files("plotly") / "package_data" / "plotly.min.js").read_bytes(),
        "player/player.css": b"".join(file.read_bytes() for file in styles),
        **{file.relative_to(ASSETS).as_posix(): file.read_bytes() for file in own},
    }


@cache
def asset_folder() -> str:
    return "lab/" + blake2b(b"".join(asset_files().values()), digest_size=6).hexdigest()


def with_imports(names: list[str], imported_by: Callable[[str], list[str]]) -> list[str]:
    """These modules, and all that they import."""
    for name in names:
        imported = dict.fromkeys(imported_by(name))
        names += [other for other in imported if other not in names]
    return names


def imports_of(name: str) -> list[str]:
    """The modules that this one imports, by their names in `asset_files`."""
    return [_resolved(name, path) for path in _RELATIVE_IMPORT.findall(asset_files()[name].decode())]


def with_full_imports(name: str) -> bytes:
    """The module's source, naming what it imports as `asset_files` does."""
    return _RELATIVE_IMPORT.sub(lambda path: _resolved(name, path[0]), asset_files()[name].decode()).encode()


def as_address(name: str) -> str:
    """For an import map. Such a module has no folder, so it names the others as the map does."""
    return "data:text/javascript;base64," + b64encode(with_full_imports(name)).decode()


def _resolved(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))
