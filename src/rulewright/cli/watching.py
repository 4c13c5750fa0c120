"""Noticing that a game's files have been saved."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread

import watchfiles

_CONTENT = (".yaml", ".yml", ".json")


@contextmanager
def watching(path: Path, changed: Callable[[], object], recoded: Callable[[str], object]) -> Iterator[None]:
    """Calls `changed`, on another thread, after a pack file or a folder's YAML or JSON is edited.

    Python is run only once, so for an edit of that it calls `recoded` with the file's name.
    """
    path, stop, ready = path.resolve(), Event(), Event()
    folder = path.is_dir()

    def matters(_: watchfiles.Change, name: str) -> bool:
        return Path(name).suffix.lower() in (*_CONTENT, ".py") if folder else Path(name) == path

    def watch() -> None:
        # Editors replace a file rather than write to it, so it is its folder that is watched.
        for changes in watchfiles.watch(
            path if folder else path.parent,
            watch_filter=matters,
            recursive=folder,
            stop_event=stop,
            rust_timeout=100,
            yield_on_timeout=True,
        ):
            ready.set()
            try:
                files = {Path(name) for _, name in changes}
                code = {file for file in files if file.suffix.lower() == ".py"}
                for file in sorted(code):
                    recoded(file.name)
                if files - code:
                    changed()
            except Exception:
                logging.getLogger("rulewright").exception("the edit could not be applied")

    thread = Thread(target=watch, daemon=True)
    thread.start()
    ready.wait(5)
    try:
        yield
    finally:
        stop.set()
        thread.join(5)
