"""Writes the Python function of one expression.

Nothing of the expression's text reaches the Python source except through `repr`: every name in it is
generated here or is an attribute that the rule set declared.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from keyword import iskeyword
from types import CodeType
from typing import Any, NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from rulewright.expressions import runtime
from rulewright.expressions.budget import EXPRESSION_STEPS, overspent
from rulewright.expressions.errors import CompileError, EvaluationError
from rulewright.expressions.scope import Scope, Variable
from rulewright.expressions.syntax import MAX_INT, MIN_INT, TOO_DEEP, Node
from rulewright.expressions.types import NUMERIC, SCALAR, UNKNOWN, Type, fits
from rulewright.kernel.errors import unknown
from rulewright.translation import tr

# CPython compiles at most 20 nested loops and `try`s, and 100 levels of indentation.
_MAX_BLOCKS, _MAX_INDENT = 14, 90
_BUILTINS = {function.__name__: function for function in (len, float, abs, min, max, getattr, list, str)}


_HYPHENATED = re.compile(r"\b(\w++)\.(\w++(?:-[^\W\d]\w*+)++)")


class Code(NamedTuple):
    """A Python expression, to be used once, and what is known of its value."""

    python: str
    type: Type
    node: Node
    constant: Any = UNSET
    path: tuple[str, ...] = ()  # the variable and constant keys that lead to it


NodeWriter = Callable[["Writer", Node], Code]
"""Checks and writes one kind of node."""


class Writer:
    """The Python function of one expression while it is being written: its lines, and what it reads."""

    def __init__(self, source: str, scope: Scope, node_writers: Mapping[str, NodeWriter]) -> None:
        self.source, self.scope, self._node_writers = source, scope, node_writers
        self.lines: list[str] = []
        self.loop_variables: dict[str, Code] = {}
        self.reads: Counter[tuple[str, ...]] = Counter()
        self.roots: set[str] = set()
        self.calls: set[str] = set()
        self.risks = 0  # how many operations that can fail have been written
        self._globals: dict[str, Any] = {}
        self._names = 0
        self.spends = self.loops = False

    def visit(self, node: Node) -> Code:
        """Checks a node and writes its code."""
        code = self._node_writers[node.kind](self, node)
        # Python's parser has a limit on nested brackets.
        return self.stored(code) if len(code.python) > 180 else code

    def error(self, reason: str, node: Node) -> CompileError:
        return CompileError(reason, self.source, node.at + 1)

    def unknown(self, reason: str, node: Node) -> CompileError:
        """The error for a name that does not exist, which may be part of one with a hyphen."""
        for found in _HYPHENATED.finditer(self.source):
            if found.start() <= node.at < found.end():
                reason += tr(
                    '; a name with "-" in it is written {holder}["{name}"]', holder=found[1], name=found[2]
                )
        return self.error(reason, node)

    def quote(self, node: Node) -> str:
        """The node's text, for a message."""
        text = self.source[node.start : node.end]
        return text if len(text) <= 60 else text[:57] + "..."

    def name(self) -> str:
        """A new variable's name."""
        self._names += 1
        return f"v{self._names}"

    def global_name(self, value: object) -> str:
        """The name by which the function knows a Python object."""
        name = self.name()
        self._globals[name] = value
        return name

    def call(self, function: Callable[..., Any], *args: str, risky: bool = True) -> str:
        """The Python that calls a function, which is `risky` if it can fail."""
        self.risks += risky
        return f"{self.global_name(function)}({', '.join(args)})"

    def assign(self, python: str) -> str:
        name = self.name()
        self.lines.append(f"{name} = {python}")
        return name

    def stored(self, code: Code) -> Code:
        """The same value, in a form that may be used more than once."""
        return code if code.python.isidentifier() else code._replace(python=self.assign(code.python))

    @contextmanager
    def collecting(self) -> Iterator[list[str]]:
        """Collects the statements written meanwhile, for the caller to place."""
        outer, self.lines = self.lines, []
        try:
            yield self.lines
        finally:
            self.lines = outer

    def block(self, header: str, body: list[str]) -> None:
        self.lines += [header, *[" " + line for line in body]]

    def variable(self, variable: Variable) -> str:
        self.roots.add(variable.root)
        return attributes(f"r{list(self.scope.roots).index(variable.root)}", variable.path)

    def note_key_read(self, holder: Code, key: object) -> tuple[str, ...]:
        """Notes that only one constant key of `holder` is read, and gives the path to it."""
        if not holder.path or not isinstance(key, str):
            return ()
        self.reads[holder.path] -= 1
        self.reads[(*holder.path, key)] += 1
        return (*holder.path, key)

    def spend(self, statement: str) -> None:
        """Writes a statement that lowers `left`, the steps that remain."""
        self.spends = True
        self.lines += [statement, "if left < 0: raise overspent(allowed)"]

    def metered(self, function: Callable[..., tuple[Any, int]], *args: str) -> str:
        """Writes a call of a function that counts its own steps, and gives the name of its result."""
        name = self.name()
        self.spend(f"{name}, left = {self.call(function, *args, 'left', risky=False)}")
        return name

    def charged(self, code: Code) -> Code:
        """Charges for the whole of a value that is about to be copied, scanned or put in a container."""
        type_ = code.type
        if type_.kind in (*NUMERIC, "bool", "null", "object", "nothing"):
            return code
        code = self.stored(code)
        if type_.kind == "string" and not type_.nullable:
            self.spend(f"left -= len({code.python}) >> 3")
        elif type_.kind == "list" and not type_.nullable and type_.item.kind in (*NUMERIC, "bool", "object"):
            self.spend(f"left -= len({code.python})")
        else:
            self.spend(f"left = {self.call(runtime.charge, code.python, 'left', risky=False)}")
        return code

    def in_range(self, python: str) -> str:
        """Writes a check that a number can be stored, and gives the name that holds it."""
        name = self.assign(python)
        self.lines.append(f"if not {MIN_INT} <= {name} <= {MAX_INT}: {self.call(runtime.in_range, name)}")
        return name

    def rounded(self, code: Code, term: str = "0") -> Code:
        """The result of arithmetic, after the scope's rounding if it has one and the result is a double."""
        rounding = self.scope.rounding
        if rounding is None or code.type.kind not in ("double", "number", "dyn"):
            return code
        name = self.assign(code.python)
        call = self.call(rounding.call, *map(self.variable, rounding.context), name, term, risky=False)
        self.lines.append(f"if {name}.__class__ is float: {name} = {call}")
        return code._replace(python=name)

    def present(self, code: Code) -> Code:
        """The value, which fails when it is null."""
        if not code.type.nullable:
            return code
        python = self.call(runtime.present, code.python, repr(self.quote(code.node)))
        return code._replace(python=python, type=replace(code.type, nullable=False))

    def of_kind(self, code: Code, *kinds: str) -> Code:
        """The value, checked to be of one of `kinds`: now, or when it runs if its type is dyn."""
        code = self.present(code)
        kind = code.type.kind
        if kind in UNKNOWN:
            python = self.call(runtime.of_kind, code.python, repr(kinds), repr(self.quote(code.node)))
            return code._replace(python=python, type=Type("dyn"))
        if kind not in kinds and not (kind == "number" and "double" in kinds):
            raise self.mismatch(code, tr(" or ").join(kinds))
        return code

    def in_order(self, code: Code) -> Code:
        """The value, sorted if it is a set."""
        if not code.type.unordered:
            return code
        python = self.call(runtime.ordered, self.charged(code).python, risky=False)
        return Code(python, replace(code.type, unordered=False), code.node)

    def mismatch(self, code: Code, wanted: object) -> CompileError:
        quoted = self.quote(code.node)
        counted = str(wanted) == "bool" and code.type.kind in NUMERIC and code.constant is UNSET
        mend = tr(" (compare it, as in {quoted} > 0)", quoted=quoted) if counted else ""
        return self.error(
            tr("expected {wanted}, but {quoted} is {type}", wanted=wanted, quoted=quoted, type=code.type)
            + mend,
            code.node,
        )

    def check_choice(self, node: Node, wanted: Type) -> None:
        """Refuses a literal that is not among the choices of `wanted`."""
        if node.kind == "?":
            for branch in node.args[1:]:
                self.check_choice(branch, wanted)
        elif node.kind == wanted.kind == "list":
            for item in node.args:
                self.check_choice(item, wanted.item)
        elif node.kind == "literal" and wanted.choices is not None and isinstance(node.value, str):  # noqa: SIM102
            if node.value not in wanted.choices:
                known = wanted.choices if self.scope.suggests else ()
                raise self.unknown(unknown(tr(wanted.noun), node.value, known), node)

    def coerce(self, code: Code, wanted: Type) -> Code:
        """The value as a `wanted`; checked when it runs, if the types leave that open."""
        if not wanted.nullable and wanted.kind != "dyn":
            code = self.present(code)
        if code.type.kind == "nothing":  # an item of [], so this is never reached
            return code._replace(type=wanted)
        verdict = fits(code.type, wanted)
        if verdict is False:
            raise self.mismatch(code, wanted)
        self.check_choice(code.node, wanted)
        if verdict or isinstance(code.constant, str):
            return code if wanted.unordered else self.in_order(code)
        if wanted.kind not in SCALAR:
            code = self.charged(code)
        python = self.call(
            runtime.conform, code.python, self.global_name(wanted), repr(self.quote(code.node))
        )
        return Code(python, wanted, code.node)

    def finish(self, result: str, node: Node) -> Callable[[], Callable[..., Any]]:
        """A callable that compiles the function. Compiling is slow, so it waits until the first use."""
        self._check_nesting(node)
        lines = [f"def run({''.join(f'r{i}, ' for i in range(len(self.scope.roots)))}budget=None):"]
        if self.spends:
            most = EXPRESSION_STEPS
            lines.append(
                f" left = allowed = {most} if budget is None or budget.left > {most} else budget.left"
            )
        lines += [" try:", *["  " + line for line in self.lines], f"  return {result}"]
        lines += [" except FAULTS as fault:", "  raise located(fault, source) from fault"]
        if self.spends:
            lines += [" finally:", "  if budget is not None: budget.left -= allowed - left"]
        namespace: dict[str, Any] = self._globals | {
            "__builtins__": _BUILTINS,
            "FAULTS": runtime.FAULTS,
            "EvaluationError": EvaluationError,
            "located": runtime.located,
            "overspent": overspent,
            "source": self.source,
        }

        def build() -> Callable[..., Any]:
            exec(_compiled("\n".join(lines)), namespace)
            function: Callable[..., Any] = namespace["run"]
            return function

        return build

    def _check_nesting(self, node: Node) -> None:
        blocks: list[int] = []
        for line in self.lines:
            statement = line.lstrip()
            indent = len(line) - len(statement)
            while blocks and blocks[-1] >= indent:
                blocks.pop()
            if statement.startswith(("for ", "try:")):
                blocks.append(indent)
            if len(blocks) > _MAX_BLOCKS or indent > _MAX_INDENT:
                raise self.error(tr(TOO_DEEP), node)


@lru_cache(256)
def _compiled(source: str) -> CodeType:
    """Python source as code. It is cached, since many texts have the same part, such as a stat's value."""
    return compile(source, "<expression>", "exec")


def attributes(python: str, path: tuple[str, ...]) -> str:
    for name in path:
        plain = name.isascii() and name.isidentifier() and not iskeyword(name)
        python = f"{python}.{name}" if plain else f"getattr({python}, {name!r})"
    return python
