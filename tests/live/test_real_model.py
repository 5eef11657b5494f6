"""A real model behind llama.cpp's server. `.ci/small-model.sh` prepares both."""

import contextlib
import json
import os
import subprocess

import httpx
import pytest

from clawartifact.live.relay import free_port
from clawartifact.records.store import read_trials
from tests.live.tiny import FLAGS, KEY, make_suite, until

SERVER, GGUF = os.environ.get("CLAWARTIFACT_LLAMA_SERVER"), os.environ.get("CLAWARTIFACT_GGUF")
pytestmark = [
    pytest.mark.live,
    pytest.mark.skipif(not (SERVER and GGUF), reason="set CLAWARTIFACT_LLAMA_SERVER and CLAWARTIFACT_GGUF"),
]


@pytest.fixture(scope="module")
def endpoint():
    def ready():
        assert server.poll() is None
        with contextlib.suppress(httpx.HTTPError):
            return client.get(f"{url}/health").is_success

    port = free_port()
    url = f"http://127.0.0.1:{port}"
    options = f"--host 127.0.0.1 --port {port} -t 1 -np 1 -c 2048 --jinja --offline --api-key {KEY}"
    with (
        httpx.Client(trust_env=False) as client,
        subprocess.Popen([SERVER, "-m", GGUF, *options.split()]) as server,
    ):
        try:
            until(ready)
            yield f"{url}/v1"
        finally:
            server.kill()


@pytest.fixture
def go(cli, endpoint, tmp_path):
    def call(key=KEY, code=0, **changes):
        options = ["--model", "HuggingFaceTB/SmolLM2-135M-Instruct", "--endpoint", endpoint, "--trials", 1]
        options += ["--setting", "temperature=0", "--setting", "max_tokens=48", "--max-steps", 4, "--json"]
        options += ["--suite", make_suite(tmp_path / "suite", **changes), "--out", tmp_path / "out", *FLAGS]
        return cli("run", *options, env={"CLAWARTIFACT_API_KEY": key}, code=code)

    return call


def test_a_real_model_completes_a_run(go, tmp_path):
    result = json.loads(go().stdout)
    assert (result["trials"], result["status"]) == (2, "clean_base")
    assert all(one.usage.output_tokens and len(one.trace.events) > 1 for one in read_trials(tmp_path / "out"))


def test_overflowing_a_real_context_is_the_agents_failure(go, tmp_path):
    go(count=1, prompt="word " * 3000)
    assert [one.status for one in read_trials(tmp_path / "out")] == ["agent_error"]


def test_a_real_server_refusing_the_key_stops_the_run(go):
    assert "HTTP 401" in go(key="a-wrong-key-0123", code=2).stderr
