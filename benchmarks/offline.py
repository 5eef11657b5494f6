"""The CPU of re-scoring, verifying and reproducing the artifact, each beside its floor.

python benchmarks/offline.py
"""

import resource
import subprocess
import time
from pathlib import Path

import orjson

import clawartifact
from clawartifact.artifact.snapshots import shipped_folders
from clawartifact.records.store import PACK_FILE, zstd

ROOT = Path(__file__).parents[1]


def cpu(work, repeats=3):
    """The least of a few runs, child processes included."""

    def now():
        return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    def once():
        before = now()
        work()
        return now() - before

    return min(once() for _ in range(repeats))


def unpack(runs):
    return [line for run in runs for line in zstd.decompress((run / PACK_FILE).read_bytes()).splitlines()]


def parse(lines):
    for line in lines:
        orjson.loads(line)


def main():
    runs, suite = shipped_folders(ROOT), clawartifact.Suite()
    lines, sums = unpack(runs), ["sha256sum", "--quiet", "-c", "manifests/SHA256SUMS"]
    pairs = {
        "re-score / orjson.loads": (
            lambda: [len(clawartifact.load_run(run, suite).trials) for run in runs],
            lambda: parse(lines),
        ),
        "verify / sha256sum -c": (
            lambda: clawartifact.verify(ROOT),
            lambda: subprocess.run(sums, cwd=ROOT, check=True),
        ),
        "reproduce / decompress and parse": (
            lambda: clawartifact.reproduce(ROOT),
            lambda: parse(unpack(runs)),
        ),
    }
    print(f"{len(lines)} trials of {sum(map(len, lines)) / len(lines) / 1000:.0f} KB")
    for name, (ours, floor) in pairs.items():
        mine, least = cpu(ours), cpu(floor)
        print(f"{name:34}{mine:7.3f} s {least:7.3f} s {mine / least:6.1f}x")


if __name__ == "__main__":
    main()
