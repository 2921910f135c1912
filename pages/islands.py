"""The islands page."""

from bfslab.ui.problem.page import problem_page
from bfslab.ui.problem.random_board import random_menu
from solvers.islands.inputs import LAND_PERCENT, random_islands

problem_page("islands", random=random_menu(random_islands, density=LAND_PERCENT))
