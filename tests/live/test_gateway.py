import json
import socket
import tempfile
import time
from pathlib import Path

import httpx
import pytest

from clawartifact.live.gateway import Gateway
from clawartifact.live.models.base import ModelError
from tests.live.tiny import chat

ASK = {"messages": [{"role": "user", "content": "hi"}]}


class Canned:
    def __init__(self, *replies):
        self.replies, self.asked = replies, 0

    def complete(self, request, deadline):
        self.asked += 1
        reply = self.replies[min(self.asked, len(self.replies)) - 1]
        if isinstance(reply, Exception):
            raise reply
        return reply


def begin(gateway, *replies, steps=10):
    gateway.begin(model := Canned(*replies), time.monotonic() + 60, steps)
    return model


@pytest.fixture
def served():
    with tempfile.TemporaryDirectory() as folder:
        gateway, path = Gateway(), Path(folder, "s")
        gateway.serve(path)
        with httpx.Client(
            transport=httpx.HTTPTransport(uds=str(path)), base_url="http://localhost/v1"
        ) as client:
            yield gateway, client, path
        gateway.close()


def test_usage_is_summed_with_cached_tokens_apart():
    reply = chat("a")[1]
    reply["usage"]["prompt_tokens_details"] = {"cached_tokens": 30}
    begin(gateway := Gateway(), reply)
    gateway.complete(ASK), gateway.complete(ASK)
    usage, error = gateway.end()
    assert (usage.input_tokens, usage.cache_read_tokens, usage.output_tokens) == (120, 60, 20)
    assert (usage.model_calls, usage.cost_usd, error) == (2, None, None)


def test_one_unmetered_call_makes_the_total_unknown():
    begin(gateway := Gateway(), chat("a")[1], chat("b", usage=False)[1])
    gateway.complete(ASK), gateway.complete(ASK)
    assert gateway.end()[0].input_tokens is None


def test_the_step_limit_ends_the_calls():
    model = begin(gateway := Gateway(), chat("a")[1], steps=1)
    gateway.complete(ASK)
    with pytest.raises(ModelError):
        gateway.complete(ASK)
    assert (model.asked, gateway.end()[1].kind) == (1, "steps")


def test_a_stream_carries_the_calls_and_the_usage(served):
    gateway, client, _ = served
    begin(gateway, reply := chat(command="ls")[1])
    assert client.post("/chat/completions", json=ASK).json() == reply
    *events, last = client.post("/chat/completions", json=ASK | {"stream": True}).text.split("\n\n")[:-1]
    chunks = [json.loads(event.removeprefix("data: ")) for event in events]
    assert chunks[0]["choices"][0]["delta"]["tool_calls"] == [
        reply["choices"][0]["message"]["tool_calls"][0] | {"index": 0}
    ]
    assert (chunks[-1]["usage"], last) == (reply["usage"], "data: [DONE]")
    assert client.get("/models").json()["data"]


def test_a_final_error_is_repeated_without_asking_the_model(served):
    gateway, client, _ = served
    model = begin(gateway, ModelError("unavailable", "HTTP 503"), chat("late")[1])
    assert [client.post("/chat/completions", json=ASK).status_code for _ in range(3)] == [400] * 3
    assert (model.asked, gateway.end()[1].kind) == (1, "unavailable")


@pytest.mark.parametrize("body", [b"{", b"[]", b'{"messages": [1]}', b"[" * 100_000], ids=range(4))
def test_a_malformed_request_is_refused_and_the_trial_goes_on(served, body):
    gateway, client, _ = served
    begin(gateway, chat("a")[1])
    assert client.post("/chat/completions", content=body).status_code == 400
    assert client.post("/chat/completions", json=ASK).status_code == 200


def test_a_request_left_from_one_trial_never_reaches_the_next(served):
    gateway, client, path = served
    assert client.post("/chat/completions", json=ASK).status_code == 400
    first, body = begin(gateway, chat("a")[1]), json.dumps(ASK).encode()
    with socket.socket(socket.AF_UNIX) as late:
        late.connect(str(path))
        head = f"POST /v1/chat/completions HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: {len(body)}\r\n\r\n"
        late.sendall(head.encode())
        assert b"100" in late.recv(1000)
        gateway.end()
        second = begin(gateway, chat("b")[1])
        late.sendall(body)
        assert b" 400 " in late.recv(1000)
    assert (first.asked, second.asked, gateway.end()[1]) == (0, 0, None)
