import os
import shutil
import subprocess
import sys

import pytest

from tests.artifact.checkout import ROOT

pytestmark = pytest.mark.skipif(
    not (shutil.which("git") and (ROOT / ".git").exists()), reason="needs a git clone"
)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_outside_the_checkout_reproduces(tmp_path, source):
    def run(*command, **options):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    pip, plain = [sys.executable, "-m", "pip"], ["--no-deps", "--no-build-isolation", "--no-index"]
    wanted = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(*pip, "wheel", *plain, ROOT)
        [wanted] = tmp_path.glob("*.whl")
    run(*pip, "install", *plain, "--target", "site", wanted)
    env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    where = run(sys.executable, "-c", "from clawartifact.artifact.root import *; print(find_root())", env=env)
    assert where.strip() == str(tmp_path / "site/clawartifact/_artifact")
    assert "All match" in run(tmp_path / "site/bin/clawartifact", "reproduce", env=env)
