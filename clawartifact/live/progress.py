"""A run's progress, on a terminal."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator
from datetime import timedelta

from clawartifact.live.schedule import Tally


def summary(tally: Tally) -> str:
    tokens = f"{tally.spent.tokens:,} tokens" if tally.metered or tally.spent.tokens else "tokens unknown"
    money = f", ${tally.spent.usd:.4f}" if tally.spent.usd else ""
    return f"{tally.done}/{tally.total} trials, {tally.passes} passed, {tokens}{money}"


def time_left(tally: Tally, elapsed: float) -> str:
    """From the pace of this invocation alone."""
    if not tally.attempts_now:
        return "time left unknown"
    return f"{timedelta(seconds=round((tally.total - tally.done) * elapsed / tally.attempts_now))} left"


@contextlib.contextmanager
def progress_bar() -> Iterator[Callable[[Tally], None]]:
    """A function that draws a tally, if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield lambda tally: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, SpinnerColumn

    columns = SpinnerColumn(), BarColumn(), "{task.description}"
    bar = Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4)
    task, started = bar.add_task(""), time.monotonic()

    def draw(tally: Tally) -> None:
        text = f"{summary(tally)}, {time_left(tally, time.monotonic() - started)}"
        bar.update(task, total=tally.total, completed=tally.done, description=text)
        bar.start()

    try:
        yield draw
    finally:
        bar.stop()
