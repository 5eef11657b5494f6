import json
import os
import pty
import random
import select
import signal
import time

import pytest

from clawartifact import InputError, load_run, run
from clawartifact.live.runtimes.builtin import Builtin
from clawartifact.records.store import read_run, read_trials
from clawartifact.tables.runs import score
from tests.live import tiny
from tests.live.tiny import (
    FLAGS,
    KEY,
    SANDBOXED,
    grades,
    make_suite,
    needs_proc,
    provider,
    start,
    stored,
    until,
)


@pytest.fixture
def suite(tmp_path):
    return make_suite(tmp_path / "suite")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def go(suite, out):
    return lambda **options: run(
        **{"out": out, "model": "scripted/solution", "suite": suite, "sandboxed": SANDBOXED} | options
    )


def test_a_run_ends_with_its_score(cli, suite, out):
    done = cli("run", "--model", "scripted/solution", "--out", out, "--suite", suite, "--json", *FLAGS)
    result = json.loads(done.stdout)
    assert (result["score"], result["passes"], result["status"], result["tokens"]) == (
        1,
        6,
        "clean_base",
        None,
    )


def test_the_closing_score_is_the_one_that_score_gives(cli, suite, out):
    make_suite(suite, 1, difficulty="expert", dimension="safety")
    done = cli("run", "--model", "scripted/mixed-50", "--out", out, "--suite", suite, "--json", *FLAGS)
    assert 0 < json.loads(done.stdout)["score"] == score(load_run(out, suite))["score"] < 1


def test_a_terminal_shows_progress(suite, out):
    reader, terminal = pty.openpty()
    with start(
        "--model",
        "scripted/solution",
        "--out",
        out,
        "--suite",
        suite,
        stderr=terminal,
        env={"TERM": "xterm", "COLUMNS": "120"},
    ) as process:
        shown = b""
        while b"6/6 trials, 6 passed, tokens unknown, 0:00:00 left" not in shown:
            assert select.select([reader], [], [], 60)[0], shown
            shown += os.read(reader, 1 << 16)
        assert "score 1.0000" in process.communicate()[0]
    os.close(reader), os.close(terminal)


def test_one_worker_and_four_give_the_same_grades(go, suite, tmp_path):
    for workers in (1, 4):
        go(out=tmp_path / f"{workers}", model="scripted/mixed-50", trials=6, workers=workers)
    alone = grades(tmp_path / "1", suite)
    assert alone == grades(tmp_path / "4", suite)
    assert {passed for _, _, _, passed, _ in alone} == {True, False}


def test_resuming_a_complete_run_changes_nothing(go, out, suite):
    go()
    before = stored(out)
    make_suite(suite, checks=[{"id": "copied", "type": "file_exists", "path": "out.txt"}])
    tally = go(workers=4)
    assert (tally.attempts_now, tally.done, stored(out)) == (0, 6, before)


@pytest.mark.parametrize(
    ("scenario", "options", "named"),
    [
        ({"prompt": "Copy it."}, {}, "scenarios.copy0.task_hash"),
        ({"files": {"in.txt": "40 \n"}}, {}, "scenarios.copy0.task_hash"),
        ({}, {"scenarios": ["copy0"]}, "scenarios.copy1: removed"),
        ({}, {"settings": {"temperature": 1}}, "model.settings.temperature: was 0, is now 1"),
        ({}, {"trials": 2}, "trials: was 1"),
        ({}, {"limits": {"max_steps": 5}}, "limits.max_steps"),
    ],
)
def test_a_changed_declaration_is_refused_by_name(go, out, suite, scenario, options, named):
    with provider(tiny.chat("No.")) as server:
        first = {"model": "m", "endpoint": server.url, "settings": {"temperature": 0}, "trials": 1}
        go(**first)
        before = stored(out)
        make_suite(suite, **scenario)
        with pytest.raises(InputError, match=named):
            go(**first | options)
    assert stored(out) == before


def test_a_changed_runtime_version_is_refused(go, monkeypatch):
    go(trials=1)
    describe = Builtin.describe
    monkeypatch.setattr(Builtin, "describe", lambda self: describe(self).model_copy(update={"version": "9"}))
    with pytest.raises(InputError, match=r"runtime\.version: was .*, is now '9'"):
        go(trials=1)


def test_a_run_without_attempts_can_be_declared_anew(go, out):
    with provider((404, {}), tiny.solver) as server:
        with pytest.raises(InputError, match="check --model"):
            go(model="typo", endpoint=server.url)
        assert go(model="right", endpoint=server.url, trials=1).passes == 2
    assert read_run(out).configuration.model.name == "right"


def test_a_second_writer_is_refused(go, cli, out, suite):
    def intrude(declared):
        done = cli("run", "--model", "scripted/solution", "--out", out, "--suite", suite, *FLAGS, code=2)
        refusals.append(done.stderr)

    refusals = []
    assert go(on_start=intrude).passes == 6
    assert "another process is writing" in refusals[0]


def test_twenty_kills_at_random_moments_lose_no_finished_trial(go, out, tmp_path):
    suite, chance, kept = make_suite(tmp_path / "suite", command="sleep 0.01"), random.Random(13), {}
    (scratch := tmp_path / "t").mkdir()
    options = "--model", "scripted/solution", "--out", out, "--suite", suite, "--trials", 60
    for kill in range(20):
        with start(*options, "--workers", 2 if kill % 7 == 6 else 1, env={"TMPDIR": str(scratch)}) as process:
            process.stderr.readline()
            if kill % 2:
                until(lambda: len(stored(out)) > len(kept))  # noqa: B023
            time.sleep(chance.uniform(0, 0.04))
            process.kill()
        assert process.returncode == -signal.SIGKILL
        assert kept.items() <= stored(out).items()
        kept = stored(out)
    finished = len(list(read_trials(out)))
    tally = go(trials=60)
    assert finished >= 10
    assert (tally.attempts_now, tally.passes, len(stored(out))) == (120 - finished, 120, 121)
    assert kept.items() <= stored(out).items()


@needs_proc
@pytest.mark.parametrize(("workers", "stop"), [(1, "SIGINT"), (2, "SIGINT"), (1, "SIGTERM"), (2, "SIGKILL")])
def test_an_interrupt_ends_every_process_and_records_no_half_trial(out, tmp_path, workers, stop):
    duration = f"200.{os.getpid()}"
    suite = make_suite(tmp_path / "suite", command=f"sleep {duration} & sleep {duration}")
    (scratch := tmp_path / "t").mkdir()
    options = "--model", "scripted/solution", "--out", out, "--suite", suite, "--workers", workers
    listening = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with start(*options, env={"TMPDIR": str(scratch)}, preexec_fn=listening) as process:
        until(lambda: tiny.sleepers(duration) == 2 * workers)
        process.send_signal(getattr(signal, stop))
        assert "Traceback" not in process.communicate(timeout=60)[1]
    until(lambda: not tiny.sleepers(duration), 10)
    assert process.returncode == (-signal.SIGKILL if stop == "SIGKILL" else 130)
    assert (list(stored(out)), list(scratch.iterdir())) == (["run.json"], [])


def test_unsupported_scenarios_are_reported_before_anything_is_spent(go, suite):
    make_suite(suite, 1, track="native", surfaces=["cron"])
    with provider(tiny.solver) as server:
        seen = []
        go(
            model="m",
            endpoint=server.url,
            on_start=lambda run: seen.append(([*run.unsupported], len(server.requests))),
        )
    assert seen == [(["copy0"], 0)]


def test_a_configuration_can_come_from_a_file_or_an_earlier_run(go, out, tmp_path):
    config = tmp_path / "config.yaml"
    config.write_bytes(b"\xef\xbb\xbfmodel: {name: scripted/idle}\r\nlimits: {max_steps: 7, retries: 0}\r\n")
    go(model=None, config=config, limits={"retries": 1}, trials=1)
    go(model=None, config=out / "run.json", out=tmp_path / "again", trials=1)
    declared = read_run(out).configuration
    assert (declared.model.name, declared.limits.max_steps, declared.limits.retries) == (
        "scripted/idle",
        7,
        1,
    )
    assert read_run(tmp_path / "again").configuration == declared


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("model:\n  nmae: x", r"config.yaml:2: model.nmae"),
        ("runtime: {name: builtin, version: '0'}", "runtime.version"),
        ("sandbox: none", "--no-sandbox"),
    ],
)
@tiny.needs_sandbox
def test_a_configuration_that_cannot_be_kept_is_refused(go, tmp_path, text, named):
    (config := tmp_path / "config.yaml").write_text(text)
    with pytest.raises(InputError, match=named):
        go(config=config)


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"model": "gpt-x", "api_key": KEY}, "--endpoint"),
        ({"model": "m", "endpoint": f"http://u:{KEY}@127.0.0.1/v1"}, "no credentials"),
        ({"model": "m", "endpoint": f"http://127.0.0.1/v1?key={KEY}"}, "no credentials"),
        ({"model": "m", "endpoint": "127.0.0.1:80"}, "must be a URL"),
        ({"model": "scripted/nobody"}, "solution"),
        ({"model": None}, "--model"),
        ({"runtime": "play"}, "clawartifact play"),
        ({"runtime": "nothing"}, "builtin, openclaw"),
        ({"trials": 0}, "--trials"),
        ({"workers": 0}, "--workers"),
        ({"limits": {"timeout_seconds": -1}}, "timeout_seconds"),
        ({"exposure": "private-suite"}, "scripted"),
    ],
)
def test_bad_options_are_refused_before_anything_is_written(go, out, options, named):
    with pytest.raises(InputError, match=named) as refusal:
        go(**options)
    assert KEY not in str(refusal.value)
    assert not out.exists()


def test_a_folder_of_other_things_is_left_alone(go, suite):
    with pytest.raises(InputError, match="neither a run nor an empty folder"):
        go(out=suite)
