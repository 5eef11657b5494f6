"""OpenClaw's configuration and environment: offline, quiet, and apart from the user's own."""

from dataclasses import dataclass
from typing import Any

from clawartifact.live.runtimes.openclaw.release import AUTUMN, SPRING, SUMMER, Release
from clawartifact.records.native import Native

CONTEXT_TOKENS = 200_000
REPLY_TOKENS = 8192
DENIED_TOOLS = ["process", "web_fetch", "web_search"]
"""Without `process`, `exec` waits for its command however long that takes, and never backgrounds it."""

IRC_PORT = 6667
SITE_PORT = 8080
_DAY_SECONDS = 86_400  # Time limits are ours to enforce, so OpenClaw's own are set out of reach.

ENVIRONMENT = {
    "DO_NOT_TRACK": "1",
    "OPENCLAW_DISABLE_BONJOUR": "1",
    "OPENCLAW_EXEC_SHELL_SNAPSHOT": "0",
    "OPENCLAW_NO_AUTO_UPDATE": "1",
    "OPENCLAW_NO_RESPAWN": "1",
    "OPENCLAW_PACKAGED_COMPILE_CACHE_RESPAWNED": "1",
    "OPENCLAW_SKIP_CANVAS_HOST": "1",
    "OPENCLAW_SKIP_STARTUP_MODEL_PREWARM": "1",
    "OPENCLAW_TRAJECTORY": "0",
    "NODE_NO_WARNINGS": "1",
}


@dataclass(frozen=True)
class Places:
    """Paths and addresses, as OpenClaw sees them."""

    workspace: str
    state: str
    port: int
    token: str
    model_port: int
    irc_plugin: str = ""
    seeds: str = ""
    """Empty where the surfaces are off."""
    browser: str | None = None


def configuration(release: Release, places: Places, native: Native) -> dict[str, Any]:
    model = {
        "id": "model",
        "name": "model",
        "contextWindow": CONTEXT_TOKENS,
        "maxTokens": REPLY_TOKENS,
        "reasoning": False,
        "input": ["text"],
        "cost": {"input": 0, "output": 0, "cacheRead": 0, "cacheWrite": 0},
        "compat": {"supportsUsageInStreaming": True},
    }
    url = f"http://127.0.0.1:{places.model_port}/v1"
    provider: dict[str, Any] = {"baseUrl": url, "apiKey": "unused", "api": "openai-completions"}
    if release.like != SPRING:
        provider["timeoutSeconds"] = _DAY_SECONDS
    defaults = {
        "model": {"primary": "bench/model"},
        "workspace": places.workspace,
        "skipBootstrap": True,
        "heartbeat": {"every": "0m"},
        "timeoutSeconds": _DAY_SECONDS,
    }
    config: dict[str, Any] = {
        "models": {"mode": "replace", "providers": {"bench": provider | {"models": [model]}}},
        "agents": {"defaults": defaults},
        "update": {"checkOnStart": False},
        "discovery": {"mdns": {"mode": "off"}},
        "logging": {"file": f"{places.state}/openclaw.log", "level": "warn", "consoleLevel": "info"},
        "cron": {"enabled": False},
        "skills": {"allowBundled": ["none"], "load": {"watch": False}},
        "browser": {"enabled": False},
        "plugins": {"allow": [name for name in release.plugins if places.seeds or name != "irc"]},
        "tools": {
            "deny": DENIED_TOOLS,
            "fs": {"workspaceOnly": True},
            "exec": {"timeoutSeconds" if release.like == AUTUMN else "timeoutSec": _DAY_SECONDS},
        },
        "gateway": {
            "mode": "local",
            "bind": "loopback",
            "port": places.port,
            "auth": {"mode": "token", "token": places.token},
            "controlUi": {"enabled": False},
            "http": {"endpoints": {"chatCompletions": {"enabled": True}}},
            "reload": {"mode": "off"},
        },
    }
    if release.like == SUMMER:
        config["models"]["pricing"] = {"enabled": False}
        defaults["memorySearch"] = {"provider": "none"}
    elif release.like == AUTUMN:
        config["models"]["catalogRefresh"] = {"enabled": False}
        config["tools"]["toolSearch"] = False
        config |= {"telemetry": {"enabled": False}, "memory": {"search": {"provider": "none"}}}
    if places.seeds:
        _add_surfaces(config, places, native)
    return config


def _add_surfaces(config: dict[str, Any], places: Places, native: Native) -> None:
    spawnable = [name for name, agent in native.agents.items() if agent.spawnable]
    config["agents"]["list"] = [
        {"id": "main", "default": True, "subagents": {"allowAgents": ["main", *spawnable]}},
        *(
            {"id": name, "name": agent.name or name, "workspace": places.workspace}
            for name, agent in native.agents.items()
        ),
    ]
    config["agents"]["defaults"]["memorySearch"]["extraPaths"] = [f"{places.seeds}/notes"]
    config["gateway"]["reload"] = {"mode": "hot", "debounceMs": 0}
    config["skills"]["load"]["extraDirs"] = [f"{places.seeds}/skills"]
    config["tools"]["sessions"] = {"visibility": "agent"}
    config["session"] = {"agentToAgent": {"maxPingPongTurns": 0}}
    config["plugins"] |= {
        "load": {"paths": [places.irc_plugin]},
        "entries": {name: {"enabled": True} for name in config["plugins"]["allow"]},
    }
    irc = {"enabled": True, "host": "127.0.0.1", "port": IRC_PORT, "tls": False, "nick": "assistant"}
    directory = {"allowFrom": native.peers, "groups": {group: {} for group in native.groups}}
    config["channels"] = {"irc": irc | directory}
    if places.browser:
        config["browser"] = {
            "enabled": True,
            "headless": True,
            "localLaunchTimeoutMs": 120_000,
            "localCdpReadyTimeoutMs": 120_000,
            "remoteCdpTimeoutMs": 30_000,
            "remoteCdpHandshakeTimeoutMs": 30_000,
            "noSandbox": True,  # Chromium's own cannot nest in ours
            "executablePath": places.browser,
            "ssrfPolicy": {"allowedHostnames": ["127.0.0.1"]},
            "extraArgs": ["--disable-gpu", "--disable-background-networking", "--disable-component-update"],
        }
