import json
import re

import pytest

from clawartifact.artifact.sources import load_sources
from clawartifact.tables.claims import ledger
from clawartifact.tables.published import NEEDS_SOURCES, published_tables
from tests.tables.made import ROOT, artifact, published_row

INDEPENDENT = {
    "configurations": ({"full": 66, "holdout": 23}, {"full": 68, "holdout": 37}),
    "inventory": ({"scenarios": 102, "workspace": 66, "native": 36, "hard or expert": 91},) * 2,
    "top-score": ({"Avg": 0.7671},) * 2,
    "top-capability": ({"capability": 0.7796},) * 2,
    "top-five-range": ({"range": 0.0661}, {"range": 0.0597}),
    "native-mean": ({"mean": 0.5344}, {"mean": 0.5388}),
    "workspace-mean": ({"mean": 0.6558}, {"mean": 0.6589}),
    "native-gap": ({"overall": 0.1214, "dimension": 0.1042, "difficulty": 0.1313, "both": 0.1031}, {}),
    "weakest-surfaces": ({"sessions": 0.4794, "agents": 0.4820, "memory": 0.5091}, {}),
    "holdout-strict": ({"mean": 0.2890}, {"mean": 0.2989}),
    "holdout-any": ({"mean": 0.6770}, {"mean": 0.6891}),
    "cross-track-rho": ({"rho": 0.1749, "pairs": 23}, {"rho": 0.1346, "pairs": 36}),
    "slice-alignment": ({"core": 0.7837, "native": 0.8143}, {}),
}
"""Values on d86fa6f and a1b4aae that were computed without this package."""


@pytest.fixture(scope="module")
def sources(reference):
    return load_sources(ROOT, reference / "published", False)


@pytest.fixture(scope="module")
def claims(sources):
    return {item.id: item for item in ledger(ROOT, sources)}


@pytest.fixture(scope="module")
def tables(sources):
    return {table.name: table for table in published_tables(ROOT, sources)}


def test_the_ledger_has_every_claim(reference, claims):
    listed = (reference / "PAPER.md").read_text(encoding="utf-8").partition("## Claims")[2]
    assert list(claims) == re.findall(r"^\| `([a-z-]+)` \|", listed, re.MULTILINE)


@pytest.mark.parametrize("claim", INDEPENDENT)
def test_the_ledger_equals_independent_values(claims, claim):
    for snapshot, expected in zip(("d86fa6f", "a1b4aae"), INDEPENDENT[claim], strict=True):
        assert {key: claims[claim].recomputed[snapshot][key] for key in expected} == expected


def test_verdicts_name_their_snapshots(claims):
    expected = {
        "configurations": ("reproduced", ["a1b4aae"]),
        "top-five-range": ("reproduced", ["d86fa6f"]),
        "panel": ("reproduced", ["d86fa6f", "a1b4aae"]),
        "top-capability": ("consistent", ["d86fa6f", "a1b4aae"]),
        "native-mean": ("differs", []),
        "cross-track-rho": ("differs", []),
        "version-sweep": ("needs-unreleased-data", []),
    }
    assert {name: (claims[name].verdict, claims[name].snapshots) for name in expected} == expected


def test_the_audit_finds_one_row_and_no_other(tables):
    findings = tables["audit"].records()
    assert {row["Id"] for row in findings} == {"volcengine-plan__doubao-seed-code"}
    assert {row["Kind"] for row in findings} == {"duplicate-details", "totals-contradict-details"}


def test_uncertainty_equals_independent_values(tables):
    row = tables["rank_uncertainty_summary"].records()[0]
    assert (row["Adjacent separated"], row["Adjacent pairs"]) == (2, 65)
    assert row["Median half-width"] == pytest.approx(0.038, abs=0.002)


def test_the_holdout_formula_gives_every_published_final(tables):
    rows = tables["leaderboard_holdout"].records()
    assert len(rows) == 60
    assert all(abs(row["Final"] - row["Published Final"]) < 0.011 for row in rows)


def test_no_table_holds_the_authors_paths(tables):
    assert not any("/Users/" in text for table in tables.values() for text in table.files().values())


def made_up(folder, rows):
    root, directory = artifact(folder, rows)
    return {table.name: table for table in published_tables(root, load_sources(root, directory, False))}


def test_tables_come_from_details_in_any_order(tmp_path):
    rows = [published_row(name, 0.5, value) for name, value in (("a", 0.6), ("b", 0.7), ("c", 0.8))]
    true_score, rows[2]["overall_score"] = rows[2]["overall_score"], 0.1
    made = made_up(tmp_path / "one", rows)
    assert set(made) - {table.name for table in published_tables(ROOT, None)} == set(NEEDS_SOURCES)
    leader = made["leaderboard"].records()[0]
    assert (leader["Model"], leader["Avg"]) == ("c", pytest.approx(true_score, abs=0.00011))
    assert "audit" in leader["Notes"]
    assert made["native_gap"].records()[0]["Gap"] == pytest.approx(0.2)
    verdicts = {row["Claim"]: row["Verdict"] for row in made["claims"].records()}
    assert [name for name, verdict in verdicts.items() if verdict == "reproduced"] == ["inventory"]
    shuffled = [{**row, "scenario_rows": row["scenario_rows"][::-1]} for row in rows[::-1]]
    assert made_up(tmp_path / "two", shuffled) == made


def test_without_sources_no_number_is_shown_as_recomputed(cli, tmp_path):
    done = cli("claims", "--json", env={"CLAWARTIFACT_CACHE": str(tmp_path), "CLAWARTIFACT_SOURCES": ""})
    claims = json.loads(done.stdout)
    assert {item["verdict"] for item in claims} == {"source-missing", "needs-unreleased-data"}
    assert all(item["recomputed"] is None and item["paper"] for item in claims)
