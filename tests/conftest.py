import logging
import os
import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")
os.environ["RULEWRIGHT_LANG"] = "en"
os.environ["RULEWRIGHT_TRUST"] = "1"


@pytest.fixture(autouse=True, scope="module")
def _apart_from_the_users_games(tmp_path_factory):
    os.environ["RULEWRIGHT_DATA"] = str(tmp_path_factory.mktemp("data"))
    # Loading a game's file adds its folder, whose modules would shadow those of later tests' games.
    path = list(sys.path)
    yield
    sys.path[:] = path
    logging.getLogger("rulewright").handlers.clear()


@pytest.fixture(autouse=True)
def _apart_from_other_tests_games():
    """A game's file is also a module under its own name, which another test's file may have."""
    before = set(sys.modules)
    yield
    for name in sys.modules.keys() - before:
        own = getattr(sys.modules[name], "__name__", "")
        if own.startswith("_game_") and own != name:
            del sys.modules[name]


@pytest.fixture
def pass_time(monkeypatch):
    """`pass_time(seconds)` moves on the clocks of every server in this process."""
    from rulewright.hosting.tables.peers import Peers

    real, passed = Peers.now.fget, []
    monkeypatch.setattr(Peers, "now", property(lambda peers: real(peers) + sum(passed) * 1000))
    return passed.append
