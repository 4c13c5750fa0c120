"""Checking packs against one game's rules, and compiling them for it."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any

from rulewright import Content, Pack, Rules
from rulewright.adventure.authoring.assembly import Assembly
from rulewright.adventure.authoring.checks.validation import review
from rulewright.adventure.authoring.compiling.compiler import Compiler, Handlers
from rulewright.adventure.authoring.garbage_collection import collector_paused
from rulewright.adventure.authoring.python_definitions import PythonDefinitions
from rulewright.adventure.authoring.reading.source import PackSource, sources_of
from rulewright.adventure.engine.compiled.content import Compiled
from rulewright.adventure.locale import tr
from rulewright.content import BadPack, Problem, Severity

_REMEMBERED = 64


class PackLoader:
    """Checks and compiles packs for one Adventure, which starts every game with the `included` ones.

    It remembers its results, so rules that change need a new one.
    """

    def __init__(self, rules: Rules[Any], python: PythonDefinitions, included: Sequence[Pack]) -> None:
        self.rules, self.python, self.included = rules, python, included
        self._passed: deque[tuple[str, ...]] = deque(maxlen=_REMEMBERED)
        self._last: tuple[str, Compiler] | None = None

    def review(
        self, source: PackSource, present: Mapping[str, PackSource], unknown: Severity, absent: Severity
    ) -> Compiler:
        """Compiles a pack against these rules, for its problems."""
        python = self.python
        handlers = Handlers(python.effects, python.conditions, unknown=unknown)
        present = {**sources_of(self.included), **present}
        return review(source, handlers, present, python=python.sections, extra=python.extra, absent=absent)

    def passed(self, pack: Pack, reviewed: Compiler, earlier: Sequence[Pack]) -> None:
        """Notes that `review` found no error in `pack`, so that it is neither read nor compiled again."""
        reviewed.source.keep_for(pack)
        self._passed.append(tuple(each.ref for each in (*earlier, pack)))
        self._last = (pack.ref, reviewed)

    @collector_paused()
    def check(self, pack: Pack, content: Content[Any]) -> None:
        """Raises BadPack unless a game that has `content` can run `pack` too."""
        if (*content.refs, pack.ref) not in self._passed:
            unknown: Severity = "warning" if pack.lenient else "error"
            reviewed = self.review(PackSource.of(pack), sources_of(content.packs), unknown, "error")
            reviewed.raise_errors()
            self.passed(pack, reviewed, content.packs)

    def check_together(self, content: Content[Compiled]) -> None:
        """Raises BadPack unless every pack of `content` still makes sense beside the others."""
        if errors := content.compiled.packs.errors:
            mend = tr("a pack and its add-ons must fit each other; update them together, naming each")
            raise BadPack([*errors, *([Problem("error", mend)] if len(content.current) > 1 else [])])

    @collector_paused()
    def compile(self, packs: Sequence[Pack]) -> Compiled:
        return Assembly(self.python, packs, dict([self._last] if self._last else [])).compiled()
