"""Small made-up scenarios, trials and runs."""

import json

import yaml

from clawartifact.records.run import Configuration, ModelInfo, Run, RuntimeInfo, ScenarioPin
from clawartifact.records.scenario import Scenario
from clawartifact.records.store import write_run, write_trial
from clawartifact.records.trial import Trial
from clawartifact.scoring.grading import grade_trial

ORDERS = "id,amount,customer\nOR-1,10,Harbour Mills\nOR-2,99,Tern Freight\n"
BASE = {
    "format": 1,
    "id": "orders",
    "title": "Large orders",
    "track": "holdout",
    "dimension": "planning",
    "difficulty": "hard",
    "prompt": "List the orders above 50.",
    "files": {"data/orders.csv": ORDERS},
    "output": {"schema": {"type": "object", "required": ["large"]}},
    "checks": [{"id": "large", "type": "field", "field": "large", "equals": ["OR-2"]}],
    "solution": [{"read": "data/orders.csv"}, {"answer": {"large": ["OR-2"]}}],
}


def scenario(**fields):
    return Scenario.model_validate(BASE | fields)


def save_scenario(folder, **fields):
    data = BASE | fields
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{data['id']}.yaml"
    path.write_text(yaml.safe_dump(data, allow_unicode=True, sort_keys=False), encoding="utf-8")
    return path


def call(tool, result="", error=False, **args):
    return [
        {"type": "tool_call", "tool": tool, "args": args},
        {"type": "tool_result", "tool": tool, "result": result, "error": error},
    ]


def say(text):
    return [{"type": "assistant_message", "text": text}]


def trial(task, *steps, answer=None, **fields):
    files = {} if answer is None else {"answer.json": {"kind": "file", "text": json.dumps(answer)}}
    trace = {"format": 1, "events": [event for step in steps for event in step]}
    record = {
        "format": 1,
        "scenario": task.id,
        "trial": 1,
        "task_hash": task.task_hash,
        "status": "completed",
    }
    return Trial.model_validate(record | {"trace": trace, "files": files, "state": {}} | fields)


def solved(task, *more, **fields):
    steps = call("read", ORDERS, path="data/orders.csv"), call("write", path="answer.json", content="{}")
    return trial(task, *steps, *more, **{"answer": {"large": ["OR-2"]}} | fields)


def result(check, *steps, task=None, **fields):
    """What one check makes of a trial."""
    task = scenario(checks=[{"id": "it", **check}], **task or {})
    return grade_trial(task, trial(task, *steps, **fields)).grade.checks[-1]


def save_run(folder, task, trials, count=1, **model):
    configuration = Configuration(
        format=1,
        model=ModelInfo(name="scripted/made-up", api="scripted", **model),
        runtime=RuntimeInfo(name="made-up", version="1"),
        sandbox="none",
        harness_version="0",
    )
    pins = {task.id: ScenarioPin(task_hash=task.task_hash, checker_hash=task.checker_hash)}
    run = Run(
        format=1,
        configuration=configuration,
        exposure="scripted",
        profile="custom",
        trials=count,
        scenarios=pins,
    )
    write_run(folder, run)
    for one in trials:
        write_trial(folder, one)
    return folder
