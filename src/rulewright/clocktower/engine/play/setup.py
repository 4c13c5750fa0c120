"""The moves before the first night: the script, the players and the deal."""

import unicodedata
from collections.abc import Sequence
from typing import Any

from rulewright import (
    ALLOWED,
    Context,
    Input,
    Pick,
    Refused,
    Rules,
    RulewrightError,
    Series,
    Verdict,
    refusal,
)
from rulewright.clocktower.engine.board.latest import board_of
from rulewright.clocktower.engine.board.options import pick
from rulewright.clocktower.engine.board.seating import check_table, random_table
from rulewright.clocktower.engine.characters import bag, counts
from rulewright.clocktower.engine.characters.bag import Bag
from rulewright.clocktower.engine.characters.editions import sheet_named
from rulewright.clocktower.engine.characters.index import index_of
from rulewright.clocktower.engine.play.changes import Changes
from rulewright.clocktower.engine.play.checks import require
from rulewright.clocktower.kinds import STORYTELLER
from rulewright.clocktower.moves import Deal, Prepare, Shuffle
from rulewright.clocktower.state import Grimoire, Holding, Player, Sheet
from rulewright.translation import translatable

MOST_NAME = 60
MOST_TRAVELLERS = 5
BAD_NAME = refusal("name", "A name is 1 to {most} printable characters.", most=MOST_NAME)
_DEALT = refusal("dealt", "The characters have already been dealt.")


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def check_names(names: Sequence[str], seats: int) -> Verdict:
    if not counts.FEWEST <= len(names) <= seats:
        return refusal("players", "Give 5 to {most} names, not {count}.", most=seats, count=len(names))
    folded = [tidy(name).casefold() for name in names]
    for name in map(tidy, names):
        if not 0 < len(name) <= MOST_NAME or any(unicodedata.category(each) == "Cc" for each in name):
            return BAD_NAME
        if folded.count(name.casefold()) > 1:
            return refusal("name", "Two players are called {name}.", name=name)
    return ALLOWED


def prepare(state: Grimoire, script: str | Sheet | None, names: Sequence[str] | None, ctx: Context) -> None:
    def edition(name: str) -> Sheet:
        try:
            return sheet_named(name, state.content.compiled)
        except RulewrightError as error:
            raise Refused(refusal("script", "{error}", error=str(error))) from None

    if isinstance(script, str):
        # A ruling, so that a game keeps its night order when the publisher's changes.
        state.sheet = ctx.judge("sheet", lambda: edition(script), type=Sheet)
    elif script is not None:
        state.sheet = script
    if names is not None:
        require(check_names(names, ctx.seats))
        state.players, state.circle = [Player(tidy(name)) for name in names], list(range(len(names)))


def _undealt(state: Grimoire, move: object) -> Verdict:
    return _DEALT if state.dealt else ALLOWED


def _prepare(state: Grimoire, move: Prepare, ctx: Context) -> None:
    require(_undealt(state, move))
    prepare(state, move.script, move.names, ctx)


def _traveller_counts(state: Grimoire, _: int) -> Pick[int]:
    players, available = len(state.players), len(index_of(state).of_team("traveller"))
    allowed = range(
        max(0, players - counts.MOST), min(players - counts.FEWEST, available, MOST_TRAVELLERS) + 1
    )
    return Pick([] if state.dealt else allowed, prompt="How many travellers?")


def _shuffle(state: Grimoire, move: Shuffle, ctx: Context) -> None:
    dealt = ctx.judge("bag", lambda: random_table(state, ctx.random, move.travellers), type=Bag)
    _deal(state, Deal(dealt.characters, dealt.seatless, dealt.bluffs), ctx)


def _each_seat(state: Grimoire, _: int) -> Series:
    def following(dealt: tuple[str, ...]) -> Input[Any] | None:
        if len(dealt) == len(state.players):
            return None
        return pick(board_of(state), "character", state.players[len(dealt)].name)

    return Series(following)


def _fits(state: Grimoire, move: Deal) -> Verdict:
    if state.dealt:
        return _DEALT
    if len(move.characters) != len(state.players):
        reason = "There are {players} players and {count} characters."
        return refusal("count", reason, players=len(state.players), count=len(move.characters))
    return bag.known(index_of(state), [*move.characters, *move.seatless, *move.bluffs])


def _legal(state: Grimoire, move: Deal) -> Verdict:
    if not (fits := _fits(state, move)) or move.force:
        return fits
    return check_table(state, Bag(move.characters, move.seatless, move.bluffs))


def _deal(state: Grimoire, move: Deal, ctx: Context) -> None:
    require(_fits(state, move))
    changes = Changes(state, ctx)
    index = changes.index
    for seat, character in enumerate(move.characters):
        alignment = "evil" if seat in (move.evil or ()) else index.alignment(character)
        changes.update(seat, character=character, alignment=alignment, untold=True)
        changes.show_travellers([seat])
        changes.hold(Holding(seat, character))
    unseated = [*move.seatless, *[id for id, each in index.characters.items() if each.always]]
    for id in dict.fromkeys(unseated):
        changes.hold(Holding(STORYTELLER, id))
    state.bluffs = move.bluffs
    if move.force:
        changes.note("ruling", what="force")
    for seat, character in enumerate(move.characters if move.evil is None else ()):
        prompt = translatable("Is this traveller evil?")
        if index.teams[character] == "traveller" and changes.confirms("evil", prompt, seat):
            changes.update(seat, alignment="evil")


def register(rules: Rules[Grimoire]) -> None:
    rules.move(Prepare, by="referee", listed=False)(_prepare)
    rules.move(Shuffle, inputs={"travellers": _traveller_counts}, by="referee", advisory=True)(_shuffle)
    rules.move(Deal, inputs={"characters": _each_seat}, by="referee", advisory=True, listed=False)(_deal)
    for kind in (Prepare, Shuffle):
        rules.require(kind)(_undealt)
    rules.require(Deal)(_legal)
