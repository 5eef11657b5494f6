"""Where jobs run. A pool returns outcomes and writes nothing: the run folder has one writer."""

from multiprocessing.connection import wait
from typing import Protocol

from clawartifact.live.child import Child
from clawartifact.live.jobs import Executor, Job, Outcome, Setup


class Pool(Protocol):
    def capacity(self) -> int:
        """How many jobs may be under way at once."""

    def submit(self, job: Job) -> None: ...

    def take(self) -> Outcome:
        """Wait for any job to end."""

    def close(self) -> None:
        """End the jobs under way, and every process."""


class InProcess:
    """One worker, with no second interpreter to start."""

    def __init__(self, setup: Setup) -> None:
        self._executor = Executor(setup)

    def capacity(self) -> int:
        return 1

    def submit(self, job: Job) -> None:
        self._job = job

    def take(self) -> Outcome:
        return self._executor.execute(self._job)

    def close(self) -> None:
        self._executor.close()


class Processes:
    def __init__(self, setup: Setup, workers: int) -> None:
        self._setup, self._workers = setup, workers
        self._children: list[Child] = []
        self._busy: list[Child] = []

    def capacity(self) -> int:
        return self._workers

    def submit(self, job: Job) -> None:
        child = next((one for one in self._children if one not in self._busy and one.alive), None)
        if child is None:
            self._children.append(child := Child(self._setup))
        self._busy.append(child)
        child.send(job)

    def take(self) -> Outcome:
        ready = wait([child.link for child in self._busy])
        child = next(child for child in self._busy if child.link in ready)
        self._busy.remove(child)
        return child.receive()

    def close(self) -> None:
        for child in self._children:
            child.release()
        for child in self._children:
            child.close()


def open_pool(setup: Setup, workers: int | None, scheduler: str | None) -> Pool:
    if scheduler:
        from clawartifact.live.cluster import Cluster

        return Cluster(setup, scheduler, workers)
    return Processes(setup, workers) if workers and workers > 1 else InProcess(setup)
