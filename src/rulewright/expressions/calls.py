"""Checks and writes calls: the built-in functions, and those of a rule set."""

import math
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

from rulewright.expressions import runtime
from rulewright.expressions.errors import EvaluationError
from rulewright.expressions.loops import LOOPS, count
from rulewright.expressions.operands import has
from rulewright.expressions.scope import Function
from rulewright.expressions.syntax import Node
from rulewright.expressions.types import BOOL, DOUBLE, DYN, INT, NUMBER, NUMERIC, STRING, Type, join, list_of
from rulewright.expressions.writer import Code, NodeWriter, Writer
from rulewright.kernel.errors import unknown
from rulewright.translation import tr, translatable

_ROUNDINGS: dict[str, Callable[[Any], int]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda x: int(x) + (abs(x) % 1 >= 0.5) * (1 if x > 0 else -1),  # halves go away from zero
}
_CONVERSIONS: dict[str, tuple[Callable[[Any], Any], Type, tuple[str, ...]]] = {
    "int": (runtime.to_int, INT, ("int", "double", "string")),
    "double": (runtime.to_double, DOUBLE, ("int", "double", "string")),
    "bool": (runtime.to_bool, BOOL, ("bool", "string")),
    "string": (runtime.text, STRING, ("string", "int", "double", "bool")),
}
_TEXT_TESTS = {
    "contains": "({1} in {0})",
    "startsWith": "{0}.startswith({1})",
    "endsWith": "{0}.endswith({1})",
}
_UNSUPPORTED = {
    "matches": translatable("regular expressions are not supported; use contains, startsWith or endsWith"),
    "len": translatable("unknown function 'len' (did you mean 'size'?)"),
    "not": translatable("write ! for 'not'"),
}


def _arguments(writer: Writer, node: Node, least: int, most: int | None = None) -> list[Code]:
    """The arguments, of which a method's receiver is the first."""
    most = least if most is None else most
    if not least <= len(node.args) <= most:
        low, high, given = (n - (node.kind == "method") for n in (least, most, len(node.args)))
        wanted = (
            tr.plural("{n} argument", "{n} arguments", low)
            if low == high
            else tr("{low} to {high} arguments", low=low, high=high)
        )
        raise writer.error(
            tr("{name}() takes {wanted}, not {given}", name=node.value, wanted=wanted, given=given), node
        )
    return [writer.visit(arg) for arg in node.args]


def _size(writer: Writer, node: Node) -> Code:
    if len(node.args) == 1 and (node.args[0].kind, node.args[0].value) == ("method", "filter"):
        return count(writer, node.args[0])._replace(node=node)
    (value,) = _arguments(writer, node, 1)
    return Code(f"len({writer.of_kind(value, 'list', 'map', 'string').python})", INT, node)


def _conversion(writer: Writer, node: Node) -> Code:
    convert, type_, kinds = _CONVERSIONS[node.value]
    value = writer.of_kind(_arguments(writer, node, 1)[0], *kinds)
    return Code(writer.call(convert, writer.charged(value).python, risky=type_ is not STRING), type_, node)


def _dyn(writer: Writer, node: Node) -> Code:
    return Code(_arguments(writer, node, 1)[0].python, DYN, node)


def _text_test(writer: Writer, node: Node) -> Code:
    text, part = _arguments(writer, node, 2)
    if text.type.kind in ("list", "map"):
        raise writer.error(
            tr(
                "{name}() is for text; for a {kind} write item in items", name=node.value, kind=text.type.kind
            ),
            node,
        )
    texts = [writer.charged(writer.coerce(arg, STRING)).python for arg in (text, part)]
    return Code(_TEXT_TESTS[node.value].format(*texts), BOOL, node)


def _join(writer: Writer, node: Node) -> Code:
    items, *rest = _arguments(writer, node, 1, 2)
    items = writer.charged(writer.coerce(items, list_of(STRING)))
    between = writer.stored(writer.coerce(rest[0], STRING)).python if rest else "''"
    writer.spend(f"left -= len({items.python}) * len({between}) >> 3")
    return Code(f"{between}.join({items.python})", STRING, node)


def _number(writer: Writer, code: Code) -> Code:
    return writer.coerce(code, NUMBER)


def _numbers(writer: Writer, code: Code) -> tuple[str, Type]:
    """A list of numbers, paid for, and the type of its items."""
    code = writer.charged(writer.coerce(code, list_of(NUMBER)))
    return code.python, code.type.item if code.type.item.kind in NUMERIC else INT


def _abs(writer: Writer, node: Node) -> Code:
    value = _number(writer, _arguments(writer, node, 1)[0])
    return Code(writer.in_range(f"abs({value.python})"), value.type, node)


def _rounding(writer: Writer, node: Node) -> Code:
    value = writer.in_range(_number(writer, _arguments(writer, node, 1)[0]).python)
    return Code(writer.in_range(writer.call(_ROUNDINGS[node.value], value)), INT, node)


def _not_empty(items: Sequence[Any], function: str) -> Sequence[Any]:
    if not items:
        raise EvaluationError(tr("{function}() of an empty list", function=function))
    return items


def _extreme(writer: Writer, node: Node) -> Code:
    function = "min" if node.value == "min" else "max"
    args = _arguments(writer, node, 1, 100)
    if len(args) == 1:
        items, type_ = _numbers(writer, args[0])
        return Code(f"{function}({writer.call(_not_empty, items, repr(function))})", type_, node)
    args = [_number(writer, arg) for arg in args]
    python = f"{function}({', '.join(arg.python for arg in args)})"
    return Code(python, reduce(join, [arg.type for arg in args]), node)


def _total(items: Sequence[Any]) -> Any:
    # The built-in sum rounds differently from Python 3.12 on.
    return reduce(lambda a, b: a + b, items, 0)


def _sum(writer: Writer, node: Node) -> Code:
    items, type_ = _numbers(writer, _arguments(writer, node, 1)[0])
    return writer.rounded(Code(writer.in_range(writer.call(_total, items)), type_, node))


FUNCTIONS: dict[str, NodeWriter] = {
    "size": _size,
    "has": has,
    "dyn": _dyn,
    "abs": _abs,
    "min": _extreme,
    "max": _extreme,
    "sum": _sum,
    **dict.fromkeys(_CONVERSIONS, _conversion),
    **dict.fromkeys(_ROUNDINGS, _rounding),
}
METHODS: dict[str, NodeWriter] = {
    "size": _size,
    "join": _join,
    **dict.fromkeys(_TEXT_TESTS, _text_test),
    **LOOPS,
}


def call(writer: Writer, node: Node) -> Code:
    scope, name = writer.scope, node.value
    functions, methods = {**FUNCTIONS, **scope.functions}, {**METHODS, **scope.methods}
    known, other = (methods, functions) if node.kind == "method" else (functions, methods)
    if name in other and name not in known:
        form = f"{name}(x)" if node.kind == "method" else f"x.{name}(...)"
        raise writer.error(tr("{name} is written as {form}", name=name, form=form), node)
    if name not in known:
        raise writer.unknown(
            tr(_UNSUPPORTED[name]) if name in _UNSUPPORTED else unknown(tr("function"), name, known), node
        )
    found = known[name]
    return _rule_set_call(writer, node, found) if isinstance(found, Function) else found(writer, node)  # type: ignore[operator]


def _rule_set_call(writer: Writer, node: Node, function: Function) -> Code:
    given = _arguments(writer, node, function.required, len(function.params))
    args = [writer.coerce(arg, param) for arg, param in zip(given, function.params, strict=False)]
    args = [writer.charged(arg) if arg.type.kind in ("list", "map") else arg for arg in args]
    writer.calls.add(node.value)
    for arg in given:
        if isinstance(arg.constant, str):
            writer.reads[(f"{node.value}()", arg.constant)] += 1
    if function.cost:
        writer.spend(f"left -= {function.cost}")
    context = [writer.variable(variable) for variable in function.context]
    # A statement of its own, so that functions which roll dice are called from left to right.
    result = writer.assign(writer.call(function.call, *context, *[arg.python for arg in args]))
    return Code(result, function.returns, node)
