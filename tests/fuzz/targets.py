"""What must hold for any input. `python -m tests.fuzz.run` and the seeded tests both call these."""

import json
from contextlib import suppress
from typing import Any, Literal

import msgspec

from rulewright.content import ContentError, Document, read_bytes
from rulewright.expressions import Budget, ExpressionError, runtime
from tests.expressions.world import ENV, new_state

STATE = new_state()
LEAVES = """
0 1 -1 7 2.5 0.0 1e308 9223372036854775807 -9223372036854775808 '' 'a' '12' 'night' true false null [] {}
x x x day speed name limit time stats stats.hp stats.sanity flags flags.a items players living events
global global.master global.marks global.team hand.held extra extra.n extra.yes extra.list extra.who
extra.none
""".split()  # noqa: SIM905
FORMS = [
    *(f"(@ {sign} @)" for sign in ("+", "-", "*", "/", "%", "==", "!=", "<", ">=", "in", "&&", "||")),
    *(
        f"{name}(@)"
        for name in ("size", "int", "double", "string", "bool", "dyn", "abs", "round", "ceil", "sum")
    ),
    *(f"@.{name}(x, @)" for name in ("all", "exists", "exists_one", "filter", "map")),
    *(f"@.{name}" for name in ("seat", "master", "votes", "n", "marked(@)", "contains(@)", "join(@)")),
    *("(@ ? @ : @)", "(!@)", "(-@)", "[@]", "[@, @]", "{@: @}", "@[@]", "has(@.seat)", "@.map(x, @, @)"),
    *("min(@)", "max(@, @)", "at_seat(@)", "holds(@)", "@.startsWith(@)", "[@].map(x, @)", "dyn(@)"),
]


def grown(choices, depth=4):
    """An expression that parses, made from an iterator of bytes."""
    choice = next(choices, 0)
    if not depth or choice < 80:
        return LEAVES[choice % len(LEAVES)]
    first, *rest = FORMS[choice % len(FORMS)].split("@")
    return first + "".join(grown(choices, depth - 1) + piece for piece in rest)


def expression(source):
    """Only our errors come out, none of them wraps one of Python's, and a value has the checked type."""
    try:
        compiled = ENV.compile(source)
        value = compiled(STATE, budget=Budget(20_000))
    except ExpressionError as error:
        assert error.__cause__ is None or isinstance(error.__cause__, ExpressionError), source
        assert error.column is None or 1 <= error.column <= len(source) + 1
        return
    kind, checked = runtime.kind_of(value), compiled.type
    alike = {"number": ("int", "double"), "double": ("int", "double"), "dyn": (kind,)}
    assert kind in alike.get(checked.kind, (checked.kind,)) or (value is None and checked.nullable), source
    if value is False:
        assert compiled.explain(STATE), source


def template(text):
    with suppress(ExpressionError):
        compiled = ENV.template(text)
        stored = json.loads(json.dumps(compiled.parts(STATE, budget=Budget(20_000)), allow_nan=False))
        assert compiled.translated(text).fill(stored) == compiled.render(STATE)


class Say(msgspec.Struct, tag="a"):
    text: str = ""


class Roll(msgspec.Struct, tag="b"):
    n: tuple[int, float] | None = None


class Pack(msgspec.Struct):
    a: str = ""
    b: "list[Pack]" = []
    c: dict[str, bool | int | str] = {}
    d: Say | Roll | Literal["1", "x"] | None = None
    e: dict[int, Any] = {}


def reader(raw):
    """Only our errors come out, and data that passes can be stored and passes again unchanged."""
    for name in ("pack.yaml", "pack.json"):
        try:
            document = read_bytes(raw, name)
        except ContentError as error:
            str(error).encode()
            continue
        for target in (Any, Pack):
            shaped = document.convert(target)
            assert all(str(problem).isprintable() for problem in document.problems + shaped.problems)
            if shaped.ok:
                stored = msgspec.json.decode(msgspec.json.encode(shaped.data))
                assert Document(stored).convert(target).value == shaped.value


PACKS = [
    b"a: 007\nb:\n  - &x {a: 'No', c: {k: true, n: 1.5}}\n  - <<: *x\n    d: {type: a, text: \"\\u00e9\"}\n",
    b"# note\n---\na: |\n  two\n  lines\nd:\n  type: b\n  n: [1, 2e3] #x\ne: {1: [~, !!str 2]}\n...\n",
    b'{"a": "\\ud83d\\ude00", "b": [{"c": {"k": -1}}],\r\n"d": {"type": "b", "n": [1, 0.5]}, "e": {}}',
]
