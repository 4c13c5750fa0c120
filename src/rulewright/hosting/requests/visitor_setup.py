"""Setting up a game from what visitors have sent, none of which is trusted."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from rulewright import Game, RuleError, RulewrightError, SaveError, to_json
from rulewright.hosting.protocol.failures import Failure
from rulewright.hosting.protocol.messages import CatalogueEntry
from rulewright.hosting.requests.lobby import Players, start_game
from rulewright.hosting.served_game import ServedGame
from rulewright.hosting.stored.rooms import Room
from rulewright.hosting.stored.seating import Seating
from rulewright.hosting.tables.shared import Shared
from rulewright.translation import in_language, translatable

T = TypeVar("T")
_MOST_OPTION_BYTES = 10_000
_JOINERS = "\u200c\u200d"


def for_visitor(shared: Shared, served: ServedGame, language: str, work: Callable[[], T]) -> T:
    """Runs a game's code within the visitors' time limit. What it says of their input reaches them."""
    try:
        with in_language(language):
            return shared.visitors_time[served.name].run(work)
    except (Failure, RuleError, SaveError):
        raise
    except RulewrightError as error:
        raise Failure("invalid", str(error)) from None


def plain_name(name: str) -> str:
    """A name on one line, less the characters that are unseen or would turn the text around it."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    return "".join(
        each for each in spaced if each in _JOINERS or unicodedata.category(each) not in ("Cc", "Cf")
    ).strip()


def public_offer(served: ServedGame, language: str) -> CatalogueEntry:
    """A game as visitors are offered it: without its packs, or options that have a hidden part."""
    offer = replace(served.describe(language), packs=None)
    if not served.playable.rules.definition.secret_options:
        return offer
    return replace(offer, defaults=None, options=offer.options if served.refereed else None)


def check_options(served: ServedGame, options: object, seats: int) -> None:
    """Raises Failure unless a table's maker may set these. Nobody may if they are not for all to see."""
    folder = served.playable.pages.folder
    own_page = folder is not None and (folder / "setup.html").is_file()
    private = served.playable.seat_options or own_page or served.playable.rules.definition.secret_options
    if options is not None and seats > 1 and private:
        raise Failure("invalid", translatable("This game's options cannot be set at an open table."))
    if seats > 1 and len(to_json(options)) > _MOST_OPTION_BYTES:
        raise Failure("size", f"A table's options may have at most {_MOST_OPTION_BYTES:,} bytes.")


def set_up(served: ServedGame, room: Room, brought: Sequence[Mapping[str, str]]) -> tuple[Game[Any], Seating]:
    """A new game for a room, with a seed that nobody has chosen, and with what each seat has `brought`."""
    playable = served.playable.pages.start(served.playable, room.terms.options)
    if unknown := {name for each in brought for name in each} - {each.name for each in playable.seat_options}:
        raise Failure("invalid", f"This game has no seat option {min(unknown)!r}.")
    for option in playable.seat_options:
        texts = [each.get(option.name, "").strip() for each in brought]
        values = [option.read(text) if text else None for text in texts]
        playable = replace(playable, options=option.apply(playable.options, values))
    bots = {str(number): seat.bot for number, seat in enumerate(room.seats) if seat.bot}
    players = Players([seat.name for seat in room.seats], bots)
    game, seating = start_game(served, playable, players, len(room.seats), None)
    terms = replace(room.terms, brought=[dict(each) for each in brought])
    return game, replace(seating, salt=room.salt, terms=terms)
