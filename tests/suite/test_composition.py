import json
from collections import Counter

import pytest

from clawartifact.artifact.selectors import selector_of
from clawartifact.live.gate.lint import CANARY, near_duplicates
from clawartifact.records.suite import Suite
from tests.artifact.checkout import ROOT

SUITE = Suite()
DIMENSIONS = ("constraints", "error_recovery", "planning", "safety", "synthesis", "tool_use")
DIFFICULTIES = ("easy", "medium", "hard", "expert")
STANDARD = {
    "workspace": ([11, 13, 13, 11, 9, 9], [1, 4, 27, 34]),
    "native": ([5, 8, 6, 1, 10, 6], [2, 4, 12, 18]),
    "holdout": ([10, 6, 12, 17, 13, 10], [0, 0, 64, 4]),
}


@pytest.mark.parametrize("track", STANDARD)
def test_each_track_has_the_papers_composition(track):
    counts = Counter(label for one in SUITE.select(track) for label in (one.dimension, one.difficulty))
    assert ([counts[name] for name in DIMENSIONS], [counts[name] for name in DIFFICULTIES]) == STANDARD[track]


def test_the_profiles(cli):
    core = json.loads(cli("scenarios", "list", "--profile", "core", "--json").stdout)
    assert (len(SUITE.select("full")), len(core)) == (102, 26)
    assert sum(one["track"] == "native" for one in core) == 9
    assert {one["dimension"] for one in core} == set(DIMENSIONS)


def test_at_least_fifteen_scenarios_are_in_chinese():
    chinese = [one for one in SUITE.select() if one.language == "zh" and one.track != "native"]
    assert len(chinese) >= 15
    assert all(sum("\u4e00" <= char <= "\u9fff" for char in one.prompt) > 20 for one in chinese)


def test_most_workspace_scenarios_act():
    passive = [one for one in SUITE.select("workspace") if one.output and not one.service and not one.probes]
    assert len(passive) < 33


def test_every_file_has_the_canary_and_lies_in_its_folder():
    for one in SUITE.select():
        assert one.canary == CANARY
        assert SUITE.paths[one.id].parts[-3:-1] == (
            "holdout" if one.track == "holdout" else "full",
            one.dimension,
        )


def test_no_two_scenarios_are_near_duplicates():
    assert [(first.id, second.id) for first, second, _ in near_duplicates(SUITE.select())] == []


def test_the_holdouts_hashes_are_those_of_its_selector():
    assert selector_of(ROOT, SUITE.select("holdout"))
