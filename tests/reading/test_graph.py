"""Graphs in every form that people write them in, and the form that links store."""

import json
import re
from collections import Counter
from random import Random

import networkx
import pytest

from bfslab.model.words import LANGUAGES, explain
from solvers.graph.puzzle import MAX_EDGES, MAX_VERTICES, MAX_WEIGHT, SHEET, Edge, Graph, ascending, is_name
from solvers.graph.reading import looks_like_graph, parse, write
from solvers.messages import InputError
from solvers.problem import AmbiguousInput, Reading
from solvers.text.decoding import plain_text
from tests.reading.helpers import note_keys, worded
from tests.shared_data import rows_of


def read(text, **options):
    """In these tests ` / ` is a line break."""
    return worded(parse(plain_text(text.replace(" / ", "\n")), options))


def short(graph):
    return write(graph).strip().replace("\n", " / ")


def refusal(text, **options):
    with pytest.raises(InputError) as caught:
        read(text, **options)
    assert all(explain(caught.value, language) for language in LANGUAGES)
    return caught.value


@pytest.mark.parametrize("row", rows_of("graphs.json", "name"))
def test_outside_graphs_have_their_distances_and_parents(row):
    flags = row["flags"]
    options = {"directed": "yes"} if "--directed" in flags else {}
    options |= {"start": flags[flags.index("--start") + 1]} if "--start" in flags else {}
    graph = read(row["text"], **options).puzzle
    lists = {vertex: [] for vertex in graph.vertices}
    for source, target, weight in graph.edges:
        lists[source].append((target, weight))
        lists[target] += [] if graph.directed else [(source, weight)]
    network = networkx.DiGraph({v: [name for name, _ in pairs] for v, pairs in graph.in_order(lists).items()})
    distances = networkx.single_source_shortest_path_length(network, graph.start)
    assert {vertex: distances.get(vertex) for vertex in graph.vertices} == row["distance"]
    if "parent" in row:
        parents = {child: parent for parent, child in networkx.bfs_edges(network, graph.start)}
        assert {vertex: parents.get(vertex) for vertex in graph.vertices} == row["parent"]
    assert looks_like_graph(plain_text(row["text"]))


FORMS = {
    "1 -- 2 / 2 -- 3": [
        "1 2 / 2 3",
        "1.0,2.0 / 2.0,3.0",
        "1 2; 2 3",
        "1-2, 2-3",
        "3 / 2 / 1 2 / 2 3",
        "3,2,, / 1,2,, / 2,3,,",
        "3 2 / 1-2 / 2-3",
        "2 / 1 2 / 2 3",
        "N M / 3 2 / 1 2 / 2 3",
        "N = 3, M = 2 / 1 2 / 2 3",
        "Vertices: 1, 2, 3 / Edges: 1-2, 2-3",
        "My graph / 3 2 / 1 2 / 2 3 / That is all there is",
        "예제 입력 1 / 3 2 / 1 2 / 2 3 / 예제 출력 1 / 2",
        "Here is my graph: / ```text / 1 2 # first / 2 3 // last / ``` / Please solve it.",
        "u v / 1 2 / 2 3",
        "Graph: / Vertex 1: 2 / Vertex 2: 1 -> 3 / Vertex 3: 2",
        "(1, 2), (2, 3)",
        "int[][] g = new int[][]{{1,2},{2,3}};",
        "V = {1, 2, 3} / E = {(1, 2), (2, 3)}",
        "graph = [[], [2], [1, 3], [2]]",
        "graph: dict[int, set[int]] = {1: set([2]), 2: {1, 3}, 3: {2}} / q = deque([(1, 0)])",
        "  1 2 3 / 1 0 1 0 / 2 1 0 1 / 3 0 1 0",
    ],
    "a -> b (3) / b -> c (1)": [
        "a -> b 3 / b -> c",
        "- a -> b (3) / - b -> c (1)",
        "b ← a: 3 / b → c: 1",
        "digraph G { /  a -> b [weight=3]; /  b -> c; / }",
        "a: b(3) / b: c(1) / c: -",
        "a: [('b', 3)] / b: [('c', 1)] / c: []",
        "{a: {b: 3}, b: {c: {weight: 1}}, c: {}}",
        "directed / ,weight,to,from / 0,3,b,a / 1,1,c,b",
        "| | a | b | c | / |-|-|-|-| / | a | | 3 | | / | b | | | 1 | / | c | | | |",
        "a b c / 0 3 inf / inf 0 1 / inf inf 0",
        '{"directed": true, "links": [{"source": "a", "target": "b", "weight": 3},'
        ' {"source": "b", "target": "c", "weight": 1}]}',
    ],
    '"New York" -- Boston / Boston -- "Saint-Denis"': [
        "New York,Boston / Boston,Saint-Denis",
        "'New York' Boston / Boston Saint-Denis",
        "| From | To | / |---|---| / | New York | Boston | / | Boston | Saint-Denis |",
    ],
    "0 -- 1 (1) / 0 -- 2 (2) / 0 -- 3 (3)": ["0 1 2 3 / 1 0 0 0 / 2 0 0 0 / 3 0 0 0"],
    "0 -- 1 / 1 -- 2": ["010 / 101 / 010", "3 / 0 1 0 / 1 0 1 / 0 1 0", "[[1], [0, 2], [1]]"],
    "0 -- 1 / 0 -- 3 / 1 -- 2 / 2 -- 3": ["[[1,3],[0,2],[1,3],[0,2]]"],
    "1 -> 2 / 1 -> 3 / 2 -> 3": ["1 -> 2 3 / 2 -> 3", "1 -> 2, 3 / 2 -> 3 / 3 ->"],
    "a -> b / b -> a / b -> c": ["a -- b / b -> c"],
    "vertices = a b c / a -> b": ["a -> b / c"],
    "input -> output": ["input: output / output:"],
    "vertices = you bob / you -> bob": ['graph = {} / graph["you"] = ["bob"] / graph["bob"] = []'],
    "1 -- 2 (5) / 2 -- 3 (7) / start = 2": ["3 2 2 / 1 2 5 / 2 3 7", "3 2 / 2 / 1 2 5 / 2 3 7"],
    "b -- c / a -- b": ["b c / a b"],
    "a -- b / b -- c / start = b / exit = c": ["a b / b c / start: b / 도착 = c"],
    "start -- a / a -- end": ["start a / a end", "start-a / a-end"],
    "vertices = 0 1 2 / 0 -- 1 / start = 1 / exit = 2": [
        "n = 3, edges = [[0,1]], source = 1, destination = 2"
    ],
    "vertices = 1 / directed = no": ["1", "1 0", "1 / 0", "1 0 1", "1:", "{1: []}", "n = 1, edges = []"],
    "vertices = a / directed = no": ["a"],
    "1 -- 1 / 1 -- 2 / 1 -- 2": ["1: 1 2 2 / 2: 1 1", "2 3 / 1 1 / 1 2 / 1 2"],
    "vertices = b a c / b -- c / b -- a / order b = c a / order a = b / order c = b": [
        "b: c a / a: b / c: b"
    ],
}


@pytest.mark.parametrize(
    ("text", "expected"), [(text, key) for key, texts in FORMS.items() for text in texts]
)
def test_forms(text, expected):
    assert short(read(text).puzzle) == expected


@pytest.mark.parametrize(
    ("text", "note", "option", "value", "switched"),
    [
        ("a b / b c", "undirected", "directed", "yes", "a -> b / b -> c"),
        ("a: b / b: a", "symmetric", "directed", "yes", "a -> b / b -> a"),
        ("a: b / b:", "one_sided", "directed", "no", "a -- b"),
        ("3 2 / 1 2 / 2 3", "size_2", "header", "no", "3 -- 2 / 1 -- 2 / 2 -- 3"),
        ("3 1 / 1 2", "numbered", "base", "0", "vertices = 0 1 2 / 1 -- 2"),
        ("0 1 / 1 0", "numbered", "base", "1", "1 -- 2"),
        ("0 1 / 1 0", "as_matrix", "form", "edges", "0 -- 1 / 1 -- 0"),
        ("1 1 0 / 0 2 5 / 2 1 3", "as_edges", "form", "matrix", None),
        ("from,to / a,b", "header_yes", "header", "no", "from -- to / a -- b"),
        ("person friend / a b", "header_no", "header", "yes", "a -- b"),
        ("1 -> 2 7 / 2 -> 1 7", "as_edges", "form", "lists", "1 -> 2 / 1 -> 7 / 2 -> 1 / 2 -> 7"),
        ("[[1,2],[0,2],[0,1]]", "by_index", "form", "edges", "1 -- 2 / 0 -- 2 / 0 -- 1"),
    ],
)
def test_a_guess_is_announced_and_can_be_switched(text, note, option, value, switched):
    guessed, given = read(text), read(text, **{option: value})
    assert f"graph.{note}" in note_keys(guessed)
    assert any(c.option == option and value in c.values and c.taken != value for c in guessed.choices)
    assert any(c.option == option and c.taken == value and len(c.values) > 1 for c in given.choices)
    assert given.puzzle != guessed.puzzle
    assert switched in (None, short(given.puzzle))


@pytest.mark.parametrize(
    ("text", "fragment", "answered"),
    [
        ("4 3 / 1 2 / 2 3", "promises 3 edges, but the text has 2", "4 -- 3 / 1 -- 2 / 2 -- 3"),
        ("3 2 / 1 2 / 2 5", "line 3 is out of range", "3 -- 2 / 1 -- 2 / 2 -- 5"),
        ("a b c / b a / c a", "Line 2", "a -- b / a -- c"),
        ("Input 1 / a b / b c / Input 2 / x y / y z", "2 inputs", "a -- b / b -- c"),
    ],
)
def test_real_doubt_is_a_question(text, fragment, answered):
    error = refusal(text)
    assert isinstance(error, AmbiguousInput) and fragment in explain(error)
    assert short(read(text, **{error.choice.option: error.choice.values[0]}).puzzle) == answered


@pytest.mark.parametrize(
    ("text", "question", "directed", "notes"),
    [
        ("a b", "topological", True, ["graph.ordering"]),
        ("a -- b", "topological", False, ["graph.asked_one_way"]),
        ("a -> b", "topological", True, []),
        ("a -> b", "components", True, ["graph.asked_both_ways"]),
        ("a -- b", "two-colors", False, []),
    ],
)
def test_the_question_and_the_direction(text, question, directed, notes):
    reading = read(text, question=question)
    assert (reading.puzzle.directed, note_keys(reading), reading.puzzle.question) == (
        directed,
        notes,
        "distance",
    )


def test_options_overrule_the_ends_in_the_text():
    graph = read("3 2 2 / 1 2 / 2 3", start="3", exit="1").puzzle
    assert (graph.start, graph.exit) == ("3", "1")
    assert refusal("a b", start="c").message.key == "error.option.vertex"
    assert refusal("a b", directed="maybe").message.key == "error.option.value"


@pytest.mark.parametrize(
    ("text", "key", "line"),
    [
        ("3 / 2 / 1 2 / 2 4", "graph.range", 4),
        ("3 / 2 / 0 1 / 2 3", "graph.range", 4),
        ("3 3 1 / 1 2 / 2 3", "graph.edge_count", 1),
        ("4 2 / a b / b c", "graph.vertex_count", 1),
        ("4 3 / 1 2 / 2 x / 3 4", "graph.not_number", 3),
        ("3 2 7 / 1 2 / 2 3", "graph.unknown_end", 1),
        ("a b 1 / b c -3", "graph.negative", 2),
        ("a -> b / b -> c (1.5.2)", "graph.weight", 2),
        ("{ / 'a': {'b': 2000000} / }", "graph.heavy", 2),
        ("a b 1 / b c / c d 2", "graph.no_weight", 2),
        ("Seoul Busan 3 / Busan Daegu 4 / New York Seoul 5", "graph.not_edge", 3),
        ("a b / b c / c", "graph.not_edge", 3),
        ("# remark /  / a -> b / b ->  -> c / b -> d", "graph.not_link", 4),
        ("a: b / b c / c: a", "graph.not_list", 2),
        ("1: 2 3, 3 4 / 2: / 3:", "graph.not_list", 1),
        ("a: b / b: a / a: c", "graph.twice", 3),
        ("{'a': ['b'], / 'a': ['c']}", "graph.twice", 2),
        ('a b / "b c', "graph.not_quoted", 2),
        (f"a b / b {'c' * 61}", "graph.name", 2),
        ("0 1 1 0 / 1 0 0 / 1 0 0 1 / 0 1 1 0", "row.short", 2),
        ("0 1 1 0 / 1 0 0 1 / 1 0 x 1 / 0 1 1 0", "graph.weight", 3),
        ("0 1 1 0 / 1 0 0 1 / 1 0 0 1", "graph.not_square", 1),
        ("5 / 0 1 1 0 / 1 0 0 1 / 1 0 0 1 / 0 1 1 0", "graph.matrix_top", 1),
        ("{'a': ['b'], / 'b': ['a'", "unpaired", 2),
        ("[[1, 2], / [2, [3, 4, 5]]]", "graph.code", 2),
        ("a -- b / positions = a 5000,1; b 1,1", "graph.position", 2),
        ("a -- b / directed = perhaps", "graph.not_setting", 2),
    ],
)
def test_a_fault_has_a_cause_and_a_line(text, key, line):
    error = refusal(text)
    assert error.message.key == f"error.{key}", explain(error)
    assert f"line {line}" in explain(error).lower()


def test_nothing_is_an_empty_input():
    assert {refusal(text).message.key for text in ("", " / ", "# a remark", "{}", "[]")} == {"error.empty"}


def test_positions_survive_edits_of_the_text_as_far_as_they_can():
    assert read("b -- a / positions = c 1,1; a 2,3; b 4,5").puzzle.positions == ((2, 3), (4, 5))
    added = read("a -- b / positions = a 2,3")
    assert (added.puzzle.positions, note_keys(added)) == ((), ["graph.unplaced"])


def test_the_stored_form_stays_as_it_is():
    text = (
        'vertices = s "a b" """" lone\ns -> "a b" (3)\ns -> """" (1)\nstart = "a b"\nexit = s\n'
        'order s = "a b" """"\npositions = s 0,0; "a b" 10,20; """" 30,40; lone 1000,700\n'
    )
    graph = Graph(
        vertices=("s", "a b", '"', "lone"),
        edges=(Edge("s", "a b", 3), Edge("s", '"')),
        start="a b",
        exit="s",
        directed=True,
        listed=(("a b", '"'), (), (), ()),
        positions=((0, 0), (10, 20), (30, 40), (1000, 700)),
    )
    assert (write(graph), parse(plain_text(text), {})) == (text, Reading(graph))


WORDS = "start exit order vertices directed positions input output test from to edges N M V 정점 출력 서울"
SIGNS = """-> -- - " "" ' # // % = : ; , | \\ [ { ( ``` 0 1 2 01 -1 1.0 1e1 ² → _"""
PHRASES = ["a b", "a  b", "'a'", "예제 입력 1", "a -> b", "x = {", "(3)", "start = a"]
AWKWARD = [*WORDS.split(), *SIGNS.split(), *PHRASES]


def any_graph(random):
    pool = random.choice([AWKWARD, AWKWARD, "0123456789", "abc"])
    names = {
        "".join(random.choices(pool, k=random.choice([1, 1, 1, 2, 3]))) for _ in range(random.randint(1, 6))
    }
    names = ascending(name for name in names if is_name(name) and plain_text(name) == name) or ["a"]
    if random.random() < 0.3:
        random.shuffle(names)
    weights = random.choice([[1], [0, 1, 2, MAX_WEIGHT]])
    edges = [Edge(*random.choices(names, k=2), random.choice(weights)) for _ in range(random.randint(0, 7))]
    listed = tuple(tuple(random.choices(names, k=random.randint(0, 2))) for _ in names)
    positions = tuple((random.randint(0, SHEET[0]), random.randint(0, SHEET[1])) for _ in names)
    rest = [
        random.choice(pair)
        for pair in ([None, random.choice(names)], [False, True], [(), listed], [(), positions])
    ]
    return Graph(tuple(names), tuple(edges), random.choice(names), *rest)


def test_what_is_written_reads_back_with_no_guess():
    random = Random(1)
    for graph in (any_graph(random) for _ in range(2000)):
        assert parse(plain_text(write(graph)), {}) == Reading(graph), write(graph)


def texts_of(names, edges, directed, weighted):
    """The graph in each form, with the options that a person would choose where it is in doubt."""
    rows = [[*edge[:2], str(edge.weight)][: 2 + weighted] for edge in edges]
    lists = {name: {} for name in names}
    for source, target, weight in edges:
        lists[source][target] = weight
        lists[target] |= {} if directed else {source: weight}
    way, size = {"directed": "yes"} if directed else {}, f"{len(names)} {len(edges)}"
    for sign in (" ", "\t", ",", ", ", ";", " | "):
        table = "\n".join(map(sign.join, rows))
        yield table, {"header": "no"} | way
        yield f"{size}\n{table}", way
        yield f"예제 입력 1\n```\n{size.replace(' ', chr(10))}\n{table}\n```", way
        yield sign.join(["from", "to", "cost"][: 2 + weighted]) + "\n" + table, way
    yield "\n".join([f"{size} {names[0]}", *map(" ".join, rows)]), way
    for link in ("->", " → ") if directed else ("-", " - ", " -- "):
        yield "\n".join(f"{row[0]}{link}{' '.join(row[1:])}" for row in rows), {"form": "edges"}
    yield json.dumps(rows, indent=1), way
    yield f"edges = {list(map(tuple, rows))}", way
    plain = lists if weighted else {name: list(others) for name, others in lists.items()}
    yield f"graph = {plain}", way
    yield json.dumps(plain), way
    for sign in (" ", ", "):
        items = {v: sign.join(name + f"({w})" * weighted for name, w in lists[v].items()) for v in names}
        yield "\n".join(f"{name}: {text}" for name, text in items.items()), way
    matrix = [[lists[source].get(target, 0) for target in names] for source in names]
    labelled = [["", *names], *([name, *map(str, row)] for name, row in zip(names, matrix, strict=True))]
    for sign in ",\t ":
        yield "\n".join(map(sign.join, labelled)), way
    if names[0].isdigit():
        yield str(matrix), {"base": names[0]} | way
        yield (
            "\n".join([str(len(names)), *(" ".join(map(str, row)) for row in matrix)]),
            {"base": names[0]} | way,
        )


def test_random_graphs_read_the_same_in_every_form():
    def tally(edges):
        return Counter((*(edge[:2] if directed else sorted(edge[:2])), edge.weight) for edge in edges)

    random = Random(2)
    for _ in range(80):
        directed, weighted = random.random() < 0.5, random.random() < 0.5
        pool = random.choice(["012345678", "123456789", "abcdefghi", "ABEGOSWXY", "가나다라마바사아자"])
        names = list(pool[: random.randint(5, 9)])
        pairs = {(random.choice(names[:at]), names[at]) for at in range(1, len(names))}
        pairs |= {tuple(sorted(random.choices(names, k=2))) for _ in range(random.randint(0, 6))}
        edges = [
            Edge(*random.sample(pair, 2), random.randint(1, 20) if weighted else 1) for pair in sorted(pairs)
        ]
        random.shuffle(edges)
        for text, options in texts_of(names, edges, directed, weighted):
            graph = parse(plain_text(text), options).puzzle
            assert (graph.vertices, graph.directed) == (tuple(names), directed), text
            assert tally(graph.edges) == tally(edges), text


def test_damaged_text_is_read_or_refused_and_never_crashes():
    random, texts = Random(3), [text.replace(" / ", "\n") for texts in FORMS.values() for text in texts]
    read_well = 0
    for _ in range(3000):
        pieces = re.findall(r"\w+|\W", random.choice(texts))
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(pieces) + 1)
            pieces[at : at + random.randint(0, 3)] = random.choices(
                [*AWKWARD, *"\n\n\t ]})"], k=random.randint(0, 1)
            )
        options = random.choice(
            [{}, {}, {"form": "lists"}, {"form": "matrix"}, {"header": "yes"}, {"base": "1"}]
        )
        try:
            graph = worded(parse(plain_text("".join(pieces)), options)).puzzle
        except InputError as error:
            assert all(explain(error, language) for language in LANGUAGES)
        else:
            assert parse(plain_text(write(graph)), {}).puzzle == graph
            read_well += 1
    assert read_well > 300


@pytest.mark.parametrize(
    "text",
    [
        "..W / .W. / ..x",
        "S . / # E",
        "O X / X 7",
        "1,0,1 / x,1,1 / 0,1,1",
        "4 / 0 9 3 / 1 0 0 / 7 0 0 / 3 0 0",
        "0 0 1 / 1 0 2 / 1 0 0",
        "0 1 0 0 / 0 1 0 1 / 0 0 0 / 1 1 0 0",
        "0 0 / 1 0 / 0 2 / 1 0 / 0 0",
        "[[0, 1, 0], [0, 0], [1, 0, 0]]",
        "3 / 0 0 1 / 0 9 0 / 1 0 7",
        "3 / 1 2 3 / 4 5 6 / 1 3 2",
        "2 / 1 2 / 3 1",
        "4 / 4 3 2 1 / 0 0 0 0 / 0 0 8 0 / 1 2 3 4",
        "5 17x",
        "N: 5 / K: seventeen",
        "Hello there / Good morning",
        "Note: this is my homework / Question: why is it wrong",
        "I tried it -- no luck",
        "well-known",
    ],
)
def test_other_text_does_not_pass_for_a_graph(text):
    assert not looks_like_graph(plain_text(text.replace(" / ", "\n")))


@pytest.mark.parametrize(
    "text", ["a -> b", "a b\nb c", "3 2\n1 2\n2 3", "1: 2 3\n2: 1\n3: 1", "{'a': ['b'], 'b': ['a']}"]
)
def test_small_graphs_pass_for_graphs(text):
    assert looks_like_graph(text)


def test_the_largest_graph_is_read_and_one_more_is_refused():
    pairs = [(at % MAX_VERTICES, (at + 1 + at // MAX_VERTICES) % MAX_VERTICES) for at in range(MAX_EDGES)]
    table = "\n".join(f"{a} {b}" for a, b in pairs)
    graph = parse(f"{MAX_VERTICES} {MAX_EDGES}\n{table}", {}).puzzle
    assert (len(graph.vertices), len(graph.edges)) == (MAX_VERTICES, MAX_EDGES)
    assert parse(write(graph), {}).puzzle == graph
    assert refusal(f"{table}\n5 5").message.key == "error.limit.edges"
    assert refusal("2001 0").message.key == "error.limit.vertices"
    assert refusal("\n".join([" ".join("1" * 300)] * 300)).message.key == "error.limit.edges"
    assert refusal("a b\n" * 30_000).message.key == "error.limit.graph_text"
