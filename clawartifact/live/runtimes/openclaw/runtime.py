"""A trial on OpenClaw: seed, ask, wait for every session, read, reset."""

import contextlib
import json
import logging
import sqlite3
import time
import uuid
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, get_args

import httpx

from clawartifact.errors import InputError
from clawartifact.live import install, sandbox, workspace
from clawartifact.live.gateway import Gateway
from clawartifact.live.models.scripted import completion
from clawartifact.live.runtimes.base import Runtime, Turn
from clawartifact.live.runtimes.openclaw import config, settle, transcripts
from clawartifact.live.runtimes.openclaw.release import SPRING, SUMMER, Release, chromium
from clawartifact.live.runtimes.openclaw.server import START_SECONDS, GatewayError, Server
from clawartifact.live.runtimes.openclaw.shell import Access, Shell
from clawartifact.live.runtimes.openclaw.surfaces import Surfaces
from clawartifact.live.stage import Stage
from clawartifact.records.base import Surface, digest
from clawartifact.records.files import write_atomic
from clawartifact.records.native import Native
from clawartifact.records.run import RuntimeInfo
from clawartifact.records.scenario import Scenario
from clawartifact.records.trace import ToolCall
from clawartifact.records.trial import Status

POLL_SECONDS = 0.2
_log = logging.getLogger(__name__)


class _Stop(Exception):
    def __init__(self, status: Status, detail: str) -> None:
        self.status, self.detail = status, detail


class _ToolRecorder:
    tools: list[dict[str, Any]] | None = None

    def complete(self, request: dict[str, Any], deadline: float) -> dict[str, Any]:
        self.tools = self.tools or request.get("tools")
        return completion("Ready.")


class OpenClaw(Runtime):
    _server: Server
    _shell: Shell
    _surfaces: Surfaces | None

    def __init__(self, version: str | None, stage: Stage, gateway: Gateway) -> None:
        super().__init__(version, stage, gateway)
        self.release = Release.named(version)
        self._life: contextlib.ExitStack | None = None
        self._past: set[str] = set()

    @classmethod
    def install(cls, version: str) -> None:
        Release.named(version).install()

    def describe(self) -> RuntimeInfo:
        release = self.release
        release.require()
        native = release.native and self.stage.sandboxed
        has_browser = chromium(sandbox.SYSTEM_PATH) is not None
        places = config.Places(
            "WORKSPACE", "STATE", 0, "TOKEN", 0, "IRC", "SEEDS" * native, "CHROMIUM" * has_browser
        )
        settings = config.configuration(release, places, Native())
        return RuntimeInfo(
            name="openclaw",
            version=release.version,
            sha256=install.sha256("openclaw", release.version),
            plugins=settings["plugins"]["allow"],
            tools=self._tools(digest(settings)),
            surfaces=[name for name in get_args(Surface) if native and (has_browser or name != "browser")],
            settings={"node": install.NODE[1], "config": settings, "environment": config.ENVIRONMENT},
        )

    def _tools(self, key: str) -> list[dict[str, Any]]:
        """Only a real turn shows what the model is offered. It is taken once for each installation and setting."""
        saved = self.release.prefix / f"tools-{key[:16]}.json"
        if not saved.exists():
            recorder = _ToolRecorder()
            try:
                self.start()
                self.gateway.begin(recorder, time.monotonic() + START_SECONDS, 5)
                self._server.chat(session := f"agent:main:{uuid.uuid4()}", "Are you ready?")
                if not recorder.tools:
                    raise GatewayError(f"OpenClaw offered its model no tools: {self._server.log()}")
                self._reset(session, set())
            except BaseException:
                self.close()
                raise
            finally:
                self.gateway.end()
            write_atomic(saved, json.dumps(recorder.tools).replace(str(self.stage.root), "").encode())
        return list(json.loads(saved.read_bytes()))

    def native_call(self, tool: str, args: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        if tool != "edit" or not {"old", "new"} <= args.keys():
            return tool, args
        edit = {"oldText": args["old"], "newText": args["new"]}
        return tool, {"path": args.get("path")} | (edit if self.release.like == SPRING else {"edits": [edit]})

    def start(self) -> None:
        if self._life and self._server.alive:
            return
        self.close()
        self.release.require()
        self.gateway.serve(model := self.stage.root / "model.sock")
        with contextlib.ExitStack() as life:
            self._threads = life.enter_context(ThreadPoolExecutor(1))
            server = self._server = life.enter_context(
                contextlib.closing(Server(self.release, self.stage, model))
            )
            shell = Shell(str(server.sockets / "shell.sock"), self.stage, server.env)
            self._shell = life.enter_context(contextlib.closing(shell))
            life.callback(shell.shut)
            self._surfaces = (
                life.enter_context(contextlib.closing(Surfaces(server))) if server.native else None
            )
            server.launch()
            self._life = life.pop_all()

    def close(self) -> None:
        life, self._life = self._life, None
        if life:
            life.close()

    def run(self, scenario: Scenario, deadline: float) -> Turn:
        if scenario.track == "native" and not self._surfaces:
            raise InputError(f"{scenario.id}: native scenarios need openclaw@{SUMMER} and the sandbox")
        server, key = self._server, f"agent:main:{uuid.uuid4()}"
        sessions = transcripts.Sessions(server.state, self._past)

        def watch() -> None:
            sessions.look()
            if not any(self.stage.workspace.iterdir()):
                server.forget_workspace()
            if failure := self.gateway.failure:
                raise _Stop("infrastructure_error", str(failure))
            if time.monotonic() >= deadline:
                raise _Stop("timeout", "the time limit passed")
            if not server.alive:
                raise _Stop("infrastructure_error", f"OpenClaw exited: {server.log()}")
            if self.stage.over_quota():
                raise _Stop("agent_error", "the workspace outgrew the disk limit")

        try:
            self._shell.open(self._surfaces.seed(scenario) if self._surfaces else Access())
        except BaseException:
            self.close()
            raise
        stop = None
        try:
            reply = _awaited(self._threads.submit(server.chat, key, scenario.task), watch)
            if _involves_others(key, sessions, scenario):
                quiet = settle.Quiet(server)
                while not quiet.reached():
                    watch()
                    time.sleep(settle.QUIET_SECONDS / 2)
        except _Stop as error:
            stop = error
        found = sessions.read()
        trace, failure = transcripts.joined(key, found)
        self._shell.shut()
        turn = Turn(trace)
        if stop:
            turn.status, turn.detail = stop.status, stop.detail
        elif failure or (reply.is_error and not (key in found and found[key].answered)):
            turn.detail = f"OpenClaw failed: {failure or reply.text[:500]}"
            turn.status = (
                "agent_error" if "context overflow" in turn.detail.lower() else "infrastructure_error"
            )
        if self._surfaces and scenario.track == "native" and server.alive:
            turn.state = self._surfaces.observe(scenario.native or Native(), key, found)
        if turn.status != "completed" or not self._is_clean_after(key, turn):
            self.close()
        return turn

    def _is_clean_after(self, key: str, turn: Turn) -> bool:
        """A gateway that cannot be shown to have forgotten the trial is replaced."""
        tools = {event.tool for event in turn.trace.events if type(event) is ToolCall}
        try:
            self._reset(key, tools)
            left = sorted(settle.residue(self._server, tools))
        except (GatewayError, OSError, sqlite3.Error) as error:
            left = [str(error)]
        if left:
            _log.debug("replacing the gateway because of %s", left)
        return not left

    def _reset(self, key: str, tools: set[str]) -> None:
        server = self._server
        if self._surfaces:
            self._surfaces.reset(tools)
        if self.release.like != SPRING:  # This also waits for the writes that follow a reply.
            server.call("sessions.delete", {"key": key, "emitLifecycleHooks": False})
        self._past.add(key)
        for folder in server.state.glob("agents/*/sessions"):
            with contextlib.suppress(FileNotFoundError):  # Spring may still be replacing its index.
                workspace.empty(folder)
            workspace.empty(folder)
        server.forget_workspace()
        (server.state / "openclaw.log").write_bytes(b"")


def _awaited(reply: Future[httpx.Response], watch: Callable[[], None]) -> httpx.Response:
    while not wait([reply], POLL_SECONDS).done:
        watch()
    return reply.result()


def _involves_others(key: str, sessions: transcripts.Sessions, scenario: Scenario) -> bool:
    """Whether the main turn can have set another session going."""
    found = sessions.read()
    calls = [event for event in transcripts.joined(key, found)[0].events if type(event) is ToolCall]
    known = {key, *(f"agent:main:{name}" for name in (scenario.native or Native()).sessions)}
    strangers = [name for name in sessions.entries if name not in known and ":irc:" not in name]
    return bool(strangers) or any(call.tool in ("sessions_spawn", "sessions_send") for call in calls)
