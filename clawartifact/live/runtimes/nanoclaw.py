"""NanoClaw 2.x, by its documented scripts. This adapter has not run against the real program.

The user runs NanoClaw's host service. Its agents work in its own containers, not in our sandbox.
"""

import json
import os
import secrets
import shutil
import socket
import time
from functools import cached_property
from pathlib import Path
from typing import Any

from clawartifact.errors import InputError
from clawartifact.formats.builder import mapping, mappings
from clawartifact.formats.source import Source
from clawartifact.formats.traces import Imported, read_trace
from clawartifact.live import relay, workspace
from clawartifact.live.process import POLL_SECONDS, Finished, run_limited
from clawartifact.live.runtimes.base import Runtime, Turn
from clawartifact.live.runtimes.command import judged
from clawartifact.live.runtimes.ironclaw import UNTESTED
from clawartifact.records.files import MIB, read_text
from clawartifact.records.run import RuntimeInfo
from clawartifact.records.scenario import Scenario
from clawartifact.records.trace import Trace

PORT = "CLAWARTIFACT_NANOCLAW_PORT"

_OWN_FILES = ("CLAUDE.md", "CLAUDE.local.md", "container.json")
_TOOLS = {"read": "Read", "write": "Write", "edit": "Edit", "exec": "Bash"}
_ARGUMENTS = {"path": "file_path", "old": "old_string", "new": "new_string"}


class _Door(relay.Relay):
    """The model's gateway on a loopback port. It notes whether anything came in."""

    used = False

    def serve(self, client: socket.socket) -> None:
        self.used = True
        super().serve(client)


class NanoClaw(Runtime):
    """`nanoclaw@CLONE`, where CLONE is the folder in which the host service runs."""

    _door: _Door | None = None

    @cached_property
    def clone(self) -> Path:
        clone = Path(self.version or "").expanduser().resolve()
        if not (self.version and (clone / "scripts/init-cli-agent.ts").is_file() and shutil.which("pnpm")):
            raise InputError(
                "nanoclaw needs pnpm and its clone's folder, as in --runtime nanoclaw@../nanoclaw"
            )
        if self.stage.sandboxed:
            raise InputError(
                "NanoClaw's agents run in its own containers, not in our sandbox; pass --no-sandbox"
            )
        return clone

    def describe(self) -> RuntimeInfo:
        path = self.clone / "package.json"
        try:
            version = str(json.loads(read_text(path, MIB))["version"])
        except (ValueError, LookupError, TypeError) as error:
            raise InputError(f"{path}: version: cannot be read; restore the file") from error
        return RuntimeInfo(name="nanoclaw", version=version, settings={"adapter": UNTESTED})

    def native_call(self, tool: str, args: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        return _TOOLS.get(tool, tool), {_ARGUMENTS.get(key, key): value for key, value in args.items()}

    def start(self) -> None:
        if self._door:
            return
        self.gateway.serve(path := self.stage.root / "model.sock")
        try:
            self._door = _Door(int(os.environ.get(PORT, "18700")), str(path))
        except (OSError, ValueError, OverflowError) as error:
            raise InputError(
                f"{PORT}: cannot listen ({error}); name a free port, and use --workers 1"
            ) from error

    def close(self) -> None:
        if self._door:
            self._door.close()
        self._door = None

    def run(self, scenario: Scenario, deadline: float) -> Turn:
        assert self._door
        if scenario.service:
            return Turn(
                Trace(format=1), "infrastructure_error", "NanoClaw's containers lack the scenario's commands"
            )
        self._door.used, earlier = False, self._transcripts()
        group = self._new_agent(deadline)
        own = {*_OWN_FILES, *(path.name for path in group.iterdir())}
        own -= {path.name for path in self.stage.workspace.iterdir()}
        shutil.copytree(self.stage.workspace, group, symlinks=True, dirs_exist_ok=True)
        done = self._pnpm(deadline, "run", "chat", scenario.task)
        # The client leaves at the first pause in the replies, so only the transcript tells that the turn is over.
        while not any(map(_ended, written := self._transcripts() - earlier)) and time.monotonic() < deadline:
            if done.exit_code and not written:
                break
            time.sleep(POLL_SECONDS)
        timed_out = time.monotonic() >= deadline
        workspace.empty(self.stage.workspace)
        for path in sorted(group.iterdir()):
            if path.name not in own and not path.name.startswith(".claude"):
                shutil.move(path, self.stage.workspace)
        if written and not self._door.used:
            raise InputError(
                "NanoClaw did not use the run's model; point it at the gateway (docs/other-runtimes.md)"
            )
        return judged(_read(written), Finished(0, "") if written else done, timed_out=timed_out)

    def _new_agent(self, deadline: float) -> Path:
        """A fresh agent's folder, which its container sees as the workspace."""
        before = set(self.clone.glob("groups/*/"))
        name = f"trial-{secrets.token_hex(4)}"
        done = self._pnpm(deadline, "exec", "tsx", "scripts/init-cli-agent.ts", "--display-name", name)
        made = set(self.clone.glob("groups/*/")) - before
        if done.exit_code or len(made) != 1:
            raise RuntimeError(f"init-cli-agent.ts made {len(made)} folders in groups/: {done.output[-500:]}")
        return made.pop()

    def _pnpm(self, deadline: float, *words: str) -> Finished:
        env = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
        env |= {"DO_NOT_TRACK": "1", "npm_config_update_notifier": "false"}
        limit = self.stage.limits.output_bytes
        return run_limited(["pnpm", *words], cwd=self.clone, env=env, deadline=deadline, output_bytes=limit)

    def _transcripts(self) -> set[Path]:
        found = self.clone.glob("data/v2-sessions/*/.claude-shared/projects/*/*.jsonl")
        return {path for path in found if not path.name.startswith("agent-") and not path.is_symlink()}


def _ended(transcript: Path) -> bool:
    try:
        lines = mappings(Source(transcript).read())
    except InputError:
        return False
    said = [mapping(line["message"]) for line in lines if "message" in line and not line.get("isSidechain")]
    return bool(said) and said[-1].get("stop_reason") in ("end_turn", "stop_sequence")


def _read(transcripts: set[Path]) -> Imported | str:
    if len(transcripts) != 1:
        return f"NanoClaw wrote {len(transcripts)} new transcripts; one is needed"
    try:
        return read_trace(min(transcripts), "claude-code")
    except InputError:
        return "NanoClaw's transcript is not in Claude Code's format"
