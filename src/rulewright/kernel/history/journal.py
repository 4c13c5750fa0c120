"""The journal: all that one game has recorded, and the only place where that changes."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from rulewright.kernel.errors import Refused, SaveError
from rulewright.kernel.history.prepared import Prepared
from rulewright.kernel.history.save_format import Header, no_game_text
from rulewright.kernel.history.save_lines import SaveLines
from rulewright.kernel.history.state_cache import OtherShape, StateCache
from rulewright.kernel.history.tree import EntryKind, MoveTree, Node, child_of
from rulewright.kernel.history.upgrading import retired_move_loss
from rulewright.kernel.play.run import Policy, Run, Sources
from rulewright.kernel.play.simulation import Simulation, simulation
from rulewright.kernel.state.builtin_moves import Start
from rulewright.kernel.state.packs import Content, Pack, UsedPacks
from rulewright.kernel.state.world import World
from rulewright.kernel.values import refusal

STALE = refusal("stale", "The game has moved on since this was prepared.")


class Journal:
    """A game's `tree` of moves, a cache of the `states` after them, and the `lines` of its save.

    A change is first worked out in a Prepared, whose line may then be stored, and last committed.
    `open` is the run of the move that waits for answers, and `losses` is what the last reading left out.
    """

    def __init__(
        self,
        sources: Sources,
        header: Header,
        header_line: bytes,
        tree: MoveTree | None = None,
        other_shape: OtherShape | None = None,
    ) -> None:
        self.sources, self.definition, self.header = sources, sources.rules.definition, header
        self.tree = tree or MoveTree()
        self.states = StateCache(self.tree, sources, other_shape)
        self.lines = SaveLines(self.states, header_line)
        self.open: Run | None = None
        self.losses: list[str] = []
        self._must_resume = False
        sources.snapshots = self.tree.snapshots

    def copy(self) -> "Journal":
        """An independent journal with the same past, and no supplied dice."""
        sources = replace(self.sources, packs=UsedPacks(self.sources.packs), dice=None)
        other = Journal(
            sources, self.header, self.lines.written[0], self.tree.copy(), self.states.other_shape
        )
        other.lines, other.open = self.lines.copy(other.states), self.open
        return other

    # The present

    @property
    def world(self) -> World[Any]:
        """That at the question if a move is open, and otherwise that after the last move."""
        return self.states.world(self.tree.head) if self.open is None else self.open.world

    @property
    def start(self) -> Start:
        return self.tree.branch[-1].start if self.open is None else self.open.start

    def installed(self) -> list[Pack]:
        """The packs in the order of their installing, then those that wait for the end of a move."""
        if self.definition.packs is None:
            return []
        packs, world = self.sources.packs, self.world
        done = (
            packs.find(self.start.packs) if world.state is None else self.definition.content_of(world).packs
        )
        return [*done, *packs.find(self.tree.waiting)]

    def content(self) -> Content[Any]:
        """What the `installed` packs make."""
        if self.tree.waiting or self.world.state is None:
            return self.definition.compiled(self.installed())
        return self.definition.content_of(self.world)

    def simulation(
        self, world: World[Any], seed: int | str | None, seat: int, policy: Policy | None
    ) -> Simulation[Any]:
        """A simulation that goes on from the present, or from a `world` that stands in for it."""
        sources = replace(self.states.sources, policy=policy, snapshots=self.tree.snapshots.copy())
        key = self.tree.next_key() if self.open is None else self.open.key
        trial = simulation(sources, world, self.start, key, self.open, seed, seat)
        trial.remember_later()
        return trial

    def numbered(self, moves: int) -> tuple[Node, World[Any]]:
        """A move of the branch and the world after it. Raises Divergence as `checked_world` does."""
        node = self.tree.numbered(moves)
        return node, self.states.world(node) if node is self.tree.head else self.states.checked_world(node)

    def export(self) -> list[bytes]:
        """Every line of the save. Raises Unsavable if it would not load back to the present."""
        lines = self.lines.catch_up()
        self.lines.check_savable(self.tree.head)
        return list(lines)

    # Preparing

    def prepare(self, kind: EntryKind, base: Node | None) -> Prepared:
        """An entry that goes on from any move. Raises SaveError if that would lose a saved field."""
        world = self.states.world_to_resume(base)
        return Prepared(self.states, self.sources, self.lines.count, kind, base, world)

    def prepare_in_place(self, kind: EntryKind) -> Prepared:
        """An entry that leaves the head and any open move as they are."""
        prepared = self.prepare(kind, self.tree.head)
        if self.open is not None:
            prepared.add(self.open, quietly=True)
        prepared.entry.waiting = self.tree.waiting
        return prepared

    def prepare_run(self, run: Run, seat: int) -> Prepared:
        """The entry for a move or an answer of `seat` that has been run from the present."""
        prepared = Prepared(self.states, run.sources, self.lines.count, "play", self.tree.head, run.base)
        prepared.continued, prepared.mover = self.open is not None, seat
        prepared.add(run)
        prepared.seen = run.events_for(seat, run.told)
        for leave in self.tree.leaving:
            if prepared.entry.kind == "play" and prepared.open is None:
                prepared.add_leave(leave)
        if self.tree.waiting:
            prepared.install(self.tree.waiting)
        return prepared

    def prepare_memo(self, memo: str, prepared: Prepared | None) -> Prepared:
        """`prepared` with the host's new memo, or else an entry that holds only that."""
        prepared = prepared or self.prepare_in_place("note")
        prepared.entry.memo, prepared.line = memo, b""
        return prepared

    def line(self, prepared: Prepared, receipt: str = "") -> bytes:
        """The line that will record a prepared entry. Raises Unsavable if it would not load back."""
        self.check_fresh(prepared)
        if receipt:
            prepared.entry.receipt, prepared.line = receipt, b""
        if not prepared.line:
            prepared.line = self.lines.next_line(prepared.entry)
        return prepared.line

    def check_fresh(self, prepared: Prepared) -> None:
        """Raises Refused unless an entry was prepared from this journal as it is now."""
        if prepared.states is not self.states or prepared.position != self.lines.count:
            raise Refused(STALE)

    # Committing

    def commit(self, prepared: Prepared) -> None:
        self.check_fresh(prepared)
        if prepared.line:
            self.lines.add(prepared.entry, prepared.line)
        else:
            self.lines.backlog.append(prepared.entry)
        self.tree.apply(prepared.entry)
        for node in prepared.entry.nodes:
            if node.world is not None:
                self.states.remember(node, node.world)
        self.open, self.states.last_run = prepared.open, prepared.last_run

    def commit_plain(self, run: Run) -> None:
        """As `prepare_run` and `commit`, for a move in memory that neither asks nor takes snapshots."""
        tree, notes = self.tree, run.notes and run.notes.settled()
        head = tree.branch[-1]
        node = child_of(head, len(tree.nodes), head.version, run.move, run.seat, run.key, notes, run.sealed)
        tree.append(node)
        self.lines.backlog.append(node)
        self.states.remember(node, run.world)

    # Reading a save

    def read(self, lines: Iterable[bytes]) -> None:
        """Takes in lines that follow the last. Call `resume` next, even if this raises SaveError."""
        self._must_resume = True
        self.lines.read(lines)

    def resume(self) -> Prepared | None:
        """Makes what was read the present, or gives the entry for what today's rules change in that.

        Raises SaveError if they would lose a part of it.
        """
        if not self._must_resume:
            return None
        tree = self.tree
        if not tree.branch and tree.open is None:
            raise SaveError(no_game_text())
        prepared, losses = self.prepare("migrate", tree.head), []
        self._check_finished_moves()
        prepared.migrate()
        if tree.open is not None and (failure := prepared.restart(tree.open)):
            losses.append(f"the unfinished move is dropped: {failure}")
        prepared.install(tree.waiting)
        self.losses, self._must_resume = losses, False
        if prepared.entry.nodes or (tree.open is not None and prepared.open is None):
            self.line(prepared)
            return prepared
        self.open = prepared.open
        return None

    def _check_finished_moves(self) -> None:
        """Raises SaveError for one on the branch that would lose a field, and with it its events."""
        for node in filter(self.tree.is_on_branch, self.lines.retired):
            if loss := retired_move_loss(self.definition, node.move, node.version):
                raise SaveError(f"move {node.depth}: {loss}")
