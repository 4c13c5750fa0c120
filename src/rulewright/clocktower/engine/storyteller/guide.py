"""The queries that a storyteller's screen makes about a position, so that it holds no rule of its own."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from rulewright import REFEREE, Chance, Game, Input, Move, Question, Value, Verdict
from rulewright.clocktower.definitions import Ability, Field, Topic
from rulewright.clocktower.engine.abilities import fields, steps
from rulewright.clocktower.engine.abilities.information import policy_for
from rulewright.clocktower.engine.abilities.references import Reference, resolve
from rulewright.clocktower.engine.abilities.responses import Response, interceptors, reactions
from rulewright.clocktower.engine.abilities.usability import used_up
from rulewright.clocktower.engine.abilities.waking import alongside
from rulewright.clocktower.engine.board import voting
from rulewright.clocktower.engine.board.cautions import Caution, cautions_for, step_cautions
from rulewright.clocktower.engine.board.hints import Advice, active_hints, applying
from rulewright.clocktower.engine.board.latest import board_of
from rulewright.clocktower.engine.board.scope import Scope
from rulewright.clocktower.engine.board.seating import random_table
from rulewright.clocktower.engine.board.turns import Step
from rulewright.clocktower.engine.characters import bag, counts
from rulewright.clocktower.engine.characters.index import BY_HAND, walk
from rulewright.clocktower.engine.play.checks import require
from rulewright.clocktower.events import Deed, Learned
from rulewright.clocktower.kinds import NOBODY, STORYTELLER, ChangeKind, Picked
from rulewright.clocktower.state import Grimoire, Mark


class Reminder(Value):
    """A mark on a seat. One that is not `in_force` is suspended, and may come back."""

    mark: Mark
    in_force: bool


class Token(Value):
    """One player as the storyteller sees them. `believes` is who they wrongly think they are."""

    seat: int
    name: str
    character: str
    team: str
    alignment: str
    living: bool
    seen_alive: bool
    tokens: int
    impaired: bool
    automated: bool
    believes: str
    gained: tuple[str, ...]
    spent: tuple[str, ...]
    reminders: tuple[Reminder, ...]


class Briefing(Value):
    """What to know before a step. `wakes` is false where nobody is woken for it.

    `impaired_by` are the marks that impair the player, and `believed` is set for an ability that they only
    think they have. `policy` is what any information must be: "true", "false" or "free". What an
    `editable` step tells can be changed with `Use(edit=True)`. The seats `alongside` are woken too. Where
    the answer is an opinion, `earlier` has those given before.
    """

    seat: int
    ability: str
    character: str
    prompt: str
    hints: tuple[str, ...]
    inputs: dict[str, Field]
    wakes: bool
    by_hand: bool
    claim_only: bool
    impaired: bool
    impaired_by: tuple[Mark, ...]
    believed: bool
    policy: str
    editable: bool
    cautions: tuple[Caution, ...]
    alongside: tuple[int, ...]
    earlier: tuple[Learned, ...]


class JinxNote(Value):
    """A jinx on the script. Unless it is `automated`, the storyteller applies it by hand."""

    characters: tuple[str, ...]
    text: str
    automated: bool


class Plan(Value):
    """What a move would do, with each question that it would ask answered by its suggestion."""

    deeds: list[Deed]
    questions: list[Question[Any]]


class Guide:
    """Answers queries about one state, such as `game.shared_state` or `game.at(n).shared_state`. It changes
    nothing.
    """

    def __init__(self, state: Grimoire) -> None:
        self._board = board_of(state)
        self.state, self._index = self._board.state, self._board.index

    # The deal

    def random_bag(self, chance: Chance, travellers: int = 0) -> bag.Bag:
        """A legal bag for these players, the last of whom are the travellers. Raises Refused for none."""
        return random_table(self.state, chance, travellers)

    def legal_counts(self, characters: Sequence[str] = ()) -> list[counts.Counts]:
        """The counts by team that these players may have, with `characters` in the bag. Raises Refused."""
        require(bag.known(self._index, characters))
        travellers = sum(self._index.teams[id] == "traveller" for id in characters)
        players = min(max(len(self.state.players) - travellers, counts.FEWEST), counts.MOST)
        return counts.legal_counts(self._index, players, characters)

    # The grimoire

    def tokens(self) -> list[Token]:
        """The players, clockwise."""
        return [self.token(seat) for seat in self.state.circle]

    def token(self, seat: int) -> Token:
        board, player = self._board, self.state.players[seat]
        held = [holding for holding in self.state.holdings if holding.seat == seat]
        gained = [each for each in held if each.character != player.character and not each.token]
        spent = [
            compiled.id
            for holding in held
            for compiled in self._index.limited
            if compiled.character == holding.character and used_up(board, holding, compiled)
        ]
        return Token(
            seat,
            player.name,
            player.character,
            self._index.teams.get(player.character, ""),
            player.alignment,
            player.living,
            player.seen_alive,
            player.tokens,
            board.impaired(seat),
            player.character in self._index.automated,
            next((holding.character for holding in held if holding.token), ""),
            tuple(each.character for each in gained if each.lender is None or board.active(each)),
            tuple(spent),
            tuple(self.reminders(seat)),
        )

    def reminders(self, seat: int = STORYTELLER) -> list[Reminder]:
        """The marks on a seat or, by default, on the table itself."""
        in_force = self._board.statuses(seat)
        marks = [mark for mark in self._board.marks if mark.seat == seat and not mark.quiet]
        return [Reminder(mark, mark in in_force) for mark in marks if mark in in_force or not mark.derived]

    def off_table(self) -> list[str]:
        """The characters whose abilities the storyteller holds."""
        return [
            each.character
            for each in self.state.holdings
            if each.seat < 0 and each.character in self._index.roles
        ]

    def hints(self) -> list[Advice]:
        return list(active_hints(self._board))

    def cautions(self, *topics: Topic) -> list[Caution]:
        """The characters in play that are run by hand, and may change such things as "votes" or "victory"."""
        return cautions_for(self._board, topics)

    def jinxes(self) -> list[JinxNote]:
        known, notes = self._index.jinxes, []
        for listed in self.state.sheet.jinxes:
            characters, text = listed.characters, listed.text
            jinx = None if text else known.get(frozenset(characters))
            usual = self._index.library.jinxes.get(frozenset(characters))
            notes.append(JinxNote(characters, text or (usual.summary if usual else ""), jinx is not None))
        noted = {frozenset(note.characters) for note in notes if note.automated}
        own = [jinx for pair, jinx in known.items() if pair not in noted]
        return notes + [JinxNote(jinx.between, jinx.summary, True) for jinx in own]

    def unannounced(self) -> list[int]:
        """The players whose death or return the next dawn will announce."""
        players = self.state.players
        return [
            seat for seat in self.state.circle if self._board.person(seat).alive != players[seat].seen_alive
        ]

    # Abilities

    def due(self) -> list[Step]:
        """The steps left in this phase, in order: at night, the night order from the abilities held now."""
        return steps.due(self._board)

    def actions(self) -> list[Step]:
        """The abilities that may be used now, and need not be."""
        return list(steps.actions(self._board))

    def executions(self) -> list[Step]:
        """The actions that would execute someone without a vote."""
        abilities = self._index.abilities
        return [
            step
            for step in self.actions()
            if any(each.execute for each in walk(abilities[step.ability].definition.do))
        ]

    def claims(self) -> list[str]:
        """The public abilities on the script, which any player may claim to use by day."""
        return [
            compiled.id
            for compiled in self._index.abilities.values()
            if steps.claimable(self._board, compiled)
        ]

    def ability(self, id: str) -> Ability:
        """An ability of this script as its pack defines it, with any jinx applied. Raises Refused."""
        require(steps.exists(self._board, STORYTELLER, id))
        return self._index.abilities[id].definition

    def can_use(self, seat: int, ability: str) -> Verdict:
        return steps.can_use(self._board, seat, ability)

    def briefing(self, seat: int, ability: str) -> Briefing:
        board, scope = self._board, self._scope(seat, ability)
        compiled = self._index.abilities[ability]
        definition, character = compiled.definition, compiled.character
        step = steps.find(steps.due(board), seat, ability)
        impaired = definition.when != "setup" and board.fails(scope.holding, compiled)
        if step and (ruled := steps.ruled_impaired(step.pending, compiled)) is not None:
            impaired = ruled
        learn = next((each for each in walk(definition.do) if each.learn), None)
        role = self._index.roles.get(character)
        worded = role and (role.first_night_text if self.state.tick == 1 else role.other_night_text)
        return Briefing(
            seat,
            ability,
            character,
            definition.prompt or (worded if self.state.phase == "night" else "") or "",
            tuple(hint.text for hint in applying(definition.hints, scope)),
            dict(fields.inputs_of(scope)),
            seat >= 0 and steps.wakes(self.state, definition),
            compiled.name.startswith(BY_HAND),
            scope.claim_only,
            impaired,
            tuple(board.impairments(seat)) if impaired else (),
            not scope.holding.real,
            policy_for(scope, impaired, replace(learn, must_be="")) if learn else "",
            compiled.tells,
            tuple(step_cautions(board, seat, compiled)),
            tuple(each.seat for each in alongside(scope)),
            self._earlier(seat, ability) if learn and learn.opinion else (),
        )

    def _earlier(self, seat: int, ability: str) -> tuple[Learned, ...]:
        own = (deed for deed in self.state.deeds if deed.ability == ability and deed.player.seat == seat)
        return tuple(deed.card for deed in own if deed.card is not None)

    def inputs(self, seat: int, ability: str) -> fields.Fields:
        """An ability's inputs, with what other abilities now do to them. Raises Refused."""
        return fields.inputs_of(self._scope(seat, ability))

    def next_input(
        self, seat: int, ability: str, picks: Sequence[Picked] = ()
    ) -> tuple[str, Input[Any]] | None:
        """The name of the input that follows `picks`, with its candidates and suggestion; None at the end."""
        asked = self.inputs(seat, ability)
        scope, name = fields.remaining(asked, self._scope(seat, ability), picks)
        return None if name is None else (name, fields.input_for(asked[name], scope))

    def only_by_registering(self, seat: int, ability: str, picks: Sequence[Picked] = ()) -> list[int]:
        """The candidates for the next input who qualify only by registering as something else."""
        asked = self.inputs(seat, ability)
        scope, name = fields.remaining(asked, self._scope(seat, ability), picks)
        if name is None or not asked[name].kind.startswith("player"):
            return []
        return [
            candidate
            for candidate in fields.candidates(asked[name], scope)
            if not scope.binding({"candidate": candidate}, (("candidate", "player"),)).holds(
                asked[name].where
            )
        ]

    def scope(self, seat: int, ability: str, picks: Sequence[Picked] = ()) -> Scope:
        """What an ability's conditions read, with `picks` as its first inputs."""
        asked = self.ability(ability).inputs
        return fields.remaining(asked, self._scope(seat, ability), picks)[0]

    def references(self, seat: int, ability: str, picks: Sequence[Picked] = ()) -> list[Reference]:
        """Whom a use with these picks would concern, and the truth of what it learns. Raises Refused."""
        definition, scope = self.ability(ability), self._scope(seat, ability)
        scope = scope.binding(fields.bind(fields.inputs_of(scope), scope, tuple(picks), strict=False))
        if not definition.one_at_a_time:
            return list(resolve(definition.do, scope))
        targets = scope.values[definition.one_at_a_time]
        return [each for seat in targets for each in resolve(definition.do, scope.binding({"target": seat}))]

    def _scope(self, seat: int, ability: str) -> Scope:
        require(steps.exists(self._board, seat, ability))
        return steps.scope_of(self._board, seat, ability)

    def interceptors(
        self, kind: ChangeKind, seat: int, *, source: str = "", how: str = "ability", what: str = ""
    ) -> list[Response]:
        """Who would get a say if the character `source` brought such a change on a seat."""
        actor = self._board.holder(source)
        deed = Deed(
            kind, self.state.tick, self._board.party(seat), self._board.party(actor), source, "", what, how
        )
        return interceptors(self._board, deed)

    def reactions(self, deed: Deed) -> list[Response]:
        return reactions(self._board, deed)

    def at_phase_end(self) -> list[Response]:
        """The abilities that ending this day or night would trigger."""
        kind: Any = "dusk" if self.state.phase == "day" else "dawn"
        return self.reactions(Deed(kind, self.state.tick, self._board.party(NOBODY)))

    # The day

    def votes_needed(self) -> int:
        return voting.votes_needed(self._board)

    def tally(self, voters: Sequence[int]) -> int:
        return voting.tally(self._board, voters)

    def block(self) -> int | None:
        return voting.on_the_block(self.state)

    def backers_needed(self) -> int:
        return voting.backers_needed(self.state)

    def can_nominate(self, seat: int) -> Verdict:
        return voting.can_nominate(self._board, seat)

    def can_be_nominated(self, seat: int) -> Verdict:
        return voting.can_be_nominated(self._board, seat)

    def can_be_exiled(self, seat: int) -> Verdict:
        return voting.can_be_exiled(self._board, seat)

    def can_vote(self, seat: int) -> Verdict:
        return voting.can_vote(self._board, seat)


def plan(game: Game[Grimoire], move: Move) -> Plan:
    """Tries a move on a copy: its deeds show who would intercept each change, and who would react."""
    questions = []

    def answer(seat: int, question: Question[Any]) -> Any:
        questions.append(question)
        return question.input.default()

    events = game.simulate(policy=answer).play(move, REFEREE)
    return Plan([event for event in events if isinstance(event, Deed)], questions)
