"""Runs what OpenClaw's `exec` asks for as the builtin runtime would, out of reach of the gateway and its state."""

import json
import select
import shlex
import socket
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from clawartifact.live.process import run_limited
from clawartifact.live.relay import Listener
from clawartifact.live.stage import Stage

_REQUEST_BYTES = 4 << 20
_OWN_PATH = 'export PATH="${OPENCLAW_PREPEND_PATH}${PATH:+:$PATH}"; unset OPENCLAW_PREPEND_PATH; '


@dataclass
class Access:
    """What one trial's commands get beyond the stage."""

    launcher: Sequence[str] = ()
    programs: str = ""
    writable: Mapping[str, Path] = field(default_factory=dict)
    readable: Mapping[str, Path] = field(default_factory=dict)


class Shell(Listener):
    def __init__(self, path: str, stage: Stage, inherited: Mapping[str, str]) -> None:
        """`inherited` is the gateway's environment. Only what the agent adds to it is passed on."""
        self._stage = stage
        self._inherited = inherited
        self._access: Access | None = None
        self._running = 0
        self._changed = threading.Condition()
        super().__init__(path)

    def open(self, access: Access) -> None:
        self._access = access

    def shut(self) -> None:
        """End every command, and take no more until the next `open`."""
        with self._changed:
            self._access = None
            self._changed.wait_for(lambda: not self._running)

    def serve(self, client: socket.socket) -> None:
        with client.makefile("rb") as stream:
            line = stream.readline(_REQUEST_BYTES)
        with self._changed:
            if (access := self._access) is None or not line.endswith(b"\n"):
                return
            self._running += 1
        try:
            answer = self._run(client, access, **json.loads(line))
        except (OSError, ValueError) as error:
            answer = 126, f"cannot run the command: {error}"
        finally:
            with self._changed:
                self._running -= 1
                self._changed.notify_all()
        client.sendall(json.dumps(answer).encode())

    def _run(
        self, client: socket.socket, access: Access, command: str, cwd: str, env: dict[str, str]
    ) -> tuple[int, str]:
        stage, limits = self._stage, self._stage.limits
        added = [
            f"{name}={value}"
            for name, value in env.items()
            if self._inherited.get(name) != value
            and name not in ("PATH", "PWD")
            and not name.startswith("OPENCLAW_")
        ]
        setup = f"{stage.ulimit}; cd {shlex.quote(cwd)} || exit; "
        argv = [*access.launcher, "env", "--", *added, "bash", "-c", setup + command.removeprefix(_OWN_PATH)]

        def unwanted() -> bool:
            abandoned = select.select([client], [], [], 0)[0]
            return bool(abandoned) or self._access is not access or stage.over_quota()

        done = run_limited(
            stage.confine(argv, access.writable, access.readable),
            cwd=stage.workspace,
            env=stage.env | {"PATH": ":".join(filter(None, [stage.env["PATH"], access.programs]))},
            deadline=time.monotonic() + limits.command_seconds,
            output_bytes=limits.output_bytes,
            over_quota=unwanted,
        )
        return done.exit_code if done.exit_code >= 0 else 128 - done.exit_code, done.output
