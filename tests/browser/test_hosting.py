"""A connection that drops, a server that restarts, a path prefix, and `streamlit run`."""

import re
import sys

from playwright.sync_api import expect

from solvers.maze import PROBLEM
from solvers.maze.generating import random_maze
from tests.browser.server import HOST, Server


def test_a_tab_outlives_its_server_and_gives_the_boards_back(new_lab):
    with Server(flags=("--prefix", "class/bfs")) as server:
        small, large = new_lab(server.url), new_lab(server.url)
        large.open("maze").upload(PROBLEM.write(random_maze(260, 260, "scattered", 1)).encode())
        large.choose("solver", "Edge relaxation")
        large.sees(text=re.compile("Queue of edges"), answer=lambda moves: moves >= 518).press("End")
        answer = large.answer
        small.open("maze", input="..")
        small.open("shark", input="2\n9 0\n0 1", solver="full-scan", step=3)
        small.go("maze").sees(answer=1).paste("...\n...\n...")
        small.choose("compare", "Recursion")
        small.sees(answers=[4, 4]).switch_language()
        small.sees(narration=re.compile("[가-힣]"))

        refused = []  # Streamlit raises its alarm after six tries
        small.page.on("requestfailed", lambda request: "health" in request.url and refused.append(request))
        server.stop()
        small.sees(text=re.compile("연결이 끊겼습니다"))
        small.sees(step=lambda _: len(refused) >= 6)
        expect(small.dialog).to_have_count(0)
        small.press("Space")
        small.sees(step=lambda step: step >= 2).press("Space")
        step = small.step
        small.drag((0, 1), (2, 1))
        server.start()

        small.sees(answers=[-1, -1], board=".W./.W./.W.", step=step, narration=re.compile("[가-힣]"))
        small.go("shark").sees(board="2/9 0/0 1", step=3, query=lambda query: query["solver"] == "full-scan")
        large.page.bring_to_front()
        expect(large.page.locator(".bfs-offline")).to_have_count(0)  # until then, a click is dropped
        large.settle().choose("compare", "BFS")
        large.sees(answers=[answer, answer], at_end=True, alert="", text=re.compile("Queue of edges"))
        assert "Traceback" not in server.output


def test_a_dropped_connection_stops_neither_playback_nor_editing(lab):
    sockets, online = [], [True]

    def connect(socket):
        if online:
            sockets.append((socket, socket.connect_to_server()))
        else:
            socket.close()

    lab.page.route_web_socket(re.compile("_stcore/stream"), connect)
    lab.page.route("**/edits", lambda route: route.continue_() if online else route.abort())
    lab.open("maze", input="...\n...\n...")
    lab.press("Space")
    online.clear()
    while sockets:
        for end in sockets.pop():
            end.close()
    lab.sees(step=lambda step: step >= 3).press("End")
    lab.drag((0, 1), (2, 1))
    online.append(True)
    lab.sees(answer=-1, board=".W./.W./.W.", at_end=True)


def test_streamlit_run_serves_a_cold_link(new_lab):
    server = Server()
    flags = [f"--server.port={server.port}", f"--server.address={HOST}", "--server.headless=true"]
    server.command = [sys.executable, "-m", "streamlit", "run", "app.py", *flags]
    with server:
        new_lab(server.url).open("hide-and-seek", input="5 17").sees(answer=4)
