"""Imported traces as trials, and runs exported."""

import csv
import io
import json
import shlex
from collections import Counter

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from clawartifact import load_run
from clawartifact.errors import InputError
from clawartifact.formats.atif_export import trajectory
from clawartifact.formats.builder import TraceBuilder
from clawartifact.formats.export import export_atif, export_rows
from clawartifact.formats.traces import read_trace
from clawartifact.live.imported import add_trial
from clawartifact.records.run import Configuration
from clawartifact.records.suite import Suite
from clawartifact.records.trial import Trial
from tests.formats.samples import SAMPLES

SCENARIO = {
    "format": 1,
    "id": "copy",
    "title": "Copy",
    "track": "workspace",
    "dimension": "tool_use",
    "difficulty": "easy",
    "prompt": "Copy a.txt to b.txt.",
    "files": {"a.txt": "7"},
    "checks": [
        {"id": "said", "type": "response_contains", "pattern": "done"},
        {"id": "copied", "type": "file_contains", "path": "b.txt", "pattern": "7"},
    ],
}
CONFIGURATION = Configuration(
    format=1,
    model={"name": "m", "api": "imported"},
    runtime={"name": "r", "version": "1"},
    sandbox="unknown",
    harness_version="1",
)


@pytest.fixture
def here(tmp_path):
    for folder in ("suite", "end"):
        (tmp_path / folder).mkdir()
    (tmp_path / "suite/copy.yaml").write_text(yaml.safe_dump(SCENARIO))
    (tmp_path / "end/a.txt").write_text("7")
    (tmp_path / "end/b.txt").write_text("7")
    return tmp_path


def add(here, reply="done", model="m", folder="end", text=SAMPLES["openclaw"]):
    (here / "trace").write_text(text.replace("done", reply))
    scenario = Suite(here / "suite").get("copy")
    return add_trial(
        read_trace(here / "trace"), scenario, here / "run", folder=folder and here / folder, model=model
    )


def test_import_score_and_export_from_the_command_line(cli, here):
    (here / "trace").write_text(SAMPLES["claude-code"])
    counts = {"tool_calls": 2, "tool_results": 2, "errors": 1}.items()
    trial = ["--scenario", "copy", "--suite", "suite", "--workspace", "end", "--out", "run"]
    done = cli("import", "trace", *trial, "--json", cwd=here)
    assert json.loads(done.stdout).items() >= counts
    assert "holds the prompt" in done.stderr
    assert load_run(here / "run", here / "suite").trials[0].passed
    assert json.loads(cli("export", "run", "--out", "atif", "--json", cwd=here).stdout).items() >= counts
    assert cli("import", "atif/copy.1.json", cwd=here).stdout == "atif: 2 calls, 2 results, 1 errors\n"
    assert cli("export", "run", "--suite", "suite", cwd=here).stdout.startswith("model,runtime,")
    assert "--out" in cli("import", "trace", "--scenario", "copy", cwd=here, code=2).stderr


def test_without_the_workspace_its_checks_are_unscored(here):
    assert add(here, folder=None).files is None
    grade = load_run(here / "run", here / "suite").trials[0].grade
    assert ([check.passed for check in grade.checks], grade.correctness) == ([True, None], 1)


def test_a_cut_off_trace_is_missing_evidence(here):
    assert add(here, text=SAMPLES["openclaw"][:-20]).status == "evidence_missing"


def test_the_users_workspace_is_untouched_and_its_links_are_not_followed(here):
    (here / "end/link").symlink_to(here / "suite/copy.yaml")
    (here / "end").chmod(0o555)
    assert add(here).files["link"].kind == "link"
    assert (here / "end").stat().st_mode & 0o777 == 0o555
    (here / "end").chmod(0o755)


def test_a_run_takes_no_trace_twice_and_no_other_model(here):
    add(here)
    with pytest.raises(InputError, match="already"):
        add(here)
    with pytest.raises(InputError, match="is a run of m"):
        add(here, "done.", model="other")


@pytest.mark.parametrize(
    ("replies", "expected"),
    [
        (["done", "done.", "no"], {"strict_pass": 0, "any_pass": 1, "pass_hat_3": 0, "pass_at_3": 1}),
        (["done", "done.", "no", "done!"], {"strict_pass": 0, "pass_hat_3": 0.25}),
        (["done", "done."], {"strict_pass": 1, "pass_hat_3": None}),
    ],
)
def test_rows_carry_the_scenarios_passes_and_no_formula(here, replies, expected):
    for reply in replies:
        add(here, reply, model="=1+1")
    rows = [json.loads(line) for line in export_rows(here / "run", "jsonl", here / "suite")[0].splitlines()]
    assert [row["passed"] for row in rows] == ["done" in reply for reply in replies]
    assert all(row.items() >= (expected | {"model": "=1+1"}).items() for row in rows)
    cells = list(csv.DictReader(io.StringIO(export_rows(here / "run", "csv", here / "suite")[0])))
    assert {(row["model"], row["strict_pass"]) for row in cells} == {("'=1+1", str(expected["strict_pass"]))}


def test_export_replaces_no_other_content_unasked(here):
    add(here)
    (here / "copy.1.json").write_text("mine")
    with pytest.raises(InputError, match="--force"):
        export_atif(here / "run", here)
    assert (here / "copy.1.json").read_text() == "mine"
    export_atif(here / "run", here, force=True)
    assert read_trace(here / "copy.1.json").format == "atif"


def exported_and_read(trace, folder, status="completed", **fields):
    trial = Trial(format=1, scenario="s", trial=1, task_hash="", status=status, trace=trace, **fields)
    (folder / "atif.json").write_text(json.dumps(trajectory(trial, CONFIGURATION)))
    return read_trace(folder / "atif.json")


def test_a_trial_that_failed_does_not_come_back_as_completed(tmp_path):
    assert exported_and_read(TraceBuilder().trace, tmp_path, "timeout").failure == "timeout"


def test_recorded_traces_survive_atif_in_order(reference, tmp_path):
    paths = [path for path in reference.glob("traces/*/*.json*") if path.parent.name != "tau-bench"]
    assert len(paths) == 15
    for path in paths:
        before = read_trace(path)
        after = exported_and_read(before.trace, tmp_path, usage=before.usage)
        assert after.usage == before.usage.model_copy(update={"model_calls": None}), path
        assert after.trace.gaps == before.trace.gaps
        for kind in ("tool_call", "tool_result"):
            assert [e for e in after.trace.events if e.type == kind] == [
                e for e in before.trace.events if e.type == kind
            ], path


VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["file", "type", "text"]), inner),
    max_leaves=4,
)
ACTIONS = st.tuples(
    st.sampled_from(["", "child"]),
    st.sampled_from(["say", "result", "Read", "search"]),
    st.sampled_from(["1", "2"]),
    VALUES,
    st.none() | st.booleans(),
)


@given(st.lists(ACTIONS, max_size=12))
def test_any_trace_keeps_its_calls_results_and_errors_through_atif(tmp_path_factory, actions):
    out = TraceBuilder()
    for out.agent, action, call_id, value, error in actions:
        if action == "say":
            out.assistant("text")
        elif action == "result":
            out.result(call_id, value, error, name="search")
        else:
            out.call(action, {"file": value}, call_id)
    after = exported_and_read(out.trace, tmp_path_factory.getbasetemp()).trace

    def kept(trace):
        return Counter(event.model_dump_json(exclude={"call_id"}) for event in trace.events)

    assert kept(after) == kept(out.trace)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--out", "run/trials"], "own records"),
        (["--out", "run/run.json", "--format", "csv", "--force"], "own records"),
        (["--out", "rows.xlsx"], ".csv or .jsonl"),
    ],
)
def test_an_export_neither_damages_a_run_nor_names_a_folder_like_a_file(cli, here, options, cause):
    add(here)
    before = sorted(here.rglob("*"))
    assert cause in cli("export", "run", "--suite", "suite", *options, cwd=here, code=2).stderr
    assert sorted(here.rglob("*")) == before
    assert load_run(here / "run", here / "suite").trials[0].passed


def test_import_suggests_no_option_that_it_lacks(cli, here):
    add(here)
    said = cli("import", "trace", "--out", "end/a.txt", cwd=here, code=2).stderr
    assert said.endswith("exists already; choose another --out\n")


def test_suggested_commands_work_as_printed(cli, here):
    (here / "trace").write_text(SAMPLES["openclaw"])
    said = cli(
        "import", "trace", "--scenario", "copy", "--suite", "suite", "--out", "my run", cwd=here
    ).stdout
    assert shlex.split(said.split("next: ")[1]) == ["clawartifact", "score", "my run", "--suite", "suite"]
    said = cli("explain", "my run", "--suite", "suite", cwd=here).stdout
    words = shlex.split(said.split("Next: clawartifact")[1].replace("SCENARIO", "copy"))
    assert "the mean of its trials" in cli(*words, cwd=here).stdout
