"""`bfs-lab serve`: the app, through Streamlit's `run` command in this very process."""

import argparse
import errno
import os
import re
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from ipaddress import ip_address

from bfslab import paths
from bfslab.cli.console import FINE
from bfslab.model.words import say
from bfslab.server.addresses import DEFAULT_HOST, DEFAULT_PORT, Address, as_host, network_addresses
from solvers.messages import InputError

_LOOPBACK = ip_address(DEFAULT_HOST)
_LAST_PORT = 65535
_PATH_SEGMENT = re.compile(r"[\w~-][\w.~-]*", re.ASCII)


def add_arguments(parser: argparse.ArgumentParser, language: str) -> None:
    add_local_arguments(parser, language)
    parser.add_argument("--host", metavar="H", help=say(language, "cli.serve.host", default=str(_LOOPBACK)))
    parser.add_argument("--prefix", metavar="PATH", help=say(language, "cli.serve.prefix"))


def add_local_arguments(parser: argparse.ArgumentParser, language: str) -> None:
    """With these alone, it listens on loopback."""
    port = str(DEFAULT_PORT)
    parser.set_defaults(host=str(_LOOPBACK), prefix="")
    parser.add_argument(
        "--port", metavar="P", default=port, help=say(language, "cli.serve.port", default=port)
    )
    parser.add_argument("--no-browser", action="store_true", help=say(language, "cli.serve.no_browser"))


def run(arguments: argparse.Namespace, language: str, is_for_a_class: bool = True) -> int:
    address, port, prefix = _address(arguments.host), _port(arguments.port), _prefix(arguments.prefix)
    _require_free(address, port)
    own = _LOOPBACK if address.is_unspecified else address
    lines = greeting(own, address, port, prefix, language)
    if not is_for_a_class:
        lines.remove(say(language, "cli.serve.private"))  # which tells of --host
    page = None if arguments.no_browser else _url(own, port, prefix)
    threading.Thread(target=_greet_when_listening, args=(own, port, lines, page), daemon=True).start()
    _run_streamlit(address, port, prefix)
    return FINE


def greeting(own: Address, address: Address, port: int, prefix: str, language: str) -> list[str]:
    """Where the app is, and who can reach it."""
    lines = [say(language, "cli.serve.running", url=_url(own, port, prefix))]
    if address.is_loopback:
        lines.append(say(language, "cli.serve.private"))
    else:
        shared = network_addresses(address.version) if address.is_unspecified else [address]
        lines += [say(language, "cli.serve.students", url=_url(each, port, prefix)) for each in shared]
        if not shared:
            lines.append(say(language, "cli.serve.no_network"))
        lines.append(say(language, "cli.serve.open_to_all"))
    return [*lines, say(language, "cli.serve.stop")]


def _address(host: str) -> Address:
    """Names are refused, since finding their address would ask a name server."""
    try:
        return _LOOPBACK if host.lower() == "localhost" else ip_address(host.strip("[]"))
    except ValueError:
        raise InputError("cli.serve.error.host", host=host[:60]) from None


def _port(text: str) -> int:
    if not (re.fullmatch("[0-9]{1,5}", text) and 1 <= int(text) <= _LAST_PORT):
        raise InputError("cli.serve.error.port", port=text[:20], last=str(_LAST_PORT))
    return int(text)


def _prefix(text: str) -> str:
    prefix = text.strip("/")
    if prefix and not all(map(_PATH_SEGMENT.fullmatch, prefix.split("/"))):
        raise InputError("cli.serve.error.prefix", prefix=text[:60])
    return prefix


def _require_free(address: Address, port: int) -> None:
    """Listen for a moment as Streamlit will, to word a failure before it does."""
    family = socket.AF_INET if address.version == 4 else socket.AF_INET6
    both = address.version == 6 and address.is_unspecified and socket.has_dualstack_ipv6()
    try:
        socket.create_server((str(address), port), family=family, dualstack_ipv6=both).close()
    except OSError as error:
        causes = {errno.EADDRINUSE: "busy", errno.EACCES: "reserved", errno.EADDRNOTAVAIL: "foreign"}
        key = f"cli.serve.error.{causes.get(error.errno or 0, 'other')}"
        other = DEFAULT_PORT + (port == DEFAULT_PORT)
        # Ports go as text, or they would get a thousands separator.
        raise InputError(key, host=str(address), port=str(port), other=other, cause=error.strerror) from None


def _url(address: Address, port: int, prefix: str) -> str:
    return f"http://{as_host(address)}:{port}/{prefix}{'/' if prefix else ''}"


def _greet_when_listening(address: Address, port: int, lines: list[str], page: str | None) -> None:
    import webbrowser

    while True:
        with suppress(OSError), socket.create_connection((str(address), port), timeout=1):
            break
        time.sleep(0.05)
    print(*lines, sep="\n", flush=True)
    if page:
        webbrowser.open(page)


def _run_streamlit(address: Address, port: int, prefix: str) -> None:
    from streamlit.web.cli import main as streamlit

    options = {
        "server.address": address,
        "server.port": port,
        "server.baseUrlPath": prefix,
        "server.headless": "true",  # or it asks for an e-mail address
        "logger.hideWelcomeMessage": "true",
        "browser.gatherUsageStats": "false",
    }
    flags = [f"--{name}={value}" for name, value in options.items()]
    os.chdir(paths.SITE)  # Streamlit also reads the settings of the working directory
    _stop_in_order_on_signals()
    streamlit(["run", str(paths.SITE / "app.py"), *flags], "streamlit", standalone_mode=False)


def _stop_in_order_on_signals() -> None:
    """The web server shuts down and then passes its signal on. Exiting here prints no traceback."""
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(FINE))
    # A closed terminal counts too, except under nohup.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
