"""The baby shark page."""

from bfslab.ui.problem.page import problem_page
from bfslab.ui.problem.random_board import random_menu
from solvers.shark.generating import FISH_PERCENT, random_sea

problem_page("shark", random=random_menu(random_sea, density=FISH_PERCENT))
