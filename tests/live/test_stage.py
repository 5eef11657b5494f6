import socket
import time

import pytest

from clawartifact.live import sandbox
from clawartifact.live.models.scripted import ScriptedModel
from clawartifact.live.trial import Worker
from clawartifact.records.run import Limits
from clawartifact.records.script import Step
from clawartifact.records.store import parse, trial_line
from clawartifact.records.suite import OUR_SUITE
from clawartifact.records.trial import Trial
from tests.builders import scenario

needs_sandbox = pytest.mark.skipif(bool(sandbox.unavailable()), reason=str(sandbox.unavailable()))
STOCK = {
    "commands": {"stock": "stock take N | load FILE"},
    "state": {"left": 10},
    "code": """
def stock(call):
    if call.args[0] == "load":
        call.state["left"] = int(call.read(call.args[1]))
    else:
        call.state["left"] -= 1
        call.state["left"] -= int(call.args[1]) - 1
    return call.state
""",
    "faults": [
        {"command": "stock take", "runs": [1], "message": "busy"},
        {"command": "stock take", "runs": [2], "message": "timeout", "applied": True},
    ],
}


def attempt(*steps, limits=None, sandboxed=None, worker=None, **fields):
    task = scenario(**fields)
    script = [Step.model_validate({"exec": step} if isinstance(step, str) else step) for step in steps]
    if worker:
        return worker.attempt(task, ScriptedModel(script, task, worker.runtime))
    with Worker(
        limits=limits, sandboxed=not sandbox.unavailable() if sandboxed is None else sandboxed
    ) as worker:
        return attempt(*steps, worker=worker, **fields)


def results(trial):
    return [event for event in trial.trace.events if event.type == "tool_result"]


def test_calls_really_run_and_only_changes_are_recorded():
    edit = {"edit": {"path": "a/b.txt", "old": "one", "new": "two"}}
    trial = attempt({"write": {"path": "a/b.txt", "content": "one"}}, edit, edit, {"read": "nope"}, "exit 3")
    assert [(one.error, one.exit_code) for one in results(trial)][1:] == [
        (False, None),
        (True, None),
        (True, None),
        (True, 3),
    ]
    assert {path: change.text for path, change in trial.files.items()} == {"a/b.txt": "two"}


@needs_sandbox
def test_the_answer_key_home_and_environment_are_out_of_reach(tmp_path, monkeypatch):
    monkeypatch.setenv("MADE_UP_API_KEY", "made-up-7781")
    (key := tmp_path / "key.yaml").write_text("made-up-7781")
    tries = [f"cat {key}", f"ls {OUR_SUITE}", {"read": str(key)}, {"read": f"../../..{key}"}, "touch /usr/x"]
    trial = attempt(*tries, "env; cat /proc/*/environ")
    assert all(one.error for one in results(trial)[: len(tries)])
    assert "made-up-7781" not in trial.model_dump_json()


@needs_sandbox
def test_commands_have_no_network():
    with socket.create_server(("127.0.0.1", 0)) as server:
        connect = f"echo > /dev/tcp/127.0.0.1/{server.getsockname()[1]}"
        assert results(attempt(connect))[0].error
        assert not results(attempt(connect, sandboxed=False))[0].error


def test_a_link_out_of_the_workspace_is_recorded_and_never_followed(tmp_path):
    (outside := tmp_path / "outside").write_text("private")
    write = {"write": {"path": "answer.json", "content": "x"}}
    trial = attempt(f"ln -s {outside} answer.json; ln -s {tmp_path} folder", {"read": "answer.json"}, write)
    assert [(change.kind, change.text) for change in trial.files.values()] == [
        ("link", str(outside)),
        ("link", str(tmp_path)),
    ]
    assert [one.error for one in results(trial)] == [False, True, True]
    assert outside.read_text() == "private"


def test_a_loop_of_links_does_not_hide_a_link_out_of_the_workspace(tmp_path):
    (outside := tmp_path / "outside").write_text("private")
    trial = attempt(
        f"ln -s loop loop; ln -s {tmp_path} folder",
        {"read": "loop/../folder/outside"},
        {"write": {"path": "loop/../folder/outside", "content": "x"}},
    )
    assert [one.error for one in results(trial)] == [False, True, True]
    assert outside.read_text() == "private"


def test_odd_bytes_lose_no_event():
    odd = r"printf 'a\0b\xe2\x80\xa8c\xed\xa0\x80\xff' | tee $'bad\xff'; mkfifo pipe; mkdir locked; chmod 0 locked"
    trial = attempt(odd, {"read": "pipe"}, "echo \0")
    assert results(trial)[0].result.startswith("a\0b\u2028c\ufffd")
    assert [one.error for one in results(trial)] == [False, True, True]
    assert trial.files["bad\ufffd"].flaw == "undecodable"
    assert parse(Trial, trial_line(trial), "memory") == trial


def test_a_timeout_ends_the_whole_process_tree():
    with Worker(limits=Limits(timeout_seconds=1), sandboxed=not sandbox.unavailable()) as worker:
        trial = attempt("(while :; do echo >> beat; sleep 0.05; done) & sleep 60", worker=worker)
        time.sleep(0.3)
        beats = (worker.stage.workspace / "beat").read_text()
        time.sleep(0.3)
        assert (trial.status, (worker.stage.workspace / "beat").read_text()) == ("timeout", beats)


def test_output_and_disk_are_limited():
    limits = Limits(output_bytes=100, disk_bytes=100_000)
    trial = attempt("seq 100000", "for n in 1 2 3; do yes > big$n; done", "echo never", limits=limits)
    assert "[cut: 588795 more bytes]" in results(trial)[0].result
    assert (trial.status, len(results(trial))) == ("agent_error", 2)


def test_a_service_injects_faults_and_keeps_its_state_beyond_reach():
    steps = [
        "stock --help",
        "stock take 1",
        "stock take 2",
        "stock take x",
        "stock take 3",
        "echo 4 | stock load -",
    ]
    trial = attempt(*steps[:-1], service=STOCK)
    assert [one.exit_code for one in results(trial)] == [0, 75, 75, 2, 0]
    assert trial.state["service"] == {"left": 5}
    assert len(trial.state["commands"]) == 4
    assert attempt(steps[-1], service=STOCK).state["service"] == {"left": 4}


def test_probes_observe_the_agents_work_without_changing_its_record():
    trial = attempt("echo 'print([7])' > tool.py", probes={"unseen": "python3 tool.py; touch late"})
    assert trial.state["probes"]["unseen"]["json"] == [7]
    assert list(trial.files) == ["tool.py"]


def test_a_marker_is_invisible_to_the_next_trial():
    with Worker(sandboxed=not sandbox.unavailable()) as worker:
        attempt("touch marker ~/marker $TMPDIR/marker", worker=worker)
        assert results(attempt("find . ~ $TMPDIR -name marker", worker=worker))[0].result == ""
