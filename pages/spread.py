"""The spread page."""

from bfslab.ui.problem.page import problem_page
from bfslab.ui.problem.random_board import random_menu
from solvers.spread.inputs import GAP_PERCENT, random_spread

problem_page("spread", random=random_menu(random_spread, density=GAP_PERCENT))
