"""OpenCode from npm, through a warm server with one session a trial."""

import time
from pathlib import Path
from typing import Any

import httpx

from clawartifact.errors import InputError
from clawartifact.formats import opencode
from clawartifact.formats.builder import TraceBuilder
from clawartifact.formats.traces import Imported
from clawartifact.live import install
from clawartifact.live.process import Finished
from clawartifact.live.runtimes.base import Runtime, Turn
from clawartifact.live.runtimes.command import judged, sha256
from clawartifact.live.runtimes.openclaw.shell import Access
from clawartifact.live.runtimes.opencode_server import SWITCHES, Server, settings
from clawartifact.records.run import RuntimeInfo
from clawartifact.records.scenario import Scenario

PACKAGE = "opencode-ai"
VERSION = "1.19.5"

_ARGUMENTS = {"path": "filePath", "old": "oldString", "new": "newString"}


class OpenCode(Runtime):
    _server: Server | None = None

    @classmethod
    def install(cls, version: str) -> None:
        install.install(PACKAGE, version)

    def _program(self) -> Path:
        """The build for this system. Where there is a choice, the one that runs on every processor."""
        version = self.version or VERSION
        builds = install.prefix(PACKAGE, version).glob("node_modules/opencode-*/bin/opencode")
        usable = [path for path in builds if path.parents[1].name != PACKAGE]
        if not (usable and install.installed(PACKAGE, version)):
            raise InputError(
                f"opencode@{version} is not installed; run `clawartifact runtimes install opencode@{version}`"
            )
        return min(usable, key=lambda path: ("musl" in path.parts[-3], "baseline" not in path.parts[-3]))

    def describe(self) -> RuntimeInfo:
        program, chosen = self._program(), settings(self.stage)
        tools = [
            {"type": "function", "function": {"name": tool["id"], "parameters": tool["parameters"]}}
            for tool in self._warm().tools()
            if tool["id"] != "invalid" and tool["id"] not in chosen["permission"]
        ]
        return RuntimeInfo(
            name="opencode",
            version=self.version or VERSION,
            sha256=sha256(program),
            tools=sorted(tools, key=lambda tool: tool["function"]["name"]),
            settings=chosen | {"switches": list(SWITCHES)},
        )

    def native_call(self, tool: str, args: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        if tool == "exec":
            return "bash", args
        renamed = {_ARGUMENTS.get(key, key): value for key, value in args.items()}
        return tool, renamed if tool in ("read", "write", "edit") else args

    def start(self) -> None:
        self._warm()

    def _warm(self) -> Server:
        if not (self._server and self._server.alive):
            self.close()
            self._server = Server(self._program(), self.stage, self.gateway)
            self._server.wait_until_ready()
        return self._server

    def run(self, scenario: Scenario, deadline: float) -> Turn:
        server, timed_out = self._warm(), False
        # A session that has a title spends no model call on making one up.
        session = f"/session/{server.call('POST', '/session', {'title': 'Task'})['id']}"
        server.shell.open(Access())
        try:
            message = {"parts": [{"type": "text", "text": scenario.task}]}
            server.call("POST", f"{session}/message", message, max(deadline - time.monotonic(), 0.001))
        except httpx.TimeoutException:
            timed_out = True
            server.call("POST", f"{session}/abort")
        finally:
            server.shell.shut()
        out = TraceBuilder()
        messages = server.call("GET", f"{session}/message")
        opencode.convert(messages, out, lambda child: server.call("GET", f"/session/{child}/message"))
        if timed_out:
            self.close()  # A request to the model may still be open.
        else:
            server.call("DELETE", session)
            server.forget()
        imported = Imported("opencode", out.trace, out.usage, out.model, out.failure)
        return judged(imported, Finished(0, ""), timed_out=timed_out)

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._server = None
