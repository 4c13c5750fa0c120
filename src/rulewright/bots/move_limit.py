"""A limit on how long a bot may take over a move."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rulewright import Move


class OutOfTime(BaseException):
    """Raised inside a bot that has run past its limit. A bot's `except Exception` does not catch it."""


def within(seconds: float, choose: Callable[[], Move]) -> Move:
    """The bot's move. Raises OutOfTime if it is late: at once on POSIX's main thread, or else afterwards."""
    late, started = OutOfTime(f"it took more than {seconds:g} s over a move"), time.perf_counter()
    with _raising_after(seconds, late):
        move = choose()
    if time.perf_counter() - started > seconds:
        raise late
    return move


@contextmanager
def _raising_after(seconds: float, error: OutOfTime) -> Iterator[None]:
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return

    def interrupt(*_: object) -> None:
        raise error

    before = signal.signal(signal.SIGALRM, interrupt)
    try:
        signal.setitimer(signal.ITIMER_REAL, seconds)
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
