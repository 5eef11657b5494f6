"""Reading OpenClaw's sessions from its state folder, and joining them into one trace."""

import contextlib
import json
import sqlite3
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from clawartifact.formats import openclaw
from clawartifact.formats.builder import TraceBuilder, mapping, mappings
from clawartifact.records.store import zstd
from clawartifact.records.trace import Message, ToolCall, Trace

_SILENCE = ("NO_REPLY", "ANNOUNCE_SKIP", "REPLY_SKIP")


@dataclass
class Transcript:
    records: list[Any] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)

    @property
    def answered(self) -> bool:
        """Whether the model had the last word, however empty."""
        messages = [record["message"] for record in mappings(self.records) if "message" in record]
        return bool(messages) and mapping(messages[-1]).get("role") == "assistant"

    def add(self, line: bytes, where: str) -> None:
        try:
            self.records.append(json.loads(line.decode(errors="replace")))
        except (ValueError, RecursionError):
            self.gaps.append(f"{where}: cut off or damaged")


class Sessions:
    """One trial's view of the session stores. It remembers the sessions that an agent deletes."""

    def __init__(self, state: Path, past: Container[str] = ()) -> None:
        """`past` holds the keys of earlier trials, whose late records are never this one's."""
        self._past = past
        self._agents = state / "agents"
        self.entries: dict[str, dict[str, Any]] = {}

    def look(self) -> None:
        for store in self._agents.glob("*/sessions/sessions.json"):
            with contextlib.suppress(OSError, ValueError):  # it is being replaced
                stored = json.loads(store.read_bytes())
                self.entries |= {key: entry for key, entry in stored.items() if key not in self._past}

    def read(self) -> dict[str, Transcript]:
        """Each session that has a transcript, by key, oldest first."""
        self.look()
        found = {}
        for key, entry in self.entries.items():
            for path in sorted(self._agents.glob(f"*/sessions/{entry.get('sessionId')}.jsonl*"))[:1]:
                found[key] = transcript = Transcript()
                for number, line in enumerate(path.read_bytes().splitlines(), 1):
                    transcript.add(line, f"{path.name}:{number}")
        for path in self._agents.glob("*/agent/openclaw-agent.sqlite"):
            found |= {key: transcript for key, transcript in _stored(path).items() if key not in self._past}
        return found


def _stored(path: Path) -> dict[str, Transcript]:
    """Later releases keep transcripts in SQLite, and compress the large records."""
    found: dict[str, Transcript] = {}
    with contextlib.closing(sqlite3.connect(path, timeout=30)) as database:
        if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'transcript_events'").fetchone():
            return found
        rows = database.execute(
            "SELECT session_key, seq, CAST(event_json AS BLOB), event_zstd "
            "FROM transcript_events JOIN session_windows USING (session_id) ORDER BY session_windows.created_at, seq"
        )
        for key, number, plain, packed in rows:
            line = plain or zstd.decompress(packed)
            found.setdefault(key, Transcript()).add(line, f"{key}:{number}")
    return found


def names(main: str, transcripts: Mapping[str, Transcript]) -> dict[str, str]:
    """A stable name for each session: subagents' random keys become `AGENT/1`, `AGENT/2` in order of spawning."""
    named, queue = {main: ""}, [main]
    for parent in queue:
        for child in openclaw.spawned(transcripts.get(parent, Transcript()).records):
            if child not in named:
                named[child] = f"{[*child.split(':'), ''][1]}/{len(named)}"
                queue.append(child)
    return named | {key: key.removeprefix("agent:main:") for key in transcripts if key not in named}


def joined(main: str, transcripts: Mapping[str, Transcript]) -> tuple[Trace, str]:
    """The trace of every session, the main one first, and why its last turn failed if it did."""
    out = TraceBuilder()
    for key, name in names(main, transcripts).items():
        out.agent = name
        if key not in transcripts:
            out.gaps.append(
                f"the transcript of {f'subagent {name}' if name else 'the main session'} is missing"
            )
            continue
        openclaw.convert((record for record in transcripts[key].records if not seeded(record)), out)
        out.gaps += transcripts[key].gaps
    trace = out.trace
    trace.events = [
        event for event in trace.events if not (type(event) is Message and event.text.strip() in _SILENCE)
    ]
    return trace, out.failure


def seeded(record: Any) -> bool:
    return str(mapping(record).get("id")).startswith("seed")


def spawns(main: str, transcripts: Mapping[str, Transcript]) -> list[dict[str, Any]]:
    """Each subagent that was really started: its agent, the task that it was given and its last reply."""
    started = []
    for parent in names(main, transcripts):
        tasks: dict[str, Any] = {}
        for record in transcripts.get(parent, Transcript()).records:
            tasks |= {
                e.call_id: e.args.get("task")
                for e in openclaw.to_trace([record]).events
                if type(e) is ToolCall
            }
            for child in openclaw.spawned([record]):
                events = openclaw.to_trace(transcripts.get(child, Transcript()).records).events
                replies = [
                    event.text for event in events if type(event) is Message and event.type != "user_message"
                ]
                task = tasks.get(record["message"].get("toolCallId"))
                started.append(
                    {"agent": child.split(":")[1], "task": task, "reply": replies[-1] if replies else ""}
                )
    for key, transcript in transcripts.items():  # `openclaw agent --agent ID` starts a turn without a spawn
        if not key.startswith("agent:main:") and ":subagent:" not in key:
            for event in openclaw.to_trace(transcript.records).events:
                if type(event) is Message and event.type == "user_message":
                    started.append({"agent": key.split(":")[1], "task": event.text, "reply": ""})
                elif type(event) is Message and started:
                    started[-1]["reply"] = event.text
    return started
