"""The page of any problem that has no script of its own."""

from bfslab.ui.frame.visitor import visited_path
from bfslab.ui.problem.page import problem_page

problem_page(visited_path())
