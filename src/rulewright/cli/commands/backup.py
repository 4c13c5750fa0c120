"""`rulewright backup`: a copy of a store, made while it is in use."""

from collections.abc import Sequence

import click

from rulewright.cli import arguments
from rulewright.frontend import UsageError, printable
from rulewright.storage import back_up, open_store
from rulewright.storage.journals.opening import local_path
from rulewright.translation import tr


@click.command(
    epilog="COPY is a new SQLite file, a new folder (end it with /), or an empty PostgreSQL database. "
    "To use it, give it to serve --store."
)
@click.argument("places", nargs=-1, required=True, metavar="[STORE] COPY")
@arguments.store
def command(*, places: Sequence[str], store: str | None) -> None:
    """Copy a server's store, even while it runs: games, links, packs and all."""
    print(printable(_copy(places, store)))


def _copy(places: Sequence[str], store: str | None) -> str:
    *given, copy = places
    if len(given) > 1:
        raise UsageError(
            tr("give a store and its copy, no more; put quotes around an address that has spaces")
        )
    if (path := local_path(copy)) is None and ":memory:" in copy:
        raise UsageError(tr("a copy in memory would be gone at once; give a file, a folder or a database"))
    with open_store(given[0] if given else store, create=False) as source:
        games = back_up(source, copy)
    places_named = {"store": source.name, "copy": path or "PostgreSQL"}
    return tr.plural(
        "Copied {n} game from {store} to {copy}.",
        "Copied {n} games from {store} to {copy}.",
        games,
        **places_named,
    )
