"""The fire page."""

from bfslab.ui.problem.page import problem_page
from bfslab.ui.problem.random_board import random_menu
from solvers.fire.inputs import WALL_PERCENT, random_fire

problem_page("fire", random=random_menu(random_fire, density=WALL_PERCENT))
