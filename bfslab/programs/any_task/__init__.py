"""A program for a task that we don't list, on the person's own input. It is shown, and never judged.

| Stage                                  | Module    |
|----------------------------------------|-----------|
| The input's grid                       | grids     |
| A queue's events, cut into searches    | searches  |
| Which of an item's numbers are a cell  | cells     |
| The runs that give those               | listening |
| The result, and what is said of it     | run, story|
"""

ANY = "any"  # in place of an exercise's name
