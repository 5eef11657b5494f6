import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clawartifact import InputError, load_run
from clawartifact.records.store import PACK_FILE, parse, trial_line, write_pack
from clawartifact.records.trace import storable
from clawartifact.records.trial import Trial
from tests.builders import BASE, call, save_run, save_scenario, scenario, solved, trial

TASK = scenario()


@pytest.fixture
def suite(tmp_path):
    return save_scenario(tmp_path / "suite").parent


def test_a_duplicate_trial_is_refused(tmp_path, suite):
    run = save_run(tmp_path / "run", TASK, [solved(TASK)])
    shutil.copy(run / "trials/orders.1.1.json", run / "trials/copy.json")
    with pytest.raises(InputError, match="duplicate of orders trial 1"):
        load_run(run, suite)


def test_a_timeout_with_an_empty_trace_stays_a_timeout(tmp_path, suite):
    run = load_run(save_run(tmp_path / "run", TASK, [trial(TASK, status="timeout")]), suite)
    assert (run.trials[0].status, run.status) == ("timeout", "base_with_execution_failure")


def test_only_an_infrastructure_failure_may_be_followed_by_another_attempt(tmp_path, suite):
    retried = [trial(TASK, status="infrastructure_error"), solved(TASK, attempt=2)]
    run = load_run(save_run(tmp_path / "fair", TASK, retried), suite)
    assert (run.status, run.trials[0].passed) == ("clean_after_rerun", True)
    for name, attempts in {"rerolled": [trial(TASK), retried[1]], "hidden": retried[1:]}.items():
        with pytest.raises(InputError, match="only those may be retried"):
            load_run(save_run(tmp_path / name, TASK, attempts), suite)


def test_a_run_with_a_trial_taken_out_is_partial(tmp_path, suite):
    assert load_run(save_run(tmp_path / "run", TASK, [solved(TASK)], count=2), suite).partial


def test_a_mended_checker_rescores_and_a_changed_task_is_refused(tmp_path, suite):
    run = save_run(tmp_path / "run", TASK, [solved(TASK)])
    save_scenario(suite, checks=[BASE["checks"][0] | {"equals": ["OR-1"]}])
    mended = load_run(run, suite)
    assert not mended.trials[0].passed
    assert "checks that changed" in mended.notes[0]
    save_scenario(suite, prompt="Another task.")
    with pytest.raises(InputError, match="task of orders has changed"):
        load_run(run, suite)


@pytest.mark.parametrize("keep", [10, -3])
def test_a_cut_off_pack_is_refused(tmp_path, suite, keep):
    run = save_run(tmp_path / "run", TASK, [])
    write_pack(run, [solved(TASK)])
    (run / PACK_FILE).write_bytes((run / PACK_FILE).read_bytes()[:keep])
    with pytest.raises(InputError, match="damaged"):
        load_run(run, suite)


@given(
    st.recursive(
        st.text(st.characters()) | st.floats() | st.integers(),
        lambda x: st.lists(x) | st.dictionaries(st.text(), x),
    )
)
def test_any_result_survives_storage(value):
    record = trial(TASK, call("exec", storable(value)))
    assert parse(Trial, trial_line(record), "memory") == record
