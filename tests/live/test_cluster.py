import json
import os
import signal
import subprocess
import sys

import pytest

from clawartifact import load_run, run
from clawartifact.tables.runs import run_tables
from tests.live import tiny
from tests.live.tiny import KEY, SANDBOXED, grades, make_suite, provider, start, stored, until

pytest.importorskip("distributed", reason="needs the extra `cluster`")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """A scheduler and two workers on loopback, which log all they can."""
    folder, processes = tmp_path_factory.mktemp("dask"), []
    env = os.environ | {"DASK_LOGGING__DISTRIBUTED": "debug", "DASK_TEMPORARY_DIRECTORY": str(folder)}
    shared = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    shared += ["--scheduler-file", str(folder / "scheduler.json")]
    worker = ["distributed.cli.dask_worker", "--no-nanny", "--nthreads", "1"]
    with (log := folder / "log").open("wb") as stream:
        try:
            for program in (["distributed.cli.dask_scheduler", "--port", "0"], worker, worker):
                command = [sys.executable, "-m", *program, *shared]
                processes.append(subprocess.Popen(command, env=env, stdout=stream, stderr=stream))
            until(lambda: log.read_text().count("Registered to") >= 2)
            yield json.loads((folder / "scheduler.json").read_text())["address"], processes[1], log
        finally:
            for process in processes:
                process.kill()
                process.wait()


@tiny.needs_proc
def test_an_interrupt_ends_the_trials_on_the_workers(cluster, tmp_path):
    duration = f"201.{os.getpid()}"
    suite, out = make_suite(tmp_path / "suite", command=f"sleep {duration}"), tmp_path / "out"
    with start(
        "--model", "scripted/solution", "--out", out, "--suite", suite, "--scheduler", cluster[0]
    ) as process:
        until(lambda: tiny.sleepers(duration) == 2)
        process.send_signal(signal.SIGTERM)
        assert "Traceback" not in process.communicate(timeout=60)[1]
    until(lambda: not tiny.sleepers(duration), 20)
    assert list(stored(out)) == ["run.json"]


def tables(out, suite):
    """Without the one thing that may differ: how long trials took."""
    graded = load_run(out, suite)
    for trial in graded.trials:
        trial.seconds = None
    return run_tables([graded])


def test_a_killed_worker_loses_and_doubles_nothing(cluster, tmp_path):
    address, victim, log = cluster
    suite, out, local = (
        make_suite(tmp_path / "suite", 3),
        tmp_path / "dask" / "run",
        tmp_path / "local" / "run",
    )
    answered = []

    def answer(body):
        answered.append(body)
        if len(answered) == 13:
            victim.kill()
        return tiny.running("sleep 0.05; sed s/41/0/ in.txt > out.txt")(body)

    with provider(answer) as server:
        options = {
            "endpoint": server.url,
            "api_key": KEY,
            "suite": suite,
            "trials": 6,
            "sandboxed": SANDBOXED,
        }
        tally = run(out, "m", scheduler=address, **options)
        assert victim.poll() == -signal.SIGKILL
        run(local, "m", **options)
    assert (tally.done, tally.passes) == (18, 12)
    assert stored(out).keys() == stored(local).keys()
    assert grades(out, suite) == grades(local, suite)
    assert tables(out, suite) == tables(local, suite) != []
    assert "copy0-1.1" in log.read_text()
    assert KEY not in log.read_text()
