"""Inputs to test with."""

from typing import Any

from solvers.problem import Inputs

INPUTS: Inputs[Any] = Inputs({}, lambda random: iter(()), lambda puzzle: iter(()))
