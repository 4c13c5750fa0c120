"""Playing and reading arranged duels of the whole pool, by the names of skills and cards."""

from rulewright import Answer
from rulewright.duel import Damaged, DeclareEnd, Place, PlayCard, Team, UseSkill
from rulewright.duel.standard import pool

FOES = Team(["Fischl", "Collei", "Jean"])
WAITING_FOES = Team(FOES.characters, ended=True)


def use(game, skill):
    return game.play(UseSkill(pool.find(skill, pool.skills, "skill").id))


def play(game, card, target=None):
    return game.play(PlayCard(pool.find(card, pool.cards, "card").id, target))


def own(slot):
    return Place(0, "characters", slot)


def end_round(game):
    """Plays on to the next round's first action, and gives the events."""
    happened, ending = [], game.state.round
    while game.questions or game.state.round == ending:
        seat = game.to_act[0]
        if seat not in game.questions:
            happened += game.play(DeclareEnd(), seat)
        else:
            happened += game.play(
                Answer([]) if game.questions[seat].name == "reroll" else game.legal(seat)[0], seat
            )
    return happened


def hp(game, seat):
    return [each.hp for each in game.state.sides[seat].characters]


def names(things):
    """Those of entities, or of ids."""
    return [pool.name_of(getattr(each, "id", each)) for each in things]


def attached(game, seat, slot):
    return names(game.state.sides[seat].characters[slot].attached)


def hits(happened):
    """The source, the slot struck and the damage of each hit."""
    return [
        (pool.name_of(each.source.id), each.slot, each.value)
        for each in happened
        if isinstance(each, Damaged)
    ]
