"""A graph as text. Links and lessons store this form, so it must always read back the same."""

import re

from solvers.graph.puzzle import Graph, ascending
from solvers.graph.reading.draft import default_start

_NAME = r'(?:\w++|"(?:[^"\n]++|"")++")'
_LINE = (
    rf"{_NAME} -[->] {_NAME}(?: \([0-9.]++\))?"
    rf"|(?:directed|vertices|start|exit|order {_NAME}|positions) =(?:[ ,;]++{_NAME})*+"
)
WRITTEN = re.compile(rf"(?:(?:{_LINE})(?:\n|\Z))++")  # in such a text, no name is a heading or a comment


def write(graph: Graph) -> str:
    """A line for each edge, and a line for whatever else the edges don't tell."""
    written = list(dict.fromkeys(name for edge in graph.edges for name in edge[:2]))
    heads = () if list(graph.vertices) == ascending(written) else graph.vertices
    link = "->" if graph.directed else "--"
    lines = [f"vertices = {_names(*heads)}"] if heads else []
    for source, target, weight in graph.edges:
        lines.append(f"{_names(source)} {link} {_names(target)}" + f" ({weight})" * graph.weighted)
    if not graph.edges:
        lines.append(f"directed = {'yes' if graph.directed else 'no'}")
    if graph.start != default_start(heads, written):
        lines.append(f"start = {_names(graph.start)}")
    if graph.exit is not None:
        lines.append(f"exit = {_names(graph.exit)}")
    for vertex, neighbors in zip(graph.vertices, graph.listed, strict=False):
        if neighbors or not any(graph.listed):
            lines.append(f"order {_names(vertex)} = {_names(*neighbors)}".rstrip())
    if graph.positions:
        places = zip(graph.vertices, graph.positions, strict=True)
        lines.append("positions = " + "; ".join(f"{_names(name)} {x},{y}" for name, (x, y) in places))
    if graph.estimates:
        guesses = (f"{_names(name)} {estimate}" for name, estimate in graph.estimate.items())
        lines.append("estimates = " + "; ".join(guesses))
    return "\n".join(lines) + "\n"


def _names(*names: str) -> str:
    return " ".join(
        name if re.fullmatch(r"\w+", name) else '"' + name.replace('"', '""') + '"' for name in names
    )
