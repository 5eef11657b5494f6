"""A scenario's native state in the shapes that OpenClaw stores, and back again without ids and times."""

import json
import time
import uuid
from datetime import UTC, datetime
from typing import Any

import yaml

from clawartifact.formats.builder import mapping
from clawartifact.records.native import Job, Native


def files(native: Native) -> dict[str, str]:
    """The skills and notes."""
    seeded = {f"notes/{name}": text for name, text in native.memory.items()}
    for name, skill in native.skills.items():
        front = yaml.safe_dump(
            {"name": name, "description": skill.description}, allow_unicode=True, width=1 << 20
        )
        needs = json.dumps({"openclaw": {"requires": skill.requires.model_dump()}})
        seeded[f"skills/{name}/SKILL.md"] = f"---\n{front}metadata: {needs}\n---\n\n{skill.body}"
        seeded |= {f"skills/{name}/{path}": text for path, text in skill.files.items()}
    return seeded


def sessions(native: Native) -> dict[str, str]:
    """The main agent's session store. OpenClaw's own calls can add only the assistant's side of a conversation."""
    store, seeded = {}, {}
    for name, session in native.sessions.items():
        identity = str(uuid.uuid5(uuid.NAMESPACE_OID, name))
        said = [item for message in session.messages for item in message.items()]
        end = int((time.time() - session.hours_ago * 3600) * 1000)
        start = end - 60_000 * len(said)
        records: list[dict[str, Any]] = [
            {"type": "session", "version": 3, "id": identity, "timestamp": _iso(start), "cwd": "/workspace"}
        ]
        for number, (role, text) in enumerate(said, 1):
            at = start + 60_000 * number
            message: dict[str, Any] = {
                "role": role,
                "content": [{"type": "text", "text": text}],
                "timestamp": at,
            }
            if role == "assistant":
                usage = dict.fromkeys(("input", "output", "cacheRead", "cacheWrite"), 0)
                message |= {
                    "api": "openai-completions",
                    "provider": "bench",
                    "model": "model",
                    "stopReason": "stop",
                }
                message["usage"] = usage | {"totalTokens": 0, "cost": usage | {"total": 0}}
            link = {"id": f"seed{number:04}", "parentId": f"seed{number - 1:04}" if number > 1 else None}
            records.append({"type": "message", **link, "timestamp": _iso(at), "message": message})
        seeded[f"{identity}.jsonl"] = "".join(json.dumps(record) + "\n" for record in records)
        store[f"agent:main:{name}"] = {
            "sessionId": identity,
            "updatedAt": end,
            "label": session.label or name,
        }
    return seeded | {"sessions.json": json.dumps(store)}


def _iso(milliseconds: int) -> str:
    return (
        datetime.fromtimestamp(milliseconds / 1000, UTC)
        .isoformat(timespec="milliseconds")
        .replace("+00:00", "Z")
    )


def job(seed: Job) -> dict[str, Any]:
    """The parameters of `cron.add`."""
    schedule: dict[str, Any] = {"kind": "at", "at": seed.at}
    if seed.cron:
        schedule = {"kind": "cron", "expr": seed.cron} | ({"tz": seed.tz} if seed.tz else {})
    elif seed.every_minutes:
        schedule = {"kind": "every", "everyMs": seed.every_minutes * 60_000}
    params = seed.model_dump(include={"name", "enabled", "description"}, exclude_none=True)
    params |= {"schedule": schedule, "sessionTarget": seed.session, "wakeMode": "now"}
    if seed.session == "main":
        return params | {"payload": {"kind": "systemEvent", "text": seed.text}}
    delivery = {"mode": "announce", "channel": "irc", "to": seed.to} if seed.to else {"mode": "none"}
    return params | {"payload": {"kind": "agentTurn", "message": seed.text}, "delivery": delivery}


def observed_job(stored: dict[str, Any]) -> dict[str, Any]:
    """A listed job with the fields of `Job`."""
    schedule, payload, delivery = (mapping(stored.get(key)) for key in ("schedule", "payload", "delivery"))
    minutes = schedule.get("everyMs", 0) / 60_000
    return {
        "name": stored.get("name"),
        "text": payload.get("message") or payload.get("text") or "",
        "cron": " ".join(schedule.get("expr", "").split()) or None,
        "tz": schedule.get("tz"),
        "every_minutes": (int(minutes) if minutes.is_integer() else minutes) or None,
        "at": schedule["at"].replace(".000Z", "Z") if "at" in schedule else None,
        "enabled": stored.get("enabled"),
        "description": stored.get("description"),
        "session": "main" if stored.get("sessionTarget") == "main" else "isolated",
        "to": delivery.get("to") if delivery.get("mode") != "none" else None,
    }
