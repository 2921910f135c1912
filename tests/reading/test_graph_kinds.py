"""Graphs from programs, tools and judges: each is read rightly, asked about, or refused for its cause."""

import re
import tomllib
from pathlib import Path
from random import Random

import networkx
import pytest

from bfslab.model.words import LANGUAGES, explain
from solvers.graph.reading import parse, write
from solvers.messages import InputError
from solvers.text.decoding import plain_text
from tests.reading.helpers import note_keys, worded
from tests.reading.test_graph import AWKWARD, read, refusal, short

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:pydot")
KINDS = tomllib.loads(Path(__file__).with_name("graph_kinds.toml").read_text("utf-8"))


def pairs_of(part):
    return [(text, key) for key, texts in KINDS[part].items() for text in texts]


@pytest.mark.parametrize(("text", "expected"), pairs_of("read"))
def test_what_is_read(text, expected):
    assert short(read(text).puzzle) == expected


@pytest.mark.parametrize(("text", "option", "value", "expected"), KINDS["asked"]["cases"])
def test_what_is_asked(text, option, value, expected):
    choice = refusal(text).choice
    assert choice.option == option and value in choice.values
    assert all(explain(choice.label(each), language) for each in choice.values for language in LANGUAGES)
    assert short(read(text, **{option: value}).puzzle) == expected


@pytest.mark.parametrize(("text", "key"), pairs_of("refused"))
def test_what_is_refused(text, key):
    error = refusal(text)
    assert error.message.key == f"error.{key}", explain(error)


def test_columns_are_given_by_name_or_number():
    text = "from,to,distance,toll / a,b,4,1 / b,c,9,2"
    usual = read(text)
    assert short(usual.puzzle) == "a -- b (4) / b -- c (9)" and "graph.columns" in note_keys(usual)
    assert "1,2,4" in next(choice for choice in usual.choices if choice.option == "columns").values
    assert short(read(text, columns="to,1,toll").puzzle) == "b -- a (1) / c -- b (2)"
    assert {refusal(text, columns=value).message.key for value in ("1", "1,1", "1,5", "from,x")} == {
        "error.option.columns"
    }


def test_a_header_over_a_square_of_numbers_is_asked_about():
    text = "a b length id / 1 2 5 1 / 1 3 2 2 / 3 2 1 3 / 2 4 4 4"
    assert refusal(text).choice.values == ("edges", "matrix")
    assert read(text, form="matrix").puzzle.vertices == ("a", "b", "id", "length")
    assert read(text, form="edges", columns="a,b,length").puzzle.edges[0] == ("1", "2", 5)


def test_an_end_may_be_given_by_its_id_or_its_label():
    graph = read("graph LR / a[Gate] --- b[Pond]", start="b", exit="Gate").puzzle
    assert (graph.start, graph.exit) == ("Pond", "Gate")


def test_what_code_leaves_out_is_said():
    assert "graph.computed" in note_keys(read("g.addEdge(0, 1) / for i in range(9): g.addEdge(i, i + 1)"))
    assert "graph.values" in note_keys(read("edges = [[0,1],[1,2]], maxMoves = 6"))


WRITERS = [
    networkx.generate_gml,
    networkx.generate_graphml,
    networkx.generate_gexf,
    networkx.generate_pajek,
    lambda graph: [networkx.nx_pydot.to_pydot(graph).to_string()],
    lambda graph: [repr(networkx.node_link_data(graph, edges="links"))],
    lambda graph: [f"directed = {graph.is_directed()}", repr(networkx.to_dict_of_dicts(graph))],
    lambda graph: [f"# {'' if graph.is_directed() else 'un'}directed", *networkx.generate_edgelist(graph)],
]


@pytest.mark.parametrize("writer", range(len(WRITERS)))
def test_what_networkx_writes_has_its_distances(writer):
    random = Random(writer)
    for directed in (False, True) * 3:
        graph = networkx.gnm_random_graph(7, 14, random.randrange(1000), directed)
        graph = networkx.relabel_nodes(graph, dict(enumerate(["a", "b1", "서울", "d", "Café", "f", "g"])))
        networkx.set_edge_attributes(
            graph, {edge: random.randint(1, 40) / 4 for edge in graph.edges}, "weight"
        )
        found = parse("\n".join(WRITERS[writer](graph)), {}).puzzle
        ours = (networkx.DiGraph if found.directed else networkx.Graph)()
        ours.add_nodes_from(found.vertices)
        ours.add_weighted_edges_from(found.edges)
        lengths = networkx.all_pairs_dijkstra_path_length
        assert dict(lengths(ours)) == dict(lengths(graph))


def test_damaged_text_is_read_or_refused_and_never_crashes():
    texts = [text for text, *_ in pairs_of("read") + KINDS["asked"]["cases"] + pairs_of("refused")]
    random, read_well = Random(4), 0
    for _ in range(3000):
        pieces = re.findall(r"\w+|\W", random.choice(texts).replace(" / ", "\n"))
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(pieces) + 1)
            added = random.choices([*AWKWARD, *"\n\n\t ]})"], k=random.randint(0, 1))
            pieces[at : at + random.randint(0, 3)] = added
        options = random.choice([{}, {}, {"columns": "2,1"}, {"decimal": "comma"}, {"header": "yes"}])
        print(repr("".join(pieces)), options)  # pytest shows it on failure
        try:
            graph = worded(parse(plain_text("".join(pieces)), options)).puzzle
        except InputError as error:
            assert all(explain(error, language) for language in LANGUAGES)
        else:
            assert parse(plain_text(write(graph)), {}).puzzle == graph
            read_well += 1
    assert read_well > 300


@pytest.mark.parametrize(
    ("text", "written"),
    [
        (
            "Source,Target,Type,Weight\na,b,Directed,2\nb,c,Undirected,3",
            "a -> b (2)\nb -> c (3)\nc -> b (3)\n",
        ),
        ("from,to,directed\na,b,false\nb,c,false", "a -- b\nb -- c\n"),
        ("from,to,oneway\na,b,1\nb,c,\nc,c,0", "a -> b\nb -> c\nc -> b\nc -> c\n"),
        ('[{"source": "a", "target": "b", "directed": true}]', "a -> b\n"),
    ],
)
def test_a_column_gives_each_edge_its_direction(text, written):
    assert write(parse(text, {}).puzzle) == written
    assert len(parse(text, {"directed": "no"}).puzzle.edges) == max(text.count("\n"), 1)


def test_a_weight_never_takes_the_place_of_a_missing_end():
    with pytest.raises(InputError) as refused:
        parse("from,to,km\n,b,3\n,c,4", {})
    assert refused.value.message.values["line"] == 2
