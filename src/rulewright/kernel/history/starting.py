"""The two ways that a journal comes to be: from a new game's setup, or from the lines of a save."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import msgspec

from rulewright.kernel.chance import seed_text
from rulewright.kernel.errors import RulewrightError, SaveError, did_you_mean, span_text, tr
from rulewright.kernel.history.installing import check_packs
from rulewright.kernel.history.journal import Journal
from rulewright.kernel.history.prepared import Prepared
from rulewright.kernel.history.save_format import FORMAT, Header, read_header, storable, write_line
from rulewright.kernel.play.run import Sources, SuppliedDice, dice_function
from rulewright.kernel.rules.definition import Definition
from rulewright.kernel.rules.rules import Rules
from rulewright.kernel.state.builtin_moves import Start
from rulewright.kernel.state.json import to_data
from rulewright.kernel.state.packs import Pack, UsedPacks
from rulewright.kernel.values import REFEREE


def new_journal(
    rules: Rules[Any], clock: Callable[[], float], dice: SuppliedDice, about: Mapping[str, str]
) -> Journal:
    """A journal that has only its header."""
    sources = _sources(rules, clock, dice)
    header = Header(FORMAT, sources.rules.definition.name, float(sources.clock()), dict(about))
    header = storable(header, "the save's header")
    return Journal(sources, header, write_line(header, b""))


def read_journal(
    rules: Rules[Any], clock: Callable[[], float], dice: SuppliedDice, lines: Iterable[bytes]
) -> Journal:
    """The journal that a save holds, still to be resumed. Raises SaveError."""
    sources, rest = _sources(rules, clock, dice), iter(lines)
    first = next(rest, b"")
    header = read_header(first)
    if header.rules != sources.rules.name:
        raise SaveError(
            tr(
                "line 1: this is a save of {theirs}, not of {ours}",
                theirs=repr(header.rules),
                ours=repr(sources.rules.name),
            )
        )
    journal = Journal(sources, header, first)
    journal.read(rest)
    return journal


def prepare_setup(
    journal: Journal, seed: int | str | None, seats: int | None, options: object, packs: Sequence[Pack]
) -> Prepared:
    """The first entry of a new journal. Raises RulewrightError for bad seats, options or packs."""
    definition = journal.definition
    seats = definition.seats[0] if seats is None else seats
    if seats not in definition.seats:
        raise RulewrightError(f"{definition.name} is for {span_text(definition.seats)} seats, not {seats}")
    options = _whole_options(definition, options)
    initial = definition.packs.initial if definition.packs else ()
    if packs:
        check_packs(definition, definition.compiled(initial), packs)
    start = Start(seed_text(seed), seats, options, journal.sources.packs.add([*initial, *packs]))
    prepared = journal.prepare("play", None)
    prepared.add(prepared.run(start, REFEREE, 0))
    return prepared


def _sources(rules: Rules[Any], clock: Callable[[], float], dice: SuppliedDice) -> Sources:
    if not isinstance(rules, Rules):
        raise TypeError(f"Game takes a Rules, not a {type(rules).__name__}; a Playable has start()")
    return Sources(rules, UsedPacks(), clock, dice_function(dice))


def _whole_options(definition: Definition[Any], options: object) -> Any:
    """The JSON of the options with their defaults filled in, so that a later default changes no old game."""
    try:
        read = definition.read_options(given := to_data(options))
        if isinstance(given, dict) and isinstance(read, msgspec.Struct):
            known = read.__struct_encode_fields__
            # A misspelt option would otherwise start a game with the default.
            for name in given:
                if name not in known and name != read.__struct_config__.tag_field:
                    raise msgspec.ValidationError(f"there is no option {name!r}{did_you_mean(name, known)}")
        return to_data(read)
    except (TypeError, msgspec.ValidationError) as error:
        raise RulewrightError(f"bad options: {error}") from None
