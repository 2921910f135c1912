"""What the pages and the command line share."""

from typing import TYPE_CHECKING, Any

from bfslab.model.words import explain

if TYPE_CHECKING:
    from bfslab.playing.run import play

__all__ = ["explain", "play"]


def __getattr__(name: str) -> Any:
    """`play` needs NumPy, which takes longer to load than most commands take."""
    if name != "play":
        raise AttributeError(f"module 'bfslab' has no attribute {name!r}")
    from bfslab.playing.run import play

    return play
