"""Comparing 68 made-up reports of the original harness, of 12 MB each, against only parsing them with orjson."""

import contextlib
import io
import json
import tempfile
import time
from pathlib import Path

import orjson

from clawartifact.analysis.constants import DIMENSION_WEIGHTS
from clawartifact.cli.main import app

REPORTS, SCENARIOS = 68, 102


def trial(number: int, earned: int) -> dict:
    calls = [
        {
            "type": "tool_call",
            "tool": "exec",
            "args": {"command": "cat notes.txt; " * 40},
            "call_id": f"c{at}",
            "seq": at,
        }
        for at in range(21)
    ]
    check = {
        "check_type": "custom",
        "points": 1,
        "earned": earned,
        "passed": bool(earned),
        "detail": "found=1",
    }
    return {
        "trial_id": number,
        "score": 0.35 + 0.65 * earned,
        "passed": bool(earned),
        "process_score": 1,
        "efficiency_penalty": 0,
        "execution": {"status": "success"},
        "checks": [check | {"check_id": f"check{at}"} for at in range(8)],
        "tool_calls": calls,
        "transcript": calls,
    }


def report(seed: int) -> dict:
    scenarios = [
        {
            "scenario_id": f"s{at}",
            "dimension": list(DIMENSION_WEIGHTS)[at % 6],
            "difficulty": "hard",
            "difficulty_weight": 4,
            "trials": [trial(number, int((at * number + seed) % 71 > seed)) for number in (1, 2, 3)],
        }
        for at in range(SCENARIOS)
    ]
    return {"model": f"made-up-{seed}", "trials_per_scenario": 3, "scenarios": scenarios}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"result_{seed}.json") for seed in range(REPORTS)]
        for seed, path in enumerate(paths):
            path.write_bytes(orjson.dumps(report(seed), option=orjson.OPT_INDENT_2))
        start = time.process_time()
        for path in paths:
            orjson.loads(path.read_bytes())
        theirs, start = time.process_time() - start, time.process_time()
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            app(["compare", "--json", *map(str, paths)], standalone_mode=False)
        ours = time.process_time() - start
        print(f"{len(json.loads(printed.getvalue()))} reports of {paths[0].stat().st_size / 1e6:.1f} MB")
    print(f"orjson.loads: {theirs:.2f} s; compare: {ours:.2f} s, {ours / theirs:.2f} times as long")


if __name__ == "__main__":
    main()
