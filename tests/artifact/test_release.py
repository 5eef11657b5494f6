import hashlib
import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from clawartifact import InputError, load_run
from clawartifact.artifact.archive import verify_archive, write_archive
from clawartifact.artifact.release import cite, release
from tests.artifact.checkout import ROOT
from tests.builders import save_run, save_scenario, say, scenario, solved


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    first = release(folder, ROOT)
    shutil.unpack_archive(first.path, folder)
    return first, first.path.with_suffix("")


def test_a_build_elsewhere_has_the_same_bytes_and_digest(built, tmp_path):
    first, unpacked = built
    assert release(tmp_path, unpacked).path.read_bytes() == first.path.read_bytes()
    assert hashlib.sha256((unpacked / "SHA256SUMS").read_bytes()).hexdigest() == first.digest
    assert first.digest in cite(unpacked)


def test_the_unpacked_archive_reproduces_by_itself(cli, built, tmp_path):
    assert "All match" in cli("reproduce", "--out", tmp_path, cwd=built[1]).stdout


def test_a_cited_digest_is_checked(cli, built):
    cli("verify", built[0].path, "--expect", built[0].digest.upper())
    assert "unexpected" in cli("verify", built[0].path, "--expect", "0" * 64, code=1).stdout


def test_an_evaluator_packs_a_run_without_its_keys(tmp_path):
    task, key = scenario(), "sk-" + "Zq81xT4m" * 4
    suite = save_scenario(tmp_path / "suite").parent
    packed = release(tmp_path, run=save_run(tmp_path / "mine", task, [solved(task, say(key))]), suite=suite)
    assert verify_archive(packed.path).faults == []
    shutil.unpack_archive(packed.path, tmp_path / "theirs")
    assert load_run(tmp_path / "theirs/mine", suite).trials[0].passed


def small_archive(path, *extra):
    write_archive(path, "top", {"a.txt": b"a"})
    with zipfile.ZipFile(path, "a") as archive:
        for name in extra:
            archive.writestr(name, b"x")
    return path


def test_an_added_member_is_named(tmp_path):
    assert verify_archive(small_archive(tmp_path / "a.zip", "top/b.txt")).faults == ["unlisted: b.txt"]


@pytest.mark.parametrize(
    "name", ["top/../evil", "/top/evil", "other/evil", "top/A.TXT", "top\\evil", "loose"]
)
def test_a_member_that_could_unpack_elsewhere_is_refused(tmp_path, name):
    with pytest.raises(InputError, match="no plain file"):
        verify_archive(small_archive(tmp_path / "a.zip", name))


def test_a_link_a_bomb_and_a_broken_file_are_refused(tmp_path):
    link = zipfile.ZipInfo("top/link")
    link.external_attr = 0o120777 << 16
    with pytest.raises(InputError, match="no plain file"):
        verify_archive(small_archive(tmp_path / "link.zip", link))
    with zipfile.ZipFile(small_archive(tmp_path / "bomb.zip"), "a") as archive:
        archive.writestr("top/big", b"x")
        archive.infolist()[-1].file_size = 1 << 31
    with pytest.raises(InputError, match="limit"):
        verify_archive(tmp_path / "bomb.zip")
    (tmp_path / "cut.zip").write_bytes((tmp_path / "bomb.zip").read_bytes()[:100])
    with pytest.raises(InputError, match="not a readable"):
        verify_archive(tmp_path / "cut.zip")


@pytest.mark.live
def test_the_metadata_passes_its_validators(built, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", tmp_path], check=True)
    subprocess.run([tmp_path / "bin/pip", "install", "-q", "mlcroissant", "cffconvert"], check=True)
    for command in ("mlcroissant validate --jsonld croissant.json", "cffconvert --validate"):
        subprocess.run(
            command.split(), cwd=built[1], env=os.environ | {"PATH": str(tmp_path / "bin")}, check=True
        )
    assert (
        f"version: {json.loads((built[1] / 'croissant.json').read_text())['version']}"
        in (ROOT / "CITATION.cff").read_text()
    )
