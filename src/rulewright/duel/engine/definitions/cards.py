"""The classes of skills, characters, cards, marks and reactions. The bundled ones are in `content`."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Self, Unpack

from rulewright import DefinitionError, Value, Verdict, refusal
from rulewright.duel.dice import Cost, Element, Face, cost
from rulewright.duel.engine.definitions.definition import Association, Definition, check_keys, one_of
from rulewright.duel.engine.definitions.hooks import Hook, Uses
from rulewright.duel.engine.definitions.phrases import Phrase
from rulewright.duel.engine.definitions.pieces import Piece, Traits
from rulewright.duel.engine.definitions.terms import (
    Condition,
    Function,
    Reader,
    Step,
    Term,
    condition,
    in_turn,
    reader,
    words_of,
)
from rulewright.duel.events import (
    Area,
    BattleBegan,
    CardDiscarded,
    CardGained,
    DamageType,
    Healed,
    SkillKind,
)
from rulewright.duel.state import Character, Entity

if TYPE_CHECKING:
    from rulewright.duel.engine.effects.effect import Effect

TeamTest = Callable[[Sequence["CharacterCard"]], object]
_UNMET = refusal("needs", "Its condition is not met now.")


class Reaction(Value):
    """What an element does on an `aura`.

    `effect(it, target)` always follows. `spread(it, others)` follows a hit, but not an application.
    `text` tells players of both.
    """

    name: str
    aura: Element
    bonus: int
    effect: Callable[["Effect", Character], object] | None = None
    spread: Callable[["Effect", list[Character]], object] | None = None
    text: str = ""


class Playable(Definition):
    """What a player may choose as an action: a skill or a card.

    Used as a decorator, it takes a function that is one more of its steps.
    """

    cost: Cost

    def _begin(self, cost: Cost, target: Function | None) -> None:
        self.cost = cost
        self.targets: Reader[Any] | None = None if target is None else reader(target, usual=1)
        self.requirements: list[tuple[Reader[object], Verdict]] = []
        self.steps: list[Step] = []
        self.terms: list[object] = []
        """The phrases for when it can be chosen, and on what."""

    def __call__(self, action: Function) -> Self:
        return self.does(action)

    def does(self, *steps: Function) -> Self:
        """Adds to what it does."""
        self.steps.append(in_turn(steps, usual=1))
        return self

    def needs(self, test: Function, reason: str = "") -> Self:
        """It can be chosen only while `test` holds. Otherwise the player is told `reason`."""
        needed = condition(test, usual=1)
        self.requirements.append((needed.read, refusal("needs", reason) if reason else _UNMET))
        self.terms.append(Phrase("only if {test}", test=needed.words))
        return self


class SkillTraits(Association, total=False):
    """The keyword arguments of a skill.

    It runs `pierce` (to the opposing bench), `damage`, its steps, and then `creates`, or `with_talent` while
    its user carries a talent. `target` gives what it may be used on. A `prepared` skill is never offered,
    gives no energy and raises no SkillUsed. A technique that `spends` needs and takes a use of its card.
    One that is not `offered` is used only by effects, but otherwise as any other.
    """

    pierce: int
    damage: tuple[DamageType, int]
    creates: Piece
    with_talent: Piece
    gains_energy: bool
    target: Function
    prepared: bool
    offered: bool
    spends: bool


class Skill(Playable):
    """A skill of a character, or a technique. `user` is that character or card."""

    kind: SkillKind

    def __init__(
        self,
        user: Piece,
        id: int,
        name: str,
        kind: SkillKind,
        cost: Cost,
        text: str,
        **traits: Unpack[SkillTraits],
    ) -> None:
        given: dict[str, Any] = dict(traits)
        check_keys(given, SkillTraits.__optional_keys__, name)
        super().__init__(id, name, one_of(SkillKind, kind, name), text, **given)
        self._begin(cost, traits.get("target"))
        self.user, self.prepared = user, traits.get("prepared", False)
        self.offered = traits.get("offered", not self.prepared)
        self.gains_energy = traits.get("gains_energy", kind in ("normal", "elemental") and not self.prepared)
        self.pierce, self.damage = traits.get("pierce", 0), traits.get("damage")
        self.creates, self.with_talent = traits.get("creates"), traits.get("with_talent")
        spends = kind == "technique" and traits.get("spends", not self.prepared)
        self.uses = Uses(user.spent) if spends and user.spent else None
        if self.damage:
            one_of(DamageType, self.damage[0], name)
        if "target" in traits:
            self.terms.append(Phrase("choose one of {targets}", targets=words_of(traits["target"])))

    def run(self, it: "Effect") -> None:
        if self.pierce:
            it.damage("piercing", self.pierce, it.foe.bench)
        if self.damage:
            it.damage(*self.damage)
        for step in self.steps:
            step.read(it, None)
        if self.with_talent and any(
            it.pool.pieces[each.id].kind == "talent" for each in it.character.attached
        ):
            it.create(self.with_talent)
        elif self.creates:
            it.create(self.creates)
        if self.uses:
            it.use_up(self.uses)


class Skilled(Piece):
    """A piece that is listed in a deck and may have `skills`, by id: a character or a card.

    `share` is its number in share codes. A `token` is only ever created by effects, so no deck may hold it.
    """

    def _list(self, share: int | None, token: bool) -> None:
        self.share, self.token = share, token
        self.skills: dict[int, Skill] = {}

    def _learn(self, skill: Skill) -> Skill:
        for tell in self.on_change:
            tell(skill)
        if skill.offered:
            self.skills[skill.id] = skill
        return skill


class Listed(Traits, total=False):
    """The traits of a character or a card: those of a piece, and `share` and `token` as in Skilled."""

    share: int
    token: bool


def _without_listing(traits: Listed) -> Any:
    return {key: value for key, value in traits.items() if key not in ("share", "token")}


class CharacterCard(Skilled):
    """A character. What it listens to or intercepts is its passive skill.

    `forms` are its own id and those of the characters that it can turn into or has come from.
    """

    def __init__(
        self,
        id: int,
        name: str,
        element: Element,
        weapon: str,
        hp: int,
        energy: int,
        text: str,
        **traits: Unpack[Listed],
    ) -> None:
        super().__init__(id, name, "character", None, text, **_without_listing(traits))
        self._list(traits.get("share"), traits.get("token", False))
        self.element, self.weapon = one_of(Element, element, name), weapon
        self.hp, self.energy = hp, energy
        self.tags |= {element, weapon}
        self.forms = {id}
        self.special_energy: str | None = None
        self.talents: list[Card] = []
        self.reactions: dict[str, Reaction] = {}
        if hp < 1:
            raise DefinitionError(f"{name}: a character needs at least 1 hp")
        if "duration" in self.vars:
            raise DefinitionError(f"{name}: a character has no duration; give that to a status")

    def skill(
        self, id: int, name: str, kind: SkillKind, cost: Cost, text: str = "", **traits: Unpack[SkillTraits]
    ) -> Skill:
        """Adds a skill. `text` tells of its steps, in place of their own words."""
        return self._learn(Skill(self, id, name, kind, cost, text, **traits))

    def attack(self, name: str, damage: tuple[DamageType, int] = ("physical", 2)) -> Skill:
        """Adds the usual normal attack, whose id is the character's with a 1 after it."""
        return self.skill(self.id * 10 + 1, name, "normal", cost(any=2, **{self.element: 1}), damage=damage)

    def gathers(self, variable: str, most: int) -> Self:
        """It gathers up to `most` of this variable in place of energy, and loses it when it is defeated."""
        self.special_energy, self.most = variable, {**self.most, variable: most}
        self.vars.setdefault(variable, 0)
        return self

    def knows(self, *skills: Skill) -> Self:
        """Adds skills that another of its forms has."""
        self.skills.update({skill.id: skill for skill in skills})
        return self

    def form_of(self, character: "CharacterCard") -> Self:
        """Makes it a form that `character` can take. Talents and effects that name one serve all."""
        character.forms.add(self.id)
        self.forms, self.token = character.forms, True
        return self

    def starts_with(self, *steps: Function) -> Self:
        """Runs `steps` as the battle begins, and again whenever it is revived."""
        run = in_turn(steps, usual=1)
        begins = Condition(lambda it, event: getattr(event, "kind", "revive") == "revive", "")
        words = Phrase("as the battle begins, and when {who} is revived")
        return self._responds((BattleBegan, Healed), words, run, {"when": begins})

    def changes_reaction(self, name: str, reaction: Reaction) -> Self:
        """For the whole game, the reaction of this name on the opposing characters is another."""
        self.reactions[name] = reaction
        self.clauses.append(
            Phrase("{old} on opposing characters is {new} instead", old=name, new=reaction.name)
        )
        return self

    def fresh(self, seat: int, slot: int) -> Character:
        return Character(self.id, seat, slot, self.element, self.hp, self.hp, self.energy, vars={**self.vars})


class Card(Skilled, Playable):
    """A card. Equipment and supports enter play before its steps run.

    A deck holds up to `copies` of it. One that `opens` starts in the hand, and one that is not `tunable`
    cannot be given up to tune a die.
    """

    def __init__(
        self,
        id: int,
        name: str,
        kind: str,
        area: Area | None,
        cost: Cost,
        text: str,
        targets: Function | None = None,
        **traits: Unpack[Listed],
    ) -> None:
        super().__init__(id, name, kind, area, text, **_without_listing(traits))
        self._list(traits.get("share"), traits.get("token", False))
        self._begin(cost, targets)
        if targets is not None and area is None:
            self.terms.append(Phrase("choose one of {targets}", targets=words_of(targets)))
        self.tags.add({"attached": "equipment", "supports": "support"}.get(str(area), "event"))
        self.fast, self.tunable, self.opens, self.copies = True, True, False, 2
        self.second_targets: Reader[Any] | None = None
        self.talent_of: CharacterCard | None = None
        self.uses: Skill | None = None
        self.deck_requirements: list[tuple[TeamTest, object]] = []

    def deck_needs(self, test: TeamTest, what: object) -> Self:
        """A deck may hold it only if `test(characters)` holds. `what` completes "needs ..."."""
        self.deck_requirements.append((test, what))
        return self

    def deck_needs_two(self, tag: str) -> Self:
        """A deck may hold it only if two of its characters have this tag."""
        what = Phrase("two {tag} characters", tag=tag)
        return self.deck_needs(lambda team: sum(tag in each.tags for each in team) >= 2, what)

    def slow(self) -> Self:
        """Playing it is a combat action."""
        self.fast = False
        return self

    def untunable(self) -> Self:
        self.tunable = False
        self.clauses.append(Phrase("it cannot be tuned away"))
        return self

    def then_targets(self, targets: Function) -> Self:
        """It takes a second target, `it.second`, from among these. They can read the first, `it.target`."""
        self.second_targets = reader(targets, usual=1)
        self.terms.append(Phrase("then choose from {targets}", targets=words_of(targets)))
        return self

    def while_active(self) -> Self:
        """Makes a talent one that can be played only while its character is active."""
        if (owner := self.talent_of) is None:
            raise DefinitionError(f"{self.name}: it is no talent, so it has no character")
        active = Condition(
            lambda it, _: it.me.active.id in owner.forms, Phrase("{name} is active", name=owner)
        )
        self.targets = lambda it, _: [it.me.active]
        return self.needs(active, _NOT_ACTIVE.template)

    def casts(self, skill: Skill) -> Self:
        """Makes a talent a combat action of its active character, which then uses this skill for free."""
        self.uses = skill
        self.while_active().requirements.append((lambda it, _: it.can_use_skills(), STUNNED))
        self.terms.pop()
        return self.slow()

    def technique(
        self, id: int, name: str, cost: Cost, text: str = "", **traits: Unpack[SkillTraits]
    ) -> Skill:
        """Adds a skill that this equipment gives its holder."""
        return self._learn(Skill(self, id, name, "technique", cost, text, **traits))

    def on_discarded(self, *steps: Function, **hook: Unpack[Hook]) -> Self:
        """Runs `steps` after an effect has discarded this very card from the hand or pile."""
        return self._about_itself(CardDiscarded, Phrase("after this card is discarded"), steps, hook)

    def on_gained(self, *steps: Function, **hook: Unpack[Hook]) -> Self:
        """Runs `steps` after this very card has come into the hand, and not if that was full."""
        words = Phrase("as this card comes into your hand")
        kept: Term[object] = Term(lambda it, gained: not gained.lost, "")
        return self._about_itself(CardGained, words, steps, hook, also=kept)

    def run(self, it: "Effect") -> None:
        if self.area == "supports" and isinstance(it.target, Entity) and self.targets is None:
            it.discard(it.target)
        if self.area is not None:
            it.create(self)
        for step in self.steps:
            step.read(it, None)
        if self.uses:
            it.use_skill(self._in_this_form(it, self.uses))

    def _in_this_form(self, it: "Effect", skill: Skill) -> Skill:
        """A talent's skill or, if its character has taken a form that lacks it, the one of the same kind."""
        known = it.pool.characters[it.me.active.id].skills
        return known.get(skill.id) or next(
            (each for each in known.values() if each.kind == skill.kind), skill
        )


STUNNED = refusal("stunned", "Your active character cannot use skills now.")
_NOT_ACTIVE = refusal("needs", "Its character must be active.")


class MarkKind(Piece):
    """A mark that cards in a hand or pile can carry. It listens while its card is in the hand.

    A mark that `voids` lets its card be played to no effect, and one that `locks` keeps it from being tuned
    away. With `tunes_to`, tuning it away gives that face. `reprice(cost, layers)` is what its card costs.
    A layer of it and one of the mark that it `cancels` undo each other.
    """

    def __init__(self, id: int, name: str, text: str, **traits: Unpack[Traits]) -> None:
        super().__init__(id, name, "mark", "marks", text, **traits)
        self.voids = self.locks = False
        self.tunes_to: Face | None = None
        self.reprice: Callable[[Cost, int], Cost] | None = None
        self.cancels: MarkKind | None = None
