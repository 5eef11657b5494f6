import json
import shutil
import subprocess

import pytest

from clawartifact import InputError
from clawartifact.artifact.load import open_suite
from clawartifact.artifact.manifest import verify, write_manifest
from clawartifact.artifact.schemas import schemas
from clawartifact.artifact.selectors import cut_selector, selector_of, selectors
from tests.artifact.checkout import ROOT, copy_artifact


@pytest.fixture
def copy(tmp_path):
    return copy_artifact(tmp_path / "an artifact 副本")


def test_the_checkout_is_as_pinned():
    assert verify(ROOT).faults == [], "run `nox -s pin`"


@pytest.mark.skipif(not shutil.which("sha256sum"), reason="needs sha256sum")
def test_sha256sum_checks_the_manifest_without_our_code(copy):
    command = ["sha256sum", "--quiet", "-c", "manifests/SHA256SUMS"]
    assert subprocess.run(command, cwd=copy).returncode == 0
    (copy / "clawartifact/scoring/constants.py").write_text("")
    assert subprocess.run(command, cwd=copy, capture_output=True).returncode == 1


def test_changed_missing_and_added_files_fail_by_name(cli, copy):
    (copy / "clawartifact/scoring/constants.py").write_text("")
    (copy / "expected_tables/shipped/leaderboard.md").unlink()
    (copy / "traces_sanitized/.extra").write_text("")
    assert cli("verify", copy, code=1).stdout.splitlines()[:3] == [
        "changed: clawartifact/scoring/constants.py",
        "missing: expected_tables/shipped/leaderboard.md",
        "unlisted: traces_sanitized/.extra",
    ]


def test_an_edit_to_the_holdout_fails_until_a_new_selector_is_cut(copy):
    [old] = list(selectors(copy))[:1]
    path = sorted(copy.glob("clawartifact/suite/holdout/*/*.yaml"))[0]
    path.write_bytes(path.read_bytes() + b"\nweight: 2\n")
    write_manifest(copy)
    assert [fault.split()[:2] for fault in verify(copy).faults] == [["unfrozen:", path.stem]]
    suite = open_suite(root=copy)
    assert selector_of(copy, suite.select("holdout")) is None
    with pytest.raises(InputError, match="taken"):
        cut_selector(copy, suite, old)
    cut_selector(copy, suite, "next")
    write_manifest(copy)
    assert verify(copy).faults == []
    assert selector_of(copy, suite.select("holdout")) == "next"


def test_the_json_schemas_are_current():
    for name, content in schemas().items():
        assert json.loads((ROOT / name).read_bytes()) == json.loads(content), "run `nox -s pin`"
