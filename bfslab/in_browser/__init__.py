"""What the browser's own Python answers, in place of a server: the site's pages, and My code's pictures.

No student's code runs beside it. assets/browser/lab-python.js is the other end.
"""
