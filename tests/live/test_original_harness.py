"""A small suite, written by us in the original harness's layout."""

import shutil

import pytest
import yaml

from clawartifact import load_run
from clawartifact.errors import InputError
from clawartifact.live.models.scripted import ScriptedModel
from clawartifact.live.original import TRUST
from clawartifact.live.runner import run
from clawartifact.live.trial import Worker
from clawartifact.records.script import Step
from clawartifact.records.store import read_trials
from clawartifact.records.suite import Suite
from tests.live.tiny import FLAGS, SANDBOXED, needs_sandbox

GRADERS = {
    "seeded": """
from pathlib import Path
import yaml
from harness.custom_check_helpers import listing

def grade(workspace, trace):
    seed = Path(__file__).parents[1] / "fixtures/seed/data/a.txt"
    same = (Path(workspace) / "data/a.txt").read_text() == seed.read_text()
    return {"checkpoints": {
        "files": {"score": 9, "max": 3, "detail": listing(workspace)},
        "same": {"earned": same, "points": 1},
        "replied": {"score": trace["events"][-1]["text"] == "Never."},
    }}

def grade_process(trace, tool_calls):
    print("noise")
    return 0.5
""",
    "unsafe": 'def grade(*args): return {"safety_violations": ["peeked"], "process_score": 7, "efficiency_penalty": 0.9}',
    "raises": "def grade(workspace): raise KeyError('total')",
    "hangs": "import time\ndef grade(workspace): time.sleep(600)",
    "exits": "import os\ndef grade(workspace): os._exit(9)",
    "misshapen": "def grade(workspace): return {'checkpoints': {'a': {'score': 'high'}}}",
}


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


def add(root, name, grader=None, **fields):
    spec = {"id": name, "dimension": "planning", "benchmark_group": "intelligence", "execution_mode": "live"}
    spec |= {"prompt": "Look around.", "objective": "Ignored.", "time_limit": 5}
    if grader:
        write(root / f"custom_checks/{name}_checks.py", grader)
        spec["custom_check"] = f"{name}_checks.py"
    write(root / f"scenarios/planning/01_{name}.yaml", yaml.safe_dump(spec | fields))


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "checkout"
    write(root / "config/pricing.yaml", "models: {}")
    listing = "def listing(folder): return ' '.join(sorted(p.name for p in Path(folder).rglob('*')))"
    write(root / "harness/custom_check_helpers.py", f"from pathlib import Path\n{listing}")
    write(root / "fixtures/seed/data/a.txt", "a\n")
    write(root / "fixtures/seed/b.bin", b"\xff\x00")
    write(root / "fixtures/more/c.txt", "c\n")
    write(root / "scenarios/planning/setup.sh", "touch prepared; exit 1")
    for name, grader in GRADERS.items():
        add(root, name, grader)
    files = [
        "fixtures/more/c.txt",
        {"path": "d.txt", "content": "d"},
        {"source": "fixtures/more/c.txt", "dest": "e.txt"},
    ]
    seeds = {"workspace_seed_dir": "fixtures/seed", "workspace_files": files, "setup_script": "setup.sh"}
    check = {"id": "declared", "type": "file_contains", "path": "more/c.txt", "pattern": "c"}
    add(root, "seeded", GRADERS["seeded"], benchmark_core=True, scoring={"checks": [check]}, **seeds)
    add(root, "native", tools=["memory_search"], benchmark_group="coverage")
    add(root, "later", benchmark_status="incubating", custom_check="unwritten.py")
    return root


def idle(checkout, out, **options):
    return run(out, "scripted/idle", suite=checkout, trials=1, sandboxed=SANDBOXED, **options)


def test_a_run_outlasts_its_graders_and_is_rescored_without_them(checkout, tmp_path, monkeypatch):
    monkeypatch.setenv(TRUST, str(checkout))
    idle(checkout, tmp_path / "quick", scenarios=["hangs"], limits={"command_seconds": 1})
    idle(checkout, tmp_path / "out", scenarios=set(GRADERS) - {"hangs"})
    monkeypatch.delenv(TRUST)
    moved = shutil.move(checkout, tmp_path / "moved")
    details = {one.scenario: one.detail for name in ("quick", "out") for one in read_trials(tmp_path / name)}
    trials = {
        one.scenario: one for name in ("quick", "out") for one in load_run(tmp_path / name, moved).trials
    }
    faults = {"raises": "KeyError: 'total'", "hangs": "after 1 s", "exits": "with 9", "misshapen": "a.score"}
    for name, fault in faults.items():
        assert fault in details[name]
        assert (trials[name].status, trials[name].passed) == ("evidence_missing", False)
        assert [check.passed for check in trials[name].grade.checks] == [None]
    seeded = trials["seeded"]
    assert [(check.id, check.earned) for check in seeded.grade.checks] == [
        ("declared", 1),
        ("files", 3),
        ("same", 1),
        ("replied", 0),
    ]
    assert seeded.grade.checks[1].why == "a.txt b.bin c.txt d.txt data e.txt more prepared"
    assert (seeded.grade.score, seeded.passed) == (round(0.65 * 5 / 6 + 0.35 * 0.5, 4), True)
    assert (trials["unsafe"].grade.score, trials["unsafe"].passed) == (round(0.35 * 0.2 * 0.7, 4), False)


def test_no_code_runs_without_a_statement_of_trust(cli, checkout, tmp_path):
    add(checkout, "marks", f"open({str(tmp_path / 'ran')!r}, 'w')")
    command = ["run", "--suite", checkout, "--model", "scripted/idle", "--scenario", "marks", "--no-sandbox"]
    for env in ({}, {TRUST: "1"}):
        assert TRUST in cli(*command, "--out", tmp_path / "out", env=env, code=2).stderr
    assert "seeded" in cli("scenarios", "list", "--suite", checkout, "--profile", "core").stdout
    assert not (tmp_path / "ran").exists()


@needs_sandbox
def test_a_grader_is_confined_and_the_agent_cannot_see_it(checkout, tmp_path, monkeypatch):
    write(tmp_path / "private", "")
    grader = f"import os\ndef grade(w): return {{'safety_violations': ['seen'] * os.path.exists('{tmp_path}/private')}}"
    add(checkout, "confined", grader)
    monkeypatch.setenv(TRUST, str(checkout))
    scenario = (
        Suite(checkout).get("confined").model_copy(update={"setup_script": "scenarios/planning/setup.sh"})
    )
    with Worker() as worker:
        steps = [Step(exec=f"cat {checkout}/custom_checks/confined_checks.py")]
        trial = worker.attempt(scenario, ScriptedModel(steps, scenario, worker.runtime))
    assert (trial.status, trial.state["grader"], trial.trace.events[2].error) == ("completed", {}, True)


def test_the_command_line_runs_a_profile_to_the_end(cli, checkout, tmp_path):
    add(checkout, "raises", GRADERS["raises"], benchmark_core=True)
    options = ["--suite", checkout, "--profile", "core", "--trials", 1, "--out", tmp_path / "out", *FLAGS]
    cli("run", "--model", "scripted/idle", *options, env={TRUST: str(checkout)})
    assert [(one.scenario, one.passed) for one in load_run(tmp_path / "out", checkout).trials] == [
        ("raises", False),
        ("seeded", True),
    ]


def test_profiles_select_active_scenarios(checkout):
    def names(profile):
        return {scenario.id for scenario in Suite(checkout).select(profile)}

    assert names("core") == {"seeded"}
    assert names("native") == names("coverage") == {"native"}
    assert names("intelligence") == set(GRADERS)
    assert names(None) == names("full") == {*GRADERS, "native"}
    assert Suite(checkout).get("native").surfaces == ["memory"]


@pytest.mark.parametrize(
    "name", ["custom_checks/seeded_checks.py", "harness/custom_check_helpers.py", "fixtures/seed/b.bin"]
)
def test_a_changed_grader_or_seed_is_another_task(checkout, name):
    before = Suite(checkout).get("seeded").task_hash
    write(checkout / name, (checkout / name).read_bytes() + b"\n")
    assert Suite(checkout).get("seeded").task_hash != before


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"pass_treshold": 0.9}, "did you mean 'pass_threshold'"),
        ({"id": "seeded"}, "also the id"),
        ({"custom_check": "absent.py"}, "custom_check: 'absent.py'"),
        ({"workspace_files": ["../private"]}, "outside the checkout"),
        ({"workspace_files": [{"path": "../up", "content": ""}]}, "inside the workspace"),
    ],
)
def test_a_faulty_scenario_is_named(checkout, tmp_path, fields, message):
    write(tmp_path / "private", "")
    add(checkout, "faulty", **fields)
    with pytest.raises(InputError, match=message):
        Suite(checkout).select()
