"""Definitions in words: as declared or as written, with the live values of extensions."""

from rulewright import Value
from rulewright.duel.engine.definitions.cards import Card, CharacterCard, Playable, Skill, Skilled
from rulewright.duel.engine.definitions.catalogue import Catalogue
from rulewright.duel.engine.definitions.definition import Definition
from rulewright.duel.engine.definitions.phrases import Phrase, Say, Wording, name_in, text_in
from rulewright.duel.engine.definitions.pieces import Piece
from rulewright.duel.engine.definitions.terms import variable_label, words_of
from rulewright.duel.engine.views.view import DuelView

_HOLDER = Phrase("the holder")
_ACTIVE = Phrase("your active character")


class Description(Value):
    """What a board shows of a definition. `cost` is the printed one, and `vars` are initial values.

    `see` are the ids that its declarations name. It is not `complete` if it has a plain function of which
    no text tells.
    """

    id: int
    name: str
    kind: str
    text: str
    cost: dict[str, int] | None = None
    vars: dict[str, int] = {}
    skills: tuple[int, ...] = ()
    see: tuple[int, ...] = ()
    tags: tuple[str, ...] = ()
    complete: bool = True


def describe(pool: Catalogue, id: int, view: DuelView | None, seat: int | None, say: Say) -> Description:
    definition = pool.definitions[id]
    written = text_in(say, definition)
    for key in definition.live:
        written = written.replace(f"{{{key}}}", _live(definition, key, view, seat))
    wording = Wording(pool.definitions, say, _subject(definition))
    before, derived, after = ([*map(wording.sentence, clauses)] for clauses in _clauses(definition))
    sentences = [*before, *(() if definition.text else derived), written, *after]
    return Description(
        id,
        name_in(say, definition),
        definition.kind,
        wording.sentences(sentences),
        definition.cost.parts if isinstance(definition, Playable) else None,
        dict(definition.vars) if isinstance(definition, Piece) else {},
        tuple(definition.skills) if isinstance(definition, Skilled) else (),
        tuple(each for each in wording.mentioned if each != id),
        tuple(sorted(definition.tags)),
        wording.complete or bool(written),
    )


def _live(definition: Definition, key: str, view: DuelView | None, seat: int | None) -> str:
    """It reads the view and not the state, so that no description tells a secret."""
    if view is None or definition.extension is None or definition.extension.id not in view.extensions:
        return "?"
    value, owner = view.extensions[definition.extension.id], view.seat if seat is None else seat
    if (show := definition.live[key]) is None:
        return str(value)
    return "?" if owner is None else str(show(value, owner))


def _subject(definition: Definition) -> object:
    """The character that `it.character` is for this definition."""
    if isinstance(definition, Skill):
        return _subject(definition.user)
    if isinstance(definition, CharacterCard):
        return definition
    if isinstance(definition, Card) and (
        definition.talent_of or (definition.area is None and definition.targets)
    ):
        return definition.talent_of or Phrase("the target")
    return _HOLDER if isinstance(definition, Piece) and definition.area == "attached" else _ACTIVE


def _clauses(definition: Definition) -> tuple[list[object], list[object], list[object]]:
    """What is always said first, what a written text replaces, and what is always said last."""
    before: list[object] = []
    derived: list[object] = []
    after: list[object] = []
    if isinstance(definition, Playable):
        steps: list[object] = [step.words for step in definition.steps]
        if isinstance(definition, Card) and definition.area and not definition.talent_of:
            steps = [
                Phrase("{moment}: {effect}", moment=Phrase("when played"), effect=each) for each in steps
            ]
        derived += [*definition.terms, *steps]
    if isinstance(definition, Skill):
        if definition.pierce:
            before.append(Phrase("deal {n} piercing damage to the opposing bench", n=definition.pierce))
        if definition.damage:
            before.append(Phrase("deal {n} {type} damage", n=definition.damage[1], type=definition.damage[0]))
        usual = definition.kind in ("normal", "elemental") and not definition.prepared
        if usual and not definition.gains_energy:
            derived.append(Phrase("it gives no energy by itself"))
        if definition.creates:
            after.append(Phrase("create {what}", what=definition.creates))
        if definition.with_talent:
            after.append(Phrase("with a talent, create {what} instead", what=definition.with_talent))
    if isinstance(definition, Card):
        if definition.uses:
            before.append(Phrase("use {skill}", skill=definition.uses))
        elif not definition.fast:
            derived.insert(0, Phrase("a combat action"))
        derived += [Phrase("gives the technique {skill}", skill=each) for each in definition.skills.values()]
    derived += definition.clauses
    if isinstance(definition, Piece):
        derived += _traits(definition)
    if isinstance(definition, Card) and not definition.talent_of:
        derived += [Phrase("the deck needs {what}", what=what) for _, what in definition.deck_requirements]
    return before, derived, after


def _traits(piece: Piece) -> list[object]:
    said: list[object] = [
        Phrase("it stacks" if cap is None else "it stacks up to {n}", n=cap) for cap in piece.stack.values()
    ]
    said += [
        Phrase("its {name} never exceed {n}", name=variable_label(name), n=words_of(most))
        for name, most in piece.most.items()
    ]
    if piece.stuns:
        said.append(Phrase("{who} cannot use skills"))
    if piece.steadies:
        said.append(Phrase("{who} cannot be kept from using skills, nor switched out by an effect"))
    if piece.plunges:
        said.append(Phrase("normal attacks by {who} are plunging attacks"))
    if piece.stays:
        said.append(Phrase("it stays when its uses are spent"))
    return said
