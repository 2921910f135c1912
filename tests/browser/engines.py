"""Firefox and WebKit as Debian ships them, each as a function that sends it a WebDriver command.

Playwright drives only its own builds, and Debian has no geckodriver, which Selenium needs.
"""

import json
import os
import socket
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryDirectory

import psutil
import requests

from tests.browser.server import HOST, PATIENCE, eventually, free_port
from tests.needs import need_program

# Firefox takes commands by name, and WebKit by address.
_PATHS = {
    "Navigate": "url",
    "Refresh": "refresh",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
    "NewWindow": "window/new",
    "SwitchToWindow": "window",
}


@contextmanager
def firefox():
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        port = free_port()
        # With no name looked up, the browser's own background work reaches no host.
        settings = {"marionette.port": port, "network.dns.disabled": True}
        lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items()]
        Path(home, "user.js").write_text("".join(lines))
        with (
            _running("firefox-esr", "--headless", "--marionette", "--profile", home, HOME=home),
            _connected(port) as connection,
            connection.makefile("rb") as replies,
        ):

            def receive():
                length = b"".join(iter(lambda: replies.read(1).strip(b":"), b""))
                return json.loads(replies.read(int(length)))

            def send(command, **parameters):
                message = json.dumps([0, 0, f"WebDriver:{command}", parameters])
                connection.sendall(f"{len(message)}:{message}".encode())
                *_, error, result = receive()
                assert not error, error
                return result.get("value", result)

            receive()  # a greeting
            send("NewSession")
            yield send


@contextmanager
def webkit():
    """It has no headless mode, so it gets a screen of its own."""
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as home,
        _running("Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", output=PIPE) as screen,
        requests.Session() as http,
    ):
        port, http.trust_env = free_port(), False
        env = {"DISPLAY": f":{int(screen.stdout.readline())}", "GDK_BACKEND": "x11", "HOME": home}
        # With no graphics card, compositing is done in software and takes most of the time.
        with _running("WebKitWebDriver", f"--port={port}", WEBKIT_DISABLE_COMPOSITING_MODE="1", **env):

            def post(path, parameters):
                reply = http.post(f"http://{HOST}:{port}/{path}", json=parameters, timeout=PATIENCE)
                assert reply.ok, reply.text
                return reply.json()["value"]

            _connected(port).close()
            session = post("session", {"capabilities": {}})["sessionId"]
            yield lambda command, **parameters: post(f"session/{session}/{_PATHS[command]}", parameters)


@contextmanager
def _running(program, *arguments, output=DEVNULL, **env):
    need_program(program)
    with psutil.Popen([program, *arguments], env=os.environ | env, stdout=output) as process:
        try:
            yield process
        finally:
            for member in (*process.children(recursive=True), process):
                with suppress(psutil.NoSuchProcess):
                    member.terminate()


def _connected(port):
    def attempt():
        with suppress(ConnectionRefusedError):
            made.append(socket.create_connection((HOST, port), PATIENCE))
        return made

    made = []
    assert eventually(attempt), "The browser did not start."
    return made[0]
