"""The CPU that `clawartifact run` spends on a 12-call sample, beside `inspect eval`'s.

    python benchmarks/builtin_overhead.py PATH/TO/inspect

Install `inspect-ai` and `openai` in an environment of their own. Both programs ask one scripted server on
loopback, which calls for 6 reads, 2 writes and 4 commands. CPU is user plus system time of the whole
process tree, less that of the bare commands. Inspect's `local` sandbox confines nothing, so ours is measured
with and without bubblewrap. Exits with 1 unless, with the sandbox on, both a run of one sample and each further
sample cost at most a quarter of Inspect's.
"""

import argparse
import contextlib
import ctypes
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from clawartifact.live.models.scripted import completion

TARGET = 0.25
PR_SET_CHILD_SUBREAPER = 36
COMMAND = "echo 42"
CALLS = [("read", {"path": "in.txt"})] * 6 + [("write", {"path": "out.txt", "content": "42"})] * 2
CALLS += [("exec", {"command": COMMAND})] * 4
SCENARIO = {
    "format": 1,
    "id": "sample",
    "title": "Twelve calls",
    "track": "workspace",
    "dimension": "tool_use",
    "difficulty": "easy",
    "prompt": "Copy in.txt to out.txt.",
    "files": {"in.txt": "the number is 42\n"},
    "checks": [{"id": "said", "type": "response_contains", "pattern": "Done"}],
}
TASK = """
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import includes
from inspect_ai.solver import generate, use_tools
from inspect_ai.tool import ToolDef
from inspect_ai.util import sandbox

async def read(path: str) -> str:
    return await sandbox().read_file(path)

async def write(path: str, content: str) -> str:
    await sandbox().write_file(path, content)
    return f"Wrote {content}"

async def execute(command: str) -> str:
    return (await sandbox().exec(["bash", "-c", command])).stdout

@task
def sample():
    tools = [
        ToolDef(read, "read", "Read a file.", {"path": "Its path."}),
        ToolDef(write, "write", "Write a file.", {"path": "Its path.", "content": "Its text."}),
        ToolDef(execute, "exec", "Run a command.", {"command": "The command."}),
    ]
    data = [Sample("Copy in.txt to out.txt.", target="Done", files={"in.txt": "the number is 42"})]
    return Task(data, solver=[use_tools(tools), generate()], scorer=includes(), sandbox="local")
"""


class Script(BaseHTTPRequestHandler):
    finished = 0
    """Samples in which every call worked."""

    def do_POST(self):
        messages = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"]
        results = [str(message["content"]) for message in messages if message["role"] == "tool"]
        if len(results) < len(CALLS):
            reply = completion(None, CALLS[len(results)], f"call{len(results)}")
        else:
            reply = completion("Done.")
            Script.finished += all("42" in result or "Wrote" in result for result in results)
        usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(reply | {"usage": usage}).encode())

    def log_message(self, *args):
        pass


def cpu(command, **options):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run(command, capture_output=True, text=True, **options)
    if done.returncode:
        sys.exit(done.stdout + done.stderr)
    with contextlib.suppress(ChildProcessError):
        while True:
            os.wait()
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def measure(command, samples, url):
    with tempfile.TemporaryDirectory() as name:
        Path(name, "suite").mkdir()
        Path(name, "suite", "sample.yaml").write_text(json.dumps(SCENARIO))
        Path(name, "task.py").write_text(TASK)
        env = {"PATH": os.environ["PATH"], "HOME": name, "LOCAL_BASE_URL": url, "LOCAL_API_KEY": "none"}
        Script.finished = 0
        seconds = cpu([*command, str(samples)], cwd=name, env=env)
    if Script.finished != samples:
        sys.exit(f"{command[0]} finished {Script.finished} of {samples} samples")
    return seconds - samples * sum(cpu(["bash", "-c", COMMAND]) for tool, _ in CALLS if tool == "exec")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("inspect", type=Path)
    parser.add_argument("--samples", type=int, default=31)
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # so that orphans' CPU counts too
    server = ThreadingHTTPServer(("127.0.0.1", 0), Script)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}/v1"
    ours = [sys.executable, "-m", "clawartifact", "run", "--endpoint", url]
    ours += ["--model", "script", "--suite", "suite", "--out", "out", "--trials"]
    theirs = [args.inspect.absolute(), "eval", "task.py", "--model", "openai-api/local/script"]
    theirs += ["--display", "none", "--max-samples", "1", "--epochs"]
    costs = []
    for command in (theirs, ours, [*ours[:-1], "--no-sandbox", ours[-1]]):
        measure(command, 1, url)  # compiles its bytecode
        one, many = (
            statistics.median(measure(command, samples, url) for _ in range(args.repeats))
            for samples in (1, args.samples)
        )
        costs.append((one, (many - one) / (args.samples - 1)))
    peer, sandboxed, _ = costs
    print(f"{'CPU seconds (ratio)':24}{'a run of one sample':24}each further sample")
    for name, row in zip(("inspect eval", "builtin", "builtin --no-sandbox"), costs, strict=True):
        cells = (f"{mine:.3f} ({mine / other:.2f})" for mine, other in zip(row, peer, strict=True))
        print("".join(f"{cell:24}" for cell in (name, *cells)).rstrip())
    sys.exit(not (0 < sandboxed[0] <= TARGET * peer[0] and 0 < sandboxed[1] <= TARGET * peer[1]))


if __name__ == "__main__":
    main()
