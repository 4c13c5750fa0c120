"""Templates: text with expressions in `{...}`, and the translations of such text."""

import math
import re
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import Any, NamedTuple

from rulewright.expressions import runtime
from rulewright.expressions.budget import Budget
from rulewright.expressions.errors import CompileError, EvaluationError
from rulewright.expressions.expression import Compiled, Expression
from rulewright.expressions.scope import Scope
from rulewright.expressions.syntax import Node, parse_part, spelling
from rulewright.expressions.types import SCALAR, UNKNOWN
from rulewright.kernel.errors import unknown
from rulewright.translation import tr

MAX_PARTS = 200
_BRACE = re.compile(r"\{\{|\}\}|\{")


class Wording(NamedTuple):
    """Fixed text, and the positions of the parts that stand between it."""

    pieces: tuple[str | int, ...]

    def fill(self, parts: Sequence[Any]) -> str:
        """The text with `parts` in it. One that is missing, as in a save older than the text, is `?`."""
        return "".join(
            [
                piece if isinstance(piece, str) else _written(parts[piece]) if piece < len(parts) else "?"
                for piece in self.pieces
            ]
        )


class Template(Compiled):
    """A checked text with `{...}` parts, each an expression. It is made by `Environment.template`."""

    def __init__(self, source: str, scope: Scope) -> None:
        self.source = source
        self.expressions: list[Expression] = []
        pieces: list[str | int] = []
        for piece in _pieces(source):
            if isinstance(piece, str):
                pieces.append(piece)
                continue
            part = Expression(source, piece, scope, charge=True)
            if (part.type.item if part.type.kind == "list" else part.type).kind not in SCALAR + UNKNOWN:
                raise CompileError(
                    tr("{source} is {type}, which has no text", source=part.source, type=part.type),
                    source,
                    piece.start + 1,
                )
            pieces.append(len(self.expressions))
            self.expressions.append(part)
        self.wording = Wording(tuple(pieces))
        self.reads = frozenset().union(*[part.reads for part in self.expressions])
        self.calls = frozenset().union(*[part.calls for part in self.expressions])
        self.roots = frozenset().union(*[part.roots for part in self.expressions])
        self.spends = any(part.spends for part in self.expressions)
        self.loops = any(part.loops for part in self.expressions)

    def __repr__(self) -> str:
        return f"<Template {self.source!r}>"

    def parts(self, *roots: Any, budget: Budget | None = None) -> list[Any]:
        """The value of each `{...}`, as plain JSON data that can be stored and filled in later."""
        budget = budget or Budget()
        return [_storable(part.run(*roots, budget=budget), part) for part in self.expressions]

    def render(self, *roots: Any, budget: Budget | None = None) -> str:
        return self.wording.fill(self.parts(*roots, budget=budget))

    def translated(self, text: str) -> Wording:
        """Another wording for this template's parts, each repeated as written or numbered from `{1}`."""
        positions: dict[tuple[str, ...], int] = {(str(i + 1),): i for i in range(len(self.expressions))}
        positions |= {spelling(part.source): i for i, part in enumerate(self.expressions)}
        pieces: list[str | int] = []
        for piece in _pieces(text):
            if isinstance(piece, str):
                pieces.append(piece)
            elif (key := spelling(source := text[piece.start : piece.end])) in positions:
                pieces.append(positions[key])
            else:
                reason = unknown(tr("part"), source, [part.source for part in self.expressions])
                raise CompileError(
                    tr("{reason}: a translation uses the original's parts", reason=reason),
                    text,
                    piece.start + 1,
                )
        return Wording(tuple(pieces))


def _pieces(source: str) -> Iterator[str | Node]:
    at, parts = 0, 0
    while brace := _BRACE.search(source, at):
        if brace[0] != "{":
            yield source[at : brace.start() + 1]
            at = brace.end()
            continue
        if (parts := parts + 1) > MAX_PARTS:
            raise CompileError(
                tr("the text has more than {parts} parts", parts=MAX_PARTS), source, brace.end()
            )
        yield source[at : brace.start()]
        node, at = parse_part(source, brace.end())
        yield node
    yield source[at:]


def _storable(value: Any, part: Expression, *, inside: bool = False) -> Any:
    kind = runtime.kind_of(value)
    if kind == "list" and not inside:
        return [_storable(item, part, inside=True) for item in runtime.ordered(value)]
    if kind not in SCALAR or (kind == "double" and not math.isfinite(value)):
        raise EvaluationError(tr("{value} has no text", value=runtime.shown(value)), part.source)
    return value.value if isinstance(value, Enum) else value


def _written(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_written, value))
    if isinstance(value, float):
        value = float(f"{value:.12g}") + 0.0  # 0.1 + 0.2 reads as 0.3, and -0.0 as 0
    return "" if value is None else runtime.text(value)
