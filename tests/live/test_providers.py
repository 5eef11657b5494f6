import json
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clawartifact import InputError, load_run, run
from clawartifact.live.models import endpoint
from clawartifact.live.models.anthropic import Anthropic
from clawartifact.live.models.keys import find_key, safe_message
from clawartifact.records.store import read_trials
from tests.live.tiny import (
    FLAGS,
    KEY,
    SANDBOXED,
    chat,
    make_suite,
    needs_sandbox,
    provider,
    running,
    solver,
    stored,
)

DOWN = (503, {"error": {"message": "down"}})
PRICES = {"input": 1000, "output": 5000}


@pytest.fixture
def go(tmp_path, monkeypatch):
    monkeypatch.setattr(endpoint, "BACKOFF", lambda state: 0.001)
    suite = make_suite(tmp_path / "suite", 1)

    def call(server, **options):
        defaults = {
            "endpoint": server.url,
            "api_key": KEY,
            "trials": 1,
            "suite": suite,
            "sandboxed": SANDBOXED,
        }
        tally = run(tmp_path / "out", "m", **defaults | options)
        return tally, list(read_trials(tmp_path / "out"))

    return call


def test_a_model_is_asked_with_its_settings_and_priced(go):
    with provider(solver) as server:
        tally, [trial] = go(server, settings={"temperature": 0}, prices=PRICES)
    first = server.requests[0]
    assert (first["path"], first["headers"]["Authorization"]) == ("/v1/chat/completions", f"Bearer {KEY}")
    assert (first["body"]["model"], first["body"]["temperature"]) == ("m", 0)
    assert (tally.passes, trial.usage.input_tokens, trial.usage.cost_usd) == (1, 180, 0.28)


def test_retry_after_is_honoured_and_server_errors_are_waited_out(go):
    hidden = (200, {"error": {"code": 502}})
    with provider((429, {}, {"Retry-After": "0.4"}), DOWN, (502, b"<html>"), hidden, solver) as server:
        tally, [trial] = go(server)
    assert server.requests[1]["at"] - server.requests[0]["at"] >= 0.4
    assert (tally.passes, trial.usage.cost_usd) == (1, None)


def test_a_wait_that_outlasts_a_trial_is_kept_and_is_no_timeout(go):
    with provider((429, {}, {"Retry-After": "1.5"}), solver) as server:
        _, trials = go(server, limits={"timeout_seconds": 1.4})
    assert server.requests[1]["at"] - server.requests[0]["at"] >= 1.5
    assert trials[0].status == "infrastructure_error"


def test_a_reply_with_broken_text_is_still_an_answer(go):
    raw = json.dumps(chat("a\ud800b\0?")[1]).encode().replace(b"?", b"\xff")
    with provider((200, raw)) as server:
        _, [trial] = go(server)
    assert (trial.status, trial.trace.events[-1].text) == ("completed", "a\ufffdb\0\ufffd")


def slow(body):
    time.sleep(1.5)
    return chat("late")


@pytest.mark.parametrize(
    ("replies", "status"),
    [
        ([(400, {"error": {"code": "context_length_exceeded", "message": "Too much."}})], "agent_error"),
        ([(400, {"error": {"message": "prompt is too long: 300000 tokens"}})], "agent_error"),
        ([(400, {"error": {"message": "unknown parameter"}})], "infrastructure_error"),
        ([(200, {"choices": []})], "infrastructure_error"),
        ([DOWN], "infrastructure_error"),
        ([slow], "timeout"),
        ([(429, {}, {"Retry-After": "0.4"}), slow], "infrastructure_error"),
    ],
)
def test_each_failure_gets_its_status(go, replies, status):
    with provider(*replies) as server:
        _, [trial] = go(server, limits={"retries": 0, "timeout_seconds": 1 if slow in replies else 60})
    assert trial.status == status


def test_only_infrastructure_failures_are_retried_and_every_attempt_is_kept(go, tmp_path):
    with provider(*[DOWN] * endpoint.TRIES, chat("A wrong answer.")) as server:
        _, trials = go(server)
        go(server, retry_failed=True)
    assert [(one.attempt, one.status) for one in trials] == [(1, "infrastructure_error"), (2, "completed")]
    assert len(server.requests) == endpoint.TRIES + 1
    graded = load_run(tmp_path / "out", tmp_path / "suite")
    assert (graded.status, graded.trials[0].passed) == ("clean_after_rerun", False)


def test_spent_retries_stay_spent_until_asked(go):
    with provider(*[(400, {})] * 3, solver) as server:
        assert len(go(server)[1]) == len(go(server)[1]) == 3
        tally, trials = go(server, retry_failed=True)
    assert (tally.passes, tally.failures, len(trials)) == (1, {}, 4)


def test_a_dead_endpoint_stops_the_run_with_its_retries_unspent(go):
    with provider((400, {})) as server:
        tally, trials = go(server, trials=30)
    assert "in a row" in tally.stopped
    assert [one.attempt for one in trials] == [1] * 10


@pytest.mark.parametrize("status", [401, 403, 404, 307])
def test_a_bad_key_or_address_stops_the_run_at_once(go, tmp_path, status):
    with (
        provider((status, {}, {"Location": "/elsewhere"})) as server,
        pytest.raises(InputError, match=str(status)),
    ):
        go(server, trials=5)
    assert (len(server.requests), list(stored(tmp_path / "out"))) == (1, ["run.json"])


@pytest.mark.parametrize(("name", "low", "high"), [("max_tokens", 250, 700), ("max_cost", 0.35, 0.98)])
def test_a_budget_stops_the_run_and_counts_earlier_spending(go, name, low, high):
    with provider(solver) as server:
        for _ in range(2):
            tally, trials = go(server, trials=3, prices=PRICES, **{name: low})
            assert ("budget" in tally.stopped, len(trials), len(server.requests)) == (True, 1, 3)
        tally, trials = go(server, trials=3, prices=PRICES, **{name: high})
    assert (tally.stopped, tally.passes, tally.spent.tokens) == (None, 3, 700)


def test_a_budget_that_cannot_be_kept_is_refused(go):
    with provider(chat("a", usage=False)) as server:
        with pytest.raises(InputError, match="needs prices"):
            go(server, max_cost=1)
        assert "no token counts" in go(server, max_tokens=10_000)[0].stopped


def test_a_providers_variable_goes_to_its_own_host_alone(monkeypatch):
    monkeypatch.delenv("CLAWARTIFACT_API_KEY", raising=False)
    monkeypatch.setenv("OPENAI_API_KEY", KEY + "\r\n")
    assert find_key("https://api.openai.com/v1").get_secret_value() == KEY
    assert find_key("https://api.openai.com.example/v1").get_secret_value() == ""


@given(st.text(max_size=500), st.text(max_size=20))
def test_no_message_keeps_the_key(before, after):
    assert KEY[:8] not in safe_message(before + KEY + after, KEY)


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        ((401, {"error": {"message": f"Bad key {KEY} ({KEY[:9]}***)"}}), 2),
        ((400, KEY.encode()), 1),
        (chat(KEY), 0),
    ],
)
def test_an_echoed_key_is_in_no_output_or_record(cli, tmp_path, reply, code):
    suite, out = make_suite(tmp_path / "suite", 1), tmp_path / "out"
    with provider(reply) as server:
        options = "--model", "m", "--endpoint", server.url, "--api-key", KEY, "--suite", suite, "--trials", 1
        done = cli("run", "--out", out, *options, *FLAGS, code=code)
    everything = done.stdout + done.stderr + b"".join(stored(out).values()).decode()
    assert KEY[:9] not in everything
    assert "[key]" in everything


@needs_sandbox
def test_the_agent_cannot_read_the_key(go, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    with provider(running("env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline")) as server:
        go(server, api_key=None, api_key_env="MY_KEY")
    seen = server.requests[1]["body"]["messages"][-1]["content"]
    assert "PATH=" in seen
    assert KEY not in seen
    assert server.requests[1]["headers"]["Authorization"] == f"Bearer {KEY}"


def test_a_key_that_the_agent_comes_by_is_not_recorded(go):
    with provider(running(f"printf %s%s {KEY[:9]} {KEY[9:]} | tee found.txt")) as server:
        _, [trial] = go(server)
    assert trial.files["found.txt"].text == "[key]"
    assert KEY not in trial.model_dump_json()


def test_anthropic_tools_thinking_and_usage_cross_both_ways(go):
    thought = {"type": "thinking", "thinking": "Copy it.", "signature": "s"}
    use = {"type": "tool_use", "id": "toolu_1", "name": "exec", "input": {"command": "cp -v in.txt out.txt"}}
    usage = {
        "input_tokens": 5,
        "output_tokens": 2,
        "cache_read_input_tokens": 7,
        "cache_creation_input_tokens": 3,
    }
    first = {"content": [thought, use], "stop_reason": "tool_use", "usage": usage}
    second = {"content": [{"type": "text", "text": "Done."}], "stop_reason": "end_turn", "usage": usage}
    with provider((529, {}), (200, first), (200, second)) as server:
        tally, [trial] = go(server, api="anthropic")
    last = server.requests[-1]
    assert (last["path"], last["headers"]["x-api-key"]) == ("/v1/messages", KEY)
    assert set(last["body"]) == {"model", "system", "messages", "max_tokens", "tools"}
    assert last["body"]["tools"][0]["input_schema"]["required"] == ["path"]
    _, asked, answered = last["body"]["messages"]
    assert asked == {"role": "assistant", "content": [thought, use]}
    assert (answered["role"], answered["content"][0]["tool_use_id"]) == ("user", "toolu_1")
    assert "out.txt" in json.dumps(answered)
    assert (tally.passes, trial.trace.events[-1].text) == (1, "Done.")
    assert (trial.usage.input_tokens, trial.usage.cache_read_tokens, trial.usage.cache_write_tokens) == (
        10,
        14,
        6,
    )


def test_anthropic_gets_parallel_results_and_images_in_one_turn():
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    results = [{"role": "tool", "tool_call_id": name, "content": ""} for name in "ab"]
    [turn] = Anthropic().request({"messages": [*results, {"role": "user", "content": [image]}]}, {})[
        "messages"
    ]
    assert [block["type"] for block in turn["content"]] == ["tool_result", "tool_result", "image"]
    assert turn["content"][2]["source"] == {"type": "base64", "media_type": "image/png", "data": "AAAA"}
