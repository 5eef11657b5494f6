"""A real runtime from PyPI through `command`, with the declaration that the manual gives."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from clawartifact import load_run
from clawartifact.records.store import read_trials
from tests.live.tiny import make_suite, needs_sandbox

MANUAL = Path(__file__).parents[2] / "docs/other-runtimes.md"


@pytest.mark.live
@needs_sandbox
def test_the_manuals_example_runs(cli, tmp_path):
    manual = MANUAL.read_text(encoding="utf-8")
    (tmp_path / "mini.yaml").write_text(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "mini"], check=True)
    requirement = re.search(r"mini/bin/pip install (\S+)", manual)[1]
    subprocess.run([tmp_path / "mini/bin/pip", "install", "--quiet", "--no-compile", requirement], check=True)
    suite, out = make_suite(tmp_path / "suite", 1), tmp_path / "out"
    options = ["--model", "scripted/solution", "--suite", suite, "--trials", 1, "--out", out]
    cli("run", "--runtime", "command@mini.yaml", *options, cwd=tmp_path)
    run = load_run(out, suite)
    assert (run.runtime, [trial.passed for trial in run.trials]) == ("command:mini-swe-agent@2.4.6", [True])
    (trial,) = read_trials(out)
    results = [event for event in trial.trace.events if event.type == "tool_result"]
    assert [(one.tool, one.error, one.exit_code) for one in results] == [("exec", False, 0)] * 2
    assert "40" in results[0].result
