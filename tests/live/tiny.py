"""A tiny suite, and a provider on loopback that answers as a test tells it to."""

import contextlib
import json
import os
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import yaml

from clawartifact import load_run
from clawartifact.live import sandbox

SANDBOXED = not sandbox.unavailable()
FLAGS = [] if SANDBOXED else ["--no-sandbox"]
needs_sandbox = pytest.mark.skipif(not SANDBOXED, reason="needs bubblewrap")
needs_proc = pytest.mark.skipif(not Path("/proc/self/cmdline").exists(), reason="needs Linux's /proc")
KEY = "sk-made-up-5f1c9a7e3b2d4c68"


def make_suite(folder, count=2, command="true", **changes):
    folder.mkdir(exist_ok=True)
    for number in range(count):
        scenario = {
            "format": 1,
            "id": f"copy{number}",
            "title": "Copy a number",
            "track": "workspace",
            "dimension": "tool_use",
            "difficulty": "easy",
            "prompt": "Copy the number in in.txt to out.txt.",
            "files": {"in.txt": f"{40 + number}\n"},
            "checks": [{"id": "copied", "type": "file_contains", "path": "out.txt", "pattern": 40 + number}],
            "solution": [{"read": "in.txt"}, {"exec": f"{command}; cp in.txt out.txt"}],
            "mistakes": [{"name": "no-copy", "fails": "copied", "drop": ["cp in.txt"]}],
        }
        (folder / f"copy{number}.yaml").write_text(yaml.safe_dump(scenario | changes))
    return folder


def grades(out, suite):
    return [
        (one.scenario, one.trial, one.status, one.passed, one.grade) for one in load_run(out, suite).trials
    ]


def stored(out):
    return {path.name: path.read_bytes() for path in out.rglob("[!.]*.json")}


def start(*args, env=None, **options):
    command = [sys.executable, "-m", "clawartifact", "run", *map(str, args), *FLAGS]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
    return subprocess.Popen(command, env=os.environ | (env or {}), **options)


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.005)


def sleepers(duration):
    """How many processes run `sleep duration`."""
    count = 0
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with contextlib.suppress(OSError):
            count += path.read_bytes() == f"sleep\0{duration}\0".encode()
    return count


def chat(text=None, command=None, usage=True):
    message = {"role": "assistant", "content": text}
    if command:
        function = {"name": "exec", "arguments": json.dumps({"command": command})}
        message["tool_calls"] = [{"id": "c1", "type": "function", "function": function}]
    counts = {"usage": {"prompt_tokens": 90, "completion_tokens": 10}} if usage else {}
    return 200, {"choices": [{"index": 0, "message": message}], **counts}


def running(command):
    """A model that runs one command and says so: two calls of 100 tokens each."""
    return lambda body: chat("Done.") if body["messages"][-1]["role"] == "tool" else chat(command=command)


solver = running("cp in.txt out.txt")


@contextlib.contextmanager
def provider(*replies):
    """Each reply is (status, body[, headers]) or a function of the request that gives one. The last repeats."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            reply = replies[min(len(requests), len(replies) - 1)]
            requests.append(
                {"path": self.path, "headers": self.headers, "body": body, "at": time.monotonic()}
            )
            status, content, *headers = reply(body) if callable(reply) else reply
            with contextlib.suppress(OSError):
                self.send_response(status)
                for name, value in (headers[0] if headers else {}).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content if isinstance(content, bytes) else json.dumps(content).encode())

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        server.url, server.requests = f"http://127.0.0.1:{server.server_port}/v1", requests
        try:
            yield server
        finally:
            server.shutdown()
