"""Carry chosen loopback ports across a sandbox's network boundary, through Unix sockets.

Outside, `Relay` is a class. Inside, this file runs as a script, so it imports only the standard library.
"""

from __future__ import annotations

import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Sequence
from typing import Union

Address = Union[int, str]  # noqa: UP007 (the sandbox's Python may be old)
"""A loopback port, or the path of a Unix socket."""


def _endpoint(address: Address) -> tuple[socket.socket, tuple[str, int] | str]:
    if isinstance(address, str):
        return socket.socket(socket.AF_UNIX), address
    endpoint = socket.socket()
    endpoint.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    endpoint.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return endpoint, ("127.0.0.1", address)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Listener:
    """Serves each connection to an address in a thread of its own."""

    def __init__(self, address: Address) -> None:
        self._socket, self._where = _endpoint(address)
        self._closed = False
        self._socket.bind(self._where)
        self._socket.listen(64)
        threading.Thread(target=self._accept, daemon=True).start()

    def serve(self, client: socket.socket) -> None:
        raise NotImplementedError

    def _accept(self) -> None:
        with self._socket, contextlib.suppress(OSError):
            while True:
                client, _ = self._socket.accept()
                if self._closed:
                    return client.close()
                threading.Thread(target=self._session, args=(client,), daemon=True).start()

    def _session(self, client: socket.socket) -> None:
        with client, contextlib.suppress(OSError):
            self.serve(client)

    def close(self) -> None:
        self._closed = True
        with socket.socket(self._socket.family) as waker, contextlib.suppress(OSError):
            waker.connect(self._where)


class Relay(Listener):
    """Joins each connection to `source` with a new one to `target`."""

    def __init__(self, source: Address, target: Address) -> None:
        self._target = target
        super().__init__(source)

    def serve(self, client: socket.socket) -> None:
        upstream, where = _endpoint(self._target)
        with upstream:
            upstream.connect(where)
            back = threading.Thread(target=_pump, args=(upstream, client), daemon=True)
            back.start()
            _pump(client, upstream)
            back.join()


def _pump(source: socket.socket, sink: socket.socket) -> None:
    with contextlib.suppress(OSError):
        while data := source.recv(1 << 16):
            sink.sendall(data)
    with contextlib.suppress(OSError):
        sink.shutdown(socket.SHUT_WR)


def arguments(routes: Sequence[tuple[Address, Address]], command: Sequence[str], *, tied: bool) -> list[str]:
    """This script's arguments for running `command` with each (source, target) route open.

    If `tied`, its process group is killed when its input closes, as it does when the caller dies.
    """
    return [json.dumps({"routes": routes, "tied": tied}), *command]


def _end_with_input() -> None:
    os.read(0, 1)
    os.killpg(0, signal.SIGKILL)


def _main() -> int:
    plan = json.loads(sys.argv[1])
    for source, target in plan["routes"]:
        Relay(source, target)
    if plan["tied"]:
        threading.Thread(target=_end_with_input, daemon=True).start()
    code = subprocess.call(sys.argv[2:], stdin=subprocess.DEVNULL if plan["tied"] else None)
    return code if code >= 0 else 128 - code


if __name__ == "__main__":
    sys.exit(_main())
