"""Settling what an audit finds, and showing what a correction would change."""

from collections.abc import Iterable, Mapping
from typing import Any

from rulewright import Drop, Finding, Settle
from rulewright.clocktower.storyteller.guide import suggestion
from rulewright.clocktower.storyteller.narration import Narrator


def keep(findings: Iterable[Finding]) -> list[Settle]:
    """The corrections that let these findings of `game.audit()` stand, so that it stops listing them."""
    return [Settle(number, keep=[each.key for each in found]) for number, found in _by_move(findings).items()]


def accept(findings: Iterable[Finding], answers: Mapping[str, Any] | None = None) -> list[Settle | Drop]:
    """The corrections that bring the game into line with these findings of `game.audit()`.

    A ruling is made afresh, and a move that is now illegal is dropped. A question gets its answer from
    `answers`, by key, or else its suggestion. Settling one finding may bring up others.
    """
    corrections: list[Settle | Drop] = []
    for number, found in _by_move(findings).items():
        asked = {each.key: each.question for each in found if each.question is not None}
        rejudge = [each.key for each in found if each.kind == "ruling"]
        given = {key: (answers or {}).get(key, suggestion(question.input)) for key, question in asked.items()}
        void = any(each.kind in ("illegal", "skipped") for each in found) and not (asked or rejudge)
        corrections.append(Drop(number) if void else Settle(number, given, rejudge=rejudge))
    return corrections


def _by_move(findings: Iterable[Finding]) -> dict[int, list[Finding]]:
    grouped: dict[int, list[Finding]] = {}
    for finding in findings:
        grouped.setdefault(finding.number, []).append(finding)
    return grouped


def consequences(before: Narrator, after: Narrator) -> list[str]:
    """How the present would differ: each player whose line in the grimoire changes, and who wins."""
    lines = [
        after.say("Was {old}; now {new}", old=old, new=new)
        for old, new in zip(before.grimoire(), after.grimoire(), strict=False)
        if old != new
    ]
    if before.state.victory != (victory := after.state.victory):
        lines.append(after.victory(victory) if victory else after.say("No team has won yet."))
    return lines
