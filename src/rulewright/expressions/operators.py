"""Checks and writes logic, comparison and arithmetic."""

from msgspec import UNSET

from rulewright.expressions import runtime
from rulewright.expressions.operands import check_key, plain_key
from rulewright.expressions.syntax import Node
from rulewright.expressions.types import (
    BOOL,
    DOUBLE,
    DYN,
    INT,
    NUMBER,
    NUMERIC,
    SCALAR,
    STRING,
    UNKNOWN,
    join,
    list_of,
    overlap,
)
from rulewright.expressions.writer import Code, Writer
from rulewright.translation import tr


def condition(writer: Writer, node: Node) -> Code:
    return writer.coerce(writer.visit(node), BOOL)


def negation(writer: Writer, node: Node) -> Code:
    return Code(f"(not {condition(writer, node.args[0]).python})", BOOL, node)


def deferring(writer: Writer, lines: list[str], fault: str) -> None:
    """Writes `lines` so that their failure is kept in `fault`, since another operand may still decide."""
    writer.block("try:", lines)
    writer.lines.append(f"except EvaluationError as error: {fault} = {fault} or error")


def logic(writer: Writer, node: Node) -> Code:
    """As in CEL, an operand that decides the answer wins over one that fails, in either order."""
    operands = []
    for arg in node.args:
        risks = writer.risks
        with writer.collecting() as lines:
            python = condition(writer, arg).python
        operands.append((lines, python, writer.risks > risks and arg is not node.args[-1]))
    defers = any(risky for *_, risky in operands)
    if not defers and not any(lines for lines, *_ in operands):
        word = " and " if node.kind == "&&" else " or "
        return Code(f"({word.join(python for _, python, _ in operands)})", BOOL, node)
    result = writer.assign(str(node.kind == "&&"))
    fault = writer.assign("None") if defers else ""
    undecided = result if node.kind == "&&" else f"not {result}"
    for lines, python, _ in operands:
        body = [*lines, f"{result} = {python}"]
        if defers:
            with writer.collecting() as guarded:
                deferring(writer, body, fault)
            body = guarded
        writer.block(f"if {undecided}:", body)
    if defers:
        writer.lines.append(f"if {fault} and {undecided}: raise {fault}")
    return Code(result, BOOL, node)


def choice(writer: Writer, node: Node) -> Code:
    test = condition(writer, node.args[0])
    with writer.collecting() as then_lines:
        then = writer.visit(node.args[1])
    with writer.collecting() as else_lines:
        otherwise = writer.visit(node.args[2])
    type_ = join(then.type, otherwise.type)
    if type_.kind == "dyn" and "dyn" not in (then.type.kind, otherwise.type.kind):
        raise writer.error(
            tr("one side of ':' is {one} and the other is {other}", one=then.type, other=otherwise.type), node
        )
    if not then_lines and not else_lines:
        return Code(f"({then.python} if {test.python} else {otherwise.python})", type_, node)
    result = writer.name()
    writer.block(f"if {test.python}:", [*then_lines, f"{result} = {then.python}"])
    writer.block("else:", [*else_lines, f"{result} = {otherwise.python}"])
    return Code(result, type_, node)


def _charged_for_comparing(writer: Writer, a: Code, b: Code) -> Code:
    """`a`, charged for being compared with `b` if both are strings that a loop could make long."""
    unbounded = all(x.type.kind == "string" and x.constant is UNSET and not x.type.choices for x in (a, b))
    if not (unbounded and writer.loop_variables):
        return a
    a = writer.stored(a)
    writer.spend(f"left -= len({a.python} or '') >> 8")
    return a


def equality(writer: Writer, node: Node) -> Code:
    a, b = writer.visit(node.args[0]), writer.visit(node.args[1])
    if not overlap(a.type, b.type):
        raise writer.error(tr("cannot compare {one} with {other}", one=a.type, other=b.type), node)
    writer.check_choice(a.node, b.type)
    writer.check_choice(b.node, a.type)
    kinds = (a.type.kind, b.type.kind)
    if b.constant is None and a.constant is UNSET and not a.python.startswith("("):
        return Code(f"({a.python} {'is' if node.kind == '==' else 'is not'} None)", BOOL, node)
    if all(kind in SCALAR for kind in kinds) or any(isinstance(x.constant, str | None) for x in (a, b)):
        return Code(f"({_charged_for_comparing(writer, a, b).python} {node.kind} {b.python})", BOOL, node)
    same = writer.metered(runtime.equal, a.python, b.python)
    return Code(same if node.kind == "==" else f"(not {same})", BOOL, node)


def order(writer: Writer, node: Node) -> Code:
    a, b = (writer.present(writer.visit(arg)) for arg in node.args)
    if not overlap(a.type, b.type) or any(x.type.kind in ("list", "map", "object", "null") for x in (a, b)):
        chained = node.args[0].kind in ("<", "<=", ">", ">=")
        hint = tr(" (write a < b && b < c)") if chained else ""
        raise writer.error(tr("cannot order {one} and {other}", one=a.type, other=b.type) + hint, node)
    if a.type.kind in UNKNOWN or b.type.kind in UNKNOWN:
        a, b = writer.stored(writer.charged(a)), writer.stored(b)
        writer.lines.append(writer.call(runtime.check_order, a.python, b.python))
    return Code(f"({_charged_for_comparing(writer, a, b).python} {node.kind} {b.python})", BOOL, node)


def membership(writer: Writer, node: Node) -> Code:
    value = writer.visit(node.args[0])
    holder = writer.visit(node.args[1])
    if holder.type.kind == "string":
        raise writer.error(tr("'in' needs a list or a map; for text write text.contains(part)"), node)
    holder = writer.of_kind(holder, "list", "map")
    plain = False
    if holder.type.kind == "map":
        check_key(writer, holder, value)
        writer.note_key_read(holder, value.constant)
        plain = plain_key(holder, value)
    elif holder.type.kind == "list":
        item = holder.type.item
        if not overlap(value.type, item):
            raise writer.error(
                tr("cannot look for {one} in {other}", one=value.type, other=holder.type), node
            )
        writer.check_choice(value.node, item)
        writer.check_choice(holder.node, list_of(value.type))
        writer.note_key_read(holder, value.constant)
        plain = value.type.kind in SCALAR and item.kind in SCALAR
        if plain and holder.constant is UNSET:
            holder, value = writer.stored(holder), writer.stored(value)
            each = f" * (1 + (len({value.python} or '') >> 8))" if value.type.kind == "string" else ""
            writer.spend(f"left -= len({holder.python}){each}")
    if plain:
        return Code(f"({value.python} in {holder.python})", BOOL, node)
    return Code(writer.metered(runtime.contains, holder.python, value.python), BOOL, node)


def negative(writer: Writer, node: Node) -> Code:
    value = writer.of_kind(writer.visit(node.args[0]), "int", "double")
    python = f"(-{value.python})"
    python = python if value.type.kind == "double" else writer.in_range(python)
    return writer.rounded(Code(python, value.type, node))


def arithmetic(writer: Writer, node: Node) -> Code:
    a, b = (writer.present(writer.visit(arg)) for arg in node.args)
    if writer.scope.rounding is None or node.kind in "*/":
        return writer.rounded(_applied(writer, a, b, node))
    a = writer.stored(a)
    return writer.rounded(_applied(writer, a, b, node), a.python)


def _applied(writer: Writer, a: Code, b: Code, node: Node) -> Code:
    sign = node.kind
    kinds = {a.type.kind, b.type.kind}
    if kinds <= set(NUMERIC) and not (sign == "%" and kinds <= {"int", "double"} and "double" in kinds):
        return _calculation(writer, a, b, node)
    if sign == "+" and kinds == {"string"}:
        a, b = writer.charged(a), writer.charged(b)
        return Code(f"({a.python} + {b.python})", STRING, node)
    if sign == "+" and kinds == {"list"}:
        a, b = writer.charged(writer.in_order(a)), writer.charged(writer.in_order(b))
        return Code(f"[*{a.python}, *{b.python}]", list_of(join(a.type.item, b.type.item)), node)
    known = kinds.difference(UNKNOWN)
    if known != kinds and known <= {*NUMERIC, *(("string", "list") if sign == "+" else ())}:
        if "number" in known:
            return _calculation(writer, writer.coerce(a, NUMBER), writer.coerce(b, NUMBER), node)
        a, b = writer.charged(a), writer.charged(b)
        python = writer.call(runtime.calculate, repr(sign), a.python, b.python)
        return Code(python, STRING if known == {"string"} else DYN, node)
    hint = tr(" (turn a value into text with string(...))") if sign == "+" and "string" in kinds else ""
    raise writer.error(
        tr("cannot apply {sign} to {one} and {other}", sign=sign, one=a.type, other=b.type) + hint, node
    )


def _calculation(writer: Writer, a: Code, b: Code, node: Node) -> Code:
    sign, kinds = node.kind, {a.type.kind, b.type.kind}
    type_ = NUMBER if "number" in kinds else DOUBLE if "double" in kinds else INT
    if sign == "%":
        return Code(writer.call(runtime.remainder, a.python, b.python), type_, node)
    if sign == "/":
        divide = {INT: runtime.divide_ints, DOUBLE: runtime.divide_doubles, NUMBER: runtime.divide_numbers}
        return Code(writer.call(divide[type_], a.python, b.python), type_, node)
    if type_ is DOUBLE:
        # A field annotated `float` may hold an int, which would grow without bound.
        return Code(f"(float({a.python}) {sign} {b.python})", DOUBLE, node)
    return Code(writer.in_range(f"{a.python} {sign} {b.python}"), type_, node)
