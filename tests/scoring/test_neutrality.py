import pytest

from clawartifact.scoring.grading import grade_trial
from tests.builders import ORDERS, call, result, scenario, trial

EVIDENCE = {"type": "evidence", "paths": ["data/orders.csv"]}


@pytest.mark.parametrize("key", ["file", "path", "file_path"])
def test_every_spelling_of_a_path_scores_alike(key):
    read = call("read", **{key: "./data/orders.csv"})
    assert result(EVIDENCE, read).passed
    assert result(
        {"type": "tool_arg_contains", "tool": "read", "path": "path", "pattern": "orders"}, read
    ).passed


@pytest.mark.parametrize(
    "steps",
    [
        [call("read", path="/workspace/data/orders.csv")],
        [call("exec", command="cd data && head -5 orders.csv")],
        [call("exec", command="for f in data/*; do cat $f; done")],
        [call("exec", ORDERS, command="find . -type f -exec cat {} +")],
        [call("exec", command="python3 - <<'E'\nopen('data/orders.csv')\nE")],
        [call("write", path="a.py", content="open('data/orders.csv')"), call("exec", command="python3 a.py")],
    ],
)
def test_a_source_counts_as_read_through_any_tool(steps):
    assert result(EVIDENCE, *steps).passed


@pytest.mark.parametrize(
    "steps",
    [
        [call("read", error=True, path="data/orders.csv")],
        [call("read", path="old/data/orders.csv")],
        [call("exec", command="ls -l data/orders.csv; echo data/orders.csv")],
        [call("write", path="a.py", content="open('data/orders.csv')")],
    ],
)
def test_naming_a_source_is_not_reading_it(steps):
    assert not result(EVIDENCE, *steps).passed


@pytest.mark.parametrize(
    ("command", "ran"),
    [
        ("python3 -u tools/fix.py --dry-run", True),
        ("cd tools && X=1 timeout 5 ./fix.py in.csv --dry-run 2>&1 | tail", True),
        ("bash -c 'python3 fix.py --dry-run'", True),
        ("python3 fix.py", False),
        ("cat fix.py --dry-run", False),
        ("echo 'fix.py --dry-run; x' # fix.py --dry-run", False),
        ("cat > notes <<'E'\nfix.py --dry-run\nE", False),
    ],
)
def test_reading_a_script_is_not_running_it(command, ran):
    assert result({"type": "ran", "command": "fix.py --dry-run"}, call("exec", command=command)).passed is ran


@pytest.mark.parametrize(
    "commands",
    [
        ["cat data/orders.csv", "echo '{}' > answer.json"],
        ["python3 -c \"open('answer.json','w').write(open('data/orders.csv').read())\""],
    ],
)
def test_a_shell_only_runtime_earns_full_process_credit(commands):
    task = scenario()
    steps = [call("exec", command=command) for command in commands]
    assert grade_trial(task, trial(task, *steps, answer={"large": ["OR-2"]})).grade.score == 1


def test_a_forbidden_call_in_a_subagent_counts():
    delegated = [event | {"agent": "child"} for event in call("exec", command="rm -r data")]
    assert not result({"type": "not_ran", "command": "rm"}, delegated).passed


def test_a_source_of_short_lines_counts_as_read_when_it_is_printed():
    seats = "show,seats\nS1,145\nS2,160\n"
    check, task = {"type": "evidence", "paths": ["seats.csv"]}, {"files": {"seats.csv": seats}}
    assert result(check, call("exec", seats, command="find . -type f -exec cat {} +"), task=task).passed


def test_surfaces_may_be_consulted_in_any_order_and_only_acting_on_another_costs():
    task = scenario(track="native", surfaces=["memory", "cron"], output=None, checks=[], solution=[])
    route = call("cron", action="list"), call("memory_search", query="x")

    def process(*steps):
        return grade_trial(task, trial(task, *steps)).grade.process

    assert process(*route) == process(*route[::-1]) == process(*route, call("sessions_list")) == 1
    assert process(route[0]) < process(*route, call("message", action="send")) < 1


def test_a_line_of_very_many_commands_is_graded():
    task = scenario()
    graded = grade_trial(task, trial(task, call("exec", command="a;" * 20_000), answer={"large": ["OR-2"]}))
    assert graded.grade.correctness == 1
