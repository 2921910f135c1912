"""A view for each problem: the module that is named as its package in `solvers`."""

from importlib import import_module
from typing import Any

from bfslab.views.view import View


def view_of(problem_name: str) -> View[Any]:
    view: View[Any] = import_module(f"bfslab.views.{problem_name.replace('-', '_')}").VIEW
    return view
