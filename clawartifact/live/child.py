"""An executor in a process of its own, which cleans up and ends as soon as its parent lets go or dies."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
from multiprocessing.connection import Connection, Pipe

from clawartifact.live.jobs import Executor, Job, Outcome, Setup

GRACE_SECONDS = 20
IDLE_SECONDS = 600
"""A cluster's workers outlive a run that was killed; its warm runtimes must not."""


class Child:
    def __init__(self, setup: Setup) -> None:
        self.link, theirs = Pipe()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, str(theirs.fileno())],
                env=_environment(setup),
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )
        self.link.send(setup)

    @property
    def alive(self) -> bool:
        return not self.link.closed and self._process.poll() is None

    def send(self, job: Job) -> None:
        self._job = job
        with contextlib.suppress(OSError):
            self.link.send(job)

    def receive(self) -> Outcome:
        try:
            outcome: Outcome = self.link.recv()
        except (EOFError, OSError):
            self.close()
            return Outcome.lost(
                self._job, f"the worker's process ended with status {self._process.returncode}"
            )
        return outcome

    def release(self) -> None:
        """Tell it to end, without waiting."""
        assert self._process.stdin
        self._process.stdin.close()

    def close(self) -> None:
        self.release()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(GRACE_SECONDS)
        self._process.kill()
        self._process.wait()
        self.link.close()


def _environment(setup: Setup) -> dict[str, str]:
    """Ours without the key, and with our import path."""
    key = setup.key.get_secret_value()
    kept = {name: value for name, value in os.environ.items() if not key or value.strip() != key}
    return kept | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}


def _serve(link: Connection) -> None:
    def interrupt_when_released() -> None:
        os.read(0, 1)
        signal.pthread_kill(main, signal.SIGTERM)

    main = threading.get_ident()
    executor = Executor(link.recv())
    interrupt_on(signal.SIGTERM)
    try:
        threading.Thread(target=interrupt_when_released, daemon=True).start()
        while link.poll(IDLE_SECONDS):
            link.send(executor.execute(link.recv()))
    finally:
        try:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
        finally:
            executor.close()


def interrupt_on(*signals: int) -> None:
    """The first of these signals raises `KeyboardInterrupt`. Later ones must not cut the cleaning short."""

    def interrupt(*_: object) -> None:
        for number in signals:
            signal.signal(number, lambda *_: None)
        raise KeyboardInterrupt

    for number in signals:
        signal.signal(number, interrupt)


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt, EOFError, ConnectionError):
        _serve(Connection(int(sys.argv[1])))
