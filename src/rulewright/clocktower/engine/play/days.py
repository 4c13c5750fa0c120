"""The moves of the day, and those that end a phase or the game."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from rulewright import ALLOWED, Context, Input, Outcome, Pick, Picks, Refused, Rules, Verdict, refusal
from rulewright.clocktower.engine.abilities import steps
from rulewright.clocktower.engine.abilities.responses import interceptors
from rulewright.clocktower.engine.board import voting
from rulewright.clocktower.engine.board.board import Board
from rulewright.clocktower.engine.board.hints import blocking
from rulewright.clocktower.engine.board.latest import board_of
from rulewright.clocktower.engine.board.options import Label, locked_values
from rulewright.clocktower.engine.play.changes import Changes
from rulewright.clocktower.engine.play.checks import DECIDED, UNDECIDED, changes_for, require, seated
from rulewright.clocktower.kinds import STORYTELLER
from rulewright.clocktower.moves import Advance, Close, Exile, Finish, Nominate, Vote
from rulewright.clocktower.state import Grimoire, Nomination, Victory
from rulewright.clocktower.statuses import SECRET_VOTES, TWO_HANDS
from rulewright.translation import translatable

_BY_DAY = refusal("timing", "That is done by day.")
_VOTE_FIRST = refusal("vote", "The open nomination must be voted on first.")


def _nothing_due(state: Grimoire) -> Verdict:
    step = steps.first_due(board_of(state))
    return steps.comes_first(step) if step else ALLOWED


def _free_day(state: Grimoire) -> Verdict:
    """Whether it is day, with nothing that must be settled first."""
    if state.phase != "day":
        return _BY_DAY
    if voting.open_nomination(state):
        return _VOTE_FIRST
    return _nothing_due(state)


def _players(board: Board, test: Callable[[Board, int], Verdict], prompt: str) -> Pick[int]:
    """An input for one of those who pass a test. The other players are locked with its refusal."""
    able = [seat for seat in (STORYTELLER, *board.state.circle) if test(board, seat)]
    locked = locked_values("player", board, able, lambda seat: test(board, seat))
    return Pick(able, Label("player", board), prompt=prompt, locked=locked)


def _one_of(test: Callable[[Board, int], Verdict], prompt: str) -> Callable[[Grimoire, int], Input[Any]]:
    """The input for a player who passes a test, which allows nobody while something else must come first."""

    def offer(state: Grimoire, _: int) -> Pick[int]:
        free = _free_day(state) if state.victory is None else DECIDED
        return _players(board_of(state), test if free else lambda board, seat: free, prompt)

    return offer


def _nomination_fits(state: Grimoire, move: Nominate) -> Verdict:
    if state.phase != "day":
        return _BY_DAY
    return seated(state, *{move.nominee, move.nominator} - {STORYTELLER})


def may_nominate(state: Grimoire, move: Nominate) -> Verdict:
    if not (fits := _nomination_fits(state, move)) or move.force:
        return fits
    board = board_of(state)
    return (
        _free_day(state)
        and voting.can_nominate(board, move.nominator)
        and voting.can_be_nominated(board, move.nominee)
    )


def nominate(state: Grimoire, move: Nominate, ctx: Context) -> None:
    require(_nomination_fits(state, move))
    changes = changes_for(state, move, ctx)
    state.nominations.append(Nomination(move.nominator, move.nominee))
    changes.announce("nomination", move.nominator, move.nominee)
    Changes(state, ctx, move.nominator).note("nomination", move.nominee)
    changes.end_move()


def _vote_fits(state: Grimoire, move: Vote) -> Verdict:
    if voting.open_nomination(state) is None:
        return refusal("no-nomination", "There is no nomination to vote on.")
    return seated(state, *move.voters)


def may_vote(state: Grimoire, move: Vote) -> Verdict:
    if not (fits := _vote_fits(state, move)) or move.force:
        return fits
    board = board_of(state)
    return next((verdict for seat in move.voters if not (verdict := voting.can_vote(board, seat))), ALLOWED)


def _voters(state: Grimoire, _: int) -> Input[Any]:
    if state.victory is not None or voting.open_nomination(state) is None:
        return Pick([])
    one = _players(board_of(state), voting.can_vote, translatable("Who votes?"))
    return Picks([*one.options], 0, len(state.circle), label=one.label, prompt=one.prompt, locked=one.locked)


def _count(changes: Changes, voters: tuple[int, ...]) -> tuple[int, int]:
    """The tally, once abilities have had their say on each hand and on the whole vote; and the majority."""
    board, ctx, nomination = changes.board, changes.ctx, changes.state.nominations[-1]
    if changes.listens("intercepts", "hand"):
        raised = tuple(map(board.party, voters))
        deeds = {seat: changes.deed("hand", seat, players=raised) for seat in voters}
        doubted = ctx.judge("doubted", lambda: [seat for seat in voters if interceptors(board, deeds[seat])])
        voters = tuple(seat for seat in voters if seat not in doubted or changes.allowed(deeds[seat]))
    prompt = translatable("Do they vote with both hands?")
    able = (seat for seat in voters if board.bears(seat, TWO_HANDS))
    hands = [*voters, *[seat for seat in able if changes.confirms("both hands", prompt, seat)]]
    tally, majority = ctx.judge("tally", lambda: [voting.tally(board, hands), voting.majority(board)])
    if changes.listens("intercepts", "vote"):
        deed = changes.deed("vote", nomination.nominee, players=tuple(map(board.party, voters)), count=tally)
        if not changes.allowed(replace(deed, actor=board.party(nomination.nominator))):
            tally = 0
    return tally, majority


def vote(state: Grimoire, move: Vote, ctx: Context) -> None:
    require(_vote_fits(state, move))
    board, changes = board_of(state), changes_for(state, move, ctx)
    tally, majority = _count(changes, move.voters)
    needed = max(majority, voting.votes_needed(board))
    secret = board.anyone_bears(SECRET_VOTES)
    paying = tuple(
        seat for seat in move.voters if voting.needs_token(board, seat) and state.players[seat].tokens
    )
    nomination = replace(state.nominations[-1], voters=move.voters, tally=tally, needed=majority)
    state.nominations[-1] = replace(nomination, secret=True, paid=paying) if secret else nomination
    for seat in paying:
        changes.update(seat, tokens=state.players[seat].tokens - 1)
    if not secret:
        changes.announce("vote", nomination.nominee, voters=move.voters, count=tally, needed=needed)
    voters = tuple(replace(board.party(seat), guises=board.guises(seat).definite) for seat in move.voters)
    counted = {"players": voters, "count": tally, "how": "secret" if secret else ""}
    Changes(state, ctx, nomination.nominator).note("vote", nomination.nominee, **counted)
    changes.end_move()


def _backers(state: Grimoire, _: int) -> Input[Any]:
    label = Label("player", board_of(state))
    return Picks(state.circle, 0, len(state.circle), label=label, prompt=translatable("Who backs it?"))


def may_exile(state: Grimoire, move: Exile) -> Verdict:
    if not (fits := seated(state, move.traveller) and seated(state, *move.backers)) or move.force:
        return fits
    return voting.can_be_exiled(board_of(state), move.traveller) if state.phase == "day" else _BY_DAY


def exile(state: Grimoire, move: Exile, ctx: Context) -> None:
    require(seated(state, move.traveller) and seated(state, *move.backers))
    changes, needed, count = changes_for(state, move, ctx), voting.backers_needed(state), len(move.backers)
    state.exiles += (move.traveller,)
    passed = ctx.judge("exiled", lambda: count >= needed)
    changes.announce("exile", move.traveller, voters=move.backers, count=count, needed=needed)
    backers = tuple(map(changes.board.party, move.backers))
    changes.cause = changes.note(
        "exile", move.traveller, players=backers, count=count, how="passed" if passed else "failed"
    )
    if passed:
        changes.kill(move.traveller, "exile")
    changes.end_move()


def _day_may_end(state: Grimoire) -> Verdict:
    if not (free := _free_day(state)):
        return free
    duty = None if state.closed else blocking(board_of(state))
    return ALLOWED if duty is None else refusal("duty", duty)


def may_close(state: Grimoire, move: Close) -> Verdict:
    if state.phase != "day":
        return _BY_DAY
    if state.closed and voting.on_the_block(state) is None:
        return voting.CLOSED
    return ALLOWED if move.force else _day_may_end(state)


def close(state: Grimoire, move: Close, ctx: Context) -> None:
    changes = changes_for(state, move, ctx)
    condemned = ctx.judge("executed", lambda: voting.on_the_block(state))
    changes.close_nominations()
    if condemned is not None:
        votes = (each for each in changes.board.deeds_in(state.tick) if each.kind == "vote")
        changes.cause = max((each.number for each in votes if each.player.seat == condemned), default=-1)
        changes.execute(condemned)
    changes.end_move()


def may_advance(state: Grimoire, move: Advance) -> Verdict:
    if move.force:
        return ALLOWED
    if state.phase != "day":
        return _nothing_due(state)
    if voting.on_the_block(state) is not None:
        return refusal("block", "Someone is on the block: close nominations first.")
    return _day_may_end(state)


def advance(state: Grimoire, move: Advance, ctx: Context) -> None:
    changes, phase = changes_for(state, move, ctx), state.phase
    missed = [step.pending for step in steps.due(changes.board)] if state.pending else []
    state.pending = [pending for pending in state.pending if pending not in missed]
    if phase != "setup":
        changes.note("dusk" if phase == "day" else "dawn")
        changes.settle_result()
    state.tick += 1
    state.turn, state.owed, state.vetoes = -1.0, (), []
    state.interrupted = None
    state.nominations, state.exiles, state.closed = [], (), False
    changes.announce("dawn" if phase == "night" else "dusk")
    changes.begin_phase()
    changes.end_move()


def decided(state: Grimoire, move: Finish) -> Verdict:
    return UNDECIDED if state.victory is None else ALLOWED


def finish(state: Grimoire, move: Finish, ctx: Context) -> None:
    team = ctx.judge("winners", lambda: state.victory.team if state.victory else None)
    if team is None or not state.dealt:
        raise Refused(UNDECIDED)
    if state.victory is None or state.victory.team != team:
        state.victory = Victory(team, "ruling")
    state.finished = True
    winners = tuple(seat for seat in sorted(state.circle) if state.players[seat].alignment == team)
    ctx.end(Outcome(winners, "Good wins." if team == "good" else "Evil wins."))


def register(rules: Rules[Grimoire]) -> None:
    nomination = {
        "nominator": _one_of(voting.can_nominate, "Who nominates?"),
        "nominee": _one_of(voting.can_be_nominated, "Who is nominated?"),
    }
    call = {"traveller": _one_of(voting.can_be_exiled, "Whose exile?"), "backers": _backers}
    rules.require(Nominate)(may_nominate)
    rules.move(Nominate, inputs=nomination, by="referee", advisory=True, as_form=True)(nominate)
    rules.require(Vote)(may_vote)
    rules.move(Vote, inputs={"voters": _voters}, by="referee", advisory=True)(vote)
    rules.require(Exile)(may_exile)
    rules.move(Exile, inputs=call, by="referee", advisory=True)(exile)
    rules.require(Close)(may_close)
    rules.move(Close, by="referee")(close)
    rules.require(Advance)(may_advance)
    rules.move(Advance, by="referee")(advance)
    rules.require(Finish)(decided)
    rules.move(Finish, by="referee")(finish)
