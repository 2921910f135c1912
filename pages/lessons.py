"""The Lessons page."""

from bfslab.ui.lesson_page import lesson_page

lesson_page()
