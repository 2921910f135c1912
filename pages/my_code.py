"""My code: a student's Python, judged and played in their own browser."""

from bfslab.ui.my_code.page import my_code_page

my_code_page()
