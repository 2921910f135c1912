"""The files that the player is made of, for the server and for exported pages."""

from functools import cache
from importlib.resources import files

from bfslab.paths import ASSETS


@cache
def asset_files() -> dict[str, bytes]:
    """The modules, all the styles as one sheet, and the plotly.js that comes with plotly."""
    folder = ASSETS / "player"
    return {
        "plotly.min.js": (files("plotly") / "package_data" / "plotly.min.js").read_bytes(),
        "player/player.css": b"".join(file.read_bytes() for file in sorted(folder.glob("styles/*.css"))),
        **{f"player/{file.name}": file.read_bytes() for file in sorted(folder.glob("*.js"))},
    }
