"""What happens at the end of every move: announcements, expiry, and the search for a winner."""

from msgspec.structs import replace

from rulewright import Context
from rulewright.clocktower.engine.abilities import steps
from rulewright.clocktower.engine.abilities.responses import Response, reactions
from rulewright.clocktower.engine.board.beliefs import belief_of, may_be_told
from rulewright.clocktower.engine.board.board import Board
from rulewright.clocktower.engine.play.ability_run import AbilityRun, reaction_waits
from rulewright.clocktower.engine.play.changes import Changes
from rulewright.clocktower.kinds import DeedKind
from rulewright.clocktower.state import Grimoire, Mark
from rulewright.clocktower.statuses import HAS_ABILITY, REVERSES

MOST_ROUNDS = 30
"""How many times in one move the abilities that watch for a change can set each other off."""


class Resolution(Changes):
    """The changes of one whole move, which knows how things stood when it began."""

    def __init__(self, state: Grimoire, ctx: Context) -> None:
        super().__init__(state, ctx)
        self._first_deed, self._settled = len(state.deeds), state.victory
        self._before = self.board if self.listens("on", "change") else None

    def end_move(self) -> None:
        """Finishes what the move has set off, announces what is public, and looks for a winner."""
        state = self.state
        self._skip_reactions_without_a_choice()
        if state.interrupted is not None and not reaction_waits(state):
            AbilityRun(state, self.ctx, state.interrupted.seat, state.interrupted.ability).resume()
        self._announce_and_expire()
        for _ in range(MOST_ROUNDS if self.listens("on", "change") else 0):
            if not self._react_to_change():
                break
            self._announce_and_expire()
        self._skip_reactions_without_a_choice()
        self._show_changes()
        if state.tick and not reaction_waits(state):
            self._look_for_winner()
        self.settle_result()

    def begin_phase(self) -> None:
        """Gives the news that was kept for dawn, and lets abilities react to the start of the phase."""
        state = self.state
        kind: DeedKind = "daybreak" if state.phase == "day" else "nightfall"
        if state.for_dawn or self.listens("on", kind):
            self._announce_and_expire()
            news, state.for_dawn = state.for_dawn, ()
            for card in news:
                self.proclaim(card.text, card.shown)
            self.note(kind)

    def _skip_reactions_without_a_choice(self) -> None:
        """Ends each reaction whose turn has come with nothing to choose, as when no heir is left."""
        while self.state.pending and (pending := steps.without_a_choice(self.board)):
            if not self.ctx.revised("nothing to choose"):
                return
            self.state.pending.remove(pending)
            Changes(self.state, self.ctx, pending.seat, pending.ability).note("skip")

    def _announce_and_expire(self) -> None:
        state = self.state
        if state.phase == "day":
            self.announce_life(state.circle)
        if state.phase != "night":
            self.show_travellers(state.circle)
        self._expire()

    def _react_to_change(self) -> bool:
        """Runs each `on: change` ability whose condition has come to hold, and says if there was one."""
        before, now, deed = self._before, self.board, self.deed("change")

        def newly_met() -> list[Response]:
            met = reactions(now, deed)
            earlier = (
                {(each.seat, each.ability) for each in reactions(before, deed)} if met and before else ()
            )
            return [each for each in met if (each.seat, each.ability) not in earlier]

        self._before, found = now, self.responses("reactions", deed, newly_met)
        for response in found:
            AbilityRun(self.state, self.ctx, response.seat, response.ability, deed).respond(response)
        return bool(found)

    def _expire(self) -> None:
        state = self.state
        if self.board.cache.nothing_expires:
            return
        state.holdings = [each for each in state.holdings if not each.until or each.until > state.tick]
        while True:
            board = self.board
            kept = [mark for mark in state.marks if self._lasts(board, mark)]
            if len(kept) == len(state.marks):
                board.cache.nothing_expires = True
                return
            state.marks = kept

    def _lasts(self, board: Board, mark: Mark) -> bool:
        if (mark.until and mark.until <= self.state.tick) or not board.lasts(mark):
            return False
        if mark.outlasts or not mark.source:
            return True
        if mark.by < 0 or mark.posthumous:
            return board.holding(mark.by, mark.source) is not None
        return self.state.players[mark.by].living or any(
            other.seat == mark.by
            and other.name == HAS_ABILITY
            and board.has_ability(other.by) | other.outlasts
            for other in board.marks
        )

    def _show_changes(self) -> None:
        """A change waits for the night, but a dead player who never knew their character is told at once."""
        players, night = self.state.players, self.state.phase != "day"
        untold = [seat for seat in self.state.circle if players[seat].untold]
        if not night:
            untold = [seat for seat in untold if not (players[seat].shown_character or players[seat].living)]
            untold = untold if untold and self.ctx.revised("told on dying") else []
        if untold and self.state.tick:
            # One board serves them all, since showing one player changes nobody else's belief.
            board = self.board
            for seat in untold:
                if may_be_told(board, seat):
                    self.show_belief(seat, belief_of(board, seat))

    def _look_for_winner(self) -> None:
        state = self.state
        if state.victory is not None and not self._may_tie():
            return
        met = self.board.endings
        if state.victory is not None:
            if met["demon"] and self.ctx.revised("good takes a tie"):
                self.declare("good", "demon")
            return
        if state.waived:
            state.waived = tuple(reason for reason in state.waived if met.get(reason))
        for team, reason in (("good", "demon"), ("evil", "two alive")):
            if met[reason] and state.victory is None:
                self.declare(team, reason)

    def _may_tie(self) -> bool:
        """Whether an ability has just given evil the game, in a move in which a Demon has died."""
        state, victory = self.state, self.state.victory
        if (
            victory is None
            or victory is self._settled
            or victory.team != "evil"
            or victory.reason == "ruling"
        ):
            return False
        recent = (deed for deed in self.board.deeds_in(state.tick) if deed.number >= self._first_deed)
        return any(
            self.index.teams[deed.player.character] == "demon"
            or "demon" in self.board.guises(deed.player.seat).definite
            for deed in recent
            if deed.kind == "death"
        )

    def settle_result(self) -> None:
        """Applies to a new victory what comes last: its reversal, and then the abilities that react to it."""
        state, victory = self.state, self.state.victory
        if victory is None or victory is self._settled:
            return
        board = self.board
        reversible = victory.reason != "ruling" and board.may_be_borne(REVERSES)
        if reversible and self.ctx.judge("reversed", lambda: board.count_in_force(REVERSES) % 2 == 1):
            team = "good" if victory.team == "evil" else "evil"
            state.victory = victory = replace(victory, team=team, reversed=True)
            self.note("reversal", what=team)
        self._settled = victory
        if self.listens("on", "result"):
            self.note("result", what=victory.team, how=victory.reason)
