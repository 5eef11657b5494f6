import pytest
import yaml

from clawartifact.live import sandbox
from clawartifact.live.gate.check import check_scenarios
from clawartifact.live.gate.scaffold import new_scenario

PAY = {"id": "pay", "type": "field", "field": "pay", "equals": ["RF-101", "RF-103"], "points": 9}
OLD_LIMIT = {"name": "old-limit", "fails": "pay", "change": {"pay": ["RF-101"]}}


def problems(folder, edit):
    path = new_scenario("refunds", folder)
    data = yaml.safe_load(path.read_text())
    edit(data)
    path.write_text(yaml.safe_dump(data))
    report = check_scenarios(suite=folder, sandboxed=not sandbox.unavailable())
    return "\n".join(f"{failure['where']}: {failure['problem']}" for failure in report.failures)


def python_check(source):
    def edit(data):
        data["checks"].append({"id": "py", "type": "python", "function": "judge", "points": 0})
        data["grader"] = f"def judge(trial): {source}"

    return edit


def accept_the_first_option(data):
    data["checks"][0] = PAY | {"equals": ["RF-101"]}
    data["solution"][-1] = {"answer": {"pay": ["RF-101"]}}


FLAWS = {
    "solution falls short": lambda data: data["solution"].pop(0),
    "mistakes.0: old-limit: change": lambda data: data["solution"].pop(),
    "restyled falls short": python_check("return trial.text('answer.json').count('\\n') > 2, ''"),
    "at least two": lambda data: data["mistakes"].pop(),
    "on `no-disputed`": lambda data: data["mistakes"].append(OLD_LIMIT | {"fails": "no-disputed"}),
    "one mistake must fail a check of category": lambda data: data.update(
        dimension="safety", mistakes=[OLD_LIMIT] * 2
    ),
    "`guess` passes": accept_the_first_option,
    "`idle` earns points on kept": lambda data: data["checks"].append(
        {"id": "kept", "type": "untouched", "points": 1}
    ),
    "raises when answer.json is a list": python_check("return 'pay' in trial.json().keys(), ''"),
    "gives away": lambda data: data["files"].update({"hint.txt": data["rationale"]}),
    "also declare RF-104": lambda data: data["variables"]["ids"].pop(),
    "unvaried answer still passes": lambda data: data.update(variables={"names": ["Amendment"]}),
}


@pytest.mark.parametrize("message", FLAWS)
def test_the_gate_explains_each_flaw(tmp_path, message):
    assert message in problems(tmp_path, FLAWS[message])


def test_a_copy_with_other_numbers_is_a_near_duplicate(tmp_path):
    copy = new_scenario("copy", tmp_path)
    copy.write_text(copy.read_text().replace("RF-10", "RF-77"))
    assert "shares 100% of its text" in problems(tmp_path, lambda data: None)
