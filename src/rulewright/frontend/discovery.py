"""Finding a game: by the name of an installed rule set, as a pack file or folder, or as Python code."""

import logging
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from rulewright import Rules, RulewrightError, did_you_mean, explain
from rulewright.frontend.entry_points import EntryPoint, entry_points
from rulewright.frontend.options import UsageError
from rulewright.frontend.plugin import PackFormat, Playable, Plugin
from rulewright.frontend.python_files import PACKAGE, load_object, top_package
from rulewright.frontend.trust import require_trust
from rulewright.kernel.history.save_format import Header
from rulewright.translation import tr

GROUP = "rulewright.games"
_BY_ITS_KIND = 1
"""The claim of a format that takes whatever no other wants."""
_log = logging.getLogger("rulewright")


@cache
def installed() -> Mapping[str, EntryPoint]:
    """The installed rule sets by name, none of them imported."""
    return entry_points(GROUP)


def plugin(name: str) -> Plugin:
    """The installed rule set of this name."""
    if name not in installed():
        raise UsageError(f"no game is called {name!r}{did_you_mean(name, installed())}; {_offer()}")
    try:
        return _as_plugin(installed()[name].load(), name)
    except Exception as error:
        raise RulewrightError(f"the installed game {name!r} does not load: {explain(error)}") from error


def plugins() -> dict[str, Plugin]:
    """Every installed rule set that loads. Each that does not is logged."""
    found = {}
    for name in sorted(installed()):
        try:
            found[name] = plugin(name)
        except RulewrightError as error:
            _log.warning("%s", error)
    return found


def find_game(game: str, options: Mapping[str, str] | None = None) -> Playable:
    """The game that a command's GAME argument names. Raises UsageError if there is none."""
    options = options or {}
    if game in installed():
        return plugin(game).playable(options)
    if (python := python_reference(game)) is not None:
        file, name = python
        return _as_plugin(load_object(file, name, (Plugin, Playable, Rules)), game).playable(options)
    path = Path(game)
    if not path.exists():
        raise UsageError(
            f"{game}: there is no such game, file or folder{did_you_mean(game, installed())}; {_offer()}"
        )
    return format_of(path, sure=False)[1].playable(path, options)


def game_of_save(header: Header) -> tuple[str, Playable]:
    """The installed game that wrote a save, and its name. A save can select no other code."""
    named = header.about.get("game", "")
    if header.about.get("code") and named not in installed():
        raise UsageError("this is a save of a game with Python code of its own; say where that game is")
    for name in (named, header.rules):
        if name in installed() and (playable := plugin(name).playable({})).rules.name == header.rules:
            return name, playable
    raise UsageError(f"this is a save of {header.rules!r}, which is not installed; say where that game is")


def reads_packs(game: str) -> bool:
    """Whether a GAME argument names a pack file or a folder of them, and not code."""
    return game not in installed() and find_python(game) is None


def format_named(rule_set: str) -> PackFormat:
    found = plugin(rule_set).pack_format()
    if found is None:
        raise UsageError(f"{rule_set} has no files of its own")
    return found


def format_of(path: Path, rule_set: str | None = None, *, sure: bool = True) -> tuple[str, PackFormat]:
    """The rule set whose file or folder this is, unless one is named, and its format.

    With `sure`, nothing that may belong to a rule set that does not load is taken for another's.
    """
    if rule_set is not None:
        return rule_set, format_named(rule_set)
    loaded = plugins()
    formats = {name: found for name, each in loaded.items() if (found := each.pack_format()) is not None}
    claims = {name: each.claims(path) for name, each in formats.items()}
    sureness = max(claims.values(), default=0)
    if sure and sureness <= _BY_ITS_KIND and (broken := sorted(installed().keys() - loaded.keys())):
        raise RulewrightError(
            f"{path}: "
            + tr(
                "this may be a file of {names}, which does not load; "
                "mend that, or name another rule set with --rules",
                names=tr(" or ").join(broken),
            )
        )
    if sureness <= _BY_ITS_KIND and find_python(str(path)) is not None:
        mend = tr("this is a game in Python, and no pack; to test it: rulewright playtest {path}", path=path)
        raise RulewrightError(f"{path}: {mend}")
    if sureness <= 0:
        raise RulewrightError(
            f"{path}: " + tr("this is not a game; give a YAML or JSON file, or a folder of them")
        )
    return next((name, formats[name]) for name in claims if claims[name] == sureness)


def python_reference(text: str) -> tuple[Path, str] | None:
    """As `find_python`, for code that is about to be run: a folder must be trusted."""
    found = find_python(text)
    if found is not None and (folder := Path(text)).is_dir():
        require_trust(top_package(folder.resolve()) or folder)
    return found


def find_python(text: str) -> tuple[Path, str] | None:
    """The file and name in `file.py:name` or `file.py`, or of the game in a Python package or project.

    None if `text` is none of these.
    """
    file, _, name = (text, "", "") if text.endswith(".py") else text.rpartition(":")
    if file.endswith(".py"):
        return Path(file), name
    folder = Path(text)
    if text in installed() or not folder.is_dir():
        return None
    if any(each.suffix.lower() in (".yaml", ".yml", ".json") for each in folder.glob("[!.]*")):
        return None
    return (folder / PACKAGE, "") if (folder / PACKAGE).is_file() else _declared(folder / "pyproject.toml")


def _declared(project: Path) -> tuple[Path, str] | None:
    """The file and name of the game that a project's entry point names, if it has one."""
    if not project.is_file():
        return None
    import tomllib

    try:
        declared = tomllib.loads(project.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise RulewrightError(f"{project}: {error}") from None
    found = []
    for target in declared.get("project", {}).get("entry-points", {}).get(GROUP, {}).values():
        module, _, name = (part.strip() for part in str(target).partition(":"))
        bases = [project.parent.joinpath(root, *module.split(".")) for root in ("", "src")]
        files = [file for base in bases for file in (base / PACKAGE, Path(f"{base}.py")) if file.is_file()]
        if not files:
            raise RulewrightError(f"{project}: its entry point names {module!r}, which is not beside it")
        found.append((files[0], name))
    if len(found) > 1:
        raise UsageError(f"{project} has several games; name one, as in {found[0][0]}:{found[0][1]}")
    return found[0] if found else None


class _Offered(Plugin):
    """The plugin for a Rules that has a `playable` method of its own."""

    def __init__(self, offer: Callable[[Mapping[str, str]], Playable]) -> None:
        self._offer = offer

    def playable(self, options: Mapping[str, str]) -> Playable:
        return self._offer(options)


class _Fixed(Plugin):
    """The plugin for a plain Rules or a Playable."""

    def __init__(self, playable: Playable) -> None:
        self._playable = playable

    def playable(self, options: Mapping[str, str]) -> Playable:
        return self._playable.with_options(options)

    def pack_format(self) -> PackFormat | None:
        return self._playable.pack_format


def _as_plugin(found: object, name: str) -> Plugin:
    if isinstance(found, Rules) and hasattr(found, "playable"):
        return _Offered(found.playable)
    if isinstance(found, Rules):
        found = Playable(rules=found)
    if isinstance(found, Playable):
        return _Fixed(found)
    if not isinstance(found, Plugin):
        raise UsageError(f"{name} is a {type(found).__name__}, not a Rules, Playable or Plugin")
    return found


def _offer() -> str:
    return f"give one of {', '.join(sorted(installed()))}, a pack file, a folder, or file.py:name"
