"""The changes that a move makes to the grimoire. Each is proposed, applied and then recorded as a deed."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from operator import attrgetter
from typing import Any

from msgspec import convert
from msgspec.structs import replace

from rulewright import REFEREE, Context, Pick, Question, to_data
from rulewright.clocktower.engine.abilities.responses import (
    Proposed,
    Response,
    failed_protectors,
    interceptors,
    wasted_protectors,
)
from rulewright.clocktower.engine.board.beliefs import Belief, belief_choices, belief_of, token_of
from rulewright.clocktower.engine.board.board import Board, party_of
from rulewright.clocktower.engine.board.latest import board_of
from rulewright.clocktower.engine.characters.index import index_of
from rulewright.clocktower.events import Deed, Learned, Notice, Party, Shown
from rulewright.clocktower.kinds import NOBODY, STORYTELLER, DeedKind
from rulewright.clocktower.state import Grimoire, Holding, Mark, Usage, Victory, character_of
from rulewright.clocktower.statuses import THINKS, UNAWARE

YOU_ARE = "You are the {character}, and you are {alignment}."
_CHARACTER = attrgetter("character")


class Changes:
    """Changes a state in the name of `actor`, by `ability` or, with neither, as the storyteller's ruling."""

    def __init__(self, state: Grimoire, ctx: Context, actor: int = STORYTELLER, ability: str = "") -> None:
        self.state, self.ctx, self.ability = state, ctx, ability
        self.actor, self.cause = party_of(state, actor), -1
        self.index = index_of(state)
        self.source = self.index.credit(character_of(ability)) if ability else ""

    @property
    def board(self) -> Board:
        return board_of(self.state)

    def deed(self, kind: DeedKind, seat: int = NOBODY, **details: Any) -> Deed:
        tick, player = self.state.tick, party_of(self.state, seat)
        return Deed(kind, tick, player, self.actor, self.source, self.ability, cause=self.cause, **details)

    def record(self, deed: Deed) -> int:
        """Adds a deed to the history, lets abilities react to it, and returns its number."""
        deed = replace(deed, number=len(self.state.deeds))
        self.state.deeds = self.state.deeds.appended(deed)
        self.ctx.emit(deed)
        return deed.number

    def note(self, kind: DeedKind, seat: int = NOBODY, **details: Any) -> int:
        return self.record(self.deed(kind, seat, **details))

    def announce(self, kind: Any, *seats: int, **details: Any) -> None:
        self.ctx.emit(Notice(kind, self.state.tick, seats, **details))

    def listens(self, way: str, kind: str) -> bool:
        """Whether anyone holds an ability that reacts "on" a kind of deed, or that "intercepts" it."""
        characters = self.index.responses.get((way, kind))
        return characters is not None and not characters.keys().isdisjoint(
            map(_CHARACTER, self.state.holdings)
        )

    def responses(self, name: str, deed: Deed, find: Callable[[], list[Response]]) -> list[Response]:
        """Who responds to a deed, as a ruling: an amendment brings in nobody new, and leaves nobody out."""
        # Mostly nobody does, and an empty ruling needs no converting.
        ruled = self.ctx.judge(
            name, lambda: (found := find()) and to_data(found), f"{deed.kind}/{deed.player.seat}"
        )
        return ruled and convert(ruled, list[Response])

    def allowed(self, deed: Deed, *, unstoppable: bool = False) -> bool:
        """Puts a change to those who may intercept it."""
        found = self.responses(
            "interceptors", deed, lambda: interceptors(self.board, deed, unstoppable=unstoppable)
        )
        return not found or self.ctx.propose(Proposed(deed, unstoppable, tuple(found))).change is not None

    def confirms(self, name: str, prompt: str, subject: str | int, *, suggested: bool = False) -> bool:
        """The storyteller's answer to a question of yes or no."""
        return self.ctx.ask(
            REFEREE, Question(name, Pick([True, False], suggested=suggested), prompt, subject)
        )

    def update(self, seat: int, **fields: Any) -> None:
        self.state.players[seat] = replace(self.state.players[seat], **fields)

    def malfunction(self, seat: int, character: str, how: str = "sure") -> None:
        """Notes that another ability made one go wrong: for "sure", "borderline", or as it is "believed"."""
        causes = {(mark.by, mark.source) for mark in self.board.impairments(seat)}
        if seat >= 0 and causes != {(seat, character)}:
            holding = self.board.holding(seat, character)
            self.note(
                "malfunction", seat, what=character, how="believed" if holding and not holding.real else how
            )

    # Life and death

    def kill(self, seat: int, how: str = "ability", *, unstoppable: bool = False) -> None:
        self.attempt(self.deed("death", seat, how=how), unstoppable=unstoppable)

    def attempt(self, death: Deed, *, unstoppable: bool = False) -> None:
        seat = death.player.seat
        if seat < 0 or not self.ctx.judge("living", lambda: self.state.players[seat].living, seat):
            return
        if self.allowed(death, unstoppable=unstoppable):
            if not unstoppable:
                wasted = wasted_protectors(self.board, death)
                counted = wasted if wasted and self.ctx.revised("wasted protection") else []
                for protector in dict.fromkeys([*failed_protectors(self.board, death), *counted]):
                    self.malfunction(*protector)
            self.update(seat, living=False, feigning=False)
            self.record(death)

    def feign(self, seat: int, death: Deed | None) -> None:
        self.update(seat, feigning=True)
        self.record(
            replace(death or self.deed("death", seat), player=party_of(self.state, seat), what="feigned")
        )

    def execute(self, seat: int, like: Deed | None = None) -> None:
        """An execution, which ends the day's nominations whether or not anyone dies."""
        state = self.state
        execution = (
            replace(like, player=party_of(state, seat), cause=self.cause)
            if like
            else self.deed("execution", seat)
        )
        if state.phase == "day":
            self.close_nominations()
        if self.allowed(execution):
            self.announce("execution", seat)
            self.attempt(replace(execution, kind="death", how="execution", cause=self.record(execution)))
            if state.phase == "night" and seat >= 0:
                self.announce_life([seat])

    def close_nominations(self) -> None:
        self.state.closed = True
        self.state.nominations = [replace(each, over=True) for each in self.state.nominations]

    def revive(self, seat: int) -> None:
        deed = self.deed("revival", seat)
        if self.ctx.judge("dead", lambda: not self.board.person(seat).alive, seat) and self.allowed(deed):
            self.update(seat, living=True, feigning=False)
            token = [holding for holding in self.state.holdings if holding.seat == seat and holding.token]
            # What their death set off still happens.
            waiting = self.state.pending
            posthumous = [mark for mark in self.state.marks if mark.by == seat and mark.posthumous]
            self.reset_abilities(seat, token)
            self.state.marks += posthumous
            self.state.pending = waiting
            self.record(deed)

    # Characters and abilities

    def reset_abilities(self, seat: int, believed: list[Holding] | None = None) -> None:
        """Gives a player a fresh copy of their character's ability, and ends all that their old ones did."""
        state = self.state
        character = state.players[seat].character
        for lent in [each for each in state.holdings if each.lender == seat]:
            self.end_holding(lent)
        state.holdings = [
            each
            for each in state.holdings
            if each.seat != seat or (each.lender is not None and each.character != character)
        ]
        self.end_effects(seat)
        # Someone who only believes in an ability keeps the same belief.
        self.hold(Holding(seat, character, state.tick), settled=bool(believed))
        state.holdings += [replace(each, since=state.tick, used=()) for each in believed or ()]

    def hold(self, holding: Holding, *, settled: bool = False) -> None:
        """Adds a holding, and those that come with it. If `settled`, they make no choices of setup."""
        others = (id for id in self.index.included(holding.character) if not self._holds(holding.seat, id))
        included = [replace(holding, character=id, via=holding.character, token=False) for id in others]
        for each in (holding, *included):
            timed = self.index.timed.get(each.character, ()) if settled else ()
            used = tuple(Usage(compiled.name, 1) for compiled in timed if compiled.definition.when == "setup")
            self.state.holdings.append(replace(each, used=used) if used else each)

    def _holds(self, seat: int, character: str) -> bool:
        return any(each.seat == seat and each.character == character for each in self.state.holdings)

    def end_holding(self, holding: Holding) -> None:
        """Takes away one character's abilities, with all that they did and those that came from them."""
        state, own = self.state, (holding.seat, holding.character)
        state.holdings = [each for each in state.holdings if (each.seat, each.character) != own]
        state.marks = [mark for mark in state.marks if (mark.by, mark.source) != own or mark.outlasts]
        state.pending = [each for each in state.pending if (each.seat, character_of(each.ability)) != own]
        for each in [each for each in state.holdings if each.came_from(holding)]:
            self.end_holding(each)

    def revoke(self, seat: int, character: str) -> None:
        """Takes away abilities that a seat has besides those of its own character."""
        holding = self.board.holding(seat, character)
        if holding is not None and (seat < 0 or self.state.players[seat].character != character):
            self.end_holding(holding)
            self.note("loss", seat, what=character)
            if seat < 0 and self.index.of_the_table(character):
                self.announce("taken out", shown=(Shown("character", "character", character),))

    def end_effects(self, seat: int) -> None:
        state = self.state
        state.marks = [mark for mark in state.marks if mark.by != seat or mark.outlasts]
        state.pending = [pending for pending in state.pending if pending.seat != seat]

    def become(self, characters: dict[int, str], *, silent: Collection[int] = ()) -> None:
        """Changes several players' characters together. All but the seats in `silent` are to be told."""
        deeds = [
            self.deed("character", seat, what=each, how="silently" if seat in silent else "")
            for seat, each in characters.items()
        ]
        deeds = [deed for deed in deeds if self.allowed(deed)]
        for deed in deeds:
            with self._changing(seat := deed.player.seat, silent=bool(deed.how)):
                if token_of(self.state, seat):
                    self._set_believed_side(seat, None)
                self.update(seat, character=deed.what, feigning=False)
                self.reset_abilities(seat)
        for deed in deeds:
            self.record(deed)

    def align(self, seat: int, alignment: str, *, silent: bool = False) -> None:
        deed = self.deed("alignment", seat, what=alignment, how="silently" if silent else "")
        if self.state.players[seat].alignment != alignment and self.allowed(deed):
            with self._changing(seat, silent=silent):
                self._set_believed_side(seat, None)
                self.update(seat, alignment=alignment)
            self.record(deed)

    @contextmanager
    def _changing(self, seat: int, *, silent: bool) -> Iterator[None]:
        """Surrounds a change to a player, who is then to be told of it or else keeps their belief."""
        if not silent:
            yield
            self.update(seat, untold=True)
            return
        before = self.board
        believed = belief_of(before, seat)
        decided = not belief_choices(before, seat)
        yield
        if decided:
            self.believe(seat, believed, before.holding(seat, believed.character))

    def believe(self, seat: int, belief: Belief, earlier: Holding | None = None) -> None:
        """Gives a player a belief, without showing it. It goes on from the uses of an `earlier` holding."""
        state, player = self.state, self.state.players[seat]
        for choice in belief_choices(self.board, seat):
            self.spend(seat, choice.id)
        old, deluded = token_of(state, seat), belief.character != player.character
        state.holdings = [
            replace(each, token=deluded and each.character == belief.character) if each.seat == seat else each
            for each in state.holdings
            if each is not old or each.real or each.character == belief.character
        ]
        if deluded and not token_of(state, seat):
            fresh = Holding(seat, belief.character, state.tick, turn=old.turn if old else "")
            state.holdings.append(replace(earlier or fresh, real=False, token=True))
        evident = {player.alignment, self.index.alignment(belief.character) if deluded else player.alignment}
        self._set_believed_side(seat, None if evident == {belief.alignment} else belief.alignment)

    def _set_believed_side(self, seat: int, alignment: str | None) -> None:
        state = self.state
        state.marks = [mark for mark in state.marks if mark.seat != seat or mark.name not in THINKS.values()]
        if alignment:
            state.marks.append(Mark(THINKS[alignment], seat, since=state.tick))

    def show_belief(self, seat: int, belief: Belief) -> None:
        """Puts what a player believes in their view, with a card unless it is their token of the deal."""
        player, (character, alignment) = self.state.players[seat], belief
        self.update(seat, shown_character=character, shown_alignment=alignment, untold=False)
        if player.shown_character or (not player.living and self.ctx.revised("told on dying")):
            true = not token_of(self.state, seat) and alignment == player.alignment
            self.tell(seat, YOU_ARE, belief.shown, "true" if true else "false")

    def grant(self, holding: Holding, named: tuple[Party, ...] = ()) -> None:
        """Gives abilities. For a character with no seat, `named` are the players who would have become it."""
        how = "" if holding.real else "believed"
        deed = self.deed("ability", holding.seat, what=holding.character, how=how, players=named)
        if self.board.holding(holding.seat, holding.character) is None and self.allowed(deed):
            self.hold(holding)
            if holding.seat < 0 and self.index.of_the_table(holding.character):
                self.announce("brought in", shown=(Shown("character", "character", holding.character),))
            self.record(deed)

    def spend(
        self,
        seat: int,
        ability: str,
        chose: tuple[int, ...] = (),
        *,
        counts: bool = True,
        user: int | None = None,
    ) -> None:
        """Notes a use. One that does not count, such as a pass, leaves a limited ability available.

        `user` is who made it, of an ability that is open to every player.
        """
        character, _, name = ability.rpartition(".")
        holdings, tick = self.state.holdings, self.state.tick
        for place, holding in enumerate(holdings):
            if holding.seat == seat and holding.character == character:
                old = holding.usage(name)
                new = Usage(name, old.times + counts, tick, old.lately * (old.tick == tick) + 1, chose)
                if user is not None:
                    fresh = old.tick != tick and self.index.abilities[ability].definition.per == "phase"
                    new = replace(new, users=(*(() if fresh else old.users), user))
                holdings[place] = replace(
                    holding, used=(*[u for u in holding.used if u.ability != name], new)
                )

    def mark(self, mark: Mark) -> None:
        deed = self.deed("status", mark.seat, what=mark.name)
        if self.allowed(deed):
            self.state.marks.append(mark)
            self.record(deed)

    def tell(self, seat: int, text: str, shown: tuple[Shown, ...], truth: str = "true") -> None:
        if self.actor.seat == seat and shown and self.board.bears(seat, UNAWARE):
            # The wording would tell them which character they are.
            text = " / ".join(f"{{{part.name}}}" for part in shown)
        card = Learned(seat, self.state.tick, text, shown)
        self.ctx.emit(card, to=seat)
        self.note("told", seat, how=truth, card=card)

    def proclaim(self, text: str, shown: tuple[Shown, ...]) -> None:
        """Tells the whole town something, with no word of whose ability did."""
        card = Learned(NOBODY, self.state.tick, text, shown)
        self.state.proclaimed += (card,)
        self.announce("proclamation", text=text, shown=shown)
        self.note("proclamation", card=card)

    def declare(self, team: str, reason: str) -> None:
        """Has a team win. Where both would, good does."""
        state = self.state
        if reason in state.waived or (
            state.victory is not None and (state.victory.reversed or team in (state.victory.team, "evil"))
        ):
            return
        deed = self.deed("win", what=team, how=reason)
        if self.allowed(deed, unstoppable=self.index.of_the_table(self.source)):
            state.victory = Victory(team, reason)
            self.record(deed)

    def show_travellers(self, seats: Iterable[int]) -> None:
        """Lets the town know the character of each traveller among these."""
        players, teams = self.state.players, self.index.teams
        for seat in seats:
            player = players[seat]
            seen = player.character if teams[player.character] == "traveller" else ""
            if seen != player.seen_character and (token := token_of(self.state, seat)):
                seen = token.character if teams[token.character] == "traveller" else ""
            if seen != player.seen_character:
                self.update(seat, seen_character=seen)

    def announce_life(self, seats: list[int]) -> None:
        """Lets the town know which of these have died or come back."""
        for seat in seats:
            player = self.state.players[seat]
            if (alive := player.living and not player.feigning) != player.seen_alive:
                self.update(seat, seen_alive=alive, tokens=0 if alive else 1)
                self.announce("revived" if alive else "died", seat)
                self.note("announcement", seat, what="alive" if alive else "dead")
