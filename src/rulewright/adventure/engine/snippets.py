"""Joining pieces of Python into one function, which runs an action's tests or changes with no loop.

The source is the engine's own. What a story gives is only ever a value that a piece names.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any

_PLACEHOLDER = re.compile(r"\$(\w+)")
_BODY = re.compile(r"^( *)\.\.\.$", re.MULTILINE)


class Snippet:
    """Statements, in whose `source` each `$name` stands for one of the `values`."""

    __slots__ = ("shape", "values")

    def __init__(self, source: str, **values: object) -> None:
        self.shape, self.values = (source, *values), values.values()


class FunctionTemplate:
    """A function's `parameters` and `body`, which has a line `...` where snippets go. All can use `names`."""

    def __init__(self, parameters: str, body: str, **names: object) -> None:
        self._parameters, self._body, self._names = parameters, body, names
        # A story has thousands of actions, but few that differ in more than their values.
        self._code = lru_cache(maxsize=1024)(self._new_code)

    def filled(self, snippets: Sequence[Snippet]) -> Any:
        """The function with these snippets in it. Their values are the defaults of further parameters."""
        code = self._code(*[each.shape for each in snippets])
        return FunctionType(code, self._names, None, tuple([v for each in snippets for v in each.values]))

    def _new_code(self, *shapes: tuple[str, ...]) -> CodeType:
        values = [f"{name}_{index}" for index, (_, *names) in enumerate(shapes) for name in names]
        pieces = [_PLACEHOLDER.sub(rf"\1_{index}", source) for index, (source, *_) in enumerate(shapes)]
        body = _BODY.sub(lambda line: _indented("\n".join(pieces) or "pass", line[1]), self._body)
        made: dict[str, Any] = {}
        exec(f"def joined({', '.join([self._parameters, *values])}):\n{_indented(body, ' ')}", made)
        code: CodeType = made["joined"].__code__
        return code


def _indented(lines: str, by: str) -> str:
    return by + lines.replace("\n", "\n" + by)
