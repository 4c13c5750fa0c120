"""A game of any length, with dice, a secret and a choice at every move."""

from rulewright import Encoding, Move, Outcome, Pick, Rules, Struct


class Course(Struct):
    length: int = 100


class Hike(Struct):
    left: int
    scores: list[int]
    charms: list[int]


class Walk(Move):
    pace: int


def resample(hike, seat, chance):
    hike.charms[1 - seat] = chance.randint(0, 2)


hike = Rules(
    "hike",
    state=Hike,
    seats=2,
    options=Course,
    setup=lambda ctx: Hike(ctx.options.length, [0, 0], ctx.random.choices(range(3), 2)),
    to_act=lambda hike: [hike.left % 2],
    view=lambda hike, seat: [hike.left, *hike.scores, 0 if seat is None else hike.charms[seat]],
    resample=resample,
    encoding=Encoding(
        actions=3,
        features=4,
        highest=10**6,
        observe=lambda decision: decision.view,
        offer=lambda decision: {choice.move.pace: choice.move for choice in decision.choices},
    ),
)


@hike.move(Walk, inputs={"pace": Pick(range(3))})
def walk(hike, move, ctx):
    hike.scores[ctx.seat] += ctx.random.randint(0, 1 + move.pace)
    hike.left -= 1
    if not hike.left:
        totals = [score + charm for score, charm in zip(hike.scores, hike.charms, strict=True)]
        ctx.end(Outcome((totals.index(max(totals)),)))
