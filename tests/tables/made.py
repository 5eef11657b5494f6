"""Made-up graded runs and published rows."""

import hashlib
import json
import shutil
from pathlib import Path

from clawartifact.analysis import constants
from clawartifact.records.results import CheckResult, Grade, GradedRun, GradedTrial, ScenarioInfo
from clawartifact.records.trace import Usage

ROOT = Path(__file__).resolve().parents[2]
DIMENSIONS = sorted(constants.DIMENSION_WEIGHTS)


def scenarios(size, tracks=("workspace", "native"), checker="c"):
    found = [
        ScenarioInfo(
            f"s{i:03}",
            track := tracks[i // 6 % len(tracks)],
            DIMENSIONS[i % 6],
            "hard",
            core=i < 6,
            surfaces=("memory",) if track == "native" else (),
            task_hash="t",
            checker_hash=checker,
        )
        for i in range(size)
    ]
    return {item.id: item for item in found}


def trial(scenario, number, score, status="completed", attempt=1):
    check = CheckResult("answer", "json", "correctness", "output", "major", 1, score, score == 1, "made up")
    grade = Grade(score, score, 1.0, 0.0, 1.0, score, score, True, [check])
    passed = status == "completed" and score >= 0.7
    return GradedTrial(scenario, number, attempt, status, grade, passed, 1, Usage(), None)


def run(model, score, suite=None, trials=3, runtime="mini@1", **changes):
    """`score` is a number, or a function of the scenario and the trial's number."""
    suite = suite or scenarios(12)
    graded = [
        trial(name, number, score(item, number) if callable(score) else score)
        for name, item in suite.items()
        for number in range(1, trials + 1)
    ]
    fields = {"name": f"{model}-{runtime}", "evidence": "regraded", "exposure": "unknown", "partial": False}
    return GradedRun(
        model=model,
        runtime=runtime,
        trials_per_scenario=trials,
        scenarios=suite,
        trials=graded,
        **fields | changes,
    )


def published_row(name, native, workspace):
    """A row whose totals are worked out here, apart from the code under test. It passes what scores 0.7."""
    inventory = json.loads((ROOT / "manifests/paper_inventory.json").read_text())["scenarios"]
    weight = {
        s["id"]: s["weight"] * 2 ** ["easy", "medium", "hard", "expert"].index(s["difficulty"])
        for s in inventory
    }
    score = {s["id"]: native if s["track"] == "native" else workspace for s in inventory}

    def total(value):
        parts = {name: [s["id"] for s in inventory if s["dimension"] == name] for name in DIMENSIONS}
        return sum(
            (0.2 if name in ("planning", "tool_use") else 0.15)
            * sum(value(i) * weight[i] for i in ids)
            / sum(weight[i] for i in ids)
            for name, ids in parts.items()
        )

    return {
        "id": f"id-{name}",
        "model_name": name,
        "status": "clean_base",
        "source_report": "/Users/somebody/report.json",
        "total_scenarios": 102,
        "overall_score": round(total(score.get), 4),
        "pass3": round(total(lambda i: score[i] >= 0.7), 4),
        **dict.fromkeys(("pass_at_1", "pass_at_3", "capability_score"), 0.9),
        "scenario_rows": [
            {"scenario_id": i, "avg_score": s, "strict_pass_k": s >= 0.7} for i, s in score.items()
        ],
    }


def artifact(folder, rows, url="http://127.0.0.1:1/{commit}/{file}"):
    """An artifact that pins one made-up snapshot, and the folder of that snapshot's files."""
    root, sources = folder / "root", folder / "sources"
    (root / "manifests").mkdir(parents=True)
    (sources / "aaaaaaa").mkdir(parents=True)
    for name in ("claims.json", "paper_inventory.json"):
        shutil.copy(ROOT / "manifests" / name, root / "manifests")
    holdout = [{**row, "scenario_rows": None, "strict_pass_rate": 0.25} for row in rows]
    files = {}
    for name, content in (("models.json", rows), ("closed_leaderboard.json", holdout)):
        data = json.dumps(content, indent=1).encode()
        (sources / "aaaaaaa" / name).write_bytes(data)
        files[name] = {"sha256": hashlib.sha256(data).hexdigest(), "bytes": len(data)}
    pins = {
        "credit": "made up",
        "url": url,
        "snapshots": [{"commit": "a" * 40, "date": "2026", "files": files}],
    }
    (root / "manifests/sources.json").write_text(json.dumps(pins))
    return root, sources
