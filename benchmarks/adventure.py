"""Live adventure actions against zustand and immer, and quests against their own smaller selves."""

import os
import shutil
import subprocess
from pathlib import Path

from benchmarks.timing import Result, in_turn, rate
from rulewright import Game
from rulewright.adventure import Act, Action, Adventure, Effects, Requires

PEERS = Path(__file__).parent / "peers"
GOLD = 10**9


def _world(scale: int) -> tuple[dict[str, int], list[str], dict[str, dict[str, int]]]:
    """The stats, the items, and for each flag the three stats that its action raises."""
    stats = [f"s{index}" for index in range(20 * scale - 1)]
    raised = {f"f{i}": {stats[(i + j) % len(stats)]: 1 for j in range(3)} for i in range(200 * scale)}
    return {**dict.fromkeys(stats, 100), "gold": GOLD}, [f"i{index}" for index in range(50 * scale)], raised


def _in_python(scale: int) -> Game:
    stats, items, raised = _world(scale)
    rules = Adventure(stats=stats, items=items, inventory=items, flags=dict.fromkeys(raised, False))
    rules.add(
        *[
            Action(
                flag,
                costs={"gold": 1},
                requires=Requires(stats={"s0": 10}, has_items=["i25"]),
                effects=Effects(
                    stats_change=changes,
                    flags_set=lambda state, turn, flag=flag: {flag: not state.flags[flag]},
                ),
            )
            for flag, changes in raised.items()
        ]
    )
    return Game(rules)


def _as_data(scale: int) -> Game:
    stats, items, raised = _world(scale)
    actions = {
        flag: {
            "costs": {"gold": 1},
            "requires": "stats.s0 >= 10 && inventory.i25 > 0",
            "effects": {"stats": changes, "flags": {flag: f"!flags.{flag}"}},
        }
        for flag, changes in raised.items()
    }
    pack = {"id": "bench", "version": 1, "stats": stats, "flags": list(raised), "actions": actions}
    return Game(
        Adventure(), packs=[pack | {"items": {item: {} for item in items}, "start": {"inventory": items}}]
    )


def _our_actions(game: Game) -> float:
    moves = [Act(action) for action in game.state.book.actions]

    def work() -> int:
        for move in moves:
            game.play(move)
        return len(moves)

    measured, state = rate(work), game.state
    assert state.stats.pop("gold") == GOLD - game.moves
    assert sum(state.stats.values()) == 100 * len(state.stats) + 3 * game.moves
    game.undo()
    assert game.state.flags[moves[-1].action] != state.flags[moves[-1].action]
    return measured


def _peer_actions(scale: int) -> float:
    node = shutil.which("node")
    if node is None or not (PEERS / "node_modules" / "zustand").is_dir():
        raise ImportError("Node.js, zustand and immer are needed")
    command = [node, str(PEERS / "zustand_action.cjs"), str(scale), "1"]
    return float(subprocess.check_output(command, env={**os.environ, "NODE_ENV": "production"}))


def _against_zustand(make, scale: int) -> Result:
    return in_turn(lambda: _our_actions(make(scale)), lambda: _peer_actions(scale))


def _quest_pack(count: int) -> dict:
    def quest(index: int) -> dict:
        trigger = {"event": "enemy:slain", "filter": {"kind": f"k{index}"}}
        return {
            "id": f"q{index}",
            "autoStart": True,
            "objectives": [{"id": "slay", "target": GOLD, "trigger": trigger}],
        }

    return {"id": "quests", "version": 1, "quests": [quest(index) for index in range(count)]}


def _progress(count: int) -> float:
    game = Game(Adventure(), packs=[_quest_pack(count)])

    def work() -> int:
        for _ in range(500):
            game.feed("enemy:slain", {"kind": "k7"})
        return 500

    measured, active = rate(work), game.state.active_quests
    assert len(active) == count and active["q7"].progress("slay").current == game.moves > 0
    return measured


CASES = {
    "action": lambda: _against_zustand(_in_python, 1),
    "action-large": lambda: _against_zustand(_in_python, 10),
    "action-data": lambda: _against_zustand(_as_data, 1),
    "quests": lambda: in_turn(lambda: _progress(1000), lambda: _progress(10)),
}
