"""What a game keeps when its rules get a new version."""

import pytest

from rulewright import (
    Content,
    Game,
    Move,
    Pick,
    PublicEvent,
    Rules,
    SaveError,
    Struct,
)
from tests.kernel.games import Lines


class Sack(Struct, omit_defaults=True):
    gems: int = 0


class Old(Struct):
    score: int = 0
    sacks: list[Sack] = []


class New(Struct):
    prestige: int = 0
    sacks: list[Sack] = []


class Win(Move):
    points: int


class Won(PublicEvent):
    points: int


def rules_of(state, version=1, worth=lambda points: points):
    rules = Rules("court", state=state, setup=lambda ctx: state(), version=version)
    name = state.__struct_fields__[0]

    @rules.move(Win, inputs={"points": Pick([1, 2, 3])})
    def win(state, move, ctx):
        setattr(state, name, getattr(state, name) + worth(move.points))
        ctx.emit(Won(move.points))

    return rules


def saved():
    game = Game(rules_of(Old), store=Lines())
    for points in (1, 3, 2):
        game.play(Win(points))
    return game.store


def renamed(state):
    state["prestige"] = state.pop("score")


def test_a_new_version_that_forgets_a_field_refuses_the_save_and_leaves_it_for_a_mended_one():
    lines, rules = saved(), rules_of(New, 2)
    with pytest.raises(SaveError, match="no place for the saved field score; its migration must move it"):
        Game.load(rules, list(lines), store=lines)
    rules.migration(2)(renamed)
    assert Game.load(rules, list(lines), store=lines).state.prestige == 6


def test_a_field_that_is_only_left_out_at_its_default_is_no_loss_but_one_deep_inside_is():
    rules = rules_of(Old, 2)
    rules.migration(2)(lambda state: state["sacks"].append({"gems": 0}))
    assert Game.load(rules, saved()).state.sacks == [Sack()]
    rules = rules_of(Old, 2)
    rules.migration(2)(lambda state: state["sacks"].append({"jewels": 4}))
    with pytest.raises(SaveError, match=r"sacks\[0\]\.jewels"):
        Game.load(rules, saved())


@pytest.mark.parametrize("state", [Old, New])
def test_earlier_moves_keep_their_events_unless_the_new_rules_would_end_them_otherwise(state):
    rules = rules_of(state, 2, worth=lambda points: 30 if points == 3 else points)
    if state is New:
        rules.migration(2)(renamed)
    game = Game.load(rules, saved())
    told = list(game.history(start=1, stop=4))
    assert [[fact.event for fact in played.facts] for played in told] == [[Won(1)], [], [Won(2)]]
    assert list(game.skim(-1, 1))[:3] == told


def test_a_saved_pack_that_the_rules_can_no_longer_read_is_named():
    class Shop(Struct):
        content: Content[int]

    def shop(key):
        rules = Rules("shop", state=Shop, setup=lambda ctx: Shop(ctx.content))
        rules.use_packs(lambda packs: packs[-1].data[key], initial=[{"id": "wares", "version": 4, key: 1}])
        return rules

    with pytest.raises(SaveError, match=r"cannot read the saved packs \(wares 4\).*KeyError: 'value'"):
        Game.load(shop("value"), Game(shop("points")).export())
