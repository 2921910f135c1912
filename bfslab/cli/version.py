"""Which BFS Lab this is."""

import tomllib

from bfslab.paths import SITE


def version() -> str:
    """A clone runs without being installed, and a wheel has no pyproject.toml."""
    if (project := SITE / "pyproject.toml").exists():
        return str(tomllib.loads(project.read_text("utf-8"))["project"]["version"])
    from importlib import metadata  # which is slow to load

    return metadata.version("bfs-lab")
