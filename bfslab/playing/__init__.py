"""`bfslab.play`: a person's own problem, searched in their own Python and shown in the player."""
