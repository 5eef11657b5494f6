"""A warm `opencode serve`: its settings, its process and its HTTP interface."""

import json
import secrets
import shutil
import stat
import subprocess
import time
from pathlib import Path
from typing import Any

import httpx

from clawartifact.live import relay, workspace
from clawartifact.live.gateway import Gateway
from clawartifact.live.process import end_tied
from clawartifact.live.runtimes.command_launch import Launcher
from clawartifact.live.runtimes.openclaw import shell_client
from clawartifact.live.runtimes.openclaw.shell import Shell
from clawartifact.live.stage import Stage

START_SECONDS = 300
CALL_SECONDS = 60

SWITCHES = (
    *(
        "DISABLE_AUTOUPDATE",
        "DISABLE_MODELS_FETCH",
        "DISABLE_LSP_DOWNLOAD",
        "DISABLE_DEFAULT_PLUGINS",
        "PURE",
    ),
    # A warm server would carry one trial's settings, skills and file index into the next.
    *("DISABLE_PROJECT_CONFIG", "DISABLE_CLAUDE_CODE", "DISABLE_EXTERNAL_SKILLS", "DISABLE_FFF"),
    *("EXPERIMENTAL_DISABLE_FILEWATCHER", "DISABLE_EMBEDDED_WEB_UI"),
)


def settings(stage: Stage) -> dict[str, Any]:
    """OpenCode would download ripgrep, so its two search tools are offered only if the system has it."""
    search = () if shutil.which("rg", path=stage.env["PATH"]) else ("glob", "grep")
    denied = dict.fromkeys(("webfetch", "websearch", "question", *search), "deny")
    return {
        "autoupdate": False,
        "share": "disabled",
        "snapshot": False,
        "lsp": False,
        "formatter": False,
        "permission": {"*": "allow", **denied},
    }


class Server:
    """The agent's commands run through `shell`, each in a sandbox of its own, out of reach of the server."""

    def __init__(self, program: Path, stage: Stage, gateway: Gateway) -> None:
        self._launcher = launcher = Launcher(stage, gateway)
        etc, state = launcher.seen_as(launcher.etc), launcher.seen_as(launcher.state)
        client = f"#!/usr/bin/env -S python3 -IS\n{Path(shell_client.__file__).read_text(encoding='utf-8')}"
        workspace.fill(launcher.etc, {"bash": client, "opencode/.gitignore": ""})
        provider = {
            "npm": "@ai-sdk/openai-compatible",
            "options": {"baseURL": launcher.model_url, "apiKey": "unused", "timeout": False},
            "models": {"model": {}},
        }
        model = {
            "provider": {"gateway": provider},
            "enabled_providers": ["gateway"],
            "model": "gateway/model",
        }
        password, port = secrets.token_hex(16), 18701 if stage.sandboxed else relay.free_port()
        env = stage.env | {f"OPENCODE_{switch}": "1" for switch in SWITCHES}
        env |= dict.fromkeys(("XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME", "TMPDIR"), state)
        env |= {
            "XDG_CONFIG_HOME": etc,
            "SHELL": f"{etc}/bash",
            "DO_NOT_TRACK": "1",
            "npm_config_offline": "true",  # It would fetch its plugin library at start.
            "OPENCODE_DB": ":memory:",
            "OPENCODE_SERVER_PASSWORD": password,
            "OPENCODE_CONFIG_CONTENT": json.dumps(settings(stage) | model),
        }
        command = [str(program), "serve", "--hostname", "127.0.0.1", "--port", str(port)]
        argv = launcher.argv(command, [program], [(f"{state}/server.sock", port)], tied=True)
        self.shell = Shell(str(launcher.etc / "bash.sock"), stage, env)
        transport = httpx.HTTPTransport(
            uds=str(launcher.state / "server.sock"), verify=False
        )  # there is no TLS
        self._http = httpx.Client(
            transport=transport, base_url="http://127.0.0.1", auth=("opencode", password)
        )
        self._own: set[str] = set()
        self._log = launcher.etc.with_name("log")
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                argv,
                cwd=stage.workspace,
                env=env,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while b"listening on" not in (said := self._log.read_bytes()):
            if not self.alive or time.monotonic() > deadline:
                raise RuntimeError(f"OpenCode did not start: {said[-1000:].decode(errors='replace')}")
            time.sleep(0.05)
        self.tools()  # The first request loads the project, which is no part of a trial's time.
        self._own = {name for name, _ in workspace.walk(self._launcher.state)}

    def tools(self) -> list[dict[str, Any]]:
        return list(
            self.call("GET", "/experimental/tool?provider=gateway&model=model", seconds=START_SECONDS)
        )

    def call(self, method: str, path: str, body: Any = None, seconds: float = CALL_SECONDS) -> Any:
        response = self._http.request(method, path, json=body, timeout=seconds)
        if not response.is_success:
            raise RuntimeError(
                f"OpenCode answered {method} with {response.status_code}: {response.text[:500]}"
            )
        return response.json()

    def forget(self) -> None:
        """Remove what a trial left in the server's folders: logs, long results, and what the agent wrote there."""
        for name, status in reversed(list(workspace.walk(self._launcher.state))):
            path = self._launcher.state / name
            if not stat.S_ISDIR(status.st_mode) and not stat.S_ISSOCK(status.st_mode):
                path.unlink(missing_ok=True)
            elif name not in self._own:
                shutil.rmtree(path, ignore_errors=True)

    def close(self) -> None:
        self.shell.shut()
        self.shell.close()
        self._http.close()
        end_tied(self._process, CALL_SECONDS)
