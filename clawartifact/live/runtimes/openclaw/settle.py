"""Whether a gateway has work left after the main turn, and whether it can take another trial as it is."""

import contextlib
import json
import sqlite3
import time
from collections.abc import Iterator
from fnmatch import fnmatchcase

from clawartifact.live import workspace
from clawartifact.live.runtimes.openclaw.release import SPRING
from clawartifact.live.runtimes.openclaw.server import Server

QUIET_SECONDS = 1.0
DELIVERY_SECONDS = 15
"""How long a subagent's result may take to wake its parent. Autumn retries for minutes if the parent is silent."""

_PLAIN_TOOLS = {"read", "write", "edit", "exec", "ls", "agents_list", "sessions_list", "sessions_history"}
_RESET_TOOLS = {"browser", "cron", "memory_get", "memory_search", "message", "session_status", "subagents"}
_HARMLESS_FILES = (
    "agents/*/agent/*",
    "agents/*/sessions/*",
    "browser/*",
    "devices/*",
    "identity/*",
    "logs/config-*",
    "openclaw.log",
    "plugin-skills/*",
    "state/openclaw.sqlite*",
)
_HARMLESS_TABLES = (
    "schema_meta",
    "config_health_entries",
    "agent_databases",
    "agent_model_catalogs",
    "installed_plugin_index",
)


def _database(server: Server) -> contextlib.closing[sqlite3.Connection]:
    return contextlib.closing(sqlite3.connect(server.state / "state/openclaw.sqlite", timeout=30))


def busy(server: Server) -> bool:
    """Whether a session is running, or a subagent's result is still on its way to its parent."""
    if server.release.like == SPRING:
        registry = server.state / "subagents/runs.json"
        runs = json.loads(registry.read_bytes())["runs"] if registry.exists() else {}
        return any("cleanupCompletedAt" not in run for run in runs.values())
    with _database(server) as database:
        unfinished = "status IN ('queued', 'running') OR (delivery_status = 'pending' AND ended_at > ?)"
        recently = (time.time() - DELIVERY_SECONDS) * 1000
        if database.execute(f"SELECT 1 FROM task_runs WHERE {unfinished}", [recently]).fetchone():
            return True
    sessions = server.call("sessions.list")["sessions"]
    return any(session.get("hasActiveRun") or session.get("status") == "running" for session in sessions)


class Quiet:
    """Work is handed from one session to the next with short pauses, so idleness has to last."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._since: float | None = None

    def reached(self) -> bool:
        if busy(self._server):
            self._since = None
            return False
        self._since = self._since or time.monotonic()
        return time.monotonic() - self._since >= QUIET_SECONDS


def residue(server: Server, tools: set[str]) -> Iterator[str]:
    """Each sign that the gateway may still hold something of the trial, after its reset."""
    undone = _PLAIN_TOOLS | (_RESET_TOOLS if server.native else set())
    yield from tools - undone
    if not server.native:
        return
    for name, _ in workspace.walk(server.state):
        if not (server.state / name).is_dir() and not any(
            fnmatchcase(name, known) for known in _HARMLESS_FILES
        ):
            yield name
    with _database(server) as database:
        for (table,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            if (
                table not in _HARMLESS_TABLES
                and database.execute(f'SELECT 1 FROM "{table}" LIMIT 1').fetchone()
            ):
                yield table
