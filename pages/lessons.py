"""The Lessons page."""

from bfslab.ui.lessons.page import lesson_page

lesson_page()
