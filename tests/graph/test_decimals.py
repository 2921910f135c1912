"""Weights with decimals add up exactly, wherever a cost is shown."""

import json
from fractions import Fraction
from random import Random

import networkx
import pytest

from bfslab.cli import main
from solvers import read
from solvers.graph.distances import dijkstra
from solvers.graph.reading import write
from solvers.steps import PopLeast, finished

# As floats, 0.1 + 0.2 is more than 0.3, and 0.3 + 0.6 less than 0.9.
ROADS = "a b 0.1\nb c 0.2\nc d 0.6\na d 0.9\nd e 0.1\ne f 12345.0625\nexit = f"


def test_costs_are_those_of_exact_fractions():
    random = Random(5)
    for _ in range(60):
        pairs = networkx.gnm_random_graph(9, 20, random.randrange(1000)).edges
        edges = [(str(a), str(b), f"{random.randrange(10 ** random.randint(1, 6)) / 1000}") for a, b in pairs]
        graph = read("graph", "\n".join(map(" ".join, edges)), header="no").puzzle
        exact = networkx.Graph((a, b, {"weight": Fraction(weight)}) for a, b, weight in edges)
        steps = finished(dijkstra(graph))[0]
        costs = {step.cell: Fraction(str(step.distance)) for step in steps if isinstance(step, PopLeast)}
        assert costs == networkx.single_source_dijkstra_path_length(exact, graph.start)
        assert read("graph", write(graph)).puzzle == graph


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ("2.0", "2"),
        ("1.000000000000000056e-01", "0.1"),
        ("0.30000000000000004", "0.3"),
        ("1e-7", "0.0000001"),
    ],
)
def test_a_weight_is_stored_plainly(written, stored):
    assert write(read("graph", f"a b {written}").puzzle) == f"a -- b ({stored})\n"


def test_commands_print_and_export_them(tmp_path, capsys):
    (file := tmp_path / "roads.txt").write_text(ROADS)

    def run(command, *flags):
        assert main([command, "graph", str(file), "--lang", "en", *flags]) == 0
        return capsys.readouterr().out

    assert run("solve") == "12346.0625\n"
    assert run("solve", "--exit", "e") == "1\n"
    result = json.loads(run("solve", "--json"))
    assert result["distance"] == {"a": 0, "b": 0.1, "c": 0.3, "d": 0.9, "e": 1, "f": 12346.0625}
    assert result["parent"]["d"] == "a"  # the way through c ties, and is no better
    for table in ("steps", "layers", "order", "work"):
        run("export", "--table", table, "-o", str(out := tmp_path / f"{table}.csv"))
        text = out.read_text("utf-8-sig")
        assert "12346.0625" in text and ".0," not in text and "0000" not in text and "9999" not in text
    assert "c costs 0.3." in (tmp_path / "steps.csv").read_text("utf-8-sig")
    for picture in ("graph", "matrix", "lists"):
        run("export", "--picture", picture, "--compare", "bfs", "-o", str(out := tmp_path / f"{picture}.png"))
        assert out.stat().st_size > 1000
