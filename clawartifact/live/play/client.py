"""The player's side. Each play is a background host that runs an ordinary trial and waits for these calls."""

import json
import os
import re
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from clawartifact.errors import InputError


def address(play: str) -> Path:
    folder = Path(tempfile.gettempdir(), f"claw-play-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    if folder.lstat().st_uid != os.getuid():
        raise InputError(f"{folder}: belongs to another user; set TMPDIR to a folder of your own")
    if not re.fullmatch(r"[0-9a-f]{8}", play):
        raise InputError(f"{play!r} is no play id; use the one that `play start` printed")
    return folder / play


def start(scenario: str, out: Path, model: str, **options: Any) -> dict[str, Any]:
    """Begin the scenario's next free trial in the run `out`. The reply has the `play` id and the `task`."""
    request = json.dumps({"scenario": scenario, "out": out, "model": model, **options}, default=str)
    launcher = subprocess.run(
        [sys.executable, "-m", "clawartifact.live.play.host"],
        input=request.encode(),
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    return _reply(launcher.stdout)


def send(play: str, request: dict[str, Any]) -> dict[str, Any]:
    """Make one move: `tool` with `args`, `say` to finish, or `tools` to list them. The reply has `text`."""
    with socket.socket(socket.AF_UNIX) as connection:
        try:
            connection.connect(str(address(play)))
            connection.sendall(json.dumps(request).encode() + b"\n")
            with connection.makefile("rb") as stream:
                return _reply(stream.readline())
        except OSError:
            raise InputError(f"play {play} is not running: it has finished, or its time ran out") from None


def _reply(line: bytes) -> dict[str, Any]:
    reply: dict[str, Any] = json.loads(line) if line else {"error": "the play's host ended unexpectedly"}
    if "error" in reply:
        raise InputError(reply["error"])
    return reply
