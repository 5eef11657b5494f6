"""The OpenClaw gateway's process: its folders, its sandbox, and its two ways in."""

import contextlib
import itertools
import json
import secrets
import shutil
import sqlite3
import subprocess
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import httpx
from websockets.sync.client import ClientConnection, unix_connect

from clawartifact.live import install, relay, sandbox, workspace
from clawartifact.live.process import end_tied
from clawartifact.live.runtimes.openclaw import config
from clawartifact.live.runtimes.openclaw.release import IRC_PLUGIN, Release, chromium
from clawartifact.live.stage import Stage
from clawartifact.records.files import write_atomic
from clawartifact.records.native import Native

HOME = "/opt/openclaw"
START_SECONDS = 600
CALL_SECONDS = 120
_HERE = Path(__file__).parent


class GatewayError(RuntimeError):
    pass


class Server:
    """One life of the gateway, from fresh state. `folders` are its own; `programs` are read-only."""

    def __init__(self, release: Release, stage: Stage, model_socket: Path) -> None:
        self.release, self.stage = release, stage
        self.native = release.native and stage.sandboxed
        self.root = Path(tempfile.mkdtemp(prefix="oc-", dir=stage.root))
        self.folders = {name: self.root / name for name in ("state", "home", "tmp", "run", "etc", "seeds")}
        self.folders["compiled"] = release.prefix / "compiled"
        self.programs = {"node": install.node_bin(), "app": release.prefix}
        if self.native:
            self.programs["irc"] = install.prefix(IRC_PLUGIN, release.version)
        for folder in self.folders.values():
            folder.mkdir(exist_ok=True)
        self.state, self.sockets = self.folders["state"], self.folders["etc"]
        self._model_socket = model_socket
        self.places = config.Places(
            workspace=stage.seen_as("/workspace"),
            state=self.seen_as("state"),
            port=18789 if stage.sandboxed else relay.free_port(),
            token=secrets.token_hex(16),
            model_port=18700 if stage.sandboxed else relay.free_port(),
            irc_plugin=f"{HOME}/irc/node_modules/{IRC_PLUGIN}",
            seeds=self.seen_as("seeds") if self.native else "",
            browser=chromium(sandbox.SYSTEM_PATH),
        )
        self.env = stage.env | config.ENVIRONMENT
        self.env |= {
            "PATH": f"{self.seen_as('node')}:{stage.env['PATH']}",
            "HOME": self.seen_as("home"),
            "TMPDIR": self.seen_as("tmp"),
            "SHELL": f"{self.seen_as('etc')}/shell",
            "NODE_COMPILE_CACHE": self.seen_as("compiled"),
            "OPENCLAW_STATE_DIR": self.places.state,
            "OPENCLAW_CONFIG_PATH": f"{self.seen_as('etc')}/openclaw.json",
        }
        self.socket = self.folders["run"] / "gateway.sock"
        # A busy gateway drops a kept connection with our request unread. No TLS, so load no certificates.
        single_use = httpx.Limits(max_keepalive_connections=0)
        transport = httpx.HTTPTransport(uds=str(self.socket), verify=False, limits=single_use)
        self._http = httpx.Client(transport=transport, base_url="http://127.0.0.1", timeout=None)
        self._exits = contextlib.ExitStack()
        self._process: subprocess.Popen[bytes] | None = None
        self._rpc: ClientConnection | None = None
        self._ids = itertools.count()

    def seen_as(self, name: str) -> str:
        return f"{HOME}/{name}" if self.stage.sandboxed else str((self.folders | self.programs)[name])

    @property
    def program(self) -> list[str]:
        return [f"{self.seen_as('node')}/node", f"{self.seen_as('app')}/node_modules/openclaw/openclaw.mjs"]

    def mounts(self, *names: str) -> dict[str, Path]:
        return {f"{HOME}/{name}": (self.folders | self.programs)[name] for name in names}

    def installation(self) -> dict[str, Path]:
        """The programs, with an empty folder over each bundled plugin that is off."""
        (nothing := self.root / "nothing").mkdir(exist_ok=True)
        bundled = f"{HOME}/app/node_modules/openclaw/dist/extensions"
        return self.mounts(*self.programs) | {
            f"{bundled}/{name}": nothing for name in self.release.unused_plugins()
        }

    def configure(self, native: Native) -> None:
        settings = config.configuration(self.release, self.places, native)
        write_atomic(self.folders["etc"] / "openclaw.json", json.dumps(settings).encode())

    def launch(self) -> None:
        etc = self.seen_as("etc")
        shell = f"#!/usr/bin/env -S python3 -IS\n{(_HERE / 'shell_client.py').read_text(encoding='utf-8')}"
        workspace.fill(self.folders["etc"], {"shell": shell})
        for script in (_HERE / "preload.cjs", relay.__file__):
            shutil.copy(script, self.folders["etc"])
        self.configure(Native())
        routes: list[tuple[relay.Address, relay.Address]] = [
            (f"{self.seen_as('run')}/gateway.sock", self.places.port)
        ]
        model = f"{HOME}/model.sock" if self.stage.sandboxed else str(self._model_socket)
        routes.append((self.places.model_port, model))
        if self.native:
            routes += [(config.IRC_PORT, f"{etc}/irc.sock"), (config.SITE_PORT, f"{etc}/site.sock")]
        node, script = self.program
        command = [node, "--require", f"{etc}/preload.cjs", script, "gateway", "run"]
        argv = ["python3", "-IS", f"{etc}/relay.py", *relay.arguments(routes, command, tied=True)]
        if self.stage.sandboxed:
            writable = self.mounts("state", "home", "tmp", "run", "compiled")
            writable |= {"/workspace": self.stage.workspace, "/tmp": self.folders["tmp"]}
            readable = self.stage.readable | self.installation() | self.mounts("etc", "seeds")
            readable |= sandbox.BROWSER_SETTINGS | {model: self._model_socket}
            argv = sandbox.confine(argv, writable, readable, hidden=self.stage.hidden, cwd="/workspace")
        with (self.root / "log").open("wb") as log:
            self._process = subprocess.Popen(
                argv,
                cwd=self.stage.workspace,
                env=self.env,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        deadline = time.monotonic() + START_SECONDS
        while not self._ready():
            if not self.alive or time.monotonic() > deadline:
                raise GatewayError(f"OpenClaw did not start: {self.log()}")
            time.sleep(0.2)

    def _ready(self) -> bool:
        try:
            return self._http.get("/readyz", timeout=CALL_SECONDS).is_success
        except httpx.TransportError:
            return False

    @property
    def alive(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def log(self) -> str:
        return (self.root / "log").read_bytes()[-1500:].decode(errors="replace").strip()

    def reloads(self) -> int:
        return (self.root / "log").read_bytes().count(b"config hot reload applied")

    def clear(self, databases: str, *tables: str) -> None:
        """Empty those of the tables that the matching files of the state have."""
        for path in self.state.glob(databases):
            with contextlib.closing(sqlite3.connect(path, timeout=CALL_SECONDS)) as database, database:
                for (table,) in database.execute("SELECT name FROM sqlite_master").fetchall():
                    if table in tables:
                        database.execute(f"DELETE FROM {table}")

    def forget_workspace(self) -> None:
        """OpenClaw refuses a turn in a workspace that it has seen with files and now finds empty."""
        shutil.rmtree(self.state / "workspace-attestations", ignore_errors=True)
        self.clear("state/openclaw.sqlite", "workspace_setup_state", "workspace_generated_bootstrap_hashes")

    def chat(self, session: str, text: str) -> httpx.Response:
        """One turn of the main agent. It returns when the turn ends, or raises when the gateway is killed."""
        return self._http.post(
            "/v1/chat/completions",
            headers={"Authorization": f"Bearer {self.places.token}", "x-openclaw-session-key": session},
            json={"model": "openclaw/main", "messages": [{"role": "user", "content": text}]},
        )

    def call(self, method: str, params: Mapping[str, Any] | None = None) -> Any:
        """A remote procedure call. A local backend client needs the token, but no paired device."""
        if self._rpc is None:
            self._rpc = self._exits.enter_context(
                unix_connect(
                    str(self.socket),
                    "ws://127.0.0.1",
                    open_timeout=CALL_SECONDS,
                    close_timeout=0,
                    ping_interval=None,
                    max_size=None,
                    max_queue=None,
                )
            )
            self._rpc.recv(CALL_SECONDS)
            client = {"id": "gateway-client", "mode": "backend", "version": "1", "platform": "linux"}
            rights = {"role": "operator", "scopes": ["operator.admin"], "auth": {"token": self.places.token}}
            self.call("connect", {"minProtocol": 3, "maxProtocol": 4, "client": client, **rights})
        request = {"type": "req", "id": str(next(self._ids)), "method": method, "params": params or {}}
        self._rpc.send(json.dumps(request))
        deadline = time.monotonic() + CALL_SECONDS
        while (frame := json.loads(self._rpc.recv(deadline - time.monotonic()))).get("id") != request["id"]:
            pass
        if not frame["ok"]:
            raise GatewayError(f"{method}: {frame['error']['message']}")
        return frame.get("payload")

    def kill(self) -> None:
        """End the gateway and all that it started. Its state stays, to be read."""
        if self._process and self._process.stdin and not self._process.stdin.closed:
            end_tied(self._process, CALL_SECONDS)

    def close(self) -> None:
        self.kill()
        self._exits.close()
        self._http.close()
        shutil.rmtree(self.root, ignore_errors=True)
