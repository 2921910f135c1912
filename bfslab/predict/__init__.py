"""Predict mode: questions about what a run does next, drawn from its trace."""
