"""From what a program does with its queues to a search on the board, and its first step that can't be right.

The modules, in order: events, queues, place_formats, moves, search_tree, findings, needs.
`follower` takes a run through them. All that they know of a problem is its search, through `ground`.
"""
