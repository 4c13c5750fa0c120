"""Checks and writes literals, variables, fields and indexes."""

from functools import reduce

from msgspec import UNSET

from rulewright.expressions import runtime
from rulewright.expressions.syntax import Node
from rulewright.expressions.types import (
    BOOL,
    DYN,
    INT,
    LITERALS,
    NOTHING,
    STRING,
    UNKNOWN,
    Field,
    Type,
    join,
    list_of,
    overlap,
)
from rulewright.expressions.writer import Code, Writer, attributes
from rulewright.kernel.errors import unknown
from rulewright.translation import tr

_OTHER_SPELLINGS = {"none": "null", "nil": "null", "null": "null"}
_OTHER_SPELLINGS |= {"true": "true", "yes": "true", "false": "false", "no": "false"}


def literal(writer: Writer, node: Node) -> Code:
    return Code(f"({node.value!r})", LITERALS[type(node.value)], node, node.value)


def container_item(writer: Writer, node: Node) -> Code:
    """An item of a new list or map. It is charged in full, or a loop could double a value's size for free."""
    code = writer.visit(node)
    if not writer.loop_variables and (code.constant is not UNSET or code.type.kind == "string"):
        return code
    return writer.charged(code)


def _joined(codes: list[Code]) -> Type:
    return reduce(join, [code.type for code in codes], NOTHING)


def new_list(writer: Writer, node: Node) -> Code:
    if all(arg.kind == "literal" for arg in node.args):
        items = [writer.visit(arg) for arg in node.args]
        constant: object = [item.constant for item in items]
    else:
        items, constant = [container_item(writer, arg) for arg in node.args], UNSET
    return Code(f"[{', '.join(item.python for item in items)}]", list_of(_joined(items)), node, constant)


def new_map(writer: Writer, node: Node) -> Code:
    flat = [container_item(writer, arg) for arg in node.args]
    keys = [writer.of_kind(key, "string", "int", "bool") for key in flat[::2]]
    python = writer.call(runtime.new_map, *[code.python for code in flat])
    return Code(python, Type("map", parts=(_joined(keys), _joined(flat[1::2]))), node)


def name(writer: Writer, node: Node) -> Code:
    if node.value in writer.loop_variables:
        return writer.loop_variables[node.value]._replace(node=node)
    variable = writer.scope.variables.get(node.value)
    if variable is None:
        raise writer.unknown(_unknown_name(writer, node), node)
    writer.reads[(node.value,)] += 1
    return Code(writer.variable(variable), variable.type, node, path=(node.value,))


def _unknown_name(writer: Writer, node: Node) -> str:
    name, variables = node.value, writer.scope.variables
    for holder, (type_, *_) in variables.items():
        compared = writer.source[: node.start].rstrip().removesuffix("==").removesuffix("!=").rstrip()
        if name in (type_.choices or ()) and compared.endswith(holder):
            return tr('unknown name {name!r} (put quotes around it: "{name}")', name=name)
    meant = [_OTHER_SPELLINGS[name.lower()]] if name.lower() in _OTHER_SPELLINGS else []
    meant += [f"{name}()"] if name in writer.scope.functions else []
    for holder, (type_, *_) in variables.items():
        if name in type_.fields() or (type_.kind == "map" and name in (type_.key.choices or ())):
            meant.append(f"{holder}.{name}")
    if meant:
        return tr("unknown name {name!r} (did you mean {meant!r}?)", name=name, meant=meant[0])
    return unknown(tr("name"), name, [*variables, *writer.loop_variables])


def _declared(writer: Writer, holder: Code, node: Node) -> Field:
    fields = holder.type.fields()
    if node.value not in fields:
        raise writer.unknown(unknown(tr("field"), node.value, fields), node)
    return fields[node.value]


def _name_as_key(node: Node) -> Code:
    return Code(
        repr(node.value), STRING, Node("literal", node.value, [], node.at, node.end, node.at), node.value
    )


def _no_fields(writer: Writer, holder: Code, node: Node) -> Exception:
    hint = tr(" (did you mean size(...)?)") if node.value in ("size", "length", "count") else ""
    return writer.error(
        tr(
            "{value} is {other}, which has no {name!r}",
            value=writer.quote(holder.node),
            other=holder.type,
            name=node.value,
        )
        + hint,
        node,
    )


def field(writer: Writer, node: Node) -> Code:
    holder = writer.present(writer.visit(node.args[0]))
    what = repr(writer.quote(holder.node))
    if holder.type.kind == "map":
        return _entry(writer, holder, _name_as_key(node), node)
    if holder.type.kind == "object":
        type_, path, partial = _declared(writer, holder, node)
        python = holder.python
        if partial:
            python, path = writer.call(runtime.member_field, python, repr(path[0]), what), path[1:]
        python = attributes(python, path)
    elif holder.type.kind in UNKNOWN:
        python, type_ = writer.call(runtime.field, holder.python, repr(node.value), what), DYN
    else:
        raise _no_fields(writer, holder, node)
    return Code(python, type_, node, path=writer.note_key_read(holder, node.value))


def check_key(writer: Writer, holder: Code, key: Code) -> None:
    if not overlap(key.type, holder.type.key):
        raise writer.mismatch(key, holder.type.key)
    writer.check_choice(key.node, holder.type.key)


def plain_key(holder: Code, key: Code) -> bool:
    """Whether Python's own lookup is right: the key can be hashed, and `true` cannot be taken for 1."""
    kinds = {key.type.kind, holder.type.key.kind}
    return key.type.kind == "string" or kinds == {"bool"} or kinds <= {"int", "double", "number"}


def _lookup(writer: Writer, holder: Code, key: Code) -> str:
    args = writer.stored(holder).python, writer.stored(key).python
    return writer.call(runtime.lookup, *args, writer.metered(runtime.has_key, *args))


def _entry(writer: Writer, holder: Code, key: Code, node: Node) -> Code:
    check_key(writer, holder, key)
    map_, type_ = holder.type, holder.type.item
    if map_.entries is not None and isinstance(key.constant, str):
        python, type_ = f"{holder.python}[{key.python}]", map_.entries[key.constant]
    elif map_.default is not UNSET:
        key = writer.of_kind(key, map_.key.kind) if map_.key.kind in ("string", "int") else key
        python = f"{holder.python}.get({key.python}, {writer.global_name(map_.default)})"
        type_ = join(type_, LITERALS.get(type(map_.default), type_))
    elif plain_key(holder, key):
        python = writer.call(runtime.entry, holder.python, key.python)
    else:
        python = _lookup(writer, holder, key)
    return Code(python, type_, node, path=writer.note_key_read(holder, key.constant))


def index(writer: Writer, node: Node) -> Code:
    holder = writer.of_kind(writer.visit(node.args[0]), "list", "map")
    key = writer.visit(node.args[1])
    if holder.type.kind == "map":
        return _entry(writer, holder, key, node)
    if holder.type.kind == "list":
        python = writer.call(runtime.item, writer.in_order(holder).python, writer.coerce(key, INT).python)
        return Code(python, holder.type.item, node)
    python = _lookup(writer, holder, key)
    return Code(python, DYN, node, path=writer.note_key_read(holder, key.constant))


def has(writer: Writer, node: Node) -> Code:
    """`has(a.b)`: the map has the key, or the object has the field and it is not null."""
    if len(node.args) != 1 or node.args[0].kind != "field":
        raise writer.error(tr("has() takes a field, as in has(a.b); for a computed key write key in a"), node)
    selected = node.args[0]
    holder = writer.stored(writer.visit(selected.args[0]))
    if holder.type.kind == "map":
        check_key(writer, holder, _name_as_key(selected))
        python = f"{selected.value!r} in {holder.python}"
    elif holder.type.kind == "object":
        python = holder.python
        for attribute in _declared(writer, holder, selected).path:
            python = f"getattr({python}, {attribute!r}, None)"
        python += " is not None"
    elif holder.type.kind in UNKNOWN:
        holder = writer.of_kind(holder, "map", "object", "null")
        python = writer.call(runtime.has_field, holder.python, repr(selected.value))
    else:
        raise _no_fields(writer, holder, selected)
    writer.note_key_read(holder, selected.value)
    guard = f"{holder.python} is not None and " if holder.type.nullable else ""
    return Code(f"({guard}{python})", BOOL, node)
