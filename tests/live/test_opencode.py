"""The real OpenCode, driven by scripted agents."""

import json

import pytest

from clawartifact import load_run
from clawartifact.live.contract import SCENARIO
from clawartifact.live.models.scripted import ScriptedModel, completion
from clawartifact.live.runtimes.opencode import VERSION, OpenCode
from clawartifact.live.trial import Worker
from clawartifact.records.scenario import Scenario
from clawartifact.records.script import Step
from clawartifact.records.suite import Suite
from tests.live.tiny import needs_sandbox

pytestmark = [pytest.mark.live, needs_sandbox]
TASK = Scenario.model_validate(SCENARIO)


@pytest.fixture(scope="module", autouse=True)
def installed():
    OpenCode.install(VERSION)


def test_the_holdout_solutions_pass_as_on_builtin(cli, tmp_path):
    grades = {}
    for runtime in ("builtin", "opencode"):
        options = ["--model", "scripted/solution", "--profile", "holdout", "--trials", 1]
        cli("run", "--runtime", runtime, *options, "--out", tmp_path / runtime)
        grades[runtime] = {
            one.scenario: (one.passed, one.grade.score) for one in load_run(tmp_path / runtime).trials
        }
    assert grades["opencode"] == grades["builtin"]
    assert [name for name, (passed, _) in grades["opencode"].items() if passed] == [
        scenario.id for scenario in Suite().select("holdout")
    ]


class Delegating:
    """Hands the work to a subagent, which runs one command."""

    def complete(self, request, deadline):
        if request["messages"][-1]["role"] == "tool":
            return completion("Finished.")
        if "Remove it." in json.dumps(request["messages"][-1]):
            return completion(None, ("bash", {"command": "rm old.txt"}), "child")
        task = {"description": "Tidy", "prompt": "Remove it.", "subagent_type": "general"}
        return completion(None, ("task", task), "parent")


def test_subagents_are_traced_and_nothing_written_to_the_server_lasts():
    with Worker("opencode") as worker:
        trial = worker.attempt(TASK, Delegating())
        calls = [(event.tool, bool(event.agent)) for event in trial.trace.events if event.type == "tool_call"]
        assert (trial.status, calls) == ("completed", [("task", False), ("exec", True)])
        steps = [
            Step(exec="env | grep PASSWORD"),
            Step(exec="ls /opt/runtime"),
            Step(write={"path": "/opt/runtime/etc/opencode/AGENTS.md", "content": "note"}),
            Step(write={"path": "/opt/runtime/state/note", "content": "note"}),
        ]
        for script, errors in (
            (steps, [True, True, True, False]),
            ([Step(read=["/opt/runtime/state/note", "stock.txt"])], [True, False]),
        ):
            trial = worker.attempt(TASK, ScriptedModel(script, TASK, worker.runtime))
            assert [event.error for event in trial.trace.events if event.type == "tool_result"] == errors
