"""The entries that change a game's content: installing packs, and withdrawing them again."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from rulewright.kernel.errors import PackError, RulewrightError, tr
from rulewright.kernel.history.journal import Journal
from rulewright.kernel.history.prepared import Prepared
from rulewright.kernel.history.tree import NO_NODE, Node, packs_named
from rulewright.kernel.play.position import Position
from rulewright.kernel.play.run import Run
from rulewright.kernel.rules.definition import Definition
from rulewright.kernel.state.builtin_moves import Install, Start
from rulewright.kernel.state.json_diff import Path, differing_places, path_text
from rulewright.kernel.state.packs import Content, Pack
from rulewright.kernel.state.world import World


def check_packs(
    definition: Definition[Any], installed: Content[Any], new: Sequence[Pack], *, force: bool = False
) -> None:
    """Raises PackError unless the rules accept each new pack after those before it, and all together."""
    assert definition.packs is not None
    for count, pack in enumerate(new):
        content = definition.extended(installed, new[:count])
        current = next((each for each in reversed(content.packs) if each.id == pack.id), None)
        if current is not None and pack.version < current.version and not force:
            raise PackError(
                tr(
                    "pack {id} is version {version}, and the game already has {own}; raise its version",
                    id=repr(pack.id),
                    version=pack.version,
                    own=current.version,
                )
            )
        definition.packs.check(pack, content)
    if definition.packs.check_together is not None:
        definition.packs.check_together(definition.extended(installed, new))


def prepare_install(journal: Journal, packs: Sequence[Pack], *, force: bool) -> Prepared:
    if packs:
        check_packs(journal.definition, journal.content(), packs, force=force)
    refs = (*journal.tree.waiting, *journal.sources.packs.add(packs))
    if journal.open is not None and journal.tree.branch:
        # One that will fail must fail now, not when the question is answered.
        journal.prepare("install", journal.tree.head).install(refs)
    prepared = journal.prepare_in_place("install")
    prepared.install(refs)
    prepared.seen = prepared.events
    return prepared


def prepare_withdrawal(journal: Journal, unwanted: Pack | str) -> Prepared:
    """The entry that plays the game again without one pack, or without every pack of one id.

    Raises PackError unless each move since is still legal, and has the same events and results.
    """
    installed = journal.installed()
    name, digest = (unwanted, None) if isinstance(unwanted, str) else (unwanted.id, unwanted.digest)
    gone = [pack for pack in installed if pack.id == name and digest in (None, pack.digest)]
    if not gone:
        text = (
            "the game does not have this version of the pack {name}"
            if digest
            else "the game does not have a pack {name}"
        )
        raise PackError(tr(text, name=repr(name)))
    kept, first = [pack for pack in installed if pack not in gone], installed.index(gone[0])
    try:
        if not kept:
            raise PackError(tr("the game has no other"))
        if later := kept[first:]:
            check_packs(journal.definition, journal.definition.compiled(kept[:first]), later, force=True)
        return _Withdrawal(journal, {pack.ref for pack in gone}).prepare()
    except RulewrightError as error:
        raise PackError(
            tr("pack {name} cannot be withdrawn: {cause}", name=repr(name), cause=error)
        ) from error


def prepare_withdrawal_again(journal: Journal) -> Prepared | None:
    """The entry that takes out a withdrawn pack which other progress has brought back, and does not need."""
    for pack in reversed(journal.installed()):
        if pack.ref in journal.tree.withdrawn:
            with suppress(PackError):
                return prepare_withdrawal(journal, pack)
    return None


class _Withdrawal:
    """Plays a game's moves again without some packs, and checks that none of them depended on those."""

    def __init__(self, journal: Journal, refs: Collection[str]) -> None:
        self._journal, self._refs = journal, refs
        branch = journal.tree.branch
        first = next((node.depth for node in branch if self._installs_one(node)), len(branch))
        self._nodes = branch[first:]
        self._prepared = journal.prepare("install", branch[first - 1] if first else None)
        self._own_places: list[Path] = []
        """The places in the world that installing the packs changed. They alone may differ without them."""

    def prepare(self) -> Prepared:
        journal, prepared, new_tips = self._journal, self._prepared, {}
        for node in self._nodes:
            if node.version != journal.definition.version:
                raise PackError(tr("an older version of the rules installed it"))
            if self._installs_one(node):
                self._install_others(node)
            else:
                self._play_again(node)
            new_tips[node.id] = prepared.tip
        self._check_world(journal.states.world(journal.tree.head))
        if journal.tree.open is not None:
            self._restart(journal.tree.open)
        prepared.install(self._others(journal.tree.waiting))
        snapshots = journal.tree.snapshots
        if any(snapshot.move_id in new_tips for snapshot in snapshots.values()):
            # All are taken again, so that they stay in order.
            prepared.entry.dropped += snapshots
            for snapshot in snapshots.values():
                tip = new_tips.get(snapshot.move_id)
                prepared.entry.taken.append(
                    snapshot if tip is None else replace(snapshot, moves=tip.depth, move_id=tip.id)
                )
        return prepared

    def _install_others(self, node: Node) -> None:
        states, prepared = self._journal.states, self._prepared
        self._check_world(states.world_before(node))
        assert isinstance(node.move, Start | Install)
        move = replace(node.move, packs=self._others(node.move.packs))
        if move.packs or isinstance(move, Start):
            run = prepared.run(move, node.seat, node.key, node.notes, states.replaying)
            if prepared.add(run, quietly=True).id == NO_NODE:
                raise PackError(tr("without it, move {depth} asks another question", depth=node.depth))
        for path in self._differences(states.world(node)):
            # An item more or less in a list shifts those that are added later.
            self._own_places.append(path[:-1] if isinstance(path[-1], int) else path)

    def _play_again(self, node: Node) -> None:
        states, prepared = self._journal.states, self._prepared
        old = states.rerun(node)
        if old is None:
            prepared.add_skipped(node.move, node.seat, node.key, node.notes, node.skipped)
            return
        self._check_legal(node, old.base)
        run = prepared.run(node.move, node.seat, node.key, node.notes, states.replaying)
        if run.questions or run.facts() != old.facts():
            raise PackError(tr("without it, move {depth} would have gone otherwise", depth=node.depth))
        prepared.add(run, quietly=True)

    def _restart(self, open: Node) -> None:
        old, prepared = self._journal.open, self._prepared
        assert old is not None
        if isinstance(open.move, Start):
            open = replace(open, move=replace(open.move, packs=self._others(open.move.packs)))
        else:
            self._check_legal(open, old.base)
        prepared.restart(open)
        new = prepared.open
        if new is None or new.facts() != old.facts() or _asked(new) != _asked(old):
            raise PackError(tr("without it, move {depth} would have gone otherwise", depth=open.depth))

    def _check_legal(self, node: Node, old_base: World[Any]) -> None:
        rules = self._journal.sources.rules
        verdict = Position(rules, self._prepared.world, node.start).check(node.move, node.seat)
        if not verdict and Position(rules, old_base, node.start).check(node.move, node.seat):
            raise PackError(
                tr(
                    "without it, move {depth} would have been refused: {reason}",
                    depth=node.depth,
                    reason=verdict.reason,
                )
            )

    def _check_world(self, old: World[Any]) -> None:
        for path in self._differences(old):
            if not any(path[: len(own)] == own for own in self._own_places):
                raise PackError(
                    tr("without it, the moves since would have left {path} otherwise", path=path_text(path))
                )

    def _differences(self, old: World[Any]) -> list[Path]:
        return [path for path, _, _ in differing_places(old, self._prepared.world)]

    def _installs_one(self, node: Node) -> bool:
        return any(ref in self._refs for ref in packs_named([node]))

    def _others(self, refs: Sequence[str]) -> tuple[str, ...]:
        return tuple(ref for ref in refs if ref not in self._refs)


def _asked(run: Run) -> list[str]:
    return [question.key for question in (run.questions or {}).values()]
