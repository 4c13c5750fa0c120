"""A character, two cards and an extension for the duel, from outside Rulewright."""

from rulewright import EVERYONE, Extension, Pair
from rulewright.duel import DuelPlugin, Effect, EndPhase, Healed, Pool, cost, starter

pool = Pool("tavern", starter.pool)
rules = pool.rules

tab = Extension("tavern.tab", Pair[int], [0, 0], seen_by=EVERYONE)


@tab.on(Healed)
def run_up(owed: Pair[int], healed: Healed) -> None:
    owed[healed.seat] += healed.value


@pool.event(
    900001,
    "Last Orders",
    cost(same=2),
    "Hydro damage for the hp you have regained (now {live}), at most 5.",
    extension=tab,
    live=lambda owed, seat: owed[seat],
)
def last_orders(it: Effect) -> None:
    it.damage("hydro", min(it.extension[it.seat], 5))
    it.extension[it.seat] = 0


stew = starter.food(pool, 900002, "House Stew", cost(any=2), "Heals 3.", heal=3)

hearth = pool.summon(900003, "Hearth", "End phase: heals each of your characters 1.", usage=2)
hearth.on(EndPhase, spend=True)(lambda it, _: it.heal(1, it.me.living))

innkeeper = pool.character(900010, "Innkeeper", "pyro", "claymore", hp=11)
innkeeper.skill(900011, "Ladle", "normal", cost(pyro=1, any=2), damage=("physical", 2))
innkeeper.skill(900012, "Stoke the Fire", "elemental", cost(pyro=3), damage=("pyro", 1), creates=hearth)


@innkeeper.skill(
    900013, "Closing Time", "burst", cost(pyro=3, energy=2), "Shows the opponent out.", damage=("pyro", 4)
)
def closing_time(it: Effect) -> None:
    it.switch_to_next(it.foe)


_BORROWED = [
    "Sweet Madame",
    "Mondstadt Hash Brown",
    "Mushroom Pizza",
    "Favonius Cathedral",
    "Paimon",
    "Liben",
    "Strategize",
    "Starsigns",
    "Quick Knit",
    "White Iron Greatsword",
    "I Got Your Back",
    "Grand Expectation",
    "Changing Shifts",
]
pool.deck([innkeeper, "Noelle", "Bennett"], [last_orders, stew, *_BORROWED] * 2, name="regulars")

plugin = DuelPlugin(pool, title="Tavern duel", decks=("regulars", "grove"))
