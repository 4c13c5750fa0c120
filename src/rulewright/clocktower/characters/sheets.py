"""Makes a game's sheet from an edition, a list of characters or a script file."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rulewright import RulewrightError, did_you_mean
from rulewright.clocktower.characters.library import Library
from rulewright.clocktower.scripts import catalogue
from rulewright.clocktower.state import Pairing, Role, Sheet
from rulewright.content import bare

if TYPE_CHECKING:
    from rulewright.clocktower.scripts.script import Script

EDITIONS = {"tb": "Trouble Brewing", "bmr": "Bad Moon Rising", "snv": "Sects & Violets"}
EVERYTHING = "all"
UNNAMED = "Custom script"


def sheet_named(name: str, library: Library) -> Sheet:
    """An edition with its travellers, or with "all" every automated character."""
    if name == EVERYTHING:
        return sheet_of(library.automated, library, "All characters")
    if name not in EDITIONS:
        raise RulewrightError(f"there is no edition {name!r}; choose from {', '.join(EDITIONS)}")
    ids = [id for id, official in catalogue.officials().items() if official.edition == name]
    ids.sort(key=lambda id: catalogue.TEAMS.index(catalogue.officials()[id].team))
    return sheet_of(ids, library, EDITIONS[name])


def sheet_for(script: str, library: Library) -> Sheet:
    """The sheet of an edition, however its name is typed, or else of the script file at this path."""
    names = {bare(form): id for id, name in EDITIONS.items() for form in (id, name)}
    if edition := {**names, EVERYTHING: EVERYTHING, "sectsandviolets": "snv"}.get(bare(script)):
        return sheet_named(edition, library)
    from rulewright.clocktower.scripts.reader import read_script

    if not Path(script).expanduser().is_file():
        raise RulewrightError(
            f"{script!r} is neither a file nor one of {', '.join(EDITIONS)} and {EVERYTHING}"
        )
    return sheet_from(read_script(Path(script).expanduser()), library)


def sheet_of(ids: Iterable[str], library: Library, name: str = UNNAMED) -> Sheet:
    """These official or installed characters, in the official night order."""
    roles = {id: _role(id, library) for id in ids}
    roles |= _travellers(roles.values(), library)
    first, other = (
        tuple(id for id in catalogue.night_order(first=night) if id in roles or id in catalogue.STEPS)
        for night in (True, False)
    )
    jinxes = tuple(map(Pairing, catalogue.jinx_pairs(roles)))
    return Sheet(name, tuple(roles.values()), first, other, jinxes)


def sheet_from(script: "Script", library: Library) -> Sheet:
    """The sheet of a script file."""
    roles = {
        each.id: Role(
            each.id,
            each.name,
            each.team,
            each.setup,
            each.ability,
            each.first_night_reminder,
            each.other_night_reminder,
        )
        for each in script.characters
    }
    roles |= {id: replace(_role(id, library), text=roles[id].text) for id in library.automated if id in roles}
    guests = _travellers(roles.values(), library)
    nights = []
    for first, order in ((True, script.first_night), (False, script.other_night)):
        # Travellers wake just after dusk.
        early = [id for id in catalogue.night_order(first=first) if id in guests]
        after = order.index(catalogue.DUSK) + 1
        nights.append((*order[:after], *early, *order[after:]))
    jinxes = tuple(Pairing(jinx.characters, jinx.text) for jinx in script.jinxes)
    return Sheet(script.name or UNNAMED, (*roles.values(), *guests.values()), nights[0], nights[1], jinxes)


def worded(sheet: Sheet, texts: Mapping[str, catalogue.OfficialText]) -> Sheet:
    """`sheet` with the official wording of each character that `texts` has."""
    roles = tuple(
        Role(role.id, role.name, role.team, role.changes_setup, *_wording(texts[role.id]))
        if role.id in texts
        else role
        for role in sheet.roles
    )
    return replace(sheet, roles=roles)


def _wording(text: catalogue.OfficialText) -> tuple[str, str, str]:
    return text.ability, text.first_night_reminder, text.other_night_reminder


def _role(id: str, library: Library) -> Role:
    official, defined = catalogue.officials().get(id), library.characters.get(id)
    if defined is not None and defined.team != "rule":
        return Role(
            id, defined.name or (official.name if official else id), defined.team, bool(defined.setup)
        )
    if official is None:
        known = [*library.automated, *catalogue.officials()]
        raise RulewrightError(f"there is no character {id!r}{did_you_mean(id, known)}")
    return Role(id, official.name, official.team, official.setup)


def _travellers(roles: Iterable[Role], library: Library) -> dict[str, Role]:
    """Every automated traveller, for a script that names none."""
    if any(role.team == "traveller" for role in roles):
        return {}
    return {id: _role(id, library) for id, each in library.characters.items() if each.team == "traveller"}
