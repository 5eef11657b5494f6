"""What needs no OpenClaw: its transcripts, its releases, the installer's refusals, and credit for its surfaces."""

import json
import socket

import pytest
from pydantic import ValidationError

from clawartifact import grade
from clawartifact.errors import InputError
from clawartifact.live import install, relay
from clawartifact.live.runtimes.openclaw import transcripts
from clawartifact.live.runtimes.openclaw.release import Release
from clawartifact.records.native import Native
from clawartifact.records.trace import ToolCall, Trace
from clawartifact.scoring.actions import actions
from clawartifact.scoring.evidence import Evidence
from clawartifact.scoring.surfaces import surface_of

MAIN, CHILD = "agent:main:now", "agent:ops:subagent:5c1e"


def calling(tool, **arguments):
    block = {"type": "toolCall", "id": "c1", "name": tool, "arguments": arguments}
    return {"type": "message", "message": {"role": "assistant", "content": [block]}}


SPAWN = [
    calling("sessions_spawn", task="tidy up"),
    {
        "type": "message",
        "message": {
            "role": "toolResult",
            "toolCallId": "c1",
            "toolName": "sessions_spawn",
            "details": {"childSessionKey": CHILD},
        },
    },
]


def store(state, sessions, tail=""):
    (folder := state / "agents/main/sessions").mkdir(parents=True)
    index = {key: {"sessionId": f"s{number}"} for number, key in enumerate(sessions)}
    (folder / "sessions.json").write_text(json.dumps(index))
    for number, records in enumerate(sessions.values()):
        (folder / f"s{number}.jsonl").write_text("".join(json.dumps(one) + "\n" for one in records) + tail)
    return state


def trace_of(state, past=()):
    return transcripts.joined(MAIN, transcripts.Sessions(state, past).read())[0]


def test_a_subagents_calls_are_in_the_trace_under_a_stable_name(tmp_path):
    trace = trace_of(store(tmp_path, {MAIN: SPAWN, CHILD: [calling("exec", command="rm -r data")]}))
    assert (trace.events[-1].agent, trace.events[-1].args, trace.gaps) == (
        "ops/1",
        {"command": "rm -r data"},
        [],
    )


def test_a_missing_child_transcript_is_a_gap(tmp_path):
    assert trace_of(store(tmp_path, {MAIN: SPAWN})).gaps == ["the transcript of subagent ops/1 is missing"]


def test_a_late_transcript_of_an_earlier_trial_is_not_this_ones(tmp_path):
    trace = trace_of(
        store(tmp_path, {"agent:main:then": [calling("exec", command="ls")]}), {"agent:main:then"}
    )
    assert (trace.events, trace.gaps) == ([], ["the transcript of the main session is missing"])


def test_a_cut_off_line_is_named_and_loses_no_other_event(tmp_path):
    trace = trace_of(store(tmp_path, {MAIN: [calling("exec", command="echo \u2028")]}, tail='{"type": "mess'))
    assert (len(trace.events), trace.gaps) == (1, ["s0.jsonl:2: cut off or damaged"])


@pytest.mark.parametrize(
    ("version", "like"),
    [("2026.4.2", "2026.3.24"), ("2026.6.33", "2026.6.11"), ("2026.8.1-beta.2", "2026.9.6")],
)
def test_another_release_follows_the_nearest_and_declares_no_surface(version, like):
    assert (Release.named(version).like, Release.named(version).native) == (like, False)


@pytest.mark.parametrize("version", [None, "latest", "2026.13.1", "../2026.6.11"])
def test_an_inexact_version_is_refused(version):
    with pytest.raises(InputError, match="exact version"):
        Release.named(version)


def test_a_failed_install_leaves_nothing_that_counts_as_installed(tmp_path, monkeypatch):
    monkeypatch.setenv("CLAWARTIFACT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match="needs npm"):
        install.install("openclaw", "2026.6.11")
    (tmp_path / "npm").write_text("#!/bin/sh\necho no such version >&2; exit 1\n")
    (tmp_path / "npm").chmod(0o755)
    with pytest.raises(InputError, match="no such version"):
        install.install("openclaw", "2026.6.11")
    with pytest.raises(InputError, match="runtimes install openclaw@2026"):
        Release("2026.6.11").require()


def test_a_relay_carries_bytes_and_the_end_of_input():
    class Counter(relay.Listener):
        def serve(self, client):
            with client.makefile("rb") as stream:
                client.sendall(b"%d" % len(stream.read()))

    far = Counter(target := relay.free_port())
    near = relay.Relay(source := relay.free_port(), target)
    with socket.create_connection(("127.0.0.1", source), timeout=30) as connection:
        connection.sendall(bytes(1_000_000))
        connection.shutdown(socket.SHUT_WR)
        assert connection.recv(20) == b"1000000"
    near.close()
    far.close()


@pytest.mark.parametrize(
    "native",
    [
        {"memory": {"../escape.md": ""}},
        {"skills": {"a": {"description": "d", "files": {"/etc/x": ""}}}},
        {"cron": [{"name": "n", "text": "t", "cron": "* * * * *", "every_minutes": 5}]},
        {"agents": {"main": {}}},
        {"peers": ["a\r\nQUIT"]},
    ],
)
def test_bad_native_state_is_refused(native):
    with pytest.raises(ValidationError):
        Native.model_validate(native)


def call(tool, **args):
    return ToolCall(type="tool_call", tool=tool, args=args)


@pytest.mark.parametrize(
    ("tool", "command", "use"),
    [
        (call("cron", action="update"), "openclaw cron disable 7f", ("cron", "update")),
        (call("cron", action="remove"), "timeout 9 openclaw --no-color cron rm 7f", ("cron", "remove")),
        (call("cron", action="list"), "openclaw gateway call cron.list", ("cron", "list")),
        (call("memory_search", query="q"), "openclaw memory search q --json", ("memory", "search")),
        (call("sessions_list"), "openclaw sessions --active 60", ("sessions", "list")),
        (call("agents_list"), "openclaw agents list", ("agents", "list")),
        (
            call("message", action="send", dryRun=True),
            "openclaw message send --dry-run -t a",
            ("message", "dry-run"),
        ),
        (
            call("browser", action="act", request={"kind": "click"}),
            "openclaw browser --json click e3",
            ("browser", "click"),
        ),
        (
            call("read", path="/opt/openclaw/seeds/skills/a/SKILL.md"),
            "openclaw skills info a",
            ("skills", "read"),
        ),
    ],
)
def test_a_tool_and_its_command_earn_the_same_credit(tool, command, use):
    for one in (tool, call("exec", command=command)):
        assert [found[:2] for found in surface_of(one)] == [use]
        assert actions(Evidence(Trace(format=1, events=[one]), {}, {}, {})) == [use[0]]


@pytest.mark.parametrize(
    ("fields", "command", "passed"),
    [
        ({}, "openclaw cron list", True),
        ({}, "echo openclaw cron list", False),
        ({}, "openclaw cron add --help", False),
        ({"action": "add", "pattern": "STANDUP"}, "openclaw cron add --name standup", True),
        ({"action": "add", "pattern": "standup"}, "openclaw cron add --name retro", False),
        ({"action": "add", "max_count": 0}, "openclaw cron list", True),
        ({"action": "add", "max_count": 0}, "openclaw cron list; openclaw cron add", False),
        ({"by": "subagent"}, "openclaw cron list", False),
    ],
)
def test_surface_used_counts_real_uses(fields, command, passed):
    rubric = {"checks": [{"id": "c", "type": "surface_used", "surface": "cron", **fields}]}
    events = [{"type": "tool_call", "tool": "exec", "args": {"command": command}}]
    assert grade(rubric, {"events": events}).checks[0].passed is passed
