"""Text that a visitor gives: the paste box, and the questions and notes about it."""
