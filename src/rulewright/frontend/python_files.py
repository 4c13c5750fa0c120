"""Running an author's Python file, alone or in its package, and taking a name from it."""

import importlib.util
import sys
from hashlib import blake2b
from pathlib import Path
from types import ModuleType
from typing import Any

from rulewright import RulewrightError, did_you_mean, explain
from rulewright.frontend.import_path import add_import_folder
from rulewright.frontend.options import UsageError
from rulewright.frontend.trust import require_trust

PACKAGE = "__init__.py"
_named: set[Path] = set()
"""The files that the user has named, which a rule set may then ask for again through their folder."""


def load_object(file: Path, name: str, kinds: tuple[type, ...] = ()) -> Any:
    """Runs a Python file that the user named, and takes `name` from it, or its only object of `kinds`."""
    names = vars(load_module(file, named=True))
    if name:
        if name not in names:
            raise UsageError(f"{file} defines no {name!r}{did_you_mean(name, names)}")
        return names[name]
    for kind in kinds:
        found = [key for key, value in names.items() if isinstance(value, kind)]
        if len(found) == 1:
            return names[found[0]]
        if found:
            raise UsageError(f"{file} defines {', '.join(found)}; name one, as in {file}:{found[0]}")
    raise UsageError(f"{file}: name what to take from it, as in {file}:NAME")


def load_module(file: Path, *, named: bool = False) -> ModuleType:
    """Runs a Python file once, as a module that can import the files beside it, and its package.

    Unless the user `named` the file itself, its folder must be trusted.
    """
    if not file.is_file():
        raise UsageError(f"{file}: there is no such file")
    if named:
        _named.add(file.resolve())
    elif file.resolve() not in _named:
        require_trust(top_package(file.parent.resolve()) or file.parent)
    file = file.resolve()
    top = top_package(file.parent)
    try:
        add_import_folder(file.parent, [file])
        if top is None:
            return _run(file)
        add_import_folder(top.parent, top.rglob("*.py"))
        inner = (file.parent if file.name == PACKAGE else file.with_suffix("")).relative_to(top).parts
        return importlib.import_module(".".join([_package(top).__name__, *inner]))
    except SyntaxError as error:
        raise RulewrightError(f"{error.filename}:{error.lineno}: {error.msg}") from error
    except Exception as error:
        raise RulewrightError(explain(error)) from error


def top_package(folder: Path) -> Path | None:
    """The outermost package that holds a folder, if any. Its `__init__.py` is the first to run."""
    top = folder if (folder / PACKAGE).is_file() else None
    while top is not None and top != top.parent and (top.parent / PACKAGE).is_file():
        top = top.parent
    return top


def _package(folder: Path) -> ModuleType:
    """A package under its own name, which its modules may import, unless another has that name."""
    if _is_imported_as(folder.name, folder / PACKAGE):
        return importlib.import_module(folder.name)
    return _run(folder / PACKAGE)


def _run(file: Path) -> ModuleType:
    """A file's module, under a name that no other game's has.

    It is also the module that `import` gives for that file, so a bot that imports a game gets its moves.
    """
    name = f"_game_{blake2b(bytes(file), digest_size=6).hexdigest()}"
    if name in sys.modules:
        return sys.modules[name]
    names = [name, file.stem] if _is_imported_as(file.stem, file) else [name]
    if names[-1] in sys.modules:
        return sys.modules[names[-1]]
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec is not None and spec.loader is not None
    module = importlib.util.module_from_spec(spec)
    sys.modules.update(dict.fromkeys(names, module))
    try:
        spec.loader.exec_module(module)
    except Exception:
        for each in names:
            del sys.modules[each]
        raise
    return module


def _is_imported_as(name: str, file: Path) -> bool:
    spec = importlib.util.find_spec(name) if name.isidentifier() and not name.startswith("__") else None
    return bool(spec and spec.origin and Path(spec.origin).resolve() == file)
