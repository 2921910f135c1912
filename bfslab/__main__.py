"""`python -m bfslab` is the `bfs-lab` command."""

import sys

from bfslab.cli import main

if __name__ == "__main__":
    sys.exit(main())
