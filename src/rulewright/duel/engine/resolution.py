"""Who hears an event or intercepts a change, and what follows an effect."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NoReturn

from msgspec.structs import replace

from rulewright import Change, Context, Event, Interceptor, Outcome
from rulewright.duel import events
from rulewright.duel.changes import Defeat, Price
from rulewright.duel.engine.definitions.cards import Skill
from rulewright.duel.engine.definitions.catalogue import Catalogue
from rulewright.duel.engine.definitions.hooks import Modifier, Response
from rulewright.duel.engine.effects import questions
from rulewright.duel.engine.effects.effect import Effect
from rulewright.duel.engine.effects.progress import present, progress
from rulewright.duel.engine.effects.scope import Scope
from rulewright.duel.events import Damaged
from rulewright.duel.state import Character, Duel, Entity, Held, Side

Listener = tuple[Character | Entity | None, Held | None, Response]
"""A response, with the character, entity or mark that makes it and the held card, as far as there are any."""


def _age(it: Effect, event: Event) -> None:
    """As a round ends, each piece in its turn gets back its limits for the round, and loses a duration."""
    assert it.owner is not None
    it.vars.update(it.pool.pieces[it.owner.id].round_vars)
    if "duration" in it.vars:
        it.vars["duration"] -= 1
        if it.vars["duration"] <= 0:
            it.discard()


_AGE = Response(_age)
_FALL_WITH_HOLDER = Response(lambda it, event: it.discard(), lambda it, event: not it.definition.outlasts)
ALWAYS_HEARD = (Damaged, events.RoundEnded)


def tell(duel: Duel, pool: Catalogue, event: Event, ctx: Context) -> None:
    """Lets each piece respond to an event, as an effect of its own."""
    heard = progress(ctx).as_heard(event) if type(event) is Damaged else event
    if heard is not None and (listeners := _listeners(pool, duel, ctx, heard)):
        _ask(listeners, pool, duel, heard, ctx)


def _ask(listeners: list[Listener], pool: Catalogue, duel: Duel, event: Event, ctx: Context) -> None:
    for owner, held, response in listeners:
        acting = owner or held
        assert acting is not None
        it = Effect(
            pool, duel, ctx, pool.pieces[acting.id], acting.seat, owner.slot if owner else None, owner
        )
        it.held = held
        about = getattr(event, "source", None) if response.by_source else event
        watched = it.watches(response.of, getattr(about, "seat", None), getattr(about, "slot", None))
        if response.by_source and response.of == "own" and it.slot is not None:
            # What a summon or a combat status deals is not dealt by any character.
            watched = watched and getattr(about, "slot", None) is not None
        if watched and it.may_respond(response, event) and not _silenced(it, response, event):
            respond(it, response, event)


def _silenced(it: Effect, response: Response, event: Event) -> bool:
    """Whether the piece's holder has fallen, after which it answers only to that very defeat."""
    if it.slot is None or it.character.alive or response.where == "itself" or response is _FALL_WITH_HOLDER:
        return False
    if type(event) is not Damaged or not event.lethal or (event.seat, event.slot) != (it.seat, it.slot):
        return True
    return not response.plain and (
        response.when is None or bool(response.when(it, replace(event, lethal=False)))
    )


def respond(it: Effect, response: Response, event: Event) -> None:
    start = len(it.ctx.events)
    response.run(it, event)
    if response.uses:
        it.use_up(response.uses)
    settle(it.duel, it.ctx, start, it.pool)


def _listeners(pool: Catalogue, duel: Duel, ctx: Context, event: Any) -> list[Listener]:
    kind = type(event)
    hooks = pool.hooks.get(kind, {})
    itself = _itself(pool.own_hooks[kind], event) if kind in pool.own_hooks else []
    last = (
        _AGE if kind is events.RoundEnded else _FALL_WITH_HOLDER if kind is Damaged and event.lethal else None
    )
    in_play = last or not hooks.keys().isdisjoint(present(duel, ctx)) if hooks or last else False
    held = pool.held_hooks.get(kind)
    if not (in_play or held):
        return itself
    # A card that has come into a hand answers from there, after what its side has in play.
    in_hand = kind is events.CardGained
    found = [] if in_hand else itself
    first: list[Character | Entity] = []
    if last is _FALL_WITH_HOLDER:
        # A defeated character, and what it carries, are done with before any other piece hears of it.
        fallen = duel.sides[event.seat].characters[event.slot]
        found += _from_pieces(pool, hooks, first := [fallen, *fallen.attached], last)
    for side in (duel.sides[duel.turn], duel.sides[1 - duel.turn]):
        if in_play:
            pieces = [each for each in side.in_order() if each not in first] if first else side.in_order()
            found += _from_pieces(pool, hooks, pieces, None if first else last)
        if held:
            found += _from_cards(held, side)
        if in_hand and side.seat == event.seat:
            found += itself
    return found


def _from_pieces(
    pool: Catalogue, hooks: dict[int, list[Response]], pieces: list[Character | Entity], last: Response | None
) -> list[Listener]:
    """The responses of some pieces, each followed by `last` if that concerns it."""
    found: list[Listener] = []
    for each in pieces:
        if each.id in hooks:
            found += [(each, None, response) for response in hooks[each.id]]
        if last and (
            "duration" in each.vars or pool.pieces[each.id].round_vars
            if last is _AGE
            else type(each) is Entity
        ):
            found.append((each, None, last))
    return found


def _itself(hooks: dict[int, list[Response]], event: Any) -> list[Listener]:
    """The responses of the very card that an event is about."""
    if type(event) is events.Discarded:
        return []
    card = Held(event.card, event.seat, getattr(event, "serial", 0))
    return [(None, card, response) for response in hooks.get(event.card, ())]


def _from_cards(hooks: dict[int, list[Response]], side: Side) -> list[Listener]:
    found: list[Listener] = []
    if side.marks or not hooks.keys().isdisjoint(side.hand):
        for card in side.cards("hand"):
            found += [(None, card, response) for response in hooks.get(card.id, ())]
            for mark in side.marks_on(card.serial):
                found += [(mark, card, response) for response in hooks.get(mark.id, ())]
    if not hooks.keys().isdisjoint(side.pile):
        for card in side.cards("pile"):
            found += [
                (None, card, response) for response in hooks.get(card.id, ()) if response.where == "held"
            ]
    return found


def modifiers(pool: Catalogue, duel: Duel, kind: type[Change]) -> list[tuple[Scope, Modifier]]:
    """The hooks in play that may alter a kind of change, in listener order, each with its piece's scope."""
    hooks = pool.hooks.get(kind)
    if hooks is None:
        return []
    return [
        (Scope(pool, duel, pool.pieces[each.id], each.seat, each.slot, each), modifier)
        for each in duel.in_order()
        if each.id in hooks
        for modifier in hooks[each.id]
        if modifier.uses is None or modifier.uses.left(each.vars)
    ]


def interceptors(pool: Catalogue, duel: Duel, change: Change) -> list[Interceptor]:
    return [
        Interceptor(
            getattr(it.owner, "id", None),
            partial(_alter, it, modifier),
            modifier.stage,
            partial(_pay, it, modifier) if modifier.uses or modifier.then or type(change) is Defeat else None,
        )
        for it, modifier in modifiers(pool, duel, type(change))
    ]


def _alter(it: Scope, modifier: Modifier, duel: Duel, change: Change) -> Any:
    # An earlier hook of the same piece may have taken the last use.
    return modifier.alter(it, change) if modifier.uses is None or modifier.uses.left(it.vars) else None


def _pay(scope: Scope, modifier: Modifier, duel: Duel, before: Any, after: Any, ctx: Context) -> None:
    it = Effect(scope.pool, duel, ctx, scope.definition, scope.seat, scope.slot, scope.owner)
    if not isinstance(after, Change):
        it.difference, after = getattr(before, "value", 0), before
    elif isinstance(after, Price):
        it.difference = abs(before.cost.dice - after.cost.dice)
    else:
        it.difference = abs(getattr(before, "value", 0) - getattr(after, "value", 0))
    if isinstance(after, Defeat):
        it.heal(after.value, duel.sides[after.seat].characters[after.slot], kind="survive")
    if modifier.then:
        modifier.then(it, after)
    if modifier.uses:
        it.use_up(modifier.uses)


def resolve(it: Effect, instructions: Callable[[Effect], object]) -> None:
    """Runs one effect and all that follows from it."""
    start = len(it.ctx.events)
    instructions(it)
    settle(it.duel, it.ctx, start, it.pool)


def attack_style(pool: Catalogue, side: Side, skill: Skill, charged: bool) -> tuple[bool, bool]:
    """Whether a skill that the active character used now would be a charged attack, and a plunging one."""
    if skill.kind != "normal":
        return False, False
    return charged, side.plunging or any(pool.pieces[each.id].plunges for each in side.active.attached)


def use_skill(
    pool: Catalogue,
    duel: Duel,
    ctx: Context,
    seat: int,
    skill: Skill,
    target: Character | Entity | None = None,
) -> None:
    """Has the active character of a seat use a skill or technique that is already paid for."""
    side = duel.sides[seat]
    user = side.active
    owner = next((each for each in user.attached if each.id == skill.user.id), user)
    it = Effect(pool, duel, ctx, skill, seat, user.slot, owner)
    it.charged, it.plunging = attack_style(pool, side, skill, progress(ctx).charged == seat)
    it.target, it.via = target, skill.id
    side.plunging = False
    ctx.emit(events.SkillStarted(seat, user.slot, skill.id))
    start = len(ctx.events)
    skill.run(it)
    if (idle := progress(ctx).idle) and idle.issuperset(tickets := range(start, len(ctx.events))):
        # A skill that changes nothing reports no application.
        idle.difference_update(tickets)
        ctx.events[start:] = [each for each in ctx.events[start:] if type(each) is not events.Applied]
    settle(duel, ctx, start, pool, user if skill.gains_energy else None)
    if skill.prepared:
        return
    if skill.kind == "technique":
        ctx.emit(events.TechniqueUsed(seat, user.slot, skill.id))
    else:
        ctx.emit(events.SkillUsed(seat, user.slot, skill.id, skill.kind, it.charged, it.plunging))


def settle(duel: Duel, ctx: Context, start: int, pool: Catalogue, energised: Character | None = None) -> None:
    """Ends an effect, whose queue is the events recorded from ticket `start` on, and those that wait."""
    log, ticket, noted = ctx.events, start, progress(ctx)
    waiting, ahead = noted.waiting, noted.ahead
    if start == len(log) and not waiting and energised is None:
        return
    queue: list[Any] = []
    hits: list[int] = []
    lethal: list[int] = []
    while ticket < len(log):
        event = log[ticket]
        if type(event) is not Damaged:
            queue.append(ticket)
        elif event.lethal and _falls(pool, duel, ctx, event):
            lethal.append(ticket)
        else:
            log[ticket] = replace(event, lethal=False) if event.lethal else event
            hits.append(ticket)
        ticket += 1
    if lethal and len(standing := [side.seat for side in duel.sides if side.living]) < 2:
        reason = "The last character of a side has fallen." if standing else "Both sides have fallen."
        end(duel, ctx, Outcome(tuple(standing), reason))
    if energised is not None and energised.alive:
        energised.energy = min(energised.energy + 1, energised.max_energy)
    if len(hits) + len(lethal) > 1:
        noted.joined += _joined([log[each] for each in sorted(hits + lethal)])
    if waiting or ahead:
        queue += [each for each in waiting if each[0] >= start]
        waiting[:] = [each for each in waiting if each[0] < start]
        queue.sort(key=lambda each: each[0] - 0.5 if type(each) is not int else ahead.get(each, each + 0.25))
    for each in queue + hits + lethal:
        if type(each) is not int:
            _follow(*each[1:])
            continue
        if type(log[each]) is events.Discarded:
            _take_leave(pool, duel, ctx, log[each])
        ctx.deliver(each)
    if lethal:
        _replace_fallen(pool, duel, ctx)


def _joined(hits: list[Any]) -> Iterator[tuple[Damaged, Damaged | None]]:
    """What pieces hear in place of one effect's hits on one character, if any of those pierces.

    They hear the first alone, with the damage of all.
    """
    by_target: dict[tuple[int, int], list[Damaged]] = {}
    for hit in hits:
        by_target.setdefault((hit.seat, hit.slot), []).append(hit)
    for parts in by_target.values():
        if len(parts) > 1 and any(each.type == "piercing" for each in parts):
            # A defeat is heard last, so a lethal hit must stand for the others.
            carrier = next((each for each in parts if each.lethal), parts[0])
            whole = replace(parts[0], value=sum(each.value for each in parts), lethal=carrier.lethal)
            yield from ((each, whole if each is carrier else None) for each in parts)


def _take_leave(pool: Catalogue, duel: Duel, ctx: Context, event: Any) -> None:
    """Lets a discarded entity answer its own going, which it does before even the extensions hear of it."""
    responses = pool.own_hooks.get(events.Discarded, {}).get(event.id)
    if responses and (gone := progress(ctx).gone.get(event.serial)):
        _ask([(gone, None, response) for response in responses], pool, duel, event, ctx)


def _follow(it: Effect, action: Callable[[Effect], object] | Skill) -> None:
    if not isinstance(action, Skill):
        resolve(it, action)
    elif it.is_active and it.character.alive and it.can_use_skills():
        use_skill(it.pool, it.duel, it.ctx, it.seat, action)


def _falls(pool: Catalogue, duel: Duel, ctx: Context, hit: Damaged) -> bool:
    """Defeats the character that a hit has brought to 0 hp, unless something saves it."""
    side = duel.sides[hit.seat]
    fallen, defeat = side.characters[hit.slot], ctx.propose(Defeat(hit.seat, hit.slot)).change
    if defeat is None or defeat.value:
        fallen.hp = max(fallen.hp, 1)
        return False
    fallen.alive, fallen.hp, fallen.energy, fallen.aura = False, 0, 0, ()
    side.lost_character = True
    if special := pool.characters[fallen.id].special_energy:
        fallen.vars[special] = 0
    return True


def end(duel: Duel, ctx: Context, outcome: Outcome) -> NoReturn:
    duel.phase = "over"
    ctx.end(outcome)


def _replace_fallen(pool: Catalogue, duel: Duel, ctx: Context) -> None:
    chosen = questions.actives(pool, ctx, [side for side in duel.sides if not side.active.alive])
    switches = {}
    for seat, slot in chosen.items():
        side = duel.sides[seat]
        switches[seat] = events.Switched(seat, slot, side.active_slot)
        side.active_slot, side.plunging = slot, True
    for seat in (duel.turn, 1 - duel.turn):
        if seat in switches:
            ctx.emit(switches[seat])
