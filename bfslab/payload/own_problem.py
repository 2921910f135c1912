"""What the player is sent for a search that belongs to none of our problems."""

from dataclasses import replace

from bfslab.model.titles import words_under
from bfslab.payload.building import Payload, look_of, translated
from bfslab.payload.code.listings import python_listings
from bfslab.payload.frontier_line import frontier_part
from bfslab.payload.scenes import packed
from bfslab.problems.boardless import BOARDLESS
from solvers.messages import message
from solvers.search import Boardless, bfs
from solvers.tracing.trace import Trace

_ABSENT = ("exercise", "mistake", "questions", "practice", "comparison", "progress", "failure")


def own_payload(search: Boardless, trace: Trace, language: str, has_goal: bool) -> Payload:
    scene, prefixes = BOARDLESS.scene(search, trace, "queue", False), ["player.", "boardless.", "play.view."]
    if not has_goal:
        count = trace.work(["pushes"])["pushes"]
        headline = message("reached", answer=count)
        scene = replace(scene, layout=replace(scene.layout, headline=headline, summary=None))
        prefixes.append("play.no_goal.")
    run = packed(scene, ("pushes", "pops"), python_listings(bfs)) | {"id": "own", "solver": "bfs"}
    run |= frontier_part(scene.trace)
    return {
        **look_of(BOARDLESS),
        **dict.fromkeys(_ABSENT),
        "words": words_under(prefixes, language),
        "judge": "",
        "problem": "",
        "language": language,
        "subject": "own",
        "runs": translated([run | {"answer": scene.headline.values["answer"]}], language),
        "titles": ["BFS"],
        "beyond": False,
        "busy": False,
    }
