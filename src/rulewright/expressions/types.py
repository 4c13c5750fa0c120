"""The types of expressions, and how two of them relate."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from msgspec import UNSET, Struct
from msgspec.structs import replace

from rulewright.translation import tr

NUMERIC = ("int", "double", "number")
SCALAR = (*NUMERIC, "bool", "string", "null")
UNKNOWN = ("dyn", "nothing")
"""The kinds that say nothing of a value before it runs."""


class Field(NamedTuple):
    """A field of an object: its type, and the attributes that lead to it."""

    type: "Type"
    path: tuple[str, ...]
    partial: bool = False  # only some members of a union have it


class Type(Struct, frozen=True, eq=False):
    """The static type of a value.

    `kind` is a scalar, or list, map, object, dyn (known only when it runs), or nothing (the items of `[]`).
    """

    kind: str
    nullable: bool = False
    noun: str = ""  # what an error calls one of the choices, or the name of an object
    choices: frozenset[str] | None = None
    parts: tuple["Type", ...] = ()  # a list's item; a map's key and value
    unordered: bool = False
    entries: Mapping[str, "Type"] | None = None  # a record's keys, which are always there
    default: Any = UNSET
    fields: Callable[[], Mapping[str, Field]] = dict  # lazy, since objects may refer to themselves

    @property
    def key(self) -> "Type":
        return self.parts[0]

    @property
    def item(self) -> "Type":
        return self.parts[-1]

    def __str__(self) -> str:
        if self.kind == "list":
            name = "list" if self.item.kind in UNKNOWN else tr("list of {item}", item=self.item)
        else:
            name = self.noun if self.kind == "object" else self.kind
        return f"{name} or null" if self.nullable else name

    def __repr__(self) -> str:
        return f"<Type {self}>"


BOOL, INT, DOUBLE, NUMBER = Type("bool"), Type("int"), Type("double"), Type("number")
STRING, NULL, DYN, NOTHING = Type("string"), Type("null"), Type("dyn"), Type("nothing")
LITERALS: dict[type, Type] = {bool: BOOL, int: INT, float: DOUBLE, str: STRING, type(None): NULL}


def list_of(item: Type) -> Type:
    return Type("list", parts=(item,))


def or_null(type_: Type) -> Type:
    return type_ if type_.kind in ("dyn", "null") else replace(type_, nullable=True)


def join(a: Type, b: Type) -> Type:
    """The narrowest type that holds the values of both."""
    if a is b or b.kind == "nothing":
        return a
    if a.kind == "nothing":
        return b
    if "null" in (a.kind, b.kind):
        return or_null(b if a.kind == "null" else a)
    joined = _join_values(a, b)
    return or_null(joined) if a.nullable or b.nullable else joined


def _join_values(a: Type, b: Type) -> Type:
    if a.kind != b.kind:
        return NUMBER if a.kind in NUMERIC and b.kind in NUMERIC else DYN
    if a.kind == "string":
        return STRING if a.choices is None or b.choices is None else replace(a, choices=a.choices | b.choices)
    if a.kind == "object":
        return a if a.fields is b.fields else _either(a, b)
    return Type(
        a.kind,
        parts=tuple(map(join, a.parts, b.parts)),
        unordered=a.unordered or b.unordered,
        entries=a.entries if a.entries == b.entries else None,
        default=a.default if a.default == b.default else UNSET,
    )


def _either(a: Type, b: Type) -> Type:
    """A union of objects has the fields of each."""
    merged: dict[str, Field] = {}

    def fields() -> Mapping[str, Field]:
        if not merged:
            ours, theirs = a.fields(), b.fields()
            found = {name: field._replace(partial=True) for name, field in {**ours, **theirs}.items()}
            for name in ours.keys() & theirs.keys():
                one, other = ours[name], theirs[name]
                if one.path == other.path:
                    found[name] = Field(join(one.type, other.type), one.path, one.partial or other.partial)
                else:
                    del found[name]
            merged.update(found)
        return merged

    names = dict.fromkeys([*a.noun.split(" or "), *b.noun.split(" or ")])
    return Type("object", noun=" or ".join(names), fields=fields)


def overlap(a: Type, b: Type) -> bool:
    """Whether one value can be of both types, so that comparing them makes sense."""
    if a.kind in UNKNOWN or b.kind in UNKNOWN:
        return True
    if a.kind != b.kind:
        if "null" in (a.kind, b.kind):
            return a.nullable or b.nullable
        return a.kind in NUMERIC and b.kind in NUMERIC
    return all(map(overlap, a.parts, b.parts))


def fits(value: Type, wanted: Type) -> bool | None:
    """Whether every `value` is a `wanted`: yes, no, or None when only the value itself can tell."""
    if value is wanted or wanted.kind == "dyn" or value.kind == "nothing":
        return True
    if value.kind == "dyn":
        return None
    if value.kind == "null":
        return wanted.nullable or wanted.kind == "null"
    if value.kind in NUMERIC and wanted.kind in NUMERIC:
        verdicts = [wanted.kind != "int" or {"int": True, "double": False}.get(value.kind)]
    elif value.kind != wanted.kind:
        return False
    elif value.kind == "object":
        verdicts = [value.fields is wanted.fields or _has_fields(value, wanted)]
    elif wanted.choices is not None:
        verdicts = [(value.choices is not None and value.choices <= wanted.choices) or None]
    else:
        verdicts = list(map(fits, value.parts, wanted.parts))
    if False in verdicts:
        return False
    return None if None in verdicts or (value.nullable and not wanted.nullable) else True


def _has_fields(value: Type, wanted: Type) -> bool:
    """Objects are compared by their fields, so a subclass fits its base and a member its union."""
    fields = value.fields()
    return all(
        field.partial or (name in fields and not fields[name].partial)
        for name, field in wanted.fields().items()
    )
