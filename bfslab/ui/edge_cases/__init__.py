"""The Edge cases page."""
