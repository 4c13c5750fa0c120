"""Times each command, endpoint and main library call at its usual size, and at ten times that."""

import gc
import os
import time
from collections.abc import Callable

Scale = Callable[[int], Callable[[], object]]
"""Builds an input of the usual size times a factor, and returns the work to time on it."""


def milliseconds(scale: Scale, factor: int) -> float:
    """The best CPU time of three runs, child processes included. A run of a second is not repeated."""
    # What earlier cases have left in caches must not slow this one's garbage collection.
    gc.collect()
    gc.freeze()
    times: list[float] = []
    while len(times) < 3 and sum(times) < 1:
        work = scale(factor)
        gc.collect()
        start = _cpu()
        work()
        times.append(_cpu() - start)
    return 1000 * min(times)


def _cpu() -> float:
    used = os.times()
    return time.process_time() + used.children_user + used.children_system
