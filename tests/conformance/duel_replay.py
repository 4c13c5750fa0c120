"""Replaying games that were recorded from the `gitcg` simulator, in their format 2.

A recording holds outcomes, and does not say which were chance. So each span between two settled states is
searched for draws that the engine itself allows and that give exactly the recorded result.
"""

from collections import Counter
from heapq import heappop, heappush
from itertools import groupby, takewhile
from operator import eq, itemgetter

from msgspec.structs import replace

from rulewright import Answer, Refused, RuleError, to_data
from rulewright.duel import (
    Applied,
    Damaged,
    Deck,
    Healed,
    PlayCard,
    Pool,
    Roll,
    Switch,
    Tune,
    UseSkill,
    standard,
)

MOST_TRIES = 5000
"""Roulette Special alone has 256 outcomes, and what answers it may draw again."""
ASTRAY_WEIGHT = 3
"""In the order of the search, a wrong entry of the log counts as so many departures."""
COMPARED = {name: name for name in ("usage", "duration", "shield", "layer", "nightsoul")}
SPECIAL_ENERGY = {"fightingSpirit": "fighting_spirit", "serpentsSubtlety": "serpents_subtlety"}
HEALS = {
    "revive": "revive",
    "survive": "immune_defeated",
    "max_hp": "increase_max_health",
    "share": "distribution",
}
SIDE_FIELDS = ("hand", "pile", "dice", "ended", "lost_character", "legend_used")
AREAS = ("combat", "summons", "supports")

pool = Pool("replayed", standard.pool)
fixed_dice = {}
"""The faces that cards have fixed in each seat's latest roll. A recorded roll includes them."""


@pool.rules.intercept(Roll)
def note_fixed_dice(duel, roll):
    fixed_dice[roll.seat] = roll.fixed


class Mismatch(AssertionError):
    """The first way in which a run differs from the recording.

    `progress` is how far it got, and `astray` the log's length from its first wrong entry on.
    """

    progress = astray = 0


def same(what, ours, recorded):
    if ours == recorded:
        return
    if isinstance(ours, dict) and ours.keys() == recorded.keys():
        raise Mismatch(
            "\n".join(
                f"{what} {key}: ours {ours[key]}, recorded {recorded[key]}"
                for key in ours
                if ours[key] != recorded[key]
            )
        )
    raise Mismatch(f"{what}: ours {ours}\n{what}: recorded {recorded}")


# Chance


def facts(span):
    """(name, seat, outcome) for everything in a span that could be the outcome of a draw, in order.

    A place in a pile also has the id of the card.
    """
    for step in span:
        yield from ((each["what"], each["who"], each["dice"]) for each in step["random"] if "dice" in each)
        if step["ask"] == "select":
            yield "offer", step["who"], step["legal"]
            yield from (("id", step["who"], id) for id in step["legal"])
        returned = {}
        for entry in step["trace"]:
            what, source, to = entry["what"], entry.get("from"), entry.get("to")
            if what == "dice":
                yield from (("face", entry["who"], face) for face in entry["gained"] + entry["lost"])
            elif what == "switch":
                if to[1] == "pile":
                    returned[to[0]] = [place + (place >= to[2]) for place in returned.get(to[0], [])] + [
                        to[2]
                    ]
            elif what == "mark":
                yield from (("id", to[0], entry["id"]), ("held", to[0], to[2]))
            else:
                if what in ("create", "transform"):
                    yield "id", to and to[0], entry["id"]
                if source and source[1] in ("hand", "pile") and entry.get("why") != "event_card_played":
                    yield "held", source[0], source[2]
                if what == "create" and to[1] == "pile":
                    yield "place", to[0], to[2], entry["id"]
        yield from (("mulligan", seat, places) for seat, places in returned.items())
    # A further layer of a mark shows only in the state.
    for seat, side in enumerate(span[-1]["state"]["players"]):
        yield from (("held", seat, index) for _, index, mark in side["marks"] if mark.get("layer", 1) > 1)


class Attempt:
    """Answers one run's draws. `script` says which candidate each draw takes; past its end, the first."""

    def __init__(self, facts, script):
        self.left, self.script, self.widths = list(facts), script, []
        self.passed_over = []

    def __call__(self, draw):
        seat = int(draw.subject)
        found = [fact for fact in self.left if fact[0] == draw.name and fact[1] in (seat, None)]
        found.sort(key=lambda fact: any(fact is each for each in self.passed_over))
        if draw.count is None:
            candidates = self._single(draw, found)
        elif draw.name == "roll":
            candidates = [
                (fact, [*(Counter(fact[2]) - Counter(fixed_dice[seat])).elements()]) for fact in found[:1]
            ]
        else:
            candidates = [(fact, fact[2]) for fact in found if all(each in draw.options for each in fact[2])][
                :1
            ]
        if not candidates:
            raise Mismatch(f"nothing recorded answers the draw {draw.name!r} of seat {seat}")
        at = len(self.widths)
        self.widths.append(len(candidates))
        fact, outcome = candidates[self.script[at] if at < len(self.script) else 0]
        if fact:
            # Draws mostly come in the order of their facts, so those before this one were likely certain.
            at = next(at for at, each in enumerate(found) if each is fact)
            self.passed_over += found[:at]
            self.left.remove(fact)
        return outcome

    def _single(self, draw, found):
        # Several cards are picked before any leaves, so a recorded index may be lower than the one drawn.
        shifts = (0, 1, 2) if draw.name == "held" else (0,)
        if draw.name == "place":
            # Some cards go to fixed places, so passing over all copies of one is a single departure.
            found = [next(copies) for _, copies in groupby(found, key=itemgetter(3))] + found
        likely = [(fact, fact[2] + shift if shift else fact[2]) for shift in shifts for fact in found]
        candidates = {}
        for fact, outcome in [*likely, *((None, each) for each in draw.options)]:
            if outcome in draw.options:
                candidates.setdefault(outcome, (fact, outcome))
        return [*candidates.values()]

    def next_scripts(self):
        """The scripts that depart one step further from the likeliest. None is ever reached twice."""
        script = self.script + [0] * len(self.widths)
        for at in range(max(0, len(self.script) - 1), len(self.widths)):
            if script[at] + 1 < self.widths[at]:
                yield [*script[:at], script[at] + 1]


# The recordings' form of options, logs and states


def place(target):
    return [target.seat, target.area, target.index]


def option(game, move):
    price = pool.price(game, move)
    named = {"do": price.action, "cost": price.cost.parts, "fast": price.fast}
    if isinstance(move, Switch):
        named["to"] = move.to
    if isinstance(move, UseSkill | PlayCard | Tune):
        named["id"] = move.skill if isinstance(move, UseSkill) else move.card
    if getattr(move, "at", None) is not None:
        named["at"] = move.at
    if getattr(move, "second", None):
        named["targets"] = [place(move.target), place(move.second)]
    elif getattr(move, "target", None):
        named["target"] = place(move.target)
    return text(named)


def text(option):
    return " ".join(
        f"{key}={sorted(value.items()) if key == 'cost' else value}" for key, value in sorted(option.items())
    )


def paying(move, dice):
    if isinstance(move, Tune):
        return replace(move, die=dice[0])
    return replace(move, pay=tuple(dice)) if hasattr(move, "pay") else move


def log_of(events):
    for event in events:
        if isinstance(event, Damaged):
            entry = {"type": event.type, "value": event.value, "source": event.source.id}
        elif isinstance(event, Healed):
            entry = {"type": "heal", "value": event.value, "source": event.source.id}
            entry |= {"heal": HEALS[event.kind]} if event.kind in HEALS else {}
        elif isinstance(event, Applied):
            entry = {"apply": event.element}
        else:
            continue
        if getattr(event, "reaction", None):
            entry["reaction"] = event.reaction
        yield {"target": [event.seat, event.slot], **entry}


def kept(id, variables, names=COMPARED):
    return [id, *(f"{name}={variables[key]}" for key, name in names.items() if key in variables)]


def picture(duel, extensions):
    """The compared parts of a state, by path."""
    seen = {"round": duel.round, "phase": duel.phase, "turn": duel.turn}
    values = to_data(duel.extensions)
    seen |= {f"extension {id}": values[id] for id in extensions}
    energies = {name: name for name in SPECIAL_ENERGY.values()}
    for seat, side in enumerate(duel.sides):
        seen[f"{seat}.active"] = side.active_slot if duel.round else None
        seen |= {f"{seat}.{name}": getattr(side, name) for name in SIDE_FIELDS}
        seen |= {
            f"{seat}.{area}": [kept(each.id, each.vars) for each in getattr(side, area)] for area in AREAS
        }
        marks = [
            [*side.find(each.card), kept(each.id, each.vars)] for each in side.marks if side.find(each.card)
        ]
        seen[f"{seat}.marks"] = sorted(marks, key=lambda each: each[:2])
        for slot, each in enumerate(side.characters):
            health = [each.hp, each.max_hp, each.energy, each.alive, list(each.aura)]
            seen[f"{seat}.{slot}"] = kept(each.id, each.vars, energies) + health
            seen[f"{seat}.{slot}.attached"] = [kept(entity.id, entity.vars) for entity in each.attached]
    return seen


def recorded_picture(state):
    seen = {name: state[name] for name in ("round", "phase", "turn")}
    seen |= {f"extension {id}": value for id, value in state["extensions"].items()}
    for seat, side in enumerate(state["players"]):
        seen |= {f"{seat}.{name}": side[name] for name in ("active", *SIDE_FIELDS)}
        seen |= {f"{seat}.{area}": [kept(each["id"], each) for each in side[area]] for area in AREAS}
        seen[f"{seat}.marks"] = [[zone, index, kept(each["id"], each)] for zone, index, each in side["marks"]]
        for slot, each in enumerate(side["characters"]):
            health = [each[name] for name in ("hp", "max_hp", "energy", "alive", "aura")]
            seen[f"{seat}.{slot}"] = kept(each["id"], each["vars"], SPECIAL_ENERGY) + health
            seen[f"{seat}.{slot}.attached"] = [kept(entity["id"], entity) for entity in each["attached"]]
    return seen


# Replaying


def spans(record):
    """The number of each span's first step, and its steps."""
    first = 0
    for number, step in enumerate(record["steps"]):
        if step["settled"]:
            yield first, record["steps"][first : number + 1]
            first = number + 1


def chosen_action(game, step):
    """The move that a step took. The options must be those recorded."""
    same("to act", (game.to_act, game.questions), ([step["who"]], {}))
    legal = {option(game, move): move for move in game.legal(step["who"])}
    recorded = set(map(text, step["legal"]))
    same("options", sorted(legal.keys() - recorded), sorted(recorded - legal.keys()))
    return paying(legal[text(step["legal"][step["choice"]])], step["pay"])


def chosen_answer(game, step):
    seat, asked = step["who"], {seat: each.name for seat, each in game.questions.items()}
    same(f"asked of seat {seat}", asked.get(seat, f"nothing, of {asked}"), step["ask"])
    offered = game.questions[seat].input.options
    if step["ask"] == "mulligan":
        offered = [game.shared_state.sides[seat].hand[index] for index in offered]
    same(f"options of {step['ask']}", sorted(offered), sorted(step["legal"]))
    return Answer(step["at"] if step["ask"] == "mulligan" else step["choice"])


def run(game, span, action, dice):
    log, progress, recorded = [], 0, [entry for step in span for entry in step["log"]]
    try:
        for step in span:
            move = action if step["ask"] == "action" else chosen_answer(game, step)
            try:
                log += log_of(game.play(move, step["who"], dice=dice))
            except Refused as refused:
                raise Mismatch(f"{move} is refused: {refused}") from None
            except RuleError as error:
                raise error.__cause__ if isinstance(error.__cause__, Mismatch) else error from None
            progress += 1
        same("questions left open", {seat: each.name for seat, each in game.questions.items()}, {})
        same("log", log, recorded)
        progress += 1
        state = span[-1]["state"]
        same("state", picture(game.shared_state, state["extensions"]), recorded_picture(state))
    except Mismatch as mismatch:
        mismatch.progress = progress * 100 - str(mismatch).count("\n")
        mismatch.astray = max(len(log), len(recorded)) - sum(takewhile(bool, map(eq, log, recorded)))
        raise


def play_span(game, span, action, most_tries=MOST_TRIES):
    """A fork of the game after a span. Raises the Mismatch of the run that came closest."""
    known, scripts, faults = list(facts(span)), [(0, [])], []
    while scripts and len(faults) < most_tries:
        trial, attempt = game.fork(), Attempt(known, heappop(scripts)[1])
        try:
            run(trial, span, action, attempt)
        except Mismatch as fault:
            faults.append(fault)
            for script in attempt.next_scripts():
                heappush(scripts, (sum(script) + ASTRAY_WEIGHT * fault.astray, script))
        else:
            return trial
    raise max(faults, key=lambda fault: fault.progress)


def start(record):
    decks = [Deck(tuple(deck["characters"]), tuple(deck["cards"])) for deck in record["decks"]]
    return pool.start(*decks, shuffle=False, seed=0)


def replay(record):
    game = start(record)
    same(
        "start", picture(game.shared_state, record["start"]["extensions"]), recorded_picture(record["start"])
    )
    for number, span in spans(record):
        try:
            game = play_span(game, span, chosen_action(game, span[0]) if span[0]["ask"] == "action" else None)
        except Mismatch as fault:
            raise Mismatch(f"step {number}: {fault}") from None
    same("winners", game.outcome.winners, () if record["winner"] is None else (record["winner"],))
