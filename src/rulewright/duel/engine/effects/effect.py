"""What a card can do: the `it` of skills, cards and responses."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from rulewright import Context, Event, RuleError, unknown
from rulewright.duel import events
from rulewright.duel.dice import ELEMENTS, FACES, Element, Face
from rulewright.duel.engine.definitions.cards import Card, CharacterCard, MarkKind, Skill
from rulewright.duel.engine.definitions.catalogue import Catalogue
from rulewright.duel.engine.definitions.definition import Definition
from rulewright.duel.engine.definitions.hooks import Uses
from rulewright.duel.engine.definitions.pieces import Piece
from rulewright.duel.engine.definitions.terms import reader
from rulewright.duel.engine.effects import damage, dice_changes, entities, questions, random_picks, zones
from rulewright.duel.engine.effects.progress import progress
from rulewright.duel.engine.effects.scope import Scope
from rulewright.duel.engine.effects.zones import PilePlace
from rulewright.duel.events import DamageType, HealKind, SkillKind, Source
from rulewright.duel.state import MOST_CARDS, MOST_DICE, MOST_SUPPORTS, Character, Duel, Entity, Held, Side

E = TypeVar("E", bound=Event)
T = TypeVar("T")
D = TypeVar("D", bound=Definition)
Characters = Character | Iterable[Character]
Cards = Held | Iterable[Held]


class Effect(Scope):
    """A Scope with verbs. They act at once; the events that they raise wait for the end of the effect.

    `second` is a card's second target. After an interception, `difference` is by how much it altered the
    damage, healing or dice. `via` and `spreading` are what its hits will carry as `via` and `spread`.
    """

    __slots__ = ("_source", "charged", "ctx", "difference", "plunging", "second", "spreading", "via")

    def __init__(
        self,
        pool: Catalogue,
        duel: Duel,
        ctx: Context,
        definition: Definition | None,
        seat: int,
        slot: int | None = None,
        owner: Character | Entity | None = None,
    ) -> None:
        Scope.__init__(self, pool, duel, definition, seat, slot, owner)
        self.ctx = ctx
        self.charged = self.plunging = False
        self.difference = 0
        self.second: Character | Entity | None = None
        self.spreading: str | None = None
        self.via: int | None = None
        self._source: Source | None = None

    @property
    def source(self) -> Source:
        acting = self.owner or self.definition
        assert acting is not None
        return self._source or Source(acting.id, self.seat, self.slot)

    def acting_for(self, whom: Side | Character) -> "Effect":
        """The same effect, with another side as `me` or another character as `character`."""
        slot = whom.slot if isinstance(whom, Character) else None
        other = Effect(self.pool, self.duel, self.ctx, self.definition, whom.seat, slot, self.owner)
        other.held, other.target, other.second, other.via = self.held, self.target, self.second, self.via
        other._source = self.source
        return other

    def acting_as(self, other: Character | Entity) -> "Effect":
        """An effect of another character or entity, which is the source of what it does."""
        piece = self.pool.pieces[other.id]
        return Effect(self.pool, self.duel, self.ctx, piece, other.seat, other.slot, other)

    def so_far(self, kind: type[E]) -> list[E]:
        """The events of one kind during this action."""
        since = progress(self.ctx).action_start
        return [event for event in self.ctx.events[since:] if isinstance(event, kind)]

    def announce(self, event: Event) -> None:
        """Raises an event of your own, which is heard after this effect."""
        self.ctx.record(event)

    def later(self, action: "Callable[[Effect], object] | Skill") -> None:
        """Runs a function as an effect of its own, after this one, in turn with the events raised so far."""
        progress(self.ctx).waiting.append((len(self.ctx.events), self, action))

    def pick(self, options: Sequence[T]) -> T:
        """One of some cards of a hand or pile, definitions, faces or other things, at random."""
        return options[0] if len(options) == 1 else random_picks.pick(self.duel, self.ctx, self.seat, options)

    def happens(self, probability: float) -> bool:
        """True with this probability."""
        return probability >= 1 or self.ctx.chance("odds", self.seat).happens(probability)

    # Extensions

    @property
    def extension(self) -> Any:
        """The value of the associated extension, which may be changed in place."""
        return self._associated().held(self)

    @extension.setter
    def extension(self, value: Any) -> None:
        self._associated().set(self, value)

    def set_extension(self, change: Any) -> None:
        """Gives the associated extension a value, or calls a function that alters it or returns one."""
        if callable(change):
            self._associated().update(self, change)
        else:
            self._associated().set(self, change)

    # Characters

    def damage(
        self,
        type: DamageType,
        value: int,
        to: Characters | None = None,
        *,
        direct: bool = True,
        bonus: events.Reason | None = None,
    ) -> None:
        """Hits the opposing active character, or others. What is not `direct` is never skill damage.

        While a defeated active character is not yet replaced, the next one stands in for it.

        A `bonus`, such as `Reason(talent.id, 1)`, is further damage that the log credits to a card or a word.
        """
        skill: SkillKind | None = None
        if direct and isinstance(self.definition, Skill | CharacterCard):
            skill = self.definition.kind if isinstance(self.definition, Skill) else "passive"
        for target in _living(self.foe.living[:1] if to is None else to):
            damage.hit(self, target, type, value, None if skill == "technique" else skill, bonus)

    def apply(self, element: Element, to: Characters | None = None) -> None:
        """Puts an element on `character`, or others, without damage."""
        if element not in ELEMENTS:
            raise RuleError(f"{self.definition!r}: {unknown('element', element, ELEMENTS)}")
        for target in self._or_character(to):
            damage.apply(self, target, element)

    def heal(self, value: int, to: Characters | None = None, *, kind: HealKind = "common") -> None:
        """Heals `character`, or others. A revival is never reduced or prevented."""
        for target in self._or_character(to):
            damage.heal(self, target, value, kind)

    def revive(self, hp: int, to: Characters) -> None:
        for target in _several(to):
            if not target.alive:
                target.alive = True
                damage.heal(self, target, hp, "revive")

    def raise_max_hp(self, amount: int = 1, to: Characters | None = None) -> None:
        """Raises the maximum hp of `character`, or others, and heals as much."""
        for target in self._or_character(to):
            target.max_hp += amount
            damage.heal(self, target, amount, "max_hp")

    def set_hp(self, hp: int, to: Characters | None = None) -> None:
        """Gives `character`, or others, this hp or else their maximum. It is neither damage nor healing."""
        for target in self._or_character(to):
            target.hp = min(hp, target.max_hp)
            self.ctx.record(events.HpSet(target.seat, target.slot, target.hp, self.source))

    def gain_energy(self, amount: int = 1, to: Characters | None = None) -> None:
        """Gives energy to `character`, or others. A negative amount takes what there is."""
        for target in self._or_character(to):
            if gained := max(-target.energy, min(amount, target.max_energy - target.energy)):
                target.energy += gained
                self.ctx.record(events.GainedEnergy(target.seat, target.slot, gained))

    def switch(self, to: Character) -> None:
        """Makes a living character of either side active, unless the active one is steadied."""
        side = self.duel.sides[to.seat]
        if (
            to.alive
            and to is not side.active
            and not (self.definition and entities.steady(self.pool, side.active))
        ):
            by = self.definition.id if self.definition else None
            self.ctx.record(events.Switched(to.seat, to.slot, side.active_slot, by))
            side.active_slot, side.plunging = to.slot, True

    def switch_to_next(self, side: Side) -> None:
        if bench := side.bench:
            self.switch(bench[0])

    def swap_places(self, other: Character) -> None:
        """Has `character` change slots with another of its side. The same one stays active."""
        one, side = self.character, self.me
        active = side.active
        self.ctx.record(events.Swapped(one.seat, one.slot, other.slot))
        for character, slot in ((one, other.slot), (other, one.slot)):
            side.characters[slot], character.slot = character, slot
            for entity in character.attached:
                entity.slot = slot
        side.active_slot, self.slot = active.slot, one.slot

    def use_skill(self, skill: Skill) -> None:
        """Has the own active character use a skill for free, after this effect."""
        self.acting_for(self.me.active).later(skill)

    def act_again(self) -> None:
        """The own side keeps the turn after its next combat action, or the one under way."""
        self.me.acts_again = True

    def _or_character(self, to: Characters | None) -> list[Character]:
        return _living(self.character if to is None else to)

    # Cards

    def draw(self, count: int | Cards = 1) -> None:
        """Draws so many cards from the top of the pile, or these very cards of it."""
        side = self.me
        side.number_cards()
        if isinstance(count, int):
            zones.draw(self.ctx, side, side.pile_serials[: max(0, count)])
        else:
            zones.forget(side, side.pile_serials)
            zones.draw(
                self.ctx, side, [each.serial for each in _several(count) if each.serial in side.pile_serials]
            )

    def give(self, card: Card, count: int = 1, *, secret: bool = False) -> None:
        """Creates cards in the hand, as far as there is room. The opponent sees which, unless `secret`."""
        zones.create_in_hand(self.ctx, self.me, card.id, count, secret)

    def bury(
        self,
        card: Card,
        count: int = 1,
        at: PilePlace = "random",
        *,
        within: int | None = None,
        secret: bool = False,
    ) -> None:
        """Creates cards in the pile: at an index, or evenly spread, or at random `within` the top so many."""
        zones.create_in_pile(self.ctx, self.me, [card.id] * count, at, within, secret)

    def put_back(self, cards: Cards) -> None:
        """Puts cards from either hand at the bottom of its pile, the first of them lowest."""
        for card in reversed(_several(cards)):
            zones.put_back(self.ctx, self.duel.sides[card.seat], card)

    def hand_over(self, cards: Cards) -> None:
        """Moves cards from the hand that holds them to the other: steals them, or swaps them."""
        zones.hand_over(self.duel, self.ctx, _several(cards))

    def copy(self, cards: Cards) -> None:
        """Creates in the hand a copy of each of these cards, which this side thereby sees."""
        for card in _several(cards):
            if len(self.me.hand) < MOST_CARDS:
                self.give(self.pool.cards[card.id], secret=True)
                zones.show(self.duel.sides[card.seat], card, [self.seat])

    def mark(self, kind: MarkKind, cards: Cards) -> None:
        for card in _several(cards):
            entities.mark(self.duel, self.ctx, kind, card)
            for each in self.duel.marks_on(card) if kind.most else ():
                self._cap(each)

    def exchange(self) -> None:
        """Lets the player exchange any cards of the hand, as at the start, after this effect."""
        self.later(
            lambda it: zones.exchange(it.ctx, it.me, questions.mulligans(it.pool, it.ctx, [it.me])[it.seat])
        )

    def select(
        self, options: Sequence[D], then: Callable[["Effect", D], object], *, offered: int | None = None
    ) -> None:
        """After this effect the player selects one of `options`, or of so many `offered` from them at random.

        `then(it, selected)` follows.
        """
        by_id = {each.id: each for each in options}

        def ask(it: Effect) -> None:
            then(it, by_id[questions.selection(it.pool, it.ctx, it.seat, [*by_id], offered)])
            it.later(lambda it: it.announce(events.Selected(it.seat)))

        if by_id:
            self.later(ask)

    def play(self, card: Card, target: Character | Entity | None = None) -> None:
        """Has a card take effect for free, after this effect. It does not count as played."""
        slot = target.slot if isinstance(target, Character) and target.seat == self.seat else None
        it = Effect(self.pool, self.duel, self.ctx, card, self.seat, slot)
        it.target = target
        if card.area != "supports" or len(self.me.supports) < MOST_SUPPORTS:
            it.later(card.run)

    # Dice

    def gain_dice(self, face: Face, count: int = 1, *, secret: bool = False) -> None:
        if face not in FACES:
            raise RuleError(f"{self.definition!r}: {unknown('face', face, FACES)}")
        dice_changes.gain(self.ctx, self.me, face, count, secret)

    def gain_random_dice(self, count: int = 1) -> None:
        """Gives dice of random elements, no two alike."""
        left = [*ELEMENTS]
        for _ in range(min(count, len(left))):
            left.remove(face := self.pick(left))
            self.gain_dice(face, secret=True)

    def take_dice(self, dice: int | Iterable[Face]) -> list[Face]:
        """Takes away these dice, or so many of the commonest faces, and gives them.

        Omni goes last, and anemo last in a tie.
        """
        return dice_changes.take(self.ctx, self.me, dice)

    def convert_dice(self, face: Face, count: int = MOST_DICE) -> None:
        """Turns the least useful dice to a face. Those that show it or omni are left alone."""
        dice_changes.convert(self.ctx, self.me, face, count)

    def reroll(self, times: int = 1) -> None:
        """Lets the player reroll, after this effect."""

        def offer(it: Effect) -> None:
            it.me.rerolls = times
            questions.rerolls(it.duel, it.ctx)

        self.later(offer)

    # Entities

    def create(self, piece: Piece, on: Character | Side | None = None, **variables: int) -> Entity | None:
        """Puts a piece into play: on `character` or the own side, unless `on` names another.

        `variables` stand in for its initial ones. It gives the entity, unless that could not be created.
        """
        if piece.area in (None, "marks"):
            raise RuleError(f"{piece!r} does not stay in play, so it cannot be created")
        if self.pool.pieces.get(piece.id) is not piece:
            raise RuleError(f"{piece!r} is not in the pool {self.pool.name!r}")
        seat, slot = self.seat if on is None else on.seat, None
        if piece.area == "attached":
            holder = self.character if on is None else on.active if isinstance(on, Side) else on
            if not holder.alive or (piece.stuns and entities.steady(self.pool, holder)):
                return None
            slot = holder.slot
        made = entities.create(
            self.pool, self.duel, self.ctx, piece, seat, slot, variables, self._discard_later
        )
        if made and piece.most:
            self._cap(made)
        return made

    def add(self, amount: int, variable: str, to: Character | Entity) -> None:
        """Adds to a variable of a character or entity that has it, as far as its `most` allows."""
        if (before := to.vars.get(variable)) is not None:
            to.vars[variable] = before + amount
            self._cap(to)
            if variable == "usage" and to.vars[variable] > before:
                self.announce(events.UsesAdded(to.seat, to.slot, to.id))

    def _cap(self, owner: Character | Entity) -> None:
        for name, most in self.pool.pieces[owner.id].most.items():
            owner.vars[name] = min(owner.vars[name], reader(most, usual=1)(self.acting_as(owner), None))

    def _discard_later(self, entity: Entity) -> None:
        self.later(lambda it: it.discard(entity))

    def discard(self, entity: Character | Entity | Held | None = None, *, quietly: bool = False) -> None:
        """Takes this entity or another out of play, or discards a card from a hand or pile.

        What goes `quietly` does not count as discarded.
        """
        gone = entity or self.owner or self.held
        if isinstance(gone, Held):
            zones.discard(self.ctx, self.duel.sides[gone.seat], gone, self.cost_of(gone).dice, quietly)
        elif not isinstance(gone, Entity):
            raise RuleError(f"{self.definition!r}: only an entity or a card can be discarded")
        elif quietly:
            entities.remove(self.pool, self.duel, gone)
        else:
            entities.discard(self.pool, self.duel, self.ctx, gone)

    def spend(self, uses: int = 1, of: Character | Entity | None = None) -> None:
        """Takes up to that many uses from this entity, or another, and discards it at 0 unless it stays."""
        spender = of or self.owner
        if spender is not None and "usage" in spender.vars:
            spender.vars["usage"] = left = max(0, spender.vars["usage"] - uses)
            if not left and isinstance(spender, Entity) and not self.pool.pieces[spender.id].stays:
                self.discard(spender)

    def use_up(self, uses: Uses) -> None:
        """Takes from the owner what one of its hooks costs."""
        for name in uses.variables:
            if name == "usage":
                self.spend()
            elif name in self.vars:
                self.vars[name] -= 1
        if uses.once:
            self.discard()

    def transform(self, thing: Character | Entity | Held, into: Piece) -> None:
        """Makes a character, an entity or a held card another, which keeps its place and its variables."""
        if isinstance(thing, Held):
            zones.transform(self.ctx, self.duel.sides[thing.seat], thing, into.id)
        else:
            entities.transform(self.duel, self.ctx, thing, into)

    def move(self, entity: Entity, to: Character | Side) -> None:
        """Moves an entity to another holder or side. Its limits for the round start afresh."""
        limits = self.pool.pieces[entity.id].round_vars
        entity.vars.update({name: limits[name] for name in limits if name.startswith("per_round")})
        entities.move(self.pool, self.duel, self.ctx, entity, to.seat, getattr(to, "slot", None))

    def take_back(self, entity: Entity) -> None:
        """Returns a card that is in play to its side's hand."""
        if entities.remove(self.pool, self.duel, entity):
            zones.return_to_hand(self.ctx, self.duel.sides[entity.seat], entity.id)

    def set_off(self, entity: Entity, *, spend: bool = True) -> None:
        """Has an entity do what it does in the end phase, after this effect."""
        piece, event = self.pool.pieces[entity.id], events.EndPhase()

        def respond(it: Effect) -> None:
            for response in piece.hooks.get(events.EndPhase, ()):
                if it.may_respond(response, event):
                    response.run(it, event)
                    if spend and response.uses:
                        it.use_up(response.uses)

        self.acting_as(entity).later(respond)


def _several(things: T | Iterable[T]) -> list[T]:
    return [*things] if isinstance(things, Iterable) else [things]


def _living(targets: Characters) -> list[Character]:
    return [each for each in ([targets] if isinstance(targets, Character) else targets) if each.alive]
