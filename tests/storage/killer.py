"""python -m tests.storage.killer STORE KILLS: a process of its own, which has no threads and so can fork."""

import itertools
import os
import random
import signal
import sys
import time
import traceback

from rulewright.storage import open_store
from tests.storage.games import Dig, mine


def write_for_ever(place, ids, report):
    store = open_store(place)
    report(b"ready")
    games = {}
    for id in itertools.cycle(ids):
        if id not in games:
            games[id] = store.resume(id, mine) if id in store else store.create(id, mine)
        games[id].play(Dig())
        report(b"%b %d %b" % (id.encode(), games[id].revision, games[id].export()[-1]))


def kill_a_writer(place, ids, chance):
    """The lines that it had acknowledged."""
    reading, writing = os.pipe()
    if (writer := os.fork()) == 0:
        try:
            write_for_ever(place, ids, lambda line: os.write(writing, line + b"\n"))
        finally:
            traceback.print_exc()
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as reports:
        heard = [reports.readline() for _ in range(chance.randint(1, 4))]
        time.sleep(chance.random() * 0.002)
        os.kill(writer, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(writer, 0)[1]) == -signal.SIGKILL
        return [line.rstrip().split(b" ", 2) for line in [*heard, *reports][1:]]


def main(place, kills):
    chance, total = random.Random(4), 0
    open_store(place).close()
    for kill in range(kills):
        ids = [f"a{kill // 10}", f"b{kill // 10}"]
        acknowledged = kill_a_writer(place, ids, chance)
        total += len(acknowledged)
        with open_store(place) as store:
            saved = {id: store.load(id, mine).export() for id in ids if id in store}
        for id, position, line in acknowledged:
            assert saved[id.decode()][int(position) - 1] == line
    print(kills, total)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
