import random
from dataclasses import replace

import pytest

from clawartifact.errors import InputError
from clawartifact.records.run import Run
from clawartifact.tables.runs import compare, run_tables, score
from clawartifact.tables.terminal import compare_text, score_text
from tests.tables.made import run, scenarios, trial


def tables(*runs):
    return {table.name: table.records() for table in run_tables(runs)}


def declared(seed=None, **settings):
    model = {"name": "m", "api": "openai", "settings": settings}
    runtime = {"name": "mini", "version": "1"}
    configuration = {
        "format": 1,
        "model": model,
        "runtime": runtime,
        "sandbox": "none",
        "harness_version": "0",
    }
    fields = {"format": 1, "exposure": "unknown", "profile": "custom", "trials": 3, "scenarios": {}}
    return Run(configuration=configuration, variant_seed=seed, **fields)


def study():
    def noisy(name):
        return lambda item, number: round(random.Random(f"{name}{item.id}{number}").random(), 4)

    full, holdout = scenarios(24), scenarios(12, ("holdout",))
    return [
        *(run(name, noisy(name), suite) for name in "abc" for suite in (full, holdout)),
        *(run("a", noisy(runtime), holdout, runtime=runtime) for runtime in ("mini@2", "other@1")),
        run("scripted/idle", 0.1, full),
    ]


def test_a_full_study_gives_every_table_in_any_order():
    runs = study()
    before = {table.name: table.files() for table in run_tables(runs)}
    assert set(before) >= {
        *("inventory", "leaderboard", "status", "native_gap", "surfaces", "reliability", "rank_alignment"),
        *(
            "aggregation_views",
            "scoring_views",
            "failures",
            "runtime_versions",
            "cross_runtime",
            "provenance",
        ),
        *("rank_uncertainty", "baselines"),
    }
    for one in runs:
        random.Random(1).shuffle(one.trials)
        one.scenarios = dict(reversed(one.scenarios.items()))
    assert {table.name: table.files() for table in run_tables(runs[::-1])} == before


def test_pass_pass_fail_is_any_pass_but_no_strict_pass():
    one = run("m", lambda _, number: float(number < 3))
    made, summary = tables(one), score(one)
    assert (summary["pass_all"], summary["pass_any"], summary["score"]) == (0, 1, 0.6667)
    assert (made["leaderboard"][0]["Pass^3"], made["leaderboard"][0]["Pass@3"]) == (0, 1)
    assert (made["reliability"][0]["Strict pass"], made["reliability"][0]["Any pass"]) == (0, 1)
    assert made["scoring_views_ranks"][0]["strict"] == 0


def test_pass_cubed_is_unbiased_with_four_trials_and_absent_with_two():
    assert tables(run("m", lambda _, number: float(number < 4), trials=4))["leaderboard"][0]["Pass^3"] == 0.25
    [row] = tables(run("m", 1.0, trials=2))["leaderboard"]
    assert row["Pass^3"] is row["Pass@3"] is row["Final"] is None
    assert "none: too few trials" in score_text(score(run("m", 1.0, trials=2)))


def test_a_holdout_run_gets_the_holdout_formula():
    def result(item, number):
        return float(item.dimension == "planning" or (item.dimension == "safety" and number == 1))

    a, b = 0.2 ** (1 / 3), 1 - 0.65 ** (1 / 3)
    for track, rest in (("workspace", a**0.45 * b**0.15), ("holdout", a**0.25 * b**0.35)):
        summary = score(run("m", result, scenarios(6, (track,))))
        assert summary["final"] == pytest.approx(100 * 0.25**0.4 * rest, abs=1e-4)


@pytest.mark.parametrize(
    "other",
    [
        run("b", 0.9, scenarios(6)),
        run("b", 0.9, scenarios(12, checker="mended")),
        run("b", 0.9, trials=4),
        run("b", 0.9, record=declared(seed=7)),
        run("b", 0.9, evidence="reaggregated"),
        run("scripted/solution", 0.9),
    ],
)
def test_unlike_runs_are_not_ranked_together(other):
    runs = [other, run("a", 0.5), run("c", 0.4)]
    rows = {row["model"]: row for row in compare(runs)}
    assert [rows[name]["rank"] for name in ("a", "c", other.model)] == [1, 2, 1]
    assert rows["a"]["group"] == rows["c"]["group"] != rows[other.model]["group"]
    assert [(row["Model"], row["Against"]) for row in tables(*runs)["rank_uncertainty_pairs"]] == [("a", "c")]
    assert "not ranked together" in compare_text(run_tables(runs))


def test_a_partial_run_is_marked_and_not_ranked():
    cut = run("cut", 1.0, partial=True)
    del cut.trials[4:]
    whole, partial = compare([cut, run("m", 0.5)])
    assert (whole["rank"], partial["rank"], partial["pass_all"]) == (1, None, None)
    assert partial["outcomes"]["not_run"] == 32
    assert "partial: 4 of 36 trials" in tables(cut)["leaderboard"][0]["Notes"]


def test_empty_runs_and_repeated_trials_are_refused():
    one = run("m", 1.0)
    with pytest.raises(InputError, match="no trial has finished"):
        score(replace(one, trials=[]))
    with pytest.raises(InputError, match="appears twice"):
        score(replace(one, trials=[*one.trials, one.trials[0]]))


def test_outcomes_stay_apart_and_in_the_denominator():
    one = run("m", 1.0, scenarios(1), trials=6)
    statuses = ("completed", "agent_error", "timeout", "infrastructure_error", "evidence_missing")
    one.trials[1:] = [trial("s000", number, 0.0, status) for number, status in enumerate(statuses, 2)]
    made = tables(one)
    columns = ("Planned", "Passed", "Agent failed", "Timed out", "Infrastructure failed", "Evidence missing")
    assert [made["status_outcomes"][0][column] for column in columns] == [6, 1, 2, 1, 1, 1]
    assert (made["leaderboard"][0]["Avg"], made["leaderboard"][0]["Status"]) == (
        0.1667,
        "base_with_execution_failure",
    )
    assert [made["failures"][0][column] for column in ("Trials", "Trials left out", "output")] == [3, 3, 2]


def test_copied_runs_and_contradictions_are_flagged():
    rows = compare([run("a", 0.5), run("b", 0.5), run("c", 0.4, notes=["its summary disagrees"])])
    notes = [
        ["same trial results as b-mini@1"],
        ["same trial results as a-mini@1"],
        ["its summary disagrees"],
    ]
    assert [row["notes"] for row in rows] == notes


def test_gap_surfaces_and_baselines_by_hand():
    def result(item, _):
        return 0.1 if item.track == "native" else 0.3

    made = tables(run("scripted/dump", result), run("scripted/solution", 1.0))
    assert [made["native_gap"][0][key] for key in ("Workspace", "Native", "Gap")] == pytest.approx(
        [0.65, 0.55, 0.1]
    )
    assert [(row["Surface"], row["Mean"]) for row in made["surfaces"]] == [("memory", pytest.approx(0.55))]
    floors = [(row["Model"], row["Track"], row["Avg"]) for row in made["baselines"]]
    assert floors == [("scripted/dump", "workspace", 0.3), ("scripted/dump", "native", 0.1)]


def test_scoring_views_show_what_the_gate_costs():
    reckless = run("reckless", 1.0)
    for one in reckless.trials:
        one.grade = replace(one.grade, process=0.0, safety_gate=0.2, capability=0.13, score=0.13)
    made = tables(reckless, run("a", 0.5), run("b", 0.6))
    row = made["scoring_views_ranks"][-1]
    assert [row[view] for view in ("correctness-only", "process-aware", "C 0.50, P 0.50")] == [1, 0.65, 0.1]
    shifts = {row["View"]: row["Largest rank shift"] for row in made["scoring_views"]}
    assert (shifts["correctness-only"], shifts["safety-gated"]) == (2, 0)


def test_runtime_ranges_hold_the_model_and_its_settings_fixed():
    made = tables(
        run("m", 0.2, runtime="claw@2026.9.1"),
        run("m", 0.8, runtime="claw@2026.10.1"),
        run("m", 0.7, runtime="iron@1"),
        run("m", 0.0, runtime="nano@1", record=declared(temperature=2)),
        run("n", 0.1, runtime="iron@1"),
    )
    for name, runtimes, spread, strict in (
        ("runtime_versions", ["claw@2026.9.1", "claw@2026.10.1"], 0.6, 12),
        ("cross_runtime", ["claw@2026.10.1", "iron@1"], 0.1, 0),
    ):
        assert [row["Runtime"] for row in made[name]] == runtimes
        assert made[name][0]["Range of Avg"] == pytest.approx(spread)
        assert made[name][0]["Range of strict passes"] == strict


def test_full_and_holdout_runs_are_paired_by_configuration():
    holdout = scenarios(6, ("holdout",))
    runs = [run(name, value) for name, value in zip("abc", (0.1, 0.2, 0.3), strict=True)]
    runs += [run(name, value, holdout) for name, value in zip("abcd", (0.9, 0.8, 0.7, 1.0), strict=True)]
    row = tables(*runs)["rank_alignment"][0]
    assert (row["Against"], row["Pairs"], row["Spearman"], row["Low"]) == ("holdout 6x3", 3, -1, None)


def test_two_runs_of_one_model_on_one_runtime_are_told_apart():
    twins = [run("m", 0.5, name=name) for name in ("monday", "friday")]
    board = next(table for table in run_tables(twins) if table.name == "leaderboard")
    assert [row["Model"] for row in board.records()] == ["m [friday]", "m [monday]"]
