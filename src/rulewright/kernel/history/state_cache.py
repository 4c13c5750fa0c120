"""A cache of the world after each move, which rebuilds those that it has not kept."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

from rulewright.kernel.errors import Divergence, RulewrightError, SaveError
from rulewright.kernel.history.save_format import StoredNode, read_entry
from rulewright.kernel.history.tree import MoveTree, Node
from rulewright.kernel.history.upgrading import loss_text, lost_fields
from rulewright.kernel.play.run import Run, Sources
from rulewright.kernel.play.step import Step, step_for
from rulewright.kernel.state.codec import Codec, world_differences
from rulewright.kernel.state.json import to_data, to_json
from rulewright.kernel.state.json_diff import apply_changes
from rulewright.kernel.state.patching import Patcher
from rulewright.kernel.state.world import World

KEPT_EVERY = 128
"""Of this many moves, one keeps its world in memory."""
RECENT = 8
"""So do this many of the latest, for undo."""


class OtherShape(Struct):
    """Nodes `below` this id may be saved under another type of state, so new changes would not apply."""

    below: int = 0


class StateCache:
    """Keeps a few worlds, and rebuilds any other from the nearest: by running moves, or from the save.

    Callers must not change what it returns. `sources` supply no dice, so that a move follows its notes;
    `replaying` are the same, for a move that has finished before.
    """

    def __init__(self, tree: MoveTree, sources: Sources, other_shape: OtherShape | None = None) -> None:
        self.tree, self.definition = tree, sources.rules.definition
        self.sources = Sources(sources.rules, sources.packs, sources.clock)
        self.replaying = Sources(sources.rules, sources.packs, sources.clock, replaying=True)
        self.codec = Codec(self.definition, sources.packs)
        self.other_shape = other_shape or OtherShape()
        """Forks share it, as they share the worlds that nodes keep."""
        self.last_run: tuple[Node, Run | None] | None = None
        self._last_read: tuple[Node, list[str]] | None = None
        """The last node whose world was read from the save, and the fields that were lost by that."""
        self._last_migrated: tuple[Node | None, bytes] = None, b""
        """The last node of older rules that was read, and its JSON as saved, from which the next is made."""
        self._recent: deque[Node] = deque()
        self._kept_for_undo: list[Node] = []
        self._line, self._stored_nodes = b"", tuple[StoredNode, ...]()

    # Worlds

    def remember(self, node: Node, world: World[Any]) -> World[Any]:
        node.world = world
        recent = self._recent
        recent.append(node)
        if len(recent) > RECENT:
            self._forget(recent.popleft())
        return world

    def world(self, node: Node | None) -> World[Any]:
        """The world as it truly was after a move. No move whose result is in the save is run for it."""
        if node is None:
            return World(None)
        try:
            return node.world or self._rebuilt(node)
        except SaveError:
            # It may be only a world on the way that today's types cannot hold.
            self._note_other_shape()
            return self._rebuilt(node)

    def world_to_resume(self, node: Node | None) -> World[Any]:
        """As `world`, for play to go on from. Raises SaveError if that would lose a saved field."""
        world = self.world(node)
        if node is not None and node.id < self.other_shape.below and node.line and not node.unsavable:
            if self._last_read is None or self._last_read[0] is not node:
                self._read(node)
            if self._last_read and (lost := self._last_read[1]):
                raise SaveError(loss_text(self.definition, "field", lost, node.version))
        return world

    def checked_world(self, node: Node) -> World[Any]:
        """As `world`, but raises Divergence unless today's rules reproduce the moves just before."""
        trail: list[Node] = []
        earlier: Node | None = node
        while (
            earlier
            and not earlier.trusted
            and earlier.version == self.definition.version
            and not (trail and earlier.checkpoint)
        ):
            trail.append(earlier)
            earlier = self.tree.node(earlier.parent)
        for each in reversed(trail):
            self.rerun(each)
        return self.world(node)

    def world_before(self, node: Node) -> World[Any]:
        return self.world(self.tree.node(node.parent))

    def _rebuilt(self, node: Node) -> World[Any]:
        trail: list[Node] = []
        while (world := node.world) is None and node.depth and (node.trusted or self._follows_on(node)):
            trail.append(node)
            node = self.tree.nodes[node.parent]
        if world is None:
            world = self.remember(node, self._read(node))
        if not trail:
            return world
        kept = self._kept_for_undo
        while kept and (kept[-1].depth > node.depth or len(kept) > RECENT):
            self._forget(kept.pop())
        is_own = False
        for left in reversed(range(len(trail))):
            node = trail[left]
            if not node.trusted:
                world = self._patched(world if is_own else self.definition.clone_world(world), node)
            elif not node.skipped:
                # Copying before each move, as live play does, splits any object that is in two places.
                world = self._run(world, node).world
            if node.depth % KEPT_EVERY == 0:
                node.world = world
            # Worlds 1, 2, 4... moves back make a run of undos cost a few moves each, not 64.
            elif 0 < left < KEPT_EVERY and not left & (left - 1):
                node.world = world
                kept.append(node)
            is_own = not node.trusted and node.world is not world
        return self.remember(trail[0], world)

    def _follows_on(self, node: Node) -> bool:
        """Whether a loaded move's world is best made from the one before. A load reads its first whole."""
        if not self._recent or self.other_shape.below or node.checkpoint or node.unsavable:
            return False
        # A migration takes a whole state, so no saved change can be applied to what it gives.
        definition = self.definition
        return node.version == definition.version or not definition.migrations.change_worlds(node.version)

    def _patched(self, world: World[Any], node: Node) -> World[Any]:
        """Applies a move's saved changes to `world` itself. Raises SaveError if they do not fit it."""
        changes = msgspec.json.decode(self.stored(node).changes)
        if node.version != self.definition.version:
            # Seats remember nothing under another version.
            changes = [change for change in changes if change[0][0] != "known"]
        Patcher(self.codec, exact=True).apply(world, changes)
        return world

    def _forget(self, node: Node) -> None:
        if node.depth % KEPT_EVERY and not node.checkpoint:
            node.world = None

    # Running moves again

    def run_of(self, node: Node) -> Run | None:
        """A finished move's run, if today's rules can give it. Raises Divergence as `rerun` does."""
        # Each seat in turn asks for the same one.
        if self.last_run is None or self.last_run[0] is not node:
            older = node.version != self.definition.version
            self.last_run = node, self._rerun_older(node) if older else self.rerun(node)
        return self.last_run[1]

    def rerun(self, node: Node) -> Run | None:
        """Runs one move again, unless it was skipped or older rules made it. Raises Divergence."""
        if node.skipped or node.version != self.definition.version:
            return None
        before = self.world_before(node)
        try:
            run = self._run(before, node)
        except RulewrightError as error:
            raise Divergence(node.depth, (), str(error)) from error
        if not node.trusted:
            if not self._changes_as_stored(node, before, run):
                found = world_differences(self._read(node), run.world)
                if found:
                    raise Divergence(node.depth, found)
            node.trusted = True
        self.remember(node, run.world)
        return run

    def verify(self) -> int:
        """Runs each move of the branch again that today's rules made. Returns how many, the setup aside."""
        return sum(1 for node in self.tree.branch if self.rerun(node) is not None and node.depth)

    def skim(self, nodes: Iterable[Node]) -> Iterator[tuple[Node, Run | None]]:
        """Runs moves that follow one another, and neither checks nor keeps what they lead to."""
        world = None
        for node in nodes:
            run = None
            if node.version != self.definition.version:
                run = self._rerun_older(node, world)
            elif not node.skipped:
                with suppress(RulewrightError):
                    run = self._run(world or self.world_before(node), node)
            world = None if run is None else run.world
            yield node, run

    def replay(self) -> World[Any]:
        """Runs the whole branch in place. Raises Divergence at the first move that spoils the result."""
        head = self.tree.numbered(-1)
        present = self.world(head)
        version = self.definition.version
        current = [node for node in self.tree.branch if node.version == version]
        with suppress(RulewrightError):
            world = self.definition.clone_world(self.world_before(current[0]))
            if self._run_in_place(world, current) and world == present:
                return world
        for node in current:
            self.rerun(node)
        failure = "the rules give different results each time, or put one object in two places"
        raise Divergence(head.depth, (), failure)

    def _rerun_older(self, node: Node, before: World[Any] | None = None) -> Run | None:
        """Runs a move that older rules made, if today's rules come to the same result."""
        if node.skipped:
            return None
        try:
            before = before or self.world_before(node)
            run = self._run(before, node)
            same = self._changes_as_stored(node, before, run) or run.world == self.world(node)
        except RulewrightError:
            return None
        return run if same else None

    def _changes_as_stored(self, node: Node, before: World[Any], run: Run) -> bool:
        return not node.checkpoint and (
            to_json(self.codec.changes(before, run.world)) == bytes(self.stored(node).changes)
        )

    def _run(self, world: World[Any], node: Node) -> Run:
        move, notes = node.move, node.notes
        step: Step = self.definition.steps.get(type(move)) or step_for(self.definition, move, False)
        run = step(self.replaying, world, node.start, move, node.seat, node.key, notes and notes.copy())
        if run.questions:
            raise Divergence(node.depth, (), "it asks a question that the log does not answer")
        return run

    def _run_in_place(self, world: World[Any], nodes: Iterable[Node]) -> bool:
        """Runs moves that follow one another. Returns whether all of them finished."""
        sources, kind = self.replaying, None
        for node in nodes:
            if not node.skipped:
                if type(move := node.move) is not kind:
                    step, kind = step_for(self.definition, move, True), type(move)
                notes = node.notes and node.notes.copy()
                if step(sources, world, node.start, move, node.seat, node.key, notes).questions:
                    return False
        return True

    # Reading the save

    def stored(self, node: Node) -> StoredNode:
        if node.line is not self._line:
            self._line, self._stored_nodes = node.line, read_entry(node.line).steps
        return self._stored_nodes[node.index]

    def _read(self, node: Node) -> World[Any]:
        """The world that a save describes, migrated to today's rules."""
        if node.unsavable:
            raise SaveError(f"move {node.depth} left a value that could not be saved")
        trail, (last, saved) = [node], self._last_migrated
        while not trail[-1].checkpoint and trail[-1] is not last:
            trail.append(self.tree.nodes[trail[-1].parent])
        try:
            first = trail.pop()
            document = msgspec.json.decode(saved if first is last else self.stored(first).world)
            document.setdefault("known", [])  # Format 1 has none.
            for later in reversed(trail):
                apply_changes(document, msgspec.json.decode(self.stored(later).changes))
            if node.version != self.definition.version:
                self._last_migrated = node, to_json(document)
                self.definition.migrations.world(document, node.version)
        except (LookupError, TypeError, ValueError, AttributeError, msgspec.DecodeError) as error:
            raise SaveError(f"move {node.depth}: its recorded changes do not apply: {error!r}") from None
        world, lost = self.codec.read(document), []
        if to_data(world) != document:
            self._note_other_shape()
            lost = [path.removeprefix("state.") for path in lost_fields(document, world)]
        self._last_read = node, lost
        return world

    def _note_other_shape(self) -> None:
        self.other_shape.below = max(self.other_shape.below, len(self.tree.nodes))
