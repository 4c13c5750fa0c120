"""Runs one ability: its choices, the ruling on impairment, and each effect in turn."""

from collections.abc import Sequence

from rulewright import REFEREE, Question
from rulewright.clocktower.definitions import Effect
from rulewright.clocktower.engine.abilities import fields, offers
from rulewright.clocktower.engine.abilities.responses import Response
from rulewright.clocktower.engine.abilities.usability import doubled
from rulewright.clocktower.engine.board.scope import Doubt, Scope
from rulewright.clocktower.engine.board.vocabulary import RegistrationTest
from rulewright.clocktower.engine.characters.index import index_of
from rulewright.clocktower.engine.play.effects import CHANGING
from rulewright.clocktower.engine.play.informing import INFORMING
from rulewright.clocktower.engine.play.run_context import RunContext
from rulewright.clocktower.kinds import Picked
from rulewright.clocktower.state import Grimoire, Interruption, Pending

_VERBS = CHANGING | INFORMING
_DECISIVE = ("kill", "execute", "revive", "become", "swap", "align", "grant", "win", "announce")
"""Verbs whose loss to impairment is surely a malfunction."""
_STRUCTURAL = ("learn", "let", "each", "do")


def reaction_waits(state: Grimoire) -> bool:
    """Whether a reaction that belongs to this moment still waits for its move."""
    return bool(state.pending) and any(
        index_of(state).abilities[pending.ability].definition.then in (None, "now")
        for pending in state.pending
    )


class AbilityRun(RunContext):
    """One use of an ability, from its choices to its last effect."""

    def rule_on_impairment(self) -> bool:
        if self.compiled.definition.when == "setup":
            return False
        return self.ctx.judge(
            "impaired", lambda: self.changes.board.fails(self.holding, self.compiled), self.key
        )

    def use(self, values: dict[str, Picked], *, impaired: bool | None = None, woke: bool = False) -> None:
        """Spends the ability and resolves it. `impaired` is given if that was ruled earlier."""
        ability, changes = self.compiled.definition, self.changes
        self.values = dict(values)
        first = next(iter(ability.inputs), None)
        passed = ability.passes and first is not None and values.get(first) in (None, ())
        chosen = [] if passed else self._chosen()
        user = self.values.get(ability.used_by or "")
        changes.spend(
            self.seat,
            self.compiled.id,
            tuple(chosen),
            counts=not passed or ability.when in ("setup", "start"),
            user=user,
        )
        parties = tuple(map(changes.board.party, chosen)) if chosen else ()
        if ability.when or ability.inputs or ability.then:
            shown = fields.shown(ability.inputs, values)
            changes.cause = changes.note("use", players=parties, shown=shown, how="woke" if woke else "")
        if passed:
            return
        if impaired is None and ability.judged == "before choosing":
            impaired = self.rule_on_impairment()
        self._resolve(self.values[ability.one_at_a_time] if ability.one_at_a_time else None, impaired)

    def resume(self) -> None:
        """Goes on with the targets that were left when this use was interrupted."""
        rest, self.state.interrupted = self.state.interrupted, None
        assert rest is not None
        self.values = {part.name: part.value for part in rest.inputs}
        uses = (
            deed for deed in reversed(self.state.deeds) if (deed.kind, deed.ability) == ("use", rest.ability)
        )
        self.changes.cause = next((deed.number for deed in uses), -1)
        if not self._lost():
            self._resolve(rest.targets, None)

    def _resolve(self, targets: Sequence[int] | None, impaired: bool | None) -> None:
        ability, changes = self.compiled.definition, self.changes
        waiting, had_it = reaction_waits(self.state), bool(targets) and not self._lost()
        for place, target in enumerate([None] if targets is None else targets):
            if place and had_it and self._lost() and self.ctx.revised("lost between targets"):
                break
            if (
                place
                and targets
                and not waiting
                and reaction_waits(self.state)
                and self.ctx.revised("interruption")
            ):
                inputs = fields.shown(ability.inputs, self.values)
                self.state.interrupted = Interruption(
                    self.seat, self.compiled.id, inputs, (*targets[place:],)
                )
                break
            for seat in self._chosen() if target is None else [target]:
                changes.note("chosen", seat)
            self.values["target"] = self.values.get("target") if target is None else target
            was, self.impaired = self.impaired, self.rule_on_impairment() if impaired is None else impaired
            if self.impaired and not was and not all(effect.always for effect in ability.do):
                changes.note("impairment", self.seat)
            self.apply(ability.do, "")
        if self.went_wrong:
            changes.malfunction(self.seat, self.compiled.character, self.went_wrong)

    def claim(self, values: dict[str, Picked]) -> None:
        """Records the public use of an ability that the player lacks."""
        self.values = dict(values)
        parties = tuple(map(self.changes.board.party, self._chosen()))
        ability = self.compiled.definition
        how = "aloud" if isinstance(ability.public, str) else ""
        self.changes.note("claim", players=parties, shown=fields.shown(ability.inputs, values), how=how)

    def note_needed_registration(self, before: Scope) -> None:
        """Records the registration without which this step would not have been due."""

        def needed() -> RegistrationTest | None:
            test = before.test(self.compiled.definition.condition)
            return test.registration if isinstance(test, Doubt) and not test.plainly else None

        if registration := self.ctx.judge("presumed", needed, self.key, type=RegistrationTest | None):
            self.misregisters(registration)

    def _lost(self) -> bool:
        """Whether the holder no longer has this ability."""
        board = self.changes.board
        holding = board.holding(self.seat, self.compiled.character)
        return holding is None or not board.active(holding, self.compiled)

    def _chosen(self) -> list[int]:
        """The players whom the holder has chosen, themselves or by naming their character."""
        chosen: list[int] = []
        for name, field in self.compiled.definition.inputs.items():
            value = self.values.get(name)
            if field.by == "player" and value is not None:
                if field.kind in ("player", "players"):
                    chosen += value if isinstance(value, tuple) else [value]
                elif field.chooses:
                    chosen += [
                        seat for seat in self.state.circle if self.state.players[seat].character == value
                    ]
        return chosen

    def applies(self, response: Response) -> bool:
        """Whether this ability responds, once the storyteller has said what is theirs to say."""
        if response.optional:
            return self.changes.confirms("apply", self.compiled.definition.prompt, self.key)
        return response.doubt is None or self.resolves(response.doubt)

    def respond(self, response: Response) -> None:
        assert self.deed is not None
        if self.applies(response):
            self._react()
        elif response.optional:
            seat = self.deed.player.seat
            self.changes.note(
                "interception",
                self.seat if self.deed.kind in ("change", "result") else seat,
                what=self.deed.kind,
                how="declined",
            )

    def _react(self) -> None:
        """Resolves a reaction at once or, if it needs a choice or must wait, leaves it pending."""
        ability = self.compiled.definition
        if not (ability.inputs or ability.then):
            return self.use({})
        pending = Pending(self.seat, self.compiled.id, self.rule_on_impairment(), self.deed)
        if pending.impaired and not self.compiled.involves_holder:
            # There is nobody for whom to act it out.
            self.changes.spend(self.seat, self.compiled.id)
            self.changes.note("impairment", self.seat)
            return self.changes.malfunction(self.seat, self.compiled.character)
        self.state.pending += [pending] * doubled(self.changes.board, self.seat)
        return None

    def intercept(self) -> None:
        ability = self.compiled.definition
        values = {}
        if ability.inputs and fields.answerable(ability.inputs, self.scope):
            offer = offers.offer(ability.inputs, self.scope)
            answer = self.ctx.ask(REFEREE, Question("choose", offer, ability.prompt, self.key))
            values = fields.bind(ability.inputs, self.scope, offer.recall(answer), strict=False)
        self.use(values, impaired=False)

    def apply(self, effects: Sequence[Effect], path: str) -> None:
        for number, effect in enumerate(effects, 1):
            verb, place = effect.verbs[0], f"{path}.{number}" if path else str(number)
            pretending = effect.pretend == "if impaired"
            if self.impaired and not (effect.always or pretending or verb in _STRUCTURAL):
                if self.went_wrong != "sure" and self._would_matter(effect):
                    self.went_wrong = "sure" if verb in _DECISIVE else "borderline"
            elif not effect.condition or self.holds(effect, place):
                self._do(verb, effect, place)

    def _do(self, verb: str, effect: Effect, place: str) -> None:
        if verb == "do":
            self.apply(effect.do, place)
        elif effect.let:
            self.current_lets[effect.let] = self.scope.seats(effect.be)
            self.values[effect.let] = tuple(self.players(effect.be, place))
        elif effect.each:
            for seat in self.players(effect.each, place):
                self.values[effect.item] = seat
                self.apply(effect.do, f"{place}@{seat}")
        else:
            _VERBS[verb](self, effect, place)

    def _would_matter(self, effect: Effect) -> bool:
        scope = self.scope
        return scope.holds(effect.condition) and (
            not effect.kill or any(scope.board.person(seat).living for seat in scope.seats(effect.kill))
        )
