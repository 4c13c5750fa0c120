"""The options of all that is left to chance, which a recording cannot check."""

from typing import NamedTuple

import pytest

from rulewright.duel import ELEMENTS, DeclareEnd, Fighter, PlayCard, Switch, Team, UseSkill
from rulewright.duel.standard import pool
from tests.duel.chance import draws_by, uses_chance

GANYU, JEAN, ATTACK = 1101, 1502, 11011
FREE, CHEAP, DEAR, ALSO_DEAR = 332002, 332004, 322001, 311502
FOOD, WEAPON, ARTIFACT, TALENT, TECHNIQUE = 333005, 311201, 312101, 211011, 313002
HAND = [FREE, CHEAP, DEAR, ALSO_DEAR]
PILE = [CHEAP] * 8
SUMMONS = [301029, 301030]
END, SWITCH = DeclareEnd(), Switch(1)
FINE_EVENTS = [331102, 331202, 331302, 331402, 331502, 331602, 331702, *range(331801, 331808)]

FACE = ("face", list(ELEMENTS))
ANY_CARD = ("held", [0, 1, 2, 3])
NOT_FREE = ("held", [1, 2, 3])
COSTLIEST = ("held", [2, 3])
SEARCH = ("held", [0, 2])
ANYWHERE = ("place", list(range(9)))
EITHER = ("pick", [0, 1])
ORIGAMI = ("id", [301034, 301035, 301036])


class Case(NamedTuple):
    """The first draws that the definition `id` makes when a move is played from a position.

    One that takes the first of the costliest or cheapest cards makes none.
    """

    id: int
    draws: list
    move: object
    ours: dict
    theirs: dict


def case(id, *draws, move=None, team=(GANYU, JEAN), foe=(JEAN,), theirs=None, **ours):
    """`move` is by default the definition itself. A card that is named by its id is put last in the hand."""
    return Case(
        id, list(draws), move or id, {"characters": team, **ours}, {"characters": foe, **(theirs or {})}
    )


def in_play(id, *draws, move=END, points=None, besides=(), **position):
    piece = id if points is None else (id, {"points": points})
    return case(id, *draws, move=move, in_play=[piece, *besides], **position)


def worn(id, *draws, move=END, by=GANYU, benched=False, **position):
    holder = Fighter(by, attached=[id])
    return case(id, *draws, move=move, team=[JEAN, holder] if benched else [holder, JEAN], **position)


def skill(id, *draws, user=None, attached=(), **position):
    user = pool.characters[user or id // 10]
    return case(id, *draws, team=[Fighter(user, energy=user.energy, attached=attached), JEAN], **position)


def among(wanted):
    """A pile in which a search for this card has the options SEARCH."""
    return [wanted, CHEAP, wanted]


def having(*tags, cost=None, but=None):
    cards = [each for each in pool.common_cards if not tags or each.tags & set(tags)]
    return [each.id for each in cards if cost in (None, each.cost.dice) and each.id != but]


def soaked(element):
    return [Fighter(JEAN, aura=[element])]


CHARACTERS = [
    case(
        205,
        ANY_CARD,
        move=14181,
        team=[Fighter(1418, attached=[114181])],
        foe=soaked("hydro"),
        theirs={"hand": HAND},
    ),
    case(1608, ANYWHERE, move=16082, team=[1608], foe=soaked("cryo"), pile=PILE),
    case(1711, ANY_CARD, move=17111, team=[1711], foe=soaked("hydro"), pile=HAND),
    case(2206, EITHER, move=22062, team=[2206], in_play=SUMMONS),
    case(2405, *[("place", list(range(10)))] * 2, move=END, team=[2405], pile=PILE * 2),
    case(2704, ("pick", [0, 1, 2]), move=FOOD, team=[Fighter(2704, hp=3)]),
    skill(11165, ("held", [0, 2, 3]), user=6605, hand=[FREE, CHEAP, FREE, FREE]),
    skill(13122, COSTLIEST, hand=HAND),
    skill(16092, ("offer", list(range(116091, 116097)))),
    skill(16092, ("offer", [116091, 116092, 116093, 116095, 116096]), attached=[216091]),
    skill(17092, attached=[217091], theirs={"hand": HAND}),
    skill(17113, NOT_FREE, hand=HAND),
    skill(21052, ("offer", list(range(121054, 121060)))),
    skill(22012, ("id", [122011, 122012, 122013])),
    skill(22012, ("id", [122011, 122013]), in_play=[122012]),
    skill(22013, ("id", [122011, 122012, 122013])),
    skill(22042, COSTLIEST, hand=HAND),
    skill(22072, hand=HAND),
    skill(24052, ("place", [0, 1]), pile=PILE),
    case(25045, COSTLIEST, move=25043, team=[Fighter(2504, energy=2)], hand=HAND),
    case(25046, COSTLIEST, move=SWITCH, team=[JEAN, Fighter(2504, attached=[125042])], hand=HAND),
    skill(27022, SEARCH, pile=among(127021)),
    skill(27023, SEARCH, pile=among(127021)),
    skill(27042, SEARCH, pile=among(FOOD)),
    skill(27052, SEARCH, pile=among(124051)),
    skill(1151121, COSTLIEST, user=1511, attached=[(115111, {"nightsoul": 2}), 115112], hand=HAND),
    worn(111122, move=11121, by=1112, hand=HAND),
    in_play(111131, ("odds", [True, False]), move=ATTACK),
    in_play(111159, ("id", [111152, 111153, 111154, 111155]), move=11012, foe=soaked("pyro")),
    case(111163, COSTLIEST, team=[1116], hand=HAND),
    in_play(112152, FACE, move=SWITCH),
    case(113155, EITHER, team=[1315], in_play=SUMMONS),
    *[case(shell, ANYWHERE, pile=PILE) for shell in range(115113, 115118)],
    in_play(116082, SEARCH, pile=among(116081)),
    in_play(117122, move=FREE, hand=[117121] * 4),
    case(121051, hand=HAND, in_play=[221057]),
    case(123061, ANY_CARD, move=END, team=[Fighter(2306, attached=[123061, 223061])], hand=HAND),
    case(124051, COSTLIEST, hand=HAND),
    worn(212141, EITHER, move=SWITCH, by=1214, benched=True, in_play=SUMMONS),
    worn(212161, move=12162, by=1216, foe=soaked("electro"), hand=HAND),
    case(214171, ANY_CARD, ANY_CARD, team=[1417], theirs={"hand": HAND}),
    case(
        214171,
        ANY_CARD,
        move=14173,
        team=[Fighter(1417, energy=2, attached=[214171])],
        foe=soaked("hydro"),
        theirs={"hand": HAND},
    ),
    worn(215161, ANY_CARD, move=SWITCH, by=1516, benched=True, theirs={"hand": HAND}),
    worn(216081, SEARCH, move=16081, by=1608, pile=among(116081)),
    worn(217091, move=SWITCH, by=1709, benched=True, theirs={"hand": HAND}),
    worn(224051, ("place", list(range(8))), move=124051, by=2405, pile=PILE),
    case(227021, ANYWHERE, team=[2702], pile=PILE),
    case(227041, team=[2704], theirs={"hand": HAND}),
]

EQUIPMENT = [
    worn(311110, FACE, move=FREE, by=1203),
    *[
        worn(id, COSTLIEST, move=332037, by=by, hand=HAND)
        for id, by in ((311309, 1301), (311409, 1302), (311509, 1103))
    ],
    worn(311506, FACE, move=11031, by=1103),
    worn(312030, COSTLIEST, move=SWITCH, benched=True, hand=HAND),
    skill(3130021, user=GANYU, attached=[313002], theirs={"hand": HAND}),
    skill(
        3130051, *[("id", having(tag)) for tag in ("location", "item", "food")], user=GANYU, attached=[313005]
    ),
    skill(3130063, COSTLIEST, user=GANYU, attached=[313006], hand=HAND),
    skill(3130092, SEARCH, user=GANYU, attached=[313009], pile=among(TECHNIQUE)),
    skill(3130101, EITHER, ("held", list(range(8))), user=GANYU, attached=[313010], pile=PILE),
]

SUPPORTS = [
    in_play(301022, ("place", list(range(7))), pile=PILE, move=CHEAP),
    *[in_play(plan, FACE, points=2) for plan in (302226, 302227, 302228)],
    case(302229, ("id", [302220, 302221, 302222]), in_play=[322033]),
    case(302230, ANY_CARD, ("id", [302223, 302224, 302225]), hand=HAND, in_play=[322033]),
    case(302231, ("id", [302226, 302227, 302228]), in_play=[322033]),
    in_play(303041, ANY_CARD, move=ATTACK, theirs={"hand": HAND}),
    case(321015, SEARCH, pile=among(TALENT)),
    in_play(321018, ANY_CARD, move=332037, points=5, theirs={"hand": HAND}),
    in_play(321022, FACE, move=ATTACK, points=1),
    in_play(321023, FACE, points=3),
    in_play(321024, FACE, move=CHEAP, deck=[FREE]),
    in_play(321027, ("offer", having("support", cost=2)), points=0),
    case(321029, ORIGAMI),
    in_play(321029, EITHER, besides=[*SUMMONS, 303211]),
    in_play(321033, FACE, move=332056, points=1),
    case(321034, EITHER, move=332056, in_play=[(321034, {"points": 5})], theirs={"in_play": SUMMONS}),
    in_play(321035, FACE, points=3),
    in_play(321036, ANY_CARD, theirs={"hand": HAND}),
    in_play(321037, NOT_FREE, hand=HAND),
    in_play(321038, COSTLIEST, hand=HAND),
    in_play(321039, ANY_CARD, pile=HAND),
    case(321040, ("id", [*having("event"), 211, 121051]), ANYWHERE, pile=PILE),
    in_play(321040, FACE, move=332056, points=1),
    case(321041, theirs={"hand": HAND}),
    case(322003, ("held", [0, 2, 3, 4, 5, 6]), pile=[*among(ARTIFACT), *[ARTIFACT] * 4]),
    case(322003, pile=among(ARTIFACT)),
    case(322004, ("held", [0, 1, 3]), pile=[WEAPON, 311501, CHEAP, 311502]),
    case(322004, pile=[WEAPON, WEAPON, 311501]),
    in_play(322005, FACE, SEARCH, move=333001, pile=among(FOOD)),
    in_play(322016, SEARCH, move=DEAR, pile=among(DEAR)),
    in_play(322021, ("id", having("food", "location", "ally", "item", but=322021)), move=DEAR),
    in_play(322025, ("place", [0, 1, 2, 3, 4]), pile=PILE),
    case(322027, ("id", list(range(302206, 302216)))),
    case(322029, ORIGAMI),
    case(322030, ANYWHERE, pile=PILE),
    in_play(323001, FACE, move=11012, points=2),
    case(323002, SEARCH, pile=among(FOOD)),
    in_play(323008, COSTLIEST, hand=HAND),
]

EVENTS = [
    in_play(300003, move=13122, team=[1312], hand=[*HAND, 313007]),
    case(300008, theirs={"hand": HAND}),
    in_play(300010, NOT_FREE, hand=HAND),
    case(301038, FACE),
    *[
        case(id, *[("id", having(tag))] * 2)
        for id, tag in {302206: "food", 302207: "artifact", 302208: "weapon", 302212: "arcane_legend"}.items()
    ],
    case(302209, *[("id", FINE_EVENTS)] * 2),
    case(302213, *[("id", list(range(322001, 322027)))] * 8),
    in_play(302216, EITHER, move=CHEAP, hand=[FREE]),
    in_play(302217, EITHER, move=ATTACK),
    in_play(302219, ("id", FINE_EVENTS)),
    case(303230, FACE),
    in_play(303244, ANYWHERE, pile=PILE),
    in_play(303248, FACE, move=DEAR),
    in_play(303250, FACE),
    case(330002, FACE, dice=[]),
    case(330005, SEARCH, pile=[TALENT, CHEAP, 215021]),
    case(330013, NOT_FREE, hand=HAND),
    case(331721, NOT_FREE, hand=HAND),
    case(332015, ("id", [303211, 303212, 303213, 303214])),
    case(332016, ("id", [303216, 303217, 303218, 303219])),
    case(332019, FACE),
    case(332028, SEARCH, pile=among(ARTIFACT)),
    case(332029, *[("id", having("location", "ally", "item"))] * 2, in_play=[DEAR]),
    case(332031, ANYWHERE, pile=PILE),
    case(332040, ("offer", having("location")), team=[GANYU, 1103]),
    case(332040, ("offer", having("item")), team=[GANYU, 1305]),
    case(332040, ("offer", having("food")), team=[JEAN, 1401]),
    case(332041, EITHER, in_play=SUMMONS),
    case(332043, ANYWHERE, pile=PILE),
    case(332045, ("offer", having("technique"))),
    case(332046, COSTLIEST, hand=HAND),
    case(332049, ("offer", having("food"))),
    case(332050, SEARCH, pile=among(TECHNIQUE)),
    case(332054, FACE, in_play=SUMMONS),
    case(332059, hand=[FREE] * 3),
    case(332060, ("id", having("item"))),
    case(332061, *[("id", having(cost=3))] * 3),
    case(332063, EITHER, move=13122, team=[1312, 2401, 2502], hand=[332063]),
    case(332065, SEARCH, pile=among(TALENT)),
    case(333020, ("offer", list(range(333021, 333027)))),
    case(333030, *[("pick", [0, 1, 2, 3])] * 4),
]

CASES = CHARACTERS + EQUIPMENT + SUPPORTS + EVENTS
AT_THE_START = {1511: 6, 2702: 5}
"""The characters that shuffle cards into the pile as the battle begins, and how many."""
AFTER_MARKS = {17112: ("held", [0, 1]), 332062: FACE}
"""What draws only once cards carry marks, which a position cannot describe."""


def start(each):
    ours, move = dict(each.ours), each.move
    if isinstance(move, int) and move in pool.cards:
        ours["hand"] = [*ours.get("hand", ()), move]
    game = pool.arrange(Team(**ours), Team(**each.theirs, ended=True))
    if isinstance(move, int):
        chosen = (legal for legal in game.legal() if isinstance(legal, UseSkill | PlayCard))
        return game, next(legal for legal in chosen if pool.price(game, legal).id == move)
    return game, move


@pytest.mark.parametrize("each", CASES, ids=lambda each: pool.name_of(each.id))
def test_chance_has_these_options(each):
    draws = draws_by(each.id, *start(each))
    assert draws[: len(each.draws) or None] == each.draws


@pytest.mark.parametrize(("character", "count"), AT_THE_START.items())
def test_cards_that_join_the_pile_as_the_battle_begins_may_lie_anywhere(character, count):
    cards = [id for id in having("food")[:15] for _ in range(2)]
    game = pool.start(pool.deck([character, GANYU, JEAN], cards), "frost", seed=0)
    draws = draws_by(character, game, None)
    assert draws == [("place", list(range(26 + made))) for made in range(count)]


@pytest.mark.parametrize(("id", "draw"), AFTER_MARKS.items())
def test_chance_has_these_options_once_two_cards_are_marked(id, draw):
    game = pool.arrange(Team([Fighter(1711, energy=2)], hand=[CHEAP, DEAR, 332062]), Team([JEAN], ended=True))
    game.play(UseSkill(17113))
    assert draws_by(id, game, PlayCard(id) if id in pool.cards else UseSkill(id)) == [draw]


def test_lunar_bloom_cheapens_any_card_that_is_not_free():
    game = pool.arrange(Team([1712], hand=HAND), Team(soaked("hydro")))
    assert draws_by(17121, game, UseSkill(17121)) == [NOT_FREE]


def test_random_dice_are_never_two_alike():
    draws = draws_by(332019, *start(case(332019)))
    assert [len(options) for _, options in draws] == [7, 6, 5, 4]


def test_empowerment_passes_over_the_cards_that_have_it():
    game = pool.arrange(
        Team([GANYU], hand=[DEAR, DEAR, DEAR, CHEAP, 332060], in_play=[321038]), Team([JEAN], ended=True)
    )
    game.play(PlayCard(332060), dice=lambda draw: draw.options[0])
    assert draws_by(321038, game, END) == [("held", [2, 4])]


def test_all_that_uses_chance_has_a_test_of_its_options():
    tested = {each.id for each in CASES} | {*AT_THE_START, *AFTER_MARKS}
    assert {each.id for each in pool.definitions.values() if uses_chance(each)} == tested
