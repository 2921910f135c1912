"""What each release gave, in a folder named for its commit. That data is never edited.

The tests use only what is public. When a page changes, mend how they read it, and not what they want.
"""

import json
from pathlib import Path

RELEASES = Path(__file__).parent


def stored(release, name):
    """The rows of a file that has one JSON object on each line."""
    lines = (RELEASES / release / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]
