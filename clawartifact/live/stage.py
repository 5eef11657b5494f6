"""One worker's folders. They keep their paths and are emptied between trials, so runtimes can stay warm."""

import contextlib
import json
import shutil
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from clawartifact.live import sandbox, workspace
from clawartifact.live.process import Finished, run_limited
from clawartifact.live.service import ServiceHost
from clawartifact.records.run import Limits
from clawartifact.records.scenario import Scenario
from clawartifact.records.trace import storable
from clawartifact.records.trial import FileChange

PROBE_SECONDS = 30
_CLIENT = Path(__file__).with_name("service_client.py")


class Stage:
    def __init__(self, limits: Limits, *, sandboxed: bool = True, hidden: Sequence[Path] = ()) -> None:
        """`hidden` names folders that the agent must not see, even if they lie among the system's."""
        if sandboxed:
            sandbox.require()
        self.limits = limits
        self.sandboxed = sandboxed
        self.hidden = [path.resolve() for path in hidden]
        self.root = Path(tempfile.mkdtemp(prefix="claw-")).resolve()
        self.workspace = self.root / "workspace"
        self.writable = {
            "/workspace": self.workspace,
            "/tmp": self.root / "tmp",
            "/home/agent": self.root / "home",
        }
        self.readable = {"/opt/task": self.root / "task"}
        for folder in (*self.writable.values(), self.root / "task" / "bin"):
            folder.mkdir(parents=True)
        workspace.fill(self.root / "task" / "etc", sandbox.ACCOUNT_FILES)
        self._service: ServiceHost | None = None

    def seen_as(self, inside: str) -> str:
        """One of this stage's mount points as the agent's programs must spell it."""
        return inside if self.sandboxed else str((self.writable | self.readable)[inside])

    @property
    def env(self) -> dict[str, str]:
        """The whole environment of an agent's command. Nothing of ours is inherited."""
        python = "" if self.sandboxed else f":{Path(sys.executable).parent}"
        return {
            "PATH": f"{self.seen_as('/opt/task')}/bin:{sandbox.SYSTEM_PATH}{python}",
            "HOME": self.seen_as("/home/agent"),
            "TMPDIR": self.seen_as("/tmp"),
            "LANG": "C.UTF-8",
            "TZ": "UTC",
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONUTF8": "1",
        }

    @property
    def ulimit(self) -> str:
        """The shell command that keeps any one file within the disk limit."""
        return f"ulimit -c 0 -f {self.limits.disk_bytes // 1024 + 1}"

    def confine(
        self,
        argv: Sequence[str],
        writable: Mapping[str, Path] | None = None,
        readable: Mapping[str, Path] | None = None,
    ) -> list[str]:
        """The command line that runs `argv` in the workspace, with any further mounts (inside to outside)."""
        if not self.sandboxed:
            return list(argv)
        mounts = {**self.writable, **(writable or {})}, {**self.readable, **(readable or {})}
        return sandbox.confine(argv, *mounts, hidden=self.hidden, cwd="/workspace")

    def set(self, scenario: Scenario) -> None:
        """Remove all that the last trial left, and lay out this scenario."""
        self._stop_service()
        for folder in (*self.writable.values(), self.root / "task" / "bin"):
            workspace.empty(folder)
        workspace.fill(self.workspace, scenario.files)
        if scenario.service:
            client = f"#!/usr/bin/env -S python3 -ISX utf8\n{_CLIENT.read_text(encoding='utf-8')}"
            workspace.fill(self.root / "task" / "bin", dict.fromkeys(scenario.service.commands, client))
            self._service = ServiceHost(scenario.service, self.root / "task" / "service.sock")

    def execute(self, command: str, deadline: float) -> Finished:
        """Run a shell command as the agent."""
        return run_limited(
            self.confine(["bash", "-c", f"{self.ulimit}; {command}"]),
            cwd=self.workspace,
            env=self.env,
            deadline=min(deadline, time.monotonic() + self.limits.command_seconds),
            output_bytes=self.limits.output_bytes,
            over_quota=self.over_quota,
        )

    def over_quota(self) -> bool:
        return workspace.exceeds(list(self.writable.values()), self.limits.disk_bytes)

    def collect(self, scenario: Scenario) -> tuple[dict[str, FileChange], dict[str, Any]]:
        """The changed files and the observed state. Probes run last, so that they alter neither."""
        files = workspace.changes(self.workspace, scenario.files)
        state: dict[str, Any] = {}
        if self._service:
            state = storable({"service": self._service.state, "commands": self._service.log})
        if scenario.probes:
            state["probes"] = {name: self._probe(command) for name, command in scenario.probes.items()}
        self._stop_service()
        return files, state

    def close(self) -> None:
        self._stop_service()
        workspace.empty(self.root)
        shutil.rmtree(self.root)

    def _probe(self, command: str) -> dict[str, Any]:
        done = self.execute(command, time.monotonic() + PROBE_SECONDS)
        observed: dict[str, Any] = {"exit_code": done.exit_code, "output": done.output}
        with contextlib.suppress(ValueError, RecursionError):
            observed["json"] = storable(json.loads(done.output), depth=32)
        return observed

    def _stop_service(self) -> None:
        if self._service:
            self._service.close()
            self._service = None
