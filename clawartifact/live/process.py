"""Running one command within limits, and leaving none of its processes behind."""

import contextlib
import os
import select
import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

POLL_SECONDS = 0.25
KILLED = 124


@dataclass
class Finished:
    exit_code: int
    output: str
    """Standard output and error, interleaved, with a note of any limit that was reached."""


def run_limited(
    argv: Sequence[str],
    *,
    cwd: Path,
    env: Mapping[str, str],
    deadline: float,
    output_bytes: int,
    over_quota: Callable[[], bool] = lambda: False,
) -> Finished:
    kept, total, stopped = bytearray(), 0, ""
    with subprocess.Popen(
        argv,
        cwd=cwd,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    ) as process:
        assert process.stdout
        pipe, reading = process.stdout.fileno(), True
        next_look = time.monotonic() + POLL_SECONDS
        try:
            while not stopped:
                if not reading:
                    with contextlib.suppress(subprocess.TimeoutExpired):
                        process.wait(POLL_SECONDS)
                        break
                elif select.select([pipe], [], [], POLL_SECONDS)[0]:
                    chunk = os.read(pipe, 1 << 16)
                    kept += chunk[: output_bytes - len(kept)]
                    total, reading = total + len(chunk), bool(chunk)
                elif process.poll() is not None:
                    break
                if (now := time.monotonic()) >= deadline:
                    stopped = "time"
                elif now >= next_look:
                    next_look, stopped = now + POLL_SECONDS, "disk" if over_quota() else ""
        finally:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
    output = clipped(bytes(kept), total)
    if stopped:
        return Finished(KILLED, f"{output}\n[stopped at the {stopped} limit]")
    return Finished(process.returncode, output)


def end_tied(process: subprocess.Popen[bytes], seconds: float) -> None:
    """End a relay that is tied to its input. It kills its group, and the sandbox ends with it."""
    assert process.stdin
    process.stdin.close()
    try:
        process.wait(seconds)
    except subprocess.TimeoutExpired:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def clipped(kept: bytes, total: int) -> str:
    text = kept.decode(errors="replace")
    return text if total <= len(kept) else f"{text}\n[cut: {total - len(kept)} more bytes]"
