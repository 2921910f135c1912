"""Explains a time-out: how the program's time grows with the size, and which lines take it."""
