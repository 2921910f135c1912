"""The fire page."""

from bfslab.ui.problem_page import problem_page
from bfslab.ui.random_board import random_menu
from solvers.fire.inputs import random_fire

problem_page("fire", random=random_menu(random_fire))
