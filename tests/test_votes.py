"""The routes of the class's vote, without a browser."""

import json
from contextlib import closing
from http.client import HTTPConnection
from secrets import token_hex
from urllib.parse import urlsplit

import pytest
from starlette.exceptions import HTTPException

from bfslab.server import addresses
from bfslab.server.votes import rooms, routes
from tests.browser.server import HOST, PATIENCE

ANN, BOB = "a" * 32, "b" * 32


class Class:
    def __init__(self, url, kind="choice"):
        self.url, self.secret = url, token_hex(16)
        self.vote = {"id": token_hex(16), "open": True, "card": {"kind": kind}, "values": ["A", "B"]}
        self.door = urlsplit(self.teacher(home=f"{url}/")[1]["doors"][0]["url"]).path

    def post(self, path, sent):
        with closing(HTTPConnection(HOST, urlsplit(self.url).port, timeout=PATIENCE)) as connection:
            connection.request("POST", path, sent if isinstance(sent, str) else json.dumps(sent))
            response = connection.getresponse()
            return response.status, json.load(response) if response.status == 200 else None

    def teacher(self, **more):
        return self.post(
            f"{urlsplit(self.url).path}/votes", {"secret": self.secret, "vote": self.vote} | more
        )

    def student(self, student, **more):
        return self.post(self.door, {"student": student, "vote": self.vote["id"]} | more)

    @property
    def tally(self):
        return dict(self.teacher()[1]["tally"])


def test_a_student_counts_once_sees_no_other_and_is_too_late_after_the_close(app_url):
    room = Class(app_url)
    for student, answer in [(ANN, "A"), (BOB, "A"), (ANN, "B"), (ANN, "B")]:
        assert room.student(student, answer=answer) == (200, {"vote": room.vote["id"], "yours": answer})
    assert room.student(BOB, vote="c" * 32, answer="B")[1]["card"] == room.vote["card"]
    room.teacher(vote=room.vote | {"open": False})
    assert room.student(BOB, answer="B") == (200, {"vote": ""})
    assert room.tally == {"A": 1, "B": 1}  # which asks as if it were open, like a request that comes late
    assert room.student(BOB, answer="B") == (200, {"vote": ""})


def test_without_the_secret_nothing_is_closed_or_seen(app_url):
    room = Class(app_url)
    room.student(ANN, answer="A")
    closed = room.vote | {"open": False}
    assert room.teacher(secret=ANN, vote=closed) == (200, {"tally": []})
    assert room.teacher(secret=room.door[-5:], vote=closed)[0] == 400
    assert room.student(BOB, answer="B")[1]["yours"] == "B"


def test_what_is_sent_is_bounded(app_url):
    room, numbers = Class(app_url), Class(app_url, "number")
    assert {room.student(ANN, answer=answer)[0] for answer in ("C", "=1+1", ["A"], None)} == {400}
    assert {numbers.student(ANN, answer=answer)[0] for answer in ("A", "1e9", "1" * 13, 7)} == {400}
    assert {room.post(room.door, body)[0] for body in ("", "[]", "[" * 900, '{"student": 1}')} == {400}
    assert room.student(ANN, answer="A" * 1000)[0] == room.teacher(home="h" * 200_000)[0] == 413
    assert room.teacher(vote={})[0] == room.teacher(home="file:///")[0] == 400
    assert room.post(room.door + "x", {"student": ANN})[0] == 404
    numbers.student(ANN, answer="07")
    numbers.student(BOB, answer="7.0")
    assert (room.tally, numbers.tally) == ({}, {"7": 2})


def test_a_full_vote_takes_changes_but_no_newcomer(monkeypatch):
    monkeypatch.setattr(rooms, "MOST_STUDENTS", 1)
    vote = rooms.Vote("", {"kind": "choice"}, frozenset("AB"))
    vote.take(ANN, "A")
    vote.take(ANN, "B")
    with pytest.raises(HTTPException):
        vote.take(BOB, "A")
    assert vote.answers == {ANN: "B"}


@pytest.mark.parametrize(
    ("host", "networks", "urls", "shut"),
    [
        ("127.0.0.1", ["192.168.0.12"], ["http://localhost:8501/bfs/j/abcde"], "private"),
        ("0.0.0.0", [], ["http://localhost:8501/bfs/j/abcde"], "no_network"),
        ("0.0.0.0", ["192.168.0.12"], ["http://192.168.0.12:8501/bfs/j/abcde"], None),
    ],
)
def test_the_students_address_is_on_the_room_s_network(monkeypatch, host, networks, urls, shut):
    monkeypatch.setattr(routes.st, "get_option", lambda _: host)
    monkeypatch.setattr(addresses, "network_addresses", lambda _: [*map(addresses.ip_address, networks)])
    reply = routes._doors("http://localhost:8501/bfs/", "abcde")
    assert ([door["url"] for door in reply["doors"]], reply.get("shut")) == (urls, shut)
    assert reply["doors"][0]["picture"].startswith("data:image/svg+xml") == (shut is None)
