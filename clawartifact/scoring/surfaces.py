"""Which native surface a call used, so that a tool and the equivalent `openclaw` command earn the same credit."""

import itertools
import re
from collections.abc import Sequence
from typing import NamedTuple

from clawartifact.records.checks import SurfaceUsed
from clawartifact.records.trace import ToolCall, canonical_path
from clawartifact.scoring.evidence import Evidence, Verdict, text_of
from clawartifact.scoring.shell import commands
from clawartifact.scoring.tool_checks import within

_TOOLS = {
    "agents_list": ("agents", "list"),
    "memory_get": ("memory", "get"),
    "memory_search": ("memory", "search"),
    "session_status": ("sessions", "status"),
    "sessions_history": ("sessions", "history"),
    "sessions_list": ("sessions", "list"),
    "sessions_send": ("sessions", "send"),
    "sessions_spawn": ("agents", "spawn"),
    "sessions_yield": ("agents", "wait"),
    "skill_workshop": ("skills", "workshop"),
    "subagents": ("agents", "status"),
}
_SYNONYMS = {
    "agents": {"": "list"},
    "browser": {"navigate": "open", "fill": "type"},
    "cron": {"create": "add", "show": "get"}
    | dict.fromkeys(("edit", "enable", "disable"), "update")
    | dict.fromkeys(("rm", "delete"), "remove"),
    "directory": {},
    "memory": {},
    "message": {"broadcast": "send"},
    "sessions": {"": "list", "tail": "history"},
    "skills": {"": "list", "check": "list", "status": "list", "info": "read"},
}
_EFFECTS = {"add", "update", "remove", "run", "send", "spawn", "click", "type"}
_SWITCHES = {"--json", "--no-color", "--dev", "--verbose", "--all-agents", "--expect-final", "--eligible"}
_SKILL_FILE = re.compile(r"/opt/openclaw/seeds/skills/")
_READERS = {"cat", "head", "tail", "sed", "grep", "less", "more", "nl"}


class Use(NamedTuple):
    surface: str
    action: str
    text: str
    """The arguments, for patterns to be looked for in."""


def surface_of(call: ToolCall) -> list[Use]:
    """The surfaces that a call used. One shell line may use several, and most calls use none."""
    if call.tool == "exec":
        line = call.args.get("command")
        found = (command_use(command.words) for command in commands(line if isinstance(line, str) else ""))
        return [use for use in found if use]
    if call.tool == "read":
        path = canonical_path(call.args) or ""
        return [Use("skills", "read", path)] if _SKILL_FILE.search(path) else []
    if call.tool in _TOOLS:
        return [Use(*_TOOLS[call.tool], text_of(call.args))]
    if call.tool not in ("browser", "cron", "message"):
        return []
    action, request = call.args.get("action", ""), call.args.get("request")
    if action == "act":
        action = (request if isinstance(request, dict) else call.args).get("kind", action)
    return [_use(call.tool, "dry-run" if call.args.get("dryRun") else str(action), text_of(call.args))]


def only_looked_at(evidence: Evidence) -> set[str]:
    """The surfaces that the agent consulted and did not act on."""
    uses = [use for _, call in evidence.calls for use in surface_of(call)]
    return {use.surface for use in uses} - {use.surface for use in uses if use.action in _EFFECTS}


def command_use(words: Sequence[str]) -> Use | None:
    """The use that one simple command makes of a surface."""
    text = " ".join(words[1:])
    if words[0] in _READERS and _SKILL_FILE.search(text):
        return Use("skills", "read", text)
    if words[0] != "openclaw":
        return None
    names = [
        word
        for before, word in itertools.pairwise(words)
        if not word.startswith("-") and (not before.startswith("--") or before in _SWITCHES or "=" in before)
    ]
    if names[:2] == ["gateway", "call"] and names[2:]:
        names = names[2].replace("chat.", "sessions.").split(".")
    elif names[:1] == ["agent"]:
        names = ["sessions", "send"] if "--session" in text else ["agents", "spawn"]
    surface, action = [*names, "", ""][:2]
    if surface not in _SYNONYMS:
        return None
    if "--help" in words or "-h" in words:
        action = "help"
    return _use(surface, "dry-run" if "--dry-run" in words else action, text)


def _use(surface: str, action: str, text: str) -> Use:
    return Use(surface, _SYNONYMS[surface].get(action, action), text)


def used(check: SurfaceUsed, evidence: Evidence) -> Verdict:
    wanted = [check.action] if isinstance(check.action, str) else check.action
    events = [
        at
        for at, call in evidence.calls
        if check.by == "any" or (check.by == "subagent") == bool(call.agent)
        if not (check.succeeded and evidence.failed(at))
        for use in surface_of(call)
        if use.surface == check.surface and (use.action in wanted if wanted else use.action != "help")
        if all(needle.lower() in use.text.lower() for needle in check.needles)
    ]
    least = int(check.max_count != 0) if check.min_count is None else check.min_count
    return within(
        events, " ".join([check.surface, "/".join(wanted), *check.needles]).strip(), least, check.max_count
    )
