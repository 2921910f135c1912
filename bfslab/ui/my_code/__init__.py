"""The My code page, and the ways to it."""
