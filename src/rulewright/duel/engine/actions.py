"""The five actions as the kernel's moves: their inputs, their requirements and what they do."""

from collections.abc import Sequence
from typing import Any, TypeVar

from rulewright import UNASKED, Context, Move, Pick, Picks, Rules, Verdict, refusal
from rulewright.duel import events
from rulewright.duel.changes import Price
from rulewright.duel.dice import Face, face_order, payment
from rulewright.duel.engine.definitions.catalogue import Catalogue
from rulewright.duel.engine.effects import zones
from rulewright.duel.engine.effects.effect import Effect
from rulewright.duel.engine.effects.scope import marks_on
from rulewright.duel.engine.offers import Offers
from rulewright.duel.engine.resolution import resolve, settle, use_skill
from rulewright.duel.engine.rounds import begin_action, finish_action
from rulewright.duel.moves import DeclareEnd, PlayCard, Switch, Tune, UseSkill
from rulewright.duel.state import Character, Duel, Place

T = TypeVar("T")
Paid = UseSkill | PlayCard | Switch
_WRONG_DICE = refusal("payment", "Those dice do not match the cost.")
_NOTHING_TO_TARGET = refusal("target", "There is nothing to play it on.")


class Actions:
    """The actions of the seat that has the turn."""

    def __init__(self, pool: Catalogue, rules: Rules[Duel]) -> None:
        self.pool, self.rules = pool, rules
        skill: dict[str, Any] = {
            "skill": lambda duel, seat: Pick(Offers(pool, duel).skills(), pool.name_of),
            "target": self._skill_targets,
            "pay": lambda duel, seat, skill: self._dice(duel, UseSkill(skill)),
        }
        card: dict[str, Any] = {
            "card": lambda duel, seat: Pick(dict.fromkeys(duel.sides[seat].hand), pool.name_of),
            "at": self._copies,
            "target": self._card_targets,
            "second": self._second_targets,
            "pay": lambda duel, seat, card, at: self._dice(duel, PlayCard(card, at=at)),
        }
        switch: dict[str, Any] = {
            "to": lambda duel, seat: Pick(Offers(pool, duel).bench()),
            "pay": lambda duel, seat, to: self._dice(duel, Switch(to)),
        }
        tune: dict[str, Any] = {
            "card": self._tunable_cards,
            "at": self._tunable_copies,
            "die": self._tunable_dice,
        }
        rules.move(UseSkill, inputs=skill)(self._use_skill)
        rules.move(PlayCard, inputs=card)(self._play_card)
        rules.move(Switch, inputs=switch)(self._switch)
        rules.move(Tune, inputs=tune)(self._tune)
        rules.move(DeclareEnd)(self._declare_end)
        rules.require(UseSkill)(self._skill_allowed)
        rules.require(PlayCard)(self._card_allowed)
        rules.require(Switch)(self._affordable)
        rules.list_legal(lambda duel, seat: Offers(pool, duel).legal())

    def price(self, duel: Duel, move: Move) -> Price:
        """What a move would cost after discounts."""
        printed = Offers(self.pool, duel).printed(move)
        if isinstance(move, Tune | DeclareEnd):
            return printed
        return self.rules.preview(duel, printed).change or printed

    # Inputs

    def _dice(self, duel: Duel, move: Paid) -> Picks[Face]:
        side, cost = duel.sides[duel.turn], self.price(duel, move).cost
        suggested = payment(cost, side.spare_dice) if cost.within(side.dice) else None
        prompt = "Pick the dice to pay with."
        return Picks(tuple(side.dice), min(cost.dice, len(side.dice)), prompt=prompt, suggested=suggested)

    def _skill_targets(self, duel: Duel, seat: int, skill: int) -> Pick[Any]:
        chosen = self.pool.skills[skill]
        return UNASKED if chosen.targets is None else _if_any(Offers(self.pool, duel).targets(chosen))

    def _copies(self, duel: Duel, seat: int, card: int) -> Pick[Any]:
        if not duel.sides[seat].marks:
            return UNASKED
        return _if_any([at for id, at in Offers(self.pool, duel).copies() if id == card])

    def _card_targets(self, duel: Duel, seat: int, card: int) -> Pick[Place | None]:
        return Pick(Offers(self.pool, duel).targets(self.pool.cards[card]) or [None])

    def _second_targets(self, duel: Duel, seat: int, card: int, target: Place | None) -> Pick[Any]:
        chosen = self.pool.cards[card]
        return _if_any(Offers(self.pool, duel).seconds(chosen, target)) if chosen.second_targets else UNASKED

    def _tunable_cards(self, duel: Duel, seat: int) -> Pick[int]:
        offers = Offers(self.pool, duel)
        return Pick(dict.fromkeys(id for id, _ in offers.tunable(offers.copies())), self.pool.name_of)

    def _tunable_copies(self, duel: Duel, seat: int, card: int) -> Pick[Any]:
        if not duel.sides[seat].marks:
            return UNASKED
        offers = Offers(self.pool, duel)
        return _if_any([at for id, at in offers.tunable(offers.copies()) if id == card])

    def _tunable_dice(self, duel: Duel, seat: int, card: int, at: int | None) -> Pick[Face]:
        dice = Offers(self.pool, duel).tunable_dice(card, at)
        return Pick(dice, prompt="Pick the die to change.", suggested=next(iter(dice), None))

    # Requirements

    def _skill_allowed(self, duel: Duel, move: UseSkill) -> Verdict | bool:
        offers, skill = Offers(self.pool, duel), self.pool.skills[move.skill]
        if (refused := offers.stunned()) is not None or (refused := offers.unmet(skill)) is not None:
            return refused
        return _NOTHING_TO_TARGET if skill.targets and move.target is None else self._affordable(duel, move)

    def _card_allowed(self, duel: Duel, move: PlayCard) -> Verdict | bool:
        card = self.pool.cards[move.card]
        if (refused := Offers(self.pool, duel).unmet(card)) is not None:
            return refused
        if (card.targets and move.target is None) or (card.second_targets and move.second is None):
            return _NOTHING_TO_TARGET
        return self._affordable(duel, move)

    def _affordable(self, duel: Duel, move: Paid) -> Verdict | bool:
        offers = Offers(self.pool, duel)
        if move.pay is None:
            refused = offers.unaffordable(move, offers.printed(move).cost)
        else:
            cost = self.price(duel, move).cost
            if (refused := offers.lacking(cost)) is None and not cost.within(move.pay):
                return _WRONG_DICE
        return refused is None or refused

    # Moves

    def _pay(self, duel: Duel, move: Paid, ctx: Context, printed: Price) -> Price:
        side, price = duel.sides[duel.turn], ctx.propose(printed).change or printed
        if price.cost.dice:
            for die in payment(price.cost, side.spare_dice) if move.pay is None else move.pay:
                side.dice.remove(die)
        side.active.energy -= price.cost.energy
        side.legend_used |= bool(price.cost.legend)
        return price

    def _use_skill(self, duel: Duel, move: UseSkill, ctx: Context) -> None:
        begin_action(duel, ctx)
        target = None if move.target is None else duel.at(move.target)
        price = self._pay(duel, move, ctx, Offers(self.pool, duel).printed(move))
        settle(duel, ctx, 0, self.pool)
        use_skill(self.pool, duel, ctx, ctx.seat, self.pool.skills[move.skill], target)
        finish_action(self.pool, duel, ctx, "skill", price.fast)

    def _play_card(self, duel: Duel, move: PlayCard, ctx: Context) -> None:
        pool, side, offers = self.pool, duel.sides[ctx.seat], Offers(self.pool, duel)
        card, held, printed = pool.cards[move.card], offers.held(move.card, move.at), offers.printed(move)
        target, second = (None if place is None else duel.at(place) for place in (move.target, move.second))
        begin_action(duel, ctx)
        ticket = ctx.record(events.CardPlayed(ctx.seat, card.id, move.target, printed.cost.dice))
        price = self._pay(duel, move, ctx, printed)
        if place := side.find(held.serial):
            zones.take_openly(side, *place)
        side.played.append(card.id)
        settle(duel, ctx, ticket + 1, pool)
        slot = target.slot if isinstance(target, Character) and target.seat == ctx.seat else None
        it = Effect(pool, duel, ctx, card, ctx.seat, slot)
        it.held, it.target, it.second = held, target, second

        def take_effect(it: Effect) -> None:
            if not (side.marks and any(kind.voids for kind, _ in marks_on(pool, side, held.serial))):
                card.run(it)
            zones.drop(side, held)

        resolve(it, take_effect)
        ctx.deliver(ticket)
        finish_action(pool, duel, ctx, "card", price.fast)

    def _switch(self, duel: Duel, move: Switch, ctx: Context) -> None:
        begin_action(duel, ctx)
        price = self._pay(duel, move, ctx, Offers(self.pool, duel).printed(move))
        settle(duel, ctx, 0, self.pool)
        resolve(Effect(self.pool, duel, ctx, None, ctx.seat), lambda it: it.switch(it.me.characters[move.to]))
        finish_action(self.pool, duel, ctx, "switch", price.fast)

    def _tune(self, duel: Duel, move: Tune, ctx: Context) -> None:
        side, offers = duel.sides[ctx.seat], Offers(self.pool, duel)
        face, cost = offers.tuned_face(move.card, move.at), offers.cost_of(PlayCard(move.card, at=move.at))
        die = move.die or offers.tunable_dice(move.card, move.at)[0]
        zones.drop(side, zones.take_secretly(side, offers.place(move.card, move.at)))
        side.dice[side.dice.index(die)] = face or die
        side.dice.sort(key=face_order)
        ctx.emit(events.Tuned(ctx.seat, move.card, cost.dice))
        finish_action(self.pool, duel, ctx, "tune", True)

    def _declare_end(self, duel: Duel, move: DeclareEnd, ctx: Context) -> None:
        self.pool.meet(duel)
        side = duel.sides[ctx.seat]
        side.ended = True
        ctx.emit(events.DeclaredEnd(ctx.seat))
        side.plunging = False
        finish_action(self.pool, duel, ctx, "end", False)


def _if_any(options: Sequence[T | None]) -> Pick[Any]:
    """An input that is asked only if it has an option besides None."""
    return Pick(options) if any(each is not None for each in options) else UNASKED
