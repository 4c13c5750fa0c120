"""What each of the storyteller's overrides asks for, as the kernel's inputs.

They only advise: `overrides` decides what is allowed.
"""

from collections.abc import Callable, Sequence
from typing import Any, get_args

from rulewright import Input, Number, Option, Pick, Picks, Text
from rulewright.clocktower import moves
from rulewright.clocktower.engine.abilities.fields import MOST_TEXT
from rulewright.clocktower.engine.board.beliefs import likely_side
from rulewright.clocktower.engine.board.latest import board_of
from rulewright.clocktower.engine.board.options import Label, pick
from rulewright.clocktower.engine.characters.editions import table_characters
from rulewright.clocktower.engine.characters.index import walk
from rulewright.clocktower.engine.play.setup import MOST_NAME
from rulewright.clocktower.kinds import CHANGE_KINDS, Alignment
from rulewright.clocktower.state import Grimoire
from rulewright.clocktower.statuses import MEANINGFUL
from rulewright.translation import translatable

_SIDES = get_args(Alignment)
_WHICH_SIDE = translatable("Which side?")
_WHICH_REMINDER = translatable("Which reminder?")
_WHICH_CHARACTER = translatable("Which character?")
_WHICH_PLAYER = translatable("Which player?")
_SILENT = translatable("Keep it from the player?")


class TextWithExamples(Text, kw_only=True):
    """Free text, whose menu has some ready answers."""

    examples: Sequence[str]
    label: Label

    def menu(self) -> list[Option]:
        return [Option(each, self.label(each)) for each in self.examples]


def _any(
    kind: str, prompt: str, options: Sequence[Any] | None = None, **more: Any
) -> Callable[..., Input[Any]]:
    """An input that depends on no other."""
    return lambda state, _: pick(board_of(state), kind, prompt, options, **more)


def _silent_character(state: Grimoire, _: int, character: str) -> Input[Any]:
    board = board_of(state)
    return pick(board, "yesno", _SILENT, suggested=board.index.unaware_of(character, "character"))


def _silent_side(state: Grimoire, _: int, seat: int) -> Input[Any]:
    board = board_of(state)
    unaware = board.index.unaware_of(state.players[seat].character, "alignment")
    return pick(board, "yesno", _SILENT, suggested=unaware)


def _believed_side(state: Grimoire, _: int, seat: int, character: str) -> Input[Any]:
    board = board_of(state)
    return pick(board, "choice", _WHICH_SIDE, _SIDES, suggested=likely_side(board, seat, character))


def _new_status(state: Grimoire, _: int) -> Input[Any]:
    board = board_of(state)
    placed = [effect.mark for each in board.index.abilities.values() for effect in walk(each.definition.do)]
    by_hand = [deed.what for deed in reversed(state.deeds) if deed.kind == "status" and not deed.source]
    usual = [*dict.fromkeys(filter(None, (*by_hand, *board.index.impairing, *placed, *MEANINGFUL)))]
    return TextWithExamples(
        1, MOST_NAME, prompt=_WHICH_REMINDER, examples=usual, label=Label("choice", board)
    )


def _borne_status(state: Grimoire, _: int, seat: int) -> Input[Any]:
    board = board_of(state)
    return pick(
        board, "choice", _WHICH_REMINDER, sorted({mark.name for mark in board.marks if mark.seat == seat})
    )


def _limited_ability(state: Grimoire, _: int, seat: int) -> Input[Any]:
    board = board_of(state)
    limited = [
        id for id, each in board.index.abilities.items() if each.times and board.holding(seat, each.character)
    ]
    return pick(board, "ability", translatable("Which ability?"), limited)


def _traveller(state: Grimoire, _: int) -> Input[Any]:
    board = board_of(state)
    return pick(board, "character", _WHICH_CHARACTER, board.index.of_team("traveller"))


def _table_character(state: Grimoire, _: int) -> Input[Any]:
    board = board_of(state)
    absent = [id for id in table_characters(board.index.library) if id not in board.in_play]
    return Pick(absent, Label("character", board), prompt=_WHICH_CHARACTER)


def _seatless_character(state: Grimoire, _: int) -> Input[Any]:
    board = board_of(state)
    return Pick(board.bag.seatless, Label("character", board), prompt=_WHICH_CHARACTER)


def _circle(state: Grimoire, _: int) -> Input[Any]:
    label, prompt = Label("player", board_of(state)), translatable("In which order, clockwise?")
    return Picks(state.circle, len(state.circle), ordered=True, label=label, prompt=prompt)


_seat = _any("player", _WHICH_PLAYER)
_character = _any("character", _WHICH_CHARACTER)
_side = _any("choice", _WHICH_SIDE, _SIDES)
_after = _any("player", translatable("Whom do they follow, clockwise?"))
_ENDS = {
    "": translatable("Until removed"),
    "dawn": translatable("Until dawn"),
    "dusk": translatable("Until dusk"),
}

INPUTS: dict[type[moves.Override], dict[str, Any]] = {
    moves.Kill: {
        "seat": _seat,
        "source": _any("character", translatable("Killed by"), special={"": "the storyteller"}, suggested=""),
    },
    moves.Execute: {"seat": _seat},
    moves.Revive: {"seat": _seat},
    moves.SetCharacter: {"seat": _seat, "character": _character, "silent": _silent_character},
    moves.SetAlignment: {"seat": _seat, "alignment": _side, "silent": _silent_side},
    moves.SetBelief: {"seat": _seat, "character": _character, "alignment": _believed_side},
    moves.AddStatus: {
        "seat": _seat,
        "status": _new_status,
        "until": _any("choice", translatable("For how long?"), special=_ENDS, suggested=""),
    },
    moves.RemoveStatus: {"seat": _seat, "status": _borne_status},
    moves.SetTokens: {"seat": _seat, "tokens": Number(0, 4, prompt=translatable("How many vote tokens?"))},
    moves.SetSpent: {
        "seat": _seat,
        "ability": _limited_ability,
        "spent": _any("yesno", translatable("Is it used up?")),
    },
    moves.Tell: {
        "seat": _seat,
        "text": Text(1, MOST_TEXT, prompt=translatable("What is said?")),
        "truthful": _any("yesno", translatable("Is it true?"), suggested=True),
    },
    moves.Cancel: {
        "kind": _any("choice", translatable("What is prevented?"), CHANGE_KINDS),
        "seat": _any("player", _WHICH_PLAYER, special={None: translatable("Anyone")}),
    },
    moves.Join: {
        "name": Text(1, MOST_NAME, prompt=translatable("What is their name?")),
        "character": _traveller,
        "alignment": _side,
        "after": _after,
    },
    moves.Leave: {"seat": _seat},
    moves.Reseat: {"circle": _circle},
    moves.MoveSeat: {"seat": _seat, "after": _after},
    moves.BringIn: {"character": _table_character},
    moves.TakeOut: {"character": _seatless_character},
    moves.Declare: {"team": _side},
    moves.PlayOn: {},
}
