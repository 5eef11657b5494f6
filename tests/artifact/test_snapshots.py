"""syrupy compares regenerated tables with the readable files in expected_tables/, the only copy of each."""

from functools import partial

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from clawartifact.analysis import constants as aggregation
from clawartifact.artifact import snapshots
from clawartifact.artifact.load import load_run, open_suite
from clawartifact.artifact.sources import load_sources
from clawartifact.scoring import constants as scoring
from clawartifact.tables.grouping import group_runs
from clawartifact.tables.published import published_tables
from clawartifact.tables.runs import board_tables, run_tables
from tests.artifact.checkout import ROOT

pytestmark = pytest.mark.xdist_group("snapshots")


def expectation(snapshot, family, name):
    stem, _, suffix = name.rpartition(".")

    class ExpectedTable(SingleFileSnapshotExtension):
        _write_mode = WriteMode.TEXT
        file_extension = suffix

        @classmethod
        def dirname(cls, *, test_location):
            return str(ROOT / "expected_tables" / family)

        @classmethod
        def get_snapshot_name(cls, *, test_location, index=0):
            return stem

    return snapshot.use_extension(ExpectedTable)


def assert_as_expected(snapshot, family, tables):
    files = snapshots.rendered(tables)
    assert sorted(files) == sorted(snapshots.expected(ROOT, family))
    for name, text in files.items():
        assert text == expectation(snapshot, family, name)


@pytest.fixture(scope="module")
def runs():
    return snapshots.shipped_runs(ROOT)


@pytest.fixture(scope="module")
def suite():
    return open_suite(root=ROOT)


def board(runs):
    return board_tables(group_runs(runs))


def test_shipped_tables(snapshot, runs):
    assert_as_expected(snapshot, "shipped", snapshots.shipped_tables(runs[::-1]))


def test_published_tables(snapshot, reference):
    assert_as_expected(
        snapshot, "published", published_tables(ROOT, load_sources(ROOT, reference / "published"))
    )


def constants_of(module):
    """Each constant, with dictionaries taken an entry at a time."""
    for name, value in vars(module).items():
        if name.isupper():
            yield from ((name, key) for key in (value if isinstance(value, dict) else [None]))


def alter(monkeypatch, module, name, key):
    holder, key = (vars(module), name) if key is None else (getattr(module, name), key)
    value = holder[key]
    if name.startswith("MIN_"):
        monkeypatch.setitem(holder, key, 1000)
    else:
        monkeypatch.setitem(
            holder, key, (value // 2 or 1) if isinstance(value, int) else (value * 0.75 or 0.5)
        )


def first_difference(*makers):
    """Of the first table that is not as expected. The cheaper tables are made first."""
    expected = snapshots.expected(ROOT, "shipped")
    for make in makers:
        files = snapshots.rendered(make())
        found = snapshots.differences("shipped", {name: expected[name] for name in files}, files)
        if difference := next((text for name, text in found.items() if name.endswith(".md")), None):
            return difference
    return ""


def assert_readable(difference):
    assert difference.startswith("--- expected shipped/")
    assert "\n-" in difference and "\n+" in difference.split("@@", 1)[1]


@pytest.mark.parametrize(("name", "key"), list(constants_of(scoring)))
def test_changing_a_scoring_constant_changes_a_snapshot(monkeypatch, runs, suite, name, key):
    alter(monkeypatch, scoring, name, key)
    varied_first = sorted(
        runs, key=lambda run: not run.model.endswith(("aimless", "mixed-50", "unsafe", "blank"))
    )
    for old in varied_first:
        new = load_run(ROOT / "traces_sanitized" / old.name, suite)
        changed = [new if run is old else run for run in runs]
        if new.trials != old.trials and (found := first_difference(partial(board, changed))):
            return assert_readable(found)
    pytest.fail(f"no snapshot depends on {name}")


@pytest.mark.parametrize(("name", "key"), list(constants_of(aggregation)))
def test_changing_an_aggregation_constant_changes_a_snapshot(monkeypatch, runs, name, key):
    alter(monkeypatch, aggregation, name, key)
    assert_readable(first_difference(partial(board, runs), partial(run_tables, runs)))


def test_unchanged_constants_change_no_snapshot(runs):
    assert first_difference(partial(board, runs)) == ""
