"""`rulewright export`: any game as a static site."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from rulewright.cli import arguments
from rulewright.cli.served_games import find_games
from rulewright.frontend import UsageError, printable
from rulewright.translation import tr

_log = logging.getLogger("rulewright")
_ITCH_FILES, _ITCH_PATH, _ITCH_BYTES = 1000, 240, 500_000_000


@click.command(epilog=arguments.GAME)
@click.argument("games", nargs=-1, required=True, metavar="GAME...")
@click.option(
    "--output",
    "-o",
    type=click.Path(path_type=Path),
    required=True,
    metavar="DIR|FILE.zip",
    help="Where to write the site. Only an earlier export is replaced.",
)
@click.option("--option", "options", multiple=True, metavar="KEY=VALUE", help="As for play. May be repeated.")
@click.option("--title", metavar="TEXT", help="The site's title. By default, the game's.")
@click.option(
    "--include",
    multiple=True,
    type=arguments.EXISTING,
    metavar="PATH",
    help="A data file or folder that the game reads only later in play. May be repeated.",
)
@click.option(
    "--saves", default="", metavar="NAME", help="Keeps its saves apart from other sites' on one host."
)
@click.option(
    "--runtime",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="A folder with the runtime's two files, so that nothing is fetched.",
)
def command(
    *,
    games: Sequence[str],
    output: Path,
    options: Sequence[str],
    title: str | None,
    include: Sequence[Path],
    saves: str,
    runtime: Path | None,
) -> None:
    """Write games as a site that plays in the browser, with no server. Its players can read their source."""
    from rulewright.export.bundle import bundle_of
    from rulewright.export.output import check_output, write_site
    from rulewright.export.own_files import absolute_source
    from rulewright.export.runtime import load_runtime
    from rulewright.export.site import site_files
    from rulewright.hosting.served_game import ServedGame

    check_output(output)
    settings = arguments.pairs(options, "--option")
    sources, playables = find_games(games, settings)
    for name, playable in playables.items():
        if playable.rules.packs and not playable.all_packs and name == playable.rules.name == sources[name]:
            raise UsageError(tr("{name} is a rule set with no game in it; name a game's folder", name=name))
    bundle = bundle_of({name: absolute_source(game, settings) for name, game in sources.items()}, include)
    served = [ServedGame(name, playable) for name, playable in playables.items()]
    python = load_runtime(runtime, lambda text: print(printable(text), flush=True))
    files = site_files(served, bundle, python, title or " · ".join(game.title for game in served), saves)
    write_site(output, files)
    _report(output, files)


def _report(output: Path, files: Mapping[str, bytes]) -> None:
    size = sum(map(len, files.values()))
    print(
        printable(
            tr("wrote {path}: {n} files, {size} MB", path=output, n=len(files), size=f"{size / 1e6:.1f}")
        )
    )
    if output.is_dir():
        print(printable(tr("To try it: {command}", command=f'python -m http.server --directory "{output}"')))
    elif len(files) >= _ITCH_FILES or max(map(len, files)) > _ITCH_PATH or size > _ITCH_BYTES:
        _log.warning(tr("itch.io takes at most 1,000 files, 500 MB, and paths of 240 characters."))
