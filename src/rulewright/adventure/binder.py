"""Checks packs against one game's rules, and binds them into books."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any

from rulewright import Content, Pack, Rules
from rulewright.adventure.book import Book, Written
from rulewright.adventure.packs.collector import collector_paused
from rulewright.adventure.packs.compiler import Compiler, Handlers
from rulewright.adventure.packs.manuscript import Manuscript
from rulewright.adventure.packs.validation import review
from rulewright.content import BadPack, Severity

_REMEMBERED = 64


class Binder:
    """It remembers what it has checked and compiled, so rules that change need a new one."""

    def __init__(self, rules: Rules[Any], written: Written, included: Sequence[Pack]) -> None:
        self._rules, self._written, self._included = rules, written, included
        self._passed: deque[tuple[str, ...]] = deque(maxlen=_REMEMBERED)
        self._last: tuple[str, Compiler] | None = None

    def review(
        self, manuscript: Manuscript, present: Mapping[str, Pack], unknown: Severity, absent: Severity
    ) -> Compiler:
        """Compiles a pack against these rules, for its problems."""
        written = self._written
        handlers = Handlers(written.effects, written.conditions, unknown=unknown)
        present = {**{pack.id: pack for pack in self._included}, **present}
        return review(
            manuscript, handlers, present, own_names=written.sections, extra=written.extra, absent=absent
        )

    def passed(self, pack: Pack, reviewed: Compiler, earlier: Sequence[Pack]) -> None:
        """Notes that `review` found no error in `pack`, so that it is neither read nor compiled again."""
        reviewed.manuscript.keep_for(pack)
        self._passed.append(tuple(each.ref for each in (*earlier, pack)))
        self._last = (pack.ref, reviewed)

    @collector_paused()
    def vet(self, pack: Pack, content: Content[Any]) -> None:
        """Raises BadPack unless a game that has `content` can run `pack` too."""
        if (*content.refs, pack.ref) not in self._passed:
            unknown: Severity = "warning" if pack.lenient else "error"
            reviewed = self.review(Manuscript.of(pack), content.current, unknown, "error")
            reviewed.raise_errors()
            self.passed(pack, reviewed, content.packs)
        # What earlier packs define must still make sense beside the new one.
        if errors := self._rules.compiled([*content.packs, pack]).compiled.errors:
            raise BadPack(errors)

    @collector_paused()
    def book(self, packs: Sequence[Pack]) -> Book:
        return Book(self._written, packs, dict([self._last] if self._last else []))
