"""Fire: its view, its results and its questions."""
