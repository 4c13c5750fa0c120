"""What the commands share: their common arguments, their JSON output and their exit codes."""

from collections.abc import Iterable
from pathlib import Path

import click
import msgspec

from rulewright import REFEREE, to_json
from rulewright.frontend import UsageError
from rulewright.translation import default_language, in_language

INTERRUPTED = 130
"""The exit code after Ctrl-C."""
GAME = "GAME is an installed game's name, a pack file, a folder, or file.py:name."
EXISTING = click.Path(exists=True, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)
POSITIVE = click.IntRange(min=1)

as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
crashes = click.option(
    "--crashes",
    type=click.Path(file_okay=False, path_type=Path),
    default="crashes",
    show_default=True,
    metavar="FOLDER",
    help="Where the saves of games that fail are kept.",
)
game_of_saves = click.option("--game", metavar="GAME", help="Needed unless the game is installed.")
language = click.option(
    "--lang",
    "language",
    default=default_language,
    callback=lambda context, option, given: context.with_resource(in_language(given)) or given,
    metavar="LANG",
    help="The language, such as en or zh. By default, the locale's.",
)
options = click.option(
    "--option",
    "-o",
    "options",
    multiple=True,
    callback=lambda context, option, given: pairs(given, "--option"),
    metavar="KEY=VALUE",
    help="A setting of the game. May be repeated.",
)
rule_set = click.option(
    "--rules", default="adventure", show_default=True, metavar="NAME", help="The installed rule set."
)
rule_set_of_files = click.option(
    "--rules", metavar="NAME", help="The installed rule set. By default, the one that claims the files."
)
seats = click.option(
    "--seats", type=POSITIVE, metavar="N", help="How many seats, if the game allows several."
)
store = click.option(
    "--store",
    metavar="PATH_OR_URL",
    envvar="RULEWRIGHT_STORE",
    help="A SQLite file, a folder or a postgresql:// URL. By default, a file in your data folder.",
)
watch = click.option("--watch", is_flag=True, help="Apply edits of a game's YAML or JSON as they are saved.")


def pairs(given: Iterable[str], option: str, shape: str = "KEY=VALUE") -> dict[str, str]:
    """Each `KEY=VALUE` of a repeated option."""
    found = {}
    for pair in given:
        key, equals, value = pair.partition("=")
        if not equals or not key.strip():
            raise UsageError(f"{option} {pair}: write it as {shape}")
        found[key.strip()] = value.strip()
    return found


def seat_named(name: str, seats: int) -> int | None:
    """A seat by its number, or `referee`, or None for `spectator`."""
    known: dict[str, int | None] = {str(seat): seat for seat in range(seats)}
    known |= {"referee": REFEREE, "spectator": None}
    if name.strip().lower() not in known:
        raise UsageError(f"there is no seat {name!r}; give 0 to {seats - 1}, referee or spectator")
    return known[name.strip().lower()]


def print_json(value: object) -> None:
    print(msgspec.json.format(to_json(value)).decode())
