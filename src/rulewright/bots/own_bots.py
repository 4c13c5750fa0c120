"""Bots that a user has written, named as `file.py:name` or `file.py:name(depth=2)`."""

import ast
import inspect
import re
from collections.abc import Callable, Sequence
from functools import partial
from hashlib import blake2b
from pathlib import Path
from typing import Any

from rulewright import Choice, Move, RulewrightError, explain
from rulewright.bots.random_bot import Bot
from rulewright.bots.text_bot import TextBot
from rulewright.frontend import UsageError
from rulewright.frontend.discovery import python_reference
from rulewright.frontend.python_files import load_object

BotMaker = Callable[[str | None], Bot | TextBot]
"""Makes a bot for one game from a seed."""
_CALL = re.compile(r"(.*?\.py:\w+)(\(.*)", re.DOTALL)


def split_arguments(name: str) -> tuple[str, str]:
    """A bot's name without its arguments, and those with their brackets."""
    call = _CALL.fullmatch(name)
    return (call[1], call[2]) if call else (name, "")


def file_of(name: str) -> Path | None:
    """The Python file that a bot's or a game's name refers to, if any."""
    python = python_reference(split_arguments(name)[0])
    return None if python is None else python[0]


def own_bot(name: str) -> BotMaker | None:
    """The maker of a bot in a file, or None if the name is of no file.

    The file may have a function `choose(view, choices)`, a bot, or a class or function that makes bots.
    """
    reference, written = split_arguments(name)
    if (python := python_reference(reference)) is None:
        return None
    found, arguments = load_object(*python), _arguments(name, written)
    if _is_bot(found):
        if arguments:
            raise UsageError(f"{name}: {python[1]} is a ready-made bot, which takes no arguments")
        return lambda seed: _checked(name, found)
    inner = found.func if isinstance(found, partial) else found
    if not callable(found) or (isinstance(inner, type) and not hasattr(inner, "choose")):
        raise _not_a_bot(name)
    signature = _signature(found)
    seeded = "seed" in signature.parameters and "seed" not in arguments | getattr(found, "keywords", {})
    as_maker = _misfit(signature, **arguments, **({"seed": None} if seeded else {}))
    as_chooser = _misfit(signature, None, None, **arguments)
    if isinstance(inner, type) or (not as_maker and (written or seeded or as_chooser)):
        if as_maker:
            raise UsageError(f"{name}: {as_maker}; give arguments as in '{reference}(name=value)'")
        return partial(_made, name, partial(found, **arguments), seeded)
    if arguments and as_chooser:
        raise UsageError(f"{name}: these arguments do not fit {python[1]}{signature}")
    return lambda seed: _checked(name, partial(found, **arguments))


class _Function:
    """A bot made from a plain function."""

    def __init__(self, choose: Callable[[Any, Sequence[Choice]], Move]) -> None:
        self._choose = choose

    def choose(self, view: Any, choices: Sequence[Choice]) -> Move:
        return self._choose(view, choices)


def _arguments(name: str, written: str) -> dict[str, Any]:
    if not written:
        return {}
    try:
        call = ast.parse(f"bot{written}", mode="eval").body
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and not call.args:
            return {each.arg or "": ast.literal_eval(each.value) for each in call.keywords}
    except (SyntaxError, ValueError, TypeError):
        pass
    raise UsageError(f"{name}: give each argument a name and a plain value, as in (depth=2, model='a.pt')")


def _misfit(signature: inspect.Signature, /, *given: object, **named: object) -> str:
    """Why a call with these arguments would fail, if it would."""
    try:
        signature.bind(*given, **named)
    except TypeError as error:
        return str(error)
    return ""


def _made(name: str, make: Callable[..., Any], seeded: bool, seed: str | None) -> Bot | TextBot:
    try:
        made = make(seed=_number(seed)) if seeded else make()
    except (Exception, SystemExit) as error:
        raise RulewrightError(f"making the bot {name}: {explain(error)}") from error
    return _checked(name, made)


def _number(seed: str | None) -> int | None:
    """A seed that NumPy and PyTorch take too."""
    return None if seed is None else int.from_bytes(blake2b(seed.encode(), digest_size=4).digest())


def _checked(name: str, found: Any) -> Bot | TextBot:
    """A bot, or a function as one. Raises UsageError unless it can be given a view and choices."""
    if isinstance(found, TextBot):
        return found
    choose = getattr(found, "choose", found)
    if isinstance(found, type) or not callable(choose):
        raise _not_a_bot(name)
    if inspect.iscoroutinefunction(choose):
        raise UsageError(f"{name} is async; a bot must return its move, so call asyncio.run inside it")
    if _misfit(signature := _signature(choose), None, None):
        raise UsageError(f"{name}: a bot is called with (view, choices), and this takes {signature}")
    return _Function(found) if choose is found else found


def _signature(function: Callable[..., object]) -> inspect.Signature:
    """A compiled function may not tell its parameters, and is then trusted to take any."""
    try:
        return inspect.signature(function)
    except ValueError:
        return inspect.signature(lambda *given, **named: None)


def _is_bot(found: object) -> bool:
    return not isinstance(found, type) and (hasattr(found, "choose") or isinstance(found, TextBot))


def _not_a_bot(name: str) -> UsageError:
    return UsageError(f"{name} is not a bot; give a function choose(view, choices), or a class that has one")
