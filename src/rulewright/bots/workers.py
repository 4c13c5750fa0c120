"""The pool of worker processes in which simulations are played and a server's bots choose their moves."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import parent_process, resource_tracker
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class WorkerPool(Executor):
    """An Executor of up to `size` processes, each started when the others are busy.

    Workers ignore Ctrl-C and end with this process, however it ends. A positive `niceness` makes them give
    way to it. When one dies, the tasks then in the pool raise BrokenExecutor, and later ones get new workers.
    """

    def __init__(self, size: int, *, niceness: int = 0) -> None:
        self._size, self._niceness = size, niceness
        self._context = _RecordingContext()
        self._pool: ProcessPoolExecutor | None = None
        self._closed = False

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        if self._closed:
            raise RuntimeError("the pool has been shut down")
        if self._pool is not None:
            try:
                return self._pool.submit(fn, *args, **kwargs)
            except BrokenExecutor:
                self.kill_workers()
        self._pool = ProcessPoolExecutor(self._size, self._context, _start_worker, (self._niceness,))
        return self._pool.submit(fn, *args, **kwargs)

    def kill_workers(self) -> None:
        """Ends every worker now, even in the middle of a task. The pool can still be used."""
        while self._context.processes:
            if (process := self._context.processes.pop()).pid is not None:
                process.kill()
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Kills the workers without waiting for their tasks, which may never end."""
        self._closed = True
        self.kill_workers()


def cores() -> int:
    """How many processors this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class WorkerProcess(SpawnProcess):
    """A new Python process that leaves Ctrl-C to its parent, also while it is importing its modules."""

    def start(self) -> None:
        if sys.platform != "win32":
            # Its first start would let Ctrl-C through again.
            resource_tracker.ensure_running()
        with ctrl_c_held():
            super().start()

    def run(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        super().run()


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """Puts off Ctrl-C on POSIX: here until the block ends, and in a process that it starts for good."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _RecordingContext(SpawnContext):
    """Lists the processes that it makes, since a ProcessPoolExecutor cannot kill its own before 3.14."""

    def __init__(self) -> None:
        self.processes: list[SpawnProcess] = []

    def Process(self, *args: Any, **kwargs: Any) -> SpawnProcess:  # type: ignore[override]
        self.processes.append(process := WorkerProcess(*args, **kwargs))
        return process


def when_parent_ends(act: Callable[[], object]) -> None:
    """Has a worker process call `act`, on a thread, once the process that started it has ended."""

    def wait() -> None:
        if parent := parent_process():
            parent.join()
            act()

    threading.Thread(target=wait, daemon=True).start()


def _start_worker(niceness: int) -> None:
    when_parent_ends(lambda: os._exit(1))
    # What a rule or a bot prints must stay out of a command's report.
    sys.stdout = sys.stderr
    if hasattr(os, "nice"):
        os.nice(niceness)
