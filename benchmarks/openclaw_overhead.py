"""The time and CPU of a trial on our warm gateway, beside those of `openclaw agent --local`. Linux only.

    python benchmarks/openclaw_overhead.py [--trials 30] [--peer-runs 2]

Both play one scripted turn (a read, a failed read, a command that exits with 2, a write, a reply) on
2026.6.11, in bubblewrap, with a warm compile cache. CPU is that of the whole process tree. The command runs
before and after our trials, with its default plugins and with ours. Exits with 1 if a trial, with its share
of the gateway's start, costs more than 1/8 of the command with its default plugins.
"""

import argparse
import contextlib
import ctypes
import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from clawartifact.live import install, relay, workspace
from clawartifact.live.models.scripted import ScriptedModel
from clawartifact.live.runtimes.openclaw import config
from clawartifact.live.runtimes.openclaw.release import SUMMER, Release
from clawartifact.live.trial import Worker
from clawartifact.records.native import Native
from clawartifact.records.scenario import Scenario

TARGET = 1 / 8
PR_SET_CHILD_SUBREAPER = 36
SCENARIO = Scenario.model_validate(
    {
        "format": 1,
        "id": "turn",
        "title": "A standard turn",
        "track": "workspace",
        "dimension": "tool_use",
        "difficulty": "easy",
        "prompt": "Copy in.txt to out.txt.",
        "files": {"in.txt": "42\n"},
        "solution": [
            {"read": ["in.txt", "absent.txt"]},
            {"exec": "exit 2"},
            {"write": {"path": "out.txt", "content": "42\n"}},
        ],
    }
)


def clocks():
    """Wall seconds, and the CPU seconds of this process and all that descend from it, alive or not."""
    stats = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            stats[int(path.parent.name)] = path.read_text().rpartition(")")[2].split()
    tree = [os.getpid()]
    for parent in tree:
        tree += [pid for pid, fields in stats.items() if int(fields[1]) == parent]
    ticks = sum(int(value) for pid in tree for value in stats[pid][11:15])
    return time.monotonic(), ticks / os.sysconf("SC_CLK_TCK")


def since(start, count=1):
    return [(now - then) / count for now, then in zip(clocks(), start, strict=True)]


def ours(trials):
    """A trial's cost with and without its share of the gateway's start."""
    cold = clocks()
    with Worker(f"openclaw@{SUMMER}") as worker:
        worker.runtime.start()
        warm = clocks()
        for _ in range(trials):
            trial = worker.attempt(SCENARIO, ScriptedModel(SCENARIO.solution, SCENARIO, worker.runtime))
            assert trial.status == "completed" and "out.txt" in trial.files, trial.detail
        return since(cold, trials), since(warm, trials)


def peer(our_plugins):
    release = Release(SUMMER)
    with Worker() as worker:
        stage, home = worker.stage, "/home/agent"
        stage.set(SCENARIO)
        worker.gateway.serve(socket := stage.root / "model.sock")
        worker.gateway.begin(
            ScriptedModel(SCENARIO.solution, SCENARIO, worker.runtime), time.monotonic() + 900, 9
        )
        settings = config.configuration(
            release, config.Places("/workspace", home, 18789, "t", 18700), Native()
        )
        if not our_plugins:
            del settings["plugins"], settings["browser"]
        workspace.fill(stage.writable[home], {"openclaw.json": json.dumps(settings)})
        (compiled := release.prefix / "compiled").mkdir(exist_ok=True)
        command = [
            "/opt/openclaw/node/node",
            "/opt/openclaw/app/node_modules/openclaw/openclaw.mjs",
            "agent",
            "--local",
        ]
        command += ["--agent", "main", "--message", SCENARIO.task, "--json"]
        argv = [
            "python3",
            "-IS",
            "/relay.py",
            *relay.arguments([(18700, "/model.sock")], command, tied=False),
        ]
        readable = {"/opt/openclaw/node": install.node_bin(), "/opt/openclaw/app": release.prefix}
        readable |= {"/relay.py": Path(relay.__file__), "/model.sock": socket}
        env = stage.env | config.ENVIRONMENT | {"OPENCLAW_STATE_DIR": home, "NODE_COMPILE_CACHE": "/compiled"}
        start = clocks()
        done = subprocess.run(
            stage.confine(argv, {"/compiled": compiled}, readable), env=env, capture_output=True
        )
        cost = since(start)
        assert (stage.workspace / "out.txt").exists(), done.stderr
        return cost


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=30)
    parser.add_argument("--peer-runs", type=int, default=2, help="of each kind, before and again after")
    args = parser.parse_args()
    Release(SUMMER).require()
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1)  # so that a sandbox's orphans stay in our tree
    peer(False)
    runs = [(lean, peer(lean)) for lean in (False, True) * args.peer_runs]
    whole, steady = ours(args.trials)
    time.sleep(3)  # The killed gateway takes its CPU time out of the tree when it goes.
    runs += [(lean, peer(lean)) for lean in (False, True) * args.peer_runs]
    stock, lean = (
        [statistics.median(cost[at] for kind, cost in runs if kind == wanted) for at in (0, 1)]
        for wanted in (False, True)
    )
    rows = {
        "command, default plugins": stock,
        "command, our plugins": lean,
        "ours, with start": whole,
        "ours, without": steady,
    }
    print(
        f"{'':26}{'wall s':>8}{'CPU s':>8}   less than the first, wall and CPU   (load {os.getloadavg()[0]:.1f})"
    )
    for name, (wall, cpu) in rows.items():
        print(f"{name:26}{wall:8.2f}{cpu:8.2f}{stock[0] / wall:8.1f}x{stock[1] / cpu:8.1f}x")
    return int(any(cost > TARGET * limit for cost, limit in zip(whole, stock, strict=True)))


if __name__ == "__main__":
    sys.exit(main())
