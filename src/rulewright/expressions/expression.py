"""A checked expression, ready to run."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from rulewright.expressions import calls, operands, operators, runtime
from rulewright.expressions.budget import Budget
from rulewright.expressions.errors import EvaluationError
from rulewright.expressions.scope import Scope
from rulewright.expressions.syntax import COMPARISONS, Node
from rulewright.expressions.types import DYN, NUMERIC, Type
from rulewright.expressions.unmet import Unmet
from rulewright.expressions.writer import NodeWriter, Writer

_NODE_WRITERS: dict[str, NodeWriter] = {
    "literal": operands.literal,
    "list": operands.new_list,
    "map": operands.new_map,
    "name": operands.name,
    "field": operands.field,
    "index": operands.index,
    "!": operators.negation,
    "negate": operators.negative,
    "?": operators.choice,
    "in": operators.membership,
    **dict.fromkeys(("call", "method"), calls.call),
    **dict.fromkeys(("&&", "||"), operators.logic),
    **dict.fromkeys(("==", "!="), operators.equality),
    **dict.fromkeys(("<", "<=", ">", ">="), operators.order),
    **dict.fromkeys("+-*/%", operators.arithmetic),
}


class Compiled:
    """What is known of an expression or a template once it is compiled."""

    reads: frozenset[tuple[str, ...]]
    """Each variable read, with the constant keys that follow it: `("flags", "door_open")`.

    A computed key ends the path. A literal given to a rule set's function is `("name()", literal)`.
    """
    calls: frozenset[str]
    """The names of the rule set's functions that it calls."""
    roots: frozenset[str]
    """The root arguments that are used; None will do for the others."""
    spends: bool
    """Whether it draws on a budget at all."""
    loops: bool
    """Whether it has a loop, such as `all` or `map`."""

    def keys(self, *path: str) -> frozenset[str]:
        """The constant keys read under `path`: `keys("flags")`, `keys("original", "flags")`."""
        depth = len(path)
        return frozenset(read[depth] for read in self.reads if len(read) > depth and read[:depth] == path)


class Expression(Compiled):
    """A checked expression, made by `Environment.compile`. Call it, or its `run`, with the roots in order."""

    def __init__(
        self, whole: str, node: Node, scope: Scope, expect: Type = DYN, *, charge: bool = False
    ) -> None:
        writer = Writer(whole, scope, _NODE_WRITERS)
        code = writer.coerce(writer.visit(node), expect)
        if charge:
            code = writer.charged(code)
        python = code.python
        if expect.kind in NUMERIC and code.type.kind in ("double", "number") and not code.type.nullable:
            python = writer.in_range(python)
        self.source = whole[node.start : node.end]
        self.type = code.type
        self.reads = frozenset(+writer.reads)
        self.calls, self.roots = frozenset(writer.calls), frozenset(writer.roots)
        self.spends = writer.spends
        self.loops = writer.loops
        self._build = writer.finish(python, node)
        self._whole, self._node, self._scope = whole, node, scope
        self._pieces: dict[Node, Expression] = {}

    def __repr__(self) -> str:
        return f"<Expression {self.source!r}: {self.type}>"

    @cached_property
    def run(self) -> Callable[..., Any]:
        """The plain function `run(*roots, budget=None)`, to keep where every call counts."""
        return self._build()

    def __call__(self, *roots: Any, budget: Budget | None = None) -> Any:
        return self.run(*roots, budget=budget)

    def explain(self, *roots: Any, budget: Budget | None = None) -> list[Unmet]:
        """Each of the conditions joined by && that is false, with the values that make it so."""
        budget = budget or Budget()
        if self(*roots, budget=budget):
            return []

        def value_of(node: Node) -> list[Any]:
            """The value, or nothing for a piece that has none, as behind a failed test for null."""
            if node not in self._pieces:
                self._pieces[node] = Expression(self._whole, node, self._scope)
            try:
                return [self._pieces[node](*roots, budget=budget)]
            except EvaluationError:
                return []

        def text(node: Node) -> str:
            return " ".join(self._whole[node.start : node.end].split())

        unmet = []
        for node in _conjuncts(self._node):
            if value_of(node) == [False]:
                subjects = _subjects(node)
                found = {text(each): runtime.shown(value) for each in subjects for value in value_of(each)}
                plain = len(subjects) == len(found) == 1 and subjects[0].start == node.start
                unmet.append(Unmet(text(node), found, plain))
        return unmet


def _conjuncts(node: Node) -> list[Node]:
    return [piece for arg in node.args for piece in _conjuncts(arg)] if node.kind == "&&" else [node]


def _subjects(node: Node) -> list[Node]:
    """The pieces of a condition whose values tell why it failed."""
    if node.kind in ("&&", "||", "!"):
        return [subject for arg in node.args for subject in _subjects(arg)]
    return [arg for arg in (node.args if node.kind in COMPARISONS else [node]) if not _constant(arg)]


def _constant(node: Node) -> bool:
    return node.kind not in ("name", "call", "method") and all(map(_constant, node.args))
