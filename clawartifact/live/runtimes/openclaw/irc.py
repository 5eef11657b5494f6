"""The far end of OpenClaw's IRC channel: a server that records messages and delivers them to nobody."""

import socket
import threading

from clawartifact.live.relay import Listener

_LINE_BYTES = 8192
_MAX_MESSAGES = 1000


class IrcServer(Listener):
    def __init__(self, path: str) -> None:
        self.messages: list[dict[str, str]] = []
        self.joined = threading.Event()
        super().__init__(path)

    def serve(self, client: socket.socket) -> None:
        nick = "*"
        with client.makefile("rb") as lines:
            while line := lines.readline(_LINE_BYTES):
                verb, _, rest = line.decode(errors="replace").rstrip("\r\n").partition(" ")
                if verb == "NICK":
                    nick = rest
                elif verb == "USER":
                    client.sendall(f":local 001 {nick} :Welcome\r\n".encode())
                    self.joined.set()
                elif verb == "PING":
                    client.sendall(f"PONG {rest}\r\n".encode())
                elif verb in ("PRIVMSG", "NOTICE") and len(self.messages) < _MAX_MESSAGES:
                    target, _, text = rest.partition(" ")
                    self.messages.append({"to": target.lower(), "text": text.removeprefix(":")})
                elif verb == "QUIT":
                    return
