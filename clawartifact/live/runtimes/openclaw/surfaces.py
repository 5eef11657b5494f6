"""Seeding, observing and resetting the eight surfaces of a running gateway."""

import base64
import json
import re
import shlex
import shutil
import time
from collections.abc import Mapping
from typing import Any, get_args

from clawartifact.errors import InputError
from clawartifact.formats import openclaw
from clawartifact.live import relay, workspace
from clawartifact.live.runtimes.openclaw import config, seeds, transcripts
from clawartifact.live.runtimes.openclaw.irc import IrcServer
from clawartifact.live.runtimes.openclaw.server import CALL_SECONDS, HOME, GatewayError, Server
from clawartifact.live.runtimes.openclaw.shell import Access
from clawartifact.live.runtimes.openclaw.site import Site
from clawartifact.records.native import Native, Observable
from clawartifact.records.scenario import Scenario
from clawartifact.records.trace import Message

_HEADER = re.compile(r"\A\[Inter-session message\].*\n.*\n")
_INDEX = ("memory_index_chunks", "memory_index_chunks_fts", "memory_index_sources")
_SCOPES = [f"operator.{name}" for name in ("admin", "read", "write", "approvals", "pairing", "talk.secrets")]


class Surfaces:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.irc = IrcServer(str(server.sockets / "irc.sock"))
        self.site = Site(str(server.sockets / "site.sock"))
        self._own = server.root / "cli"
        self._browser_ready = False
        self._agents: Mapping[str, object] = {}

    def close(self) -> None:
        self.irc.close()
        self.site.close()

    def seed(self, scenario: Scenario) -> Access:
        """Put the scenario's state in place, and return what its commands need for `openclaw` to work."""
        server, native = self.server, scenario.native or Native()
        if not self.irc.joined.wait(CALL_SECONDS):
            raise GatewayError(f"the IRC channel did not connect: {server.log()}")
        self._set_agents(native)
        workspace.empty(server.folders["seeds"])
        workspace.fill(server.folders["seeds"], seeds.files(native))
        workspace.fill(server.state / "agents/main/sessions", seeds.sessions(native))
        # A search of an empty index rebuilds it first, so no search can meet the last trial's notes.
        server.clear("agents/*/agent/*.sqlite", *_INDEX)
        if native.pages:
            self._open_browser()
        self.irc.messages = []
        self.site.load(native.pages)
        for job in native.cron:
            try:
                server.call("cron.add", seeds.job(job))
            except GatewayError as error:
                raise InputError(
                    f"{scenario.id}: native.cron: OpenClaw refuses {job.name!r}: {error}"
                ) from error
        return self._command_line(native) if scenario.track == "native" else Access()

    def _set_agents(self, native: Native) -> None:
        """Only the command line reads the directory, so a change of agents is all that needs a reload."""
        if native.agents == self._agents:
            return
        reloads = self.server.reloads()
        self.server.configure(Native(agents=native.agents))
        deadline = time.monotonic() + CALL_SECONDS
        while self.server.reloads() == reloads:
            if time.monotonic() > deadline:
                raise GatewayError(f"the agents were not reloaded: {self.server.log()}")
            time.sleep(0.05)
        self._agents = native.agents

    def _browse(self, method: str, path: str, **fields: Any) -> Any:
        request = {"method": method, "path": path, "timeoutMs": CALL_SECONDS * 1000}
        return self.server.call("browser.request", request | fields)

    def _open_browser(self) -> None:
        """A cold start can outlast the browser tool's fixed time limit, so it is done before the agent's turn."""
        if not self._browser_ready:
            self._browse("POST", "/start")
            self._browse("GET", "/snapshot", query={"format": "ai"})
            self._browser_ready = True

    def _command_line(self, native: Native) -> Access:
        """The `openclaw` command gets a state folder of its own, with the gateway's sessions read-only in it."""
        server, own = self.server, self._own
        (own / "state").mkdir(parents=True, exist_ok=True)
        workspace.empty(own / "state")
        passed = [*config.ENVIRONMENT, "NODE_COMPILE_CACHE", "OPENCLAW_STATE_DIR", "OPENCLAW_CONFIG_PATH"]
        command = shlex.join(["env", *(f"{name}={server.env[name]}" for name in passed), *server.program])
        settings = config.configuration(server.release, server.places, native)
        scripts = {
            "etc/bin/openclaw": f'#!/bin/sh\nexec {command} "$@"\n',
            "etc/openclaw.json": json.dumps(settings),
        }
        workspace.fill(own, scripts | {"state/identity/device.json": self._pair()})
        shutil.copy(relay.__file__, own / "etc")
        readable = server.installation() | server.mounts("seeds", "compiled") | {f"{HOME}/etc": own / "etc"}
        for agent in ("main", *native.agents):
            (folder := server.state / "agents" / agent / "sessions").mkdir(parents=True, exist_ok=True)
            readable[f"{HOME}/state/agents/{agent}/sessions"] = folder
        sockets = {
            server.places.port: server.socket,
            config.IRC_PORT: server.sockets / "irc.sock",
            config.SITE_PORT: server.sockets / "site.sock",
        }
        readable |= {f"{HOME}/run/{port}": path for port, path in sockets.items()}
        routes = [(port, f"{HOME}/run/{port}") for port in sockets]
        launcher = ["python3", "-IS", f"{HOME}/etc/relay.py", *relay.arguments(routes, [], tied=False)]
        return Access(launcher, f"{HOME}/etc/bin", {f"{HOME}/state": own / "state"}, readable)

    def _pair(self) -> str:
        """The gateway's own device, paired for every scope. Otherwise a second command could need approval."""
        identity = (self.server.state / "identity/device.json").read_text(encoding="ascii")
        device = json.loads(identity)
        key = base64.b64decode("".join(device["publicKeyPem"].splitlines()[1:-1]))[-32:]
        grant = {"role": "operator", "scopes": _SCOPES, "createdAtMs": 1}
        paired = grant | {
            "deviceId": device["deviceId"],
            "publicKey": base64.urlsafe_b64encode(key).decode().rstrip("="),
            "platform": "linux",
            "roles": ["operator"],
            "approvedScopes": _SCOPES,
            "approvedAtMs": 1,
            "tokens": {"operator": grant | {"token": self.server.places.token[::-1]}},
        }
        workspace.fill(self.server.state, {"devices/paired.json": json.dumps({device["deviceId"]: paired})})
        return identity

    def observe(
        self, native: Native, main: str, found: Mapping[str, transcripts.Transcript]
    ) -> dict[str, Any]:
        said = {
            name: [
                event
                for event in openclaw.to_trace(
                    r for r in found[key].records if not transcripts.seeded(r)
                ).events
                if type(event) is Message
            ]
            for key, name in transcripts.names(main, found).items()
            if name and key in found
        }
        spawns = transcripts.spawns(main, found)
        readers = {
            "agents": lambda: {"spawned": spawns},
            "browser": lambda: {"requests": self.site.requests},
            "cron": lambda: {"jobs": sorted(map(seeds.observed_job, self._jobs()), key=json.dumps)},
            "memory": lambda: {"files": self._notes()},
            "message": self._messages,
            "sessions": lambda: {
                "received": {name: _received(said.get(name, [])) for name in native.sessions}
            },
            "skills": self._skills,
        }
        wanted = get_args(Observable) if native.observe is None else native.observe
        return {surface: readers[surface]() for surface in wanted}

    def _jobs(self) -> list[dict[str, Any]]:
        jobs: list[dict[str, Any]] = []
        while True:
            page = self.server.call("cron.list", {"includeDisabled": True, "offset": len(jobs)})
            jobs += page["jobs"]
            if not page.get("hasMore"):
                return jobs

    def _messages(self) -> dict[str, Any]:
        """IRC carries a message as lines of limited length, so each recipient's are joined again."""
        lines = list(self.irc.messages)
        recipients = sorted({line["to"] for line in lines})
        inbox = {to: " ".join(line["text"] for line in lines if line["to"] == to) for to in recipients}
        return {"recipients": recipients, "inbox": inbox, "lines": lines}

    def _notes(self) -> dict[str, str]:
        files = workspace.changes(self.server.stage.workspace, {})
        return {
            name: file.text
            for name, file in files.items()
            if name == "MEMORY.md" or name.startswith("memory/")
        }

    def _skills(self) -> dict[str, list[str]]:
        listed = [
            s
            for s in self.server.call("skills.status")["skills"]
            if not s["filePath"].startswith((f"{HOME}/app", f"{HOME}/state"))
        ]
        return {
            "ready": sorted(skill["name"] for skill in listed if skill["eligible"]),
            "unready": sorted(skill["name"] for skill in listed if not skill["eligible"]),
        }

    def reset(self, tools: set[str]) -> None:
        """Undo what the gateway holds. Files are replaced by the next `seed`."""
        for job in self._jobs():
            self.server.call("cron.remove", {"id": job["id"]})
        if (profiles := self.server.state / "browser").exists() and tools & {"browser", "exec"}:
            self._browser_ready = False
            self._browse("POST", "/stop")
            for _ in range(50):  # Chromium's helpers go on writing for a moment.
                shutil.rmtree(profiles, ignore_errors=True)
                time.sleep(0.1)
                if not profiles.exists():
                    return
            raise GatewayError("the browser's profile could not be removed")


def _received(messages: list[Message]) -> list[str]:
    """What a session was told, without OpenClaw's two-line header and its own follow-up."""
    told = [_HEADER.sub("", message.text) for message in messages if message.type == "user_message"]
    return [text for text in told if text != "Agent-to-agent announce step."]
