import json

import pytest

from clawartifact.errors import InputError
from clawartifact.tables.audit import audit
from tests.tables.made import ROOT, published_row


@pytest.fixture
def rows():
    return [published_row("a", 0.4, 0.8), published_row("b", 0.5, 0.9), published_row("c", 0.7, 0.3)]


@pytest.fixture
def check(tmp_path):
    def call(rows):
        (tmp_path / "models.json").write_text(json.dumps(rows))
        return audit(tmp_path / "models.json", ROOT)

    return call


def kinds(result):
    return [(item.row, item.kind) for item in result.findings]


def test_sound_rows_give_no_finding(check, rows):
    result = check(rows)
    assert (result.rows, result.findings, result.unchecked) == (3, [], [])


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        ({"overall_score": 0.99}, "totals-contradict-details"),
        ({"pass3": 0.99}, "totals-contradict-details"),
        ({"safety_score": 0.99}, "totals-contradict-details"),
        ({"strict_pass_rate": 0.99}, "totals-contradict-details"),
        ({"final_score": 99}, "final-contradicts-totals"),
        ({"total_scenarios": 103}, "scenario-count"),
    ],
)
def test_a_summary_that_contradicts_its_details_is_flagged(check, rows, change, kind):
    rows[1] |= change
    assert kinds(check(rows)) == [("id-b", kind)]


def test_copied_details_are_laid_to_the_row_that_they_contradict(check, rows):
    rows[0]["scenario_rows"] = rows[2]["scenario_rows"][::-1]
    assert kinds(check(rows)) == [("id-a", "duplicate-details"), ("id-a", "totals-contradict-details")]


def test_both_rows_are_flagged_where_either_could_be_the_copy(check, rows):
    rows.append({**rows[0], "id": "id-d"})
    assert kinds(check(rows)) == [("id-a", "duplicate-details"), ("id-d", "duplicate-details")]


def test_nulls_and_unknown_scenarios_are_unchecked_not_wrong(check, rows):
    rows[0]["scenario_rows"][0]["avg_score"] = None
    rows[1]["scenario_rows"][0]["scenario_id"] = "new"
    rows[2] |= {"pass3": None, "status": None, "model_name": None, "new_field": [1]}
    result = check([*rows, {"id": "bare", "scenario_rows": None}])
    assert (result.findings, [item.row for item in result.unchecked]) == ([], ["bare", "id-a", "id-b"])


@pytest.mark.parametrize("text", ["", "{}", "[]", '[{"id": "a", "pass3": 2}]', "[" * 9999, '[{"id": "a"}]'])
def test_other_files_are_refused_by_name(tmp_path, text):
    (tmp_path / "other.json").write_text(text)
    with pytest.raises(InputError, match=r"other\.json"):
        audit(tmp_path / "other.json", ROOT)


def test_the_command_exits_1_on_a_finding_and_prints_no_local_path(cli, tmp_path, rows):
    rows[0]["overall_score"] = 0.1
    file = tmp_path / "models.json"
    file.write_text(json.dumps(rows, indent=1), encoding="utf-8-sig", newline="\r\n")
    printed = cli("audit", file, "--json", code=1).stdout
    assert (json.loads(printed)["rows"], json.loads(printed)["findings"][0]["row"]) == (3, "id-a")
    assert "/Users" not in printed
