"""What compiled expressions call where Python's own operators would not follow CEL.

A function that takes `left`, the steps that remain, stops once they are used up and returns the rest.
"""

import math
import re
from collections.abc import Collection, Mapping
from enum import Enum
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from rulewright.expressions.errors import EvaluationError, ExpressionError
from rulewright.expressions.syntax import MAX_INT, MIN_INT
from rulewright.expressions.types import LITERALS, NUMERIC, Type
from rulewright.kernel.errors import unknown
from rulewright.translation import tr

# What a rule set's function, or a state that belies its annotations, may raise.
FAULTS = (
    ExpressionError,
    LookupError,
    TypeError,
    ValueError,
    ArithmeticError,
    AttributeError,
    RecursionError,
)
_KINDS: dict[type, str] = {python: type_.kind for python, type_ in LITERALS.items()}
_KINDS |= {list: "list", tuple: "list", dict: "map"}
_NUMERAL = re.compile(r"[+-]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][+-]?[0-9]++)?")


def located(fault: Exception, source: str) -> ExpressionError:
    """`fault` as an error that names the expression in which it happened."""
    if isinstance(fault, ExpressionError):
        return type(fault)(fault.reason, fault.source or source, fault.column)
    return EvaluationError(f"{type(fault).__name__}: {fault}", source)


def kind_of(value: object) -> str:
    cls: type = type(value)
    return _KINDS.get(cls) or _kind_of_class(cls)


@lru_cache(maxsize=256)
def _kind_of_class(cls: type) -> str:
    kinds = (*_KINDS.items(), (Mapping, "map"), (Collection, "list"))
    return next((kind for python, kind in kinds if issubclass(cls, python)), "object")


def ordered(items: Any) -> Any:
    """A set's order differs between processes, so it is sorted before anything can see it."""
    return sorted(items) if isinstance(items, set | frozenset) else items


def present(value: Any, what: str) -> Any:
    if value is None:
        raise EvaluationError(tr("{what} is null", what=what))
    return value


def of_kind(value: Any, kinds: tuple[str, ...], what: str) -> Any:
    if kind_of(value) not in kinds:
        raise EvaluationError(
            tr("{what} is {kind}, not {wanted}", what=what, kind=kind_of(value), wanted=" or ".join(kinds))
        )
    return ordered(value)


def conform(value: Any, wanted: Type, what: str) -> Any:
    """`value`, if it is a `wanted`; a whole number becomes an int where one is wanted."""
    if wanted.kind == "dyn" or (value is None and wanted.nullable):
        return value
    value = of_kind(value, ("int", "double") if wanted.kind in NUMERIC else (wanted.kind,), what)
    if wanted.kind == "int":
        if not (MIN_INT <= value <= MAX_INT and value == int(value)):
            raise EvaluationError(tr("{what} is {value}, not a whole number", what=what, value=text(value)))
        return int(value)
    if wanted.choices is not None and value not in wanted.choices:
        raise EvaluationError(unknown(wanted.noun, value[:60], ()))
    if wanted.kind == "list":
        return [conform(item, wanted.item, f"an item of {what}") for item in value]
    if wanted.kind == "map":
        return {
            conform(key, wanted.key, f"a key of {what}"): conform(item, wanted.item, f"a value of {what}")
            for key, item in value.items()
        }
    return value


def charge(value: Any, left: int) -> int:
    """The steps left after paying for `value` as if written out in full, however much of it is shared."""
    stack = [value]
    while stack and left >= 0:
        value = stack.pop()
        kind = kind_of(value)
        if kind == "string":
            left -= len(value) >> 3
        elif kind in ("list", "map") and (left := left - 1 - 2 * len(value)) >= 0:
            stack += value
            if kind == "map":
                stack += value.values()
    return left


def equal(a: Any, b: Any, left: int) -> tuple[bool, int]:
    """Deep equality, in which a list equals a tuple and `true` is not 1."""
    stack = [(a, b)]
    while stack and left >= 0:
        a, b = stack.pop()
        kind, other = kind_of(a), kind_of(b)
        left -= 3
        if kind != other and not (kind in NUMERIC and other in NUMERIC):
            return False, left
        if kind in ("list", "map"):
            if len(a) != len(b) or (left := left - len(a)) < 0:
                return False, left
            if kind == "list":
                stack += zip(ordered(a), ordered(b), strict=True)
            elif a.keys() != b.keys() or _bool_keys(a) != _bool_keys(b):
                return False, left
            else:
                stack += [(item, b[key]) for key, item in a.items()]
        elif isinstance(a, Struct) and type(a) is type(b) and a.__struct_config__.eq:
            if a is not b:
                left -= len(a.__struct_fields__)
                # Reversed, so that the first field, which is usually an id, is compared first.
                stack += zip(astuple(a)[::-1], astuple(b)[::-1], strict=True)
        else:
            left -= len(a) >> 8 if kind == "string" else 0
            if a != b:
                return False, left
    return True, left


def _bool_keys(entries: Mapping[Any, Any]) -> set[bool]:
    return {key for key in entries if isinstance(key, bool)}


def contains(holder: Any, value: Any, left: int) -> tuple[bool, int]:
    if kind_of(holder) == "map":
        if isinstance(value, int | float) and value in (0, 1):  # Python takes true for 1
            return contains(list(holder), value, left - len(holder))
        return kind_of(value) in ("string", *NUMERIC) and value in holder, left
    for item in ordered(holder):
        same, left = equal(value, item, left)
        if same or left < 0:
            return same, left
    return False, left


def item(items: Any, index: int) -> Any:
    if not 0 <= index < len(items):
        raise EvaluationError(tr("a list of {count} has no item {index}", count=len(items), index=index))
    return items[index]


def entry(entries: Mapping[Any, Any], key: Any) -> Any:
    if key not in entries:
        raise EvaluationError(tr("no key {key}", key=shown(key)))
    return entries[key]


def has_key(holder: Any, key: Any, left: int) -> tuple[bool, int]:
    return contains(holder, key, left) if kind_of(holder) == "map" else (False, left)


def lookup(holder: Any, key: Any, found: bool) -> Any:
    """`holder[key]`, where the type of either is only known now and `found` is from `has_key`."""
    if kind_of(holder) == "list":
        return item(holder, conform(key, LITERALS[int], "the index"))
    if not found:
        raise EvaluationError(tr("no key {key}", key=shown(key)))
    return holder[key]


def has_field(holder: Any, name: str) -> bool:
    """Of an object of unknown type, only the public fields of a Struct can be seen."""
    if isinstance(holder, Mapping):
        return name in holder
    return isinstance(holder, Struct) and name in holder.__struct_fields__ and not name.startswith("_")


def field(holder: Any, name: str, what: str) -> Any:
    if not has_field(holder, name):
        raise EvaluationError(tr("{what} has no {name!r}", what=what, name=name))
    return holder[name] if isinstance(holder, Mapping) else getattr(holder, name)


def member_field(holder: Any, name: str, what: str) -> Any:
    """A field that only some members of a union have."""
    if not hasattr(holder, name):
        raise EvaluationError(
            tr("{what} is a {kind}, which has no {name!r}", what=what, kind=type(holder).__name__, name=name)
        )
    return getattr(holder, name)


def new_map(*flat: Any) -> dict[Any, Any]:
    entries = {}
    for key, value in zip(flat[::2], flat[1::2], strict=True):
        if of_kind(key, ("string", "int", "bool"), "a key") in entries:
            raise EvaluationError(tr("the key {key} is repeated", key=shown(key)))
        entries[key] = value
    return entries


def in_range(value: Any) -> Any:
    """A number that can be stored: an integer of 64 bits or a finite double."""
    if not (math.isfinite(value) if isinstance(value, float) else MIN_INT <= value <= MAX_INT):
        raise EvaluationError(
            tr("the result is not a finite number") if isinstance(value, float) else tr("overflow")
        )
    return value


def _divisor(value: Any) -> Any:
    if not value:
        raise EvaluationError(tr("division by zero"))
    return value


def divide_ints(a: int, b: int) -> Any:
    quotient = abs(a) // abs(_divisor(b))
    return in_range(quotient if (a < 0) == (b < 0) else -quotient)


def divide_doubles(a: float, b: float) -> float:
    return a / b if b else a * math.copysign(math.inf, b)


def divide_numbers(a: Any, b: Any) -> Any:
    """Exact, so that 15 and 15.0 give the same answer."""
    if isinstance(a, int) and isinstance(b, int) and not a % _divisor(b):
        return in_range(a // b)
    return in_range(a / _divisor(b))


def remainder(a: Any, b: Any) -> Any:
    rest = abs(a) % abs(_divisor(b))
    return -rest if a < 0 else rest


def calculate(sign: str, a: Any, b: Any) -> Any:
    """Arithmetic on values whose types are only known now."""
    kinds = {kind_of(a), kind_of(b)}
    if sign == "+" and kinds == {"list"}:
        return [*ordered(a), *ordered(b)]
    if sign == "+" and kinds == {"string"}:
        return a + b
    if not kinds <= ({"int"} if sign == "%" else {"int", "double"}):
        raise EvaluationError(
            tr("cannot apply {sign} to {one} and {other}", sign=sign, one=kind_of(a), other=kind_of(b))
        )
    if sign == "%":
        return remainder(a, b)
    if sign == "/":
        return divide_ints(a, b) if kinds == {"int"} else divide_doubles(a, b)
    result = a + b if sign == "+" else a - b if sign == "-" else a * b
    return in_range(result) if kinds == {"int"} else result


def check_order(a: Any, b: Any) -> None:
    if {kind_of(a), kind_of(b)} not in ({"int"}, {"double"}, {"int", "double"}, {"string"}, {"bool"}):
        raise EvaluationError(tr("cannot order {one} and {other}", one=kind_of(a), other=kind_of(b)))


def to_double(value: Any) -> float:
    if isinstance(value, str) and not _NUMERAL.fullmatch(value):
        raise EvaluationError(tr("{value} is not a number", value=shown(value)))
    return float(value)


def to_int(value: Any) -> Any:
    if isinstance(value, str) and not re.fullmatch(r"[+-]?[0-9]{1,30}", value):
        raise EvaluationError(tr("{value} is not a whole number", value=shown(value)))
    return in_range(int(value if isinstance(value, str) else in_range(value)))


def to_bool(value: Any) -> bool:
    if value not in (True, False, "true", "false", "True", "False", "TRUE", "FALSE", "t", "f", "1", "0"):
        raise EvaluationError(tr("{value} is neither true nor false", value=shown(value)))
    return value in (True, "true", "True", "TRUE", "t", "1")


def text(value: Any) -> str:
    """A scalar as `string()` writes it: `true`, `null`, and 2 for 2.0."""
    if isinstance(value, Enum):
        value = value.value
    if value is None or isinstance(value, bool):
        return "null" if value is None else "true" if value else "false"
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def shown(value: Any, depth: int = 2) -> str:
    """A value in a message, kept short."""
    kind = kind_of(value)
    if kind == "string":
        return repr(text(value)[:60])
    if kind == "list":
        items = [
            shown(item, depth - 1) for _, item in zip(range(8 * bool(depth)), ordered(value), strict=False)
        ]
        return f"[{', '.join(items + ['...'] * (len(value) > len(items)))}]"
    if kind == "map":
        return f"a map of {len(value)}"
    return f"a {type(value).__name__}" if kind == "object" else text(value)
