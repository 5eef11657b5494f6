"""A Dask cluster as a pool. Each of its threads keeps one executor warm, in a child process."""

import contextlib
import logging
import queue
import secrets
import threading
from collections.abc import Iterator
from importlib.metadata import version
from typing import Any, cast

from clawartifact.errors import InputError
from clawartifact.live.child import Child
from clawartifact.live.jobs import Job, Outcome, Setup

CONNECT_SECONDS = 15
WORKER_SECONDS = 600
"""How long a cluster may be without any worker."""
POLL_SECONDS = 5

_children: dict[str, dict[int, Child]] = {}
"""On a worker: by run, then by thread."""
_ended: set[str] = set()
_lock = threading.Lock()


class Cluster:
    def __init__(self, setup: Setup, address: str, workers: int | None) -> None:
        try:
            import distributed
        except ImportError as error:
            raise InputError("--scheduler needs Dask: pip install 'clawartifact[cluster]'") from error
        self._setup, self._address, self._workers = setup, address, workers
        self._run = secrets.token_hex(8)
        self._jobs: dict[Any, Job] = {}
        self._done: queue.SimpleQueue[Any] = queue.SimpleQueue()
        dask: Any = distributed
        with self._reported("check the address, and that the scheduler is up"):
            self._client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        try:
            self._check_versions()
        except BaseException:
            self._client.close()
            raise

    def capacity(self) -> int:
        with self._reported("start it again and resume"):
            threads: int = sum(self._client.nthreads().values())
        return max(min(threads, self._workers or threads), 1)

    def submit(self, job: Job) -> None:
        name = f"{job.scenario.id}-{job.trial}.{job.attempt}.{self._run}"
        with self._reported("start it again and resume"):
            future = self._client.submit(_Task(self._run, self._setup, job), key=name, pure=False)
        self._jobs[future] = job
        future.add_done_callback(self._done.put)

    def take(self) -> Outcome:
        future = self._next_done()
        job = self._jobs.pop(future)
        if future.cancelled():
            raise InputError(
                f"--scheduler {self._address}: it dropped our work; check that it is up, and resume"
            )
        try:
            return cast(Outcome, future.result())
        except Exception as error:
            return Outcome.lost(job, f"the cluster failed: {type(error).__name__}")
        finally:
            future.release()

    def close(self) -> None:
        with contextlib.suppress(Exception):
            self._client.cancel(list(self._jobs))
            self._client.run(_end_run, self._run, on_error="ignore")
        self._client.close()

    def _next_done(self) -> Any:
        alone = 0
        while alone < WORKER_SECONDS:
            with contextlib.suppress(queue.Empty):
                return self._done.get(timeout=POLL_SECONDS)
            with self._reported("start it again and resume"):
                alone = 0 if self._client.nthreads() else alone + POLL_SECONDS
            if alone == POLL_SECONDS:
                logging.getLogger(__name__).warning("The cluster has no workers; waiting for one.")
        raise InputError(
            f"--scheduler {self._address}: no worker for {WORKER_SECONDS} s; start one and resume"
        )

    def _check_versions(self) -> None:
        """Before the key is sent: Dask may log the bytes of a task that it cannot load."""
        ours = version("clawartifact")
        with self._reported(f"install clawartifact {ours} on the scheduler and every worker"):
            found = {self._client.run_on_scheduler(_version), *self._client.run(_version).values()}
            if found != {ours}:
                raise ValueError(f"it has clawartifact {min(found - {ours})}")

    @contextlib.contextmanager
    def _reported(self, remedy: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            raise InputError(f"--scheduler {self._address}: {error}; {remedy}") from error


class _Task:
    """A callable with no arguments and the default repr, so that Dask has nothing of the run to log."""

    def __init__(self, run: str, setup: Setup, job: Job) -> None:
        self.run, self.setup, self.job = run, setup, job

    def __call__(self) -> Outcome:
        with _lock:
            if self.run in _ended:
                return Outcome(stop="the run has ended")
            children, thread = _children.setdefault(self.run, {}), threading.get_ident()
            if thread not in children or not children[thread].alive:
                children[thread] = Child(self.setup)
            child = children[thread]
        child.send(self.job)
        return child.receive()


def _version() -> str:
    return version("clawartifact")


def _end_run(run: str) -> None:
    with _lock:
        _ended.add(run)
        children = _children.pop(run, {})
    for child in children.values():
        child.release()
    for child in children.values():
        threading.Thread(target=child.close).start()
