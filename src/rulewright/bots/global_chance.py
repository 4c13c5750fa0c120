"""Seeding the global generators, from which a user's bot may draw."""

import random
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def seeded_globally(seed: int) -> Iterator[None]:
    """Seeds `random` and, if it is imported, NumPy. Both go on from where they were afterwards."""
    with ExitStack() as restoring:
        restoring.callback(random.setstate, random.getstate())
        random.seed(seed)
        if numpy := sys.modules.get("numpy"):
            restoring.callback(numpy.random.set_state, numpy.random.get_state())
            numpy.random.seed(seed % 2**32)
        yield
