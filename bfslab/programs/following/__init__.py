"""From what a listening copy has heard to a search on the board, a ruling on it, and the lines to look at.

| Stage                  | Modules                                                        |
|------------------------|----------------------------------------------------------------|
| What was heard         | record                                                         |
| Queues in it           | arrays, calls, queues                                          |
| A search on the board  | place_formats, moves, reading, hearing, search_tree            |
| Witness or certificate | witnesses, needs, inquiry                                      |
| The program's parts    | outline, neighbors, tables                                     |
| Lines and a sentence   | suspects, evidence, printing, endings, concluding              |

`follower` takes a run through them. All that they know of a problem is its search, through `ground`.
"""
