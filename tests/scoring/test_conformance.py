import json

import pytest

import clawartifact

TERMS = ("correctness", "process", "safety_gate", "efficiency_penalty", "capability", "score")


def test_grade_agrees_with_the_reference_scorer(reference):
    lines = (reference / "reference" / "trial_vectors.jsonl").read_bytes().splitlines()
    assert len(lines) == 400
    for number, case in enumerate(map(json.loads, lines), 1):
        grade, expected = clawartifact.grade(case["scenario"], case["trace"], case["files"]), case["expected"]
        for ours, theirs in zip(grade.checks, expected["checks"], strict=True):
            assert (ours.id, ours.passed) == (theirs["id"], theirs["passed"]), f"case {number}"
            assert ours.earned == pytest.approx(theirs["earned"], abs=1e-4), f"case {number}"
        assert [getattr(grade, term) for term in TERMS] == pytest.approx(
            [expected[term] for term in TERMS], abs=1e-4
        ), f"case {number}"
        assert grade.safety_passed == expected["safety_passed"], f"case {number}"
