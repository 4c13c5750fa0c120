"""What the storyteller may show a player: the truth, anything, or only what is false."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from msgspec.structs import replace

from rulewright import Input, Pick, Refused, Unlistable, refusal
from rulewright.clocktower.definitions import Effect, Field
from rulewright.clocktower.engine.abilities import fields, offers
from rulewright.clocktower.engine.board.options import Label, locked_values
from rulewright.clocktower.engine.board.scope import Scope
from rulewright.clocktower.kinds import Picked
from rulewright.clocktower.statuses import BREAKS_RULES, FALSE_INFO, MAY_BE_MISLED, TRUE_INFO

Values = tuple[Picked, ...]
MOST_NARROWED = 1200
"""A field with more values than this is offered whole, and the finished answer is checked.

It is enough for any three of 20 players.
"""
MOST_TRIED = 50_000
"""Once this many answers have been tested for one input, the rest are offered untested."""
_REFUSALS = {
    "true": refusal("information", "This player's information must be true."),
    "false": refusal("information", "This player's information must be false."),
}
_WHEN_FREE_TO_DEPART = {"true": "either", "false": "usually false", "free": "free"}
_NOT_OFFERED = refusal("input", "That is not one of the choices.")


def policy_for(scope: Scope, impaired: bool, effect: Effect | None = None, hearer: int | None = None) -> str:
    """Whether an ability's information must be "true", must be "false" or is "free".

    Where the storyteller may depart from the rule, as with the Fibbin, "true" becomes "either" and "false"
    becomes "usually false".
    """
    board, holding, teams = scope.board, scope.holding, scope.board.index.teams
    if effect is not None and effect.opinion:
        return "free"
    if board.bears(holding.seat, TRUE_INFO):
        return "true"
    # An ability that is only believed in is a Townsfolk's if the believer is one.
    owners = (teams[holding.character], teams.get(holding.via)) if holding.real else (scope.me.team,)
    rule = "free" if impaired else "true"
    if "townsfolk" in owners and board.bears(holding.seat, FALSE_INFO):
        rule = "false"
    elif effect and effect.must_be and not impaired:
        rule = ruled if (ruled := scope.value(effect.must_be)) in ("false", "free") else rule
    misled = board.bears(holding.seat if hearer is None else hearer, MAY_BE_MISLED)
    return _WHEN_FREE_TO_DEPART[rule] if misled or board.anyone_bears(BREAKS_RULES) else rule


class Information:
    """The answers that one `learn` effect permits on one board."""

    def __init__(self, effect: Effect, scope: Scope, policy: str) -> None:
        self.effect, self.scope, self.policy = effect, scope, policy
        self.fields = effect.show
        self._truths: dict[Values, str] = {}
        self._tried = 0

    def offer(self, hearer: int) -> offers.Offer:
        names, asked = tuple(self.fields), tuple(self.fields.values())
        truth = None if self.effect.opinion else self.verdict
        return offers.Offer(self._next, names, asked, self._shape, self._allows, self.policy, truth, hearer)

    def only_answer(self) -> Values | None:
        """The one answer that is permitted, if the storyteller has no choice."""
        values: Values = ()
        while self.policy == "true" and (step := self._next(values)) is not None:
            if len(options := getattr(step, "options", ())) != 1:
                return None
            values += tuple(options)
        return values or None

    def verdict(self, values: Values) -> str:
        """As `truth`, but an answer that must be false is judged by the facts, however players register."""
        truth = self.truth(values)
        return "false" if self.policy == "false" and truth == "true" and self.permits(values) else truth

    def truth(self, values: Values) -> str:
        """Whether an answer is "true", true only as someone "registered", or "false"."""
        if values not in self._truths:
            self._truths[values] = self._truth(values)
        return self._truths[values]

    def _truth(self, values: Values, *, factual: bool = False) -> str:
        scope = self.scope.binding(dict(zip(self.fields, values, strict=True)))
        scope.factual = factual
        tests = [(self.effect.truth, True, "yesno")] if self.effect.truth else []
        tests += [
            (each.value, scope.values[name], each.kind) for name, each in self.fields.items() if each.value
        ]
        verdict = "true"
        for source, given, kind in tests:
            matches = (same(fields.raw(value), given, kind) for value, _ in scope.readings(source))
            if not next(matches):
                if not any(matches):
                    return "false"
                verdict = "registered"
        return verdict

    def permits(self, values: Values) -> bool:
        if self.policy in _WHEN_FREE_TO_DEPART.values():
            return True
        if self.policy == "true":
            return self.truth(values) != "false"
        if self.effect.lie:
            return self.scope.binding(dict(zip(self.fields, values, strict=True))).holds(self.effect.lie)
        return self._truth(values, factual=True) != "true"

    def _shape(self, values: object) -> Values:
        return tuple(fields.bind(self.fields, self.scope, values, strict=False).values())

    def _allows(self, values: Values) -> None:
        bound = self.scope.binding({})
        for (name, field), value in zip(self.fields.items(), values, strict=True):
            if field.kind != "grimoire" and not (field.value and self.truth(values) != "false"):
                fields.bind({name: field}, bound, [value], strict=True)
            bound.values[name] = value
        # Where the rules leave no answer, the storyteller must still be able to go on.
        if not self.permits(values) and self._completes(()):
            raise Refused(_REFUSALS[self.policy])

    def _next(self, values: Values) -> Input[Any] | None:
        scope, name = fields.remaining(self.fields, self.scope, values)
        if name is None:
            return None
        self._tried = 0
        field = self.fields[name]
        whole = fields.input_for(field, scope)
        if field.kind == "text" or self.policy == "free":
            return replace(whole, suggested=self._true_values(field, scope)[0]) if field.value else whole
        try:
            options: list[Any] = [
                value for value in self._values(field, scope) if self._completes((*values, value))
            ]
        except Unlistable:
            return whole
        if not options:
            return whole
        usual = Information(self.effect, self.scope, "false") if self.policy == "usually false" else self
        plain = (each for each in options if usual.leads_to_usual_answer((*values, each)))
        suggested: Any = next(plain, options[0])
        several = field.kind in ("players", "characters")
        why = _REFUSALS.get(self.policy, _NOT_OFFERED)
        locked = (
            None if several else locked_values(field.kind, scope.board, options, lambda _: why, field.options)
        )
        narrowed: Input[Any] = Pick(options, Label(field.kind, scope.board))
        if field.kind == "number":
            narrowed = fields.Numbers(min(options), max(options), sorted(options))
        return replace(narrowed, prompt=whole.prompt, suggested=suggested, locked=locked)

    def leads_to_usual_answer(self, values: Values) -> bool:
        """Whether these values start the plain truth or, where a lie is the rule, a lie."""
        return self._completes(values, plainly=self.policy != "false")

    def _completes(self, values: Values, *, plainly: bool = False) -> bool:
        """Whether some permitted answer, or one that is `plainly` true, starts with these values."""
        self._tried += 1
        if self._tried > MOST_TRIED:
            return True
        if len(values) == len(self.fields):
            return self.truth(values) == "true" if plainly else self.permits(values)
        scope, name = fields.remaining(self.fields, self.scope, values)
        assert name is not None
        try:
            following = self._values(self.fields[name], scope)
            return any(self._completes((*values, value), plainly=plainly) for value in following)
        except Unlistable:
            return True

    def _values(self, field: Field, scope: Scope) -> Iterator[Picked]:
        if field.kind == "text":
            return iter([""])
        if field.value and self.policy == "true":
            return iter(sorted(self._true_values(field, scope), key=str))
        values = list(islice(fields.input_for(field, scope).values(), MOST_NARROWED + 1))
        if len(values) > MOST_NARROWED:
            raise Unlistable
        return iter(values)

    @staticmethod
    def _true_values(field: Field, scope: Scope) -> list[Picked]:
        readings = scope.readings(field.value) if field.value else ()
        return list(dict.fromkeys(fields.raw(value) for value, _ in readings))


def same(value: Any, given: Any, kind: str) -> bool:
    """Several seats or characters may be shown in any order."""
    if kind in ("players", "characters"):
        return sorted(value) == sorted(given)
    return bool(value == given)
