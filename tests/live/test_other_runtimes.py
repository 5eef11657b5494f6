"""`command`, `ironclaw` and `nanoclaw`, against stand-in programs."""

import json
import os
import shutil
from pathlib import Path

import pytest
import yaml

from clawartifact.errors import InputError
from clawartifact.live.contract import SCENARIO
from clawartifact.live.models.scripted import ScriptedModel
from clawartifact.live.relay import free_port
from clawartifact.live.trial import Worker
from clawartifact.records.scenario import Scenario
from clawartifact.records.script import Step
from clawartifact.scoring.grading import grade_trial
from tests.formats.samples import SAMPLES
from tests.live.tiny import FLAGS, SANDBOXED, make_suite

TASK = Scenario.model_validate(SCENARIO)
STANDIN = Path(__file__).with_name("standin.py")


def play(worker, steps=TASK.solution, **changes):
    scenario = TASK.model_copy(update=changes)
    return worker.attempt(scenario, ScriptedModel(steps, scenario, worker.runtime))


def assert_solved(trial):
    assert grade_trial(TASK, trial).passed, trial
    assert {path: change.kind for path, change in trial.files.items()} == {
        "count.txt": "file",
        "old.txt": "deleted",
    }


def outcomes(trial):
    return [(event.tool, event.error) for event in trial.trace.events if event.type == "tool_result"]


OUTCOMES = [
    ("read", False),
    ("read", True),
    ("write", False),
    ("edit", False),
    ("exec", False),
    ("exec", True),
]


@pytest.fixture
def on_path(tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")
    return lambda name: Path(shutil.copyfile(STANDIN, tmp_path / "bin" / name)).chmod(0o755)


@pytest.fixture
def declared(tmp_path, on_path):
    on_path("agent")

    def declare(**changes):
        declaration = {
            "name": "agent",
            "version": 1,
            "command": ["bin/agent", "{model_url}", "{prompt}"],
            "trace": {"path": "stdout"},
            "tools": {"exec": {"name": "bash"}},
        }
        (tmp_path / "agent.yaml").write_text(yaml.safe_dump(declaration | changes))
        return f"command@{tmp_path / 'agent.yaml'}"

    return declare


@pytest.mark.parametrize("sandboxed", {SANDBOXED, False})
def test_a_declared_program_with_only_a_shell_solves_a_task(declared, sandboxed):
    prompt = "-x {state} $(touch oops) 'q\" 你好"
    with Worker(declared(), sandboxed=sandboxed) as worker:
        trial = play(worker, prompt=prompt, task=prompt)
    assert_solved(trial)
    assert trial.trace.events[0].text == prompt
    assert trial.usage.model_calls == 7


def test_a_run_records_the_declaration_but_not_its_paths(cli, declared, tmp_path):
    suite, out = make_suite(tmp_path / "suite", 1), tmp_path / "out"
    run = ["run", "--model", "scripted/solution", "--suite", suite, "--trials", 1, "--out", out, *FLAGS]
    cli(*run, "--runtime", declared())
    assert json.loads(cli("score", out, "--suite", suite, "--json").stdout)["pass_all"] == 1
    assert str(tmp_path) not in (out / "run.json").read_text()
    assert "declaration" in cli(*run, "--runtime", declared(env={"MODE": "other"}), code=2).stderr


@pytest.mark.parametrize(
    ("script", "status"),
    [
        ('printf %s "$TRACE" > {state}/t', "completed"),
        ("true", "evidence_missing"),
        ('printf %s "$TRACE" | head -c -20 > {state}/t', "evidence_missing"),
        ('printf %s "$TRACE" > t; ln -s {workspace}/t {state}/t', "evidence_missing"),
        ("exit 3", "infrastructure_error"),
        ('printf %s "$TRACE" > {state}/t; exit 3', "agent_error"),
        ('printf %s "$TRACE$FAILED" > {state}/t', "agent_error"),
    ],
)
def test_status_follows_from_the_exit_and_the_trace(declared, script, status):
    failed = json.dumps({"type": "message", "message": {"role": "assistant", "stopReason": "error"}})
    env = {"TRACE": SAMPLES["openclaw"], "FAILED": failed}
    name = declared(command=["bash", "-c", script, "{prompt}"], env=env, trace={"path": "t"})
    with Worker(name, sandboxed=SANDBOXED) as worker:
        assert play(worker).status == status


def test_a_timeout_stays_one_and_the_next_trial_is_fresh(declared):
    with Worker(declared(), sandboxed=SANDBOXED) as worker:
        assert_solved(play(worker))
        late = play(worker, [Step(exec="sleep 60")], timeout_seconds=0.5)
        assert (late.status, late.trace.events) == ("timeout", [])


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"command": ["./absent", "{prompt}"]}, "cannot find the program"),
        ({"command": ["bash"]}, "task is not passed on"),
        ({"command": ["bash", "{promt}"]}, "unknown placeholder"),
        ({"trace": {"path": "../t"}}, "trace.path"),
        ({"trace": {"path": "t", "format": "xml"}}, "trace.format: choose from"),
        ({"mounts": ["absent"]}, "mounts"),
        ({"comand": []}, "comand"),
    ],
)
def test_a_bad_declaration_names_its_fault(declared, changes, message):
    with Worker(declared(**changes), sandboxed=False) as worker, pytest.raises(InputError, match=message):
        worker.runtime.describe()


def test_ironclaw_is_driven_by_its_documented_interface(on_path):
    on_path("ironclaw")
    with Worker("ironclaw", sandboxed=SANDBOXED) as worker:
        info, trial = worker.runtime.describe(), play(worker)
    assert (info.version, info.settings["adapter"]) == ("1.2.0", "not run against the real program")
    assert_solved(trial)
    assert outcomes(trial) == OUTCOMES
    assert trial.trace.events[1].native_tool == "builtin__read_file"
    with Worker("ironclaw@1.3.0", sandboxed=SANDBOXED) as worker, pytest.raises(InputError, match=r"1\.2\.0"):
        worker.runtime.describe()


def test_ironclaw_hands_on_a_real_recording(reference, on_path, tmp_path):
    recording = (reference / "traces/ironclaw/routine_bare_send_me_webui.json").read_text(encoding="utf-8")
    on_path("ironclaw")
    script = f"#!/bin/bash\necho 1.2.0\ncat > \"${{IRONCLAW_TRACE_OUTPUT:-/dev/null}}\" <<'END'\n{recording}\nEND\n"
    (tmp_path / "bin/ironclaw").write_text(script, encoding="utf-8")
    with Worker("ironclaw", sandboxed=SANDBOXED) as worker:
        trial = play(worker)
    assert (trial.status, [error for _, error in outcomes(trial)]) == ("completed", [False] * 3)


@pytest.fixture
def clone(tmp_path, on_path, monkeypatch):
    on_path("pnpm")
    folder, port = tmp_path / "nanoclaw", free_port()
    (folder / "scripts").mkdir(parents=True)
    (folder / "scripts/init-cli-agent.ts").touch()
    (folder / "package.json").write_text('{"version": "2.1.0"}')
    (folder / "url").write_text(f"http://127.0.0.1:{port}/v1")
    monkeypatch.setenv("CLAWARTIFACT_NANOCLAW_PORT", str(port))
    return folder


def test_nanoclaw_is_awaited_past_its_client_and_its_own_files_are_left_out(clone):
    with Worker(f"nanoclaw@{clone}", sandboxed=False) as worker:
        assert worker.runtime.describe().settings == {"adapter": "not run against the real program"}
        for trial in (play(worker), play(worker)):
            assert_solved(trial)
            assert outcomes(trial) == OUTCOMES


def test_a_nanoclaw_that_used_another_model_is_refused(clone):
    end = {"type": "assistant", "message": {"stop_reason": "end_turn"}}
    (clone / "recorded").write_text(SAMPLES["claude-code"] + json.dumps(end))
    with (
        Worker(f"nanoclaw@{clone}", sandboxed=False) as worker,
        pytest.raises(InputError, match="run's model"),
    ):
        play(worker)


def test_the_listing_says_which_adapters_never_met_their_program(cli):
    untested = [
        line.split(":")[0] for line in cli("runtimes", "list").stdout.splitlines() if "NOT run" in line
    ]
    assert untested == ["ironclaw", "nanoclaw"]
