import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


def pytest_runtest_setup(item):
    if item.get_closest_marker("live") and not os.environ.get("CLAWARTIFACT_LIVE"):
        pytest.skip("drives a real third-party program; set CLAWARTIFACT_LIVE=1")


@pytest.fixture(scope="session")
def reference():
    """The folder of other people's data that the conformance tests read."""
    folder = os.environ.get("CLAWARTIFACT_REFERENCE")
    if not folder:
        pytest.skip("needs third-party reference data; set CLAWARTIFACT_REFERENCE")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def cli():
    """Run the command line as a user does, and hold it to its exit code."""

    def call(*args, code=0, env=None, **options):
        done = subprocess.run(
            [sys.executable, "-m", "clawartifact", *map(str, args)],
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, **(env or {})},
            **options,
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == code, done.stdout + done.stderr
        return done

    return call
