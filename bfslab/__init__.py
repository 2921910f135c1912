"""What the pages and the command line share."""

from bfslab.words import explain

__all__ = ["explain"]
