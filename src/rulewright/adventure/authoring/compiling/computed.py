"""Compiles what a writer may either spell out or compute, such as a variable's text or an item's id."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from rulewright import RulewrightError
from rulewright.adventure.amounts import Amount
from rulewright.adventure.authoring.compiling.compiler import Compiler, resolved, together
from rulewright.adventure.authoring.compiling.declared import type_of_variable
from rulewright.adventure.authoring.compiling.vocabulary import STATE_FUNCTIONS
from rulewright.adventure.authoring.reading.source import each
from rulewright.adventure.engine.inventory import counts
from rulewright.adventure.engine.mechanics.variables import kind_of
from rulewright.adventure.engine.turn import AnyTurn
from rulewright.adventure.locale import tr
from rulewright.adventure.specs import Counted
from rulewright.adventure.state import AnyState
from rulewright.content import Place

_FUNCTIONS = "roll|pick|random|min|max|size|string|int|floor|ceil|round|abs|sum|visits"
_HOLDERS = "vars|tables|items|stats|flags|inventory|visited|relationships|ranks|equipped|event|original|extra"
_TEXTS = "location|season|weekday"
_NUMBERS = "day|hour|year|lives|dayOfSeason|dayOfYear"
_STATE_TEST = re.compile(rf"""^!*({"|".join(STATE_FUNCTIONS)})\(["']""")
_OPERATOR = re.compile(r"[-+*/%?<>=!&|(]")
_LITERAL_PICK = re.compile(r"""\s*pick\(\s*\[((?:\s*(?:"[^"]*"|'[^']*')\s*,?)*)\]""")
_ID_LIKE = re.compile(r"[a-z0-9_:./-]*")
_SHOWN_FIELDS = ("name", "title", "label", "text", "description")


def is_expression(compiler: Compiler, text: str, expect: Any = str) -> bool:
    """Whether a text reads the state or calls a function, and so is not meant as it stands."""
    if re.search(r"\{[^:]*\}", text):
        return False
    return _looks_like_one(compiler, text.strip(), expect) or (
        bool(_OPERATOR.search(text)) and compiler.reads_state(text, expect)
    )


def _looks_like_one(compiler: Compiler, text: str, expect: Any) -> bool:
    """It goes by the spelling alone, so that a slip in an expression is reported, not taken for text."""
    own = "".join(f"|{re.escape(name)}" for name, _ in compiler.locals)
    bare = _TEXTS + own + ("" if expect is str else f"|{_NUMBERS}")
    pattern = (
        rf"\b({_FUNCTIONS})\(|\b({_HOLDERS}{own})(\.\w|\[)|^({bare})\s*($|[-+*/%?<>=!])"
        rf"|^[-(\d .]+[-+*/%] *({bare})\b|^\d*d\d+([-+ \d]*)$|^\"[^\"]*\"$|^'[^']*'$"
    )
    return bool(re.search(pattern, text) or _STATE_TEST.match(text))


def datum(compiler: Compiler, given: Any, like: Any, place: Place) -> Any:
    """A constant or a Dynamic for a variable or a parameter whose first value is `like`, or None for any."""
    expect = type_of_variable(like)
    if not isinstance(given, str):
        if like is not None and kind_of(given) != kind_of(like):
            if isinstance(like, str) and not isinstance(given, bool | list):
                return str(given)
            compiler.report(place, tr("expected a value of the same kind as {value!r}", value=like))
        note_texts(compiler, given, place)
        return tuple(given) if isinstance(given, list) else compiler.value(given, expect, place)
    if expect not in (str, Any) or is_expression(compiler, given, expect):
        return compiler.value(given, expect, place)
    phrase = compiler.phrase(given, place, shown="{" not in given and not _ID_LIKE.fullmatch(given))
    return phrase.line.text if phrase.parts is None else lambda state, turn: str(phrase(state, turn))


def note_texts(compiler: Compiler, data: Any, place: Place, *, shown: bool = False) -> None:
    """Lists for translators each text in some data that a player may read: any that is not like an id."""
    if isinstance(data, str) and (shown or not _ID_LIKE.fullmatch(data)):
        compiler.plain(data, place)
    elif isinstance(data, list):
        for index, member in enumerate(data):
            note_texts(compiler, member, place.at(index), shown=shown)
    elif isinstance(data, dict):
        for key, member in data.items():
            if key != "id":
                note_texts(compiler, member, place.at(key), shown=key in _SHOWN_FIELDS)


def named(
    compiler: Compiler, section: str, given: str, place: Place, verb: str = "", expect: Any = str
) -> Any:
    """An id of a section or, if it is no id and is a template or an expression, a Dynamic."""
    if given in compiler.vocabulary.names[section] or not ("{" in given or is_expression(compiler, given)):
        return compiler.name(section, given, place, verb)
    if found := _LITERAL_PICK.match(given):
        for id in re.findall(r"""["']([^"']*)["']""", found[1]):
            compiler.name(section, id, place, verb)
    else:
        compiler.mention("compute", section, place)
    if is_expression(compiler, given):
        return compiler.value(given, expect, place)
    phrase = compiler.phrase(given, place, shown=False)
    return lambda state, turn=None: str(phrase(state, turn))


def amounts(compiler: Compiler, section: str, given: Mapping[str, Any], place: Place) -> Any:
    """An amount for each of some ids, as a mapping or a Dynamic. Both may be computed."""
    table = together({key: compiler.value(value, Amount, place.at(key)) for key, value in given.items()})
    ids = {key: named(compiler, section, key, place.at(key)) for key in given}
    for key in given if section == "stats" else ():
        if key in compiler.vocabulary.declared.formulas:
            compiler.report(
                place.at(key), tr("{stat!r} follows its formula; change what that reads", stat=key)
            )
    if not any(map(callable, ids.values())):
        return table

    def worked_out(state: AnyState, turn: AnyTurn | None = None) -> dict[str, Amount]:
        found: dict[str, Amount] = {}
        for key, amount in resolved(table, state, turn).items():
            id = resolved(ids[key], state, turn)
            found[id] = found.get(id, 0) + amount
        return found

    return worked_out


def counted(compiler: Compiler, given: Counted | dict[str, int], place: Place) -> Any:
    """Items with their quantities."""
    table: Any
    if isinstance(given, dict):
        for item, quantity in given.items():
            if not isinstance(quantity, str) and quantity < 0:
                compiler.report(place.at(item), tr("a quantity cannot be negative"))
        table = amounts(compiler, "items", given, place)
        return (lambda state, turn: _counted([table(state, turn)])) if callable(table) else table
    table = [named(compiler, "items", item, at, expect=Any) for item, at in each(given, place)]
    if any(map(callable, table)):
        return lambda state, turn: _counted([resolved(item, state, turn) for item in table])
    return dict(Counter(table))


def _counted(results: list[Any]) -> dict[str, int]:
    """What expressions gave, each an item, a list, or the quantity of each. An empty text is no item."""
    total: Counter[str] = Counter()
    for result in results:
        if not isinstance(result, str | list | tuple | dict):
            raise RulewrightError(
                tr("expected an item, a list or the quantity of each, not {result!r:.60}", result=result)
            )
        total.update({item: int(quantity) for item, quantity in counts(result).items() if item})
    return dict(total)
