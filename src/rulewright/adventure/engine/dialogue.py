"""Starting, following and ending conversations.

An effect or a listener may replace the running conversation, so each step checks that it is still the same.
"""

from msgspec.structs import replace

from rulewright import Log, RulewrightError
from rulewright.adventure.definitions import Node
from rulewright.adventure.engine.changes import play_sound
from rulewright.adventure.engine.turn_core import AnyTurnCore
from rulewright.adventure.events import DialogueEnded, DialogueStarted, Spoke
from rulewright.adventure.lines import Line, joined, lines_of
from rulewright.adventure.locale import tr
from rulewright.adventure.state import (
    AnyState,
    Conversation,
    Return,
    dialogue_of,
    memory_of,
    node_of,
    open_responses,
    unspent_responses,
)

MOST_ASIDES = 20
"""How deep side conversations may nest."""


def current_node(state: AnyState) -> Node | None:
    return None if state.conversation is None else node_of(state, state.conversation)


def may_leave(state: AnyState, talk: Conversation) -> bool:
    own = node_of(state, talk).can_leave
    return dialogue_of(state, talk).can_leave if own is None else own


def start_dialogue(
    turn: AnyTurnCore, dialogue_id: str, npc: str | None = None, returns: tuple[Return, ...] = ()
) -> bool:
    """Starts a dialogue in place of any other or, with the places that it `returns` to, beside it."""
    state, dialogue = turn.state, turn.book.dialogues.get(dialogue_id)
    if dialogue is None or dialogue.start not in dialogue.nodes:
        return False
    if not returns:
        _finish(turn, completed=False)
    if dialogue_id not in state.seen_dialogues:
        state.seen_dialogues += (dialogue_id,)
    _count_visit(turn, dialogue_id, "")
    talk = state.conversation = Conversation(
        dialogue_id, npc, dialogue.start, dialogue.edition, returns=returns
    )
    turn.ctx.emit(DialogueStarted(npc or "", dialogue_id))
    return state.conversation is not talk or _enter(turn, talk, dialogue.start, talk.history)


def choose(turn: AnyTurnCore, response_id: str) -> bool:
    talk, response = turn.state.conversation, open_responses(turn.state).get(response_id)
    if talk is None or response is None:
        return False
    if response.once and turn.ctx.revised("mechanics"):
        memory_of(turn.state).chosen += ((talk.dialogue, talk.node, response_id),)
    turn.run(response.effects)
    if turn.state.conversation is not talk:
        return True
    if response.aside is None:
        return _follow(turn, talk, response.next)
    if len(talk.returns) >= MOST_ASIDES:
        raise RulewrightError(tr("side conversations can be at most {most} deep", most=MOST_ASIDES))
    back = Return(talk.dialogue, talk.npc, response.next or talk.node, response.next is None)
    return start_dialogue(turn, response.aside, talk.npc, (*talk.returns, back))


def advance(turn: AnyTurnCore) -> bool:
    talk, node = turn.state.conversation, current_node(turn.state)
    if talk is None or node is None or talk.responses:
        return False
    return _follow(turn, talk, None if node.ends else node.next)


def end_dialogue(turn: AnyTurnCore) -> None:
    if (node := current_node(turn.state)) is not None:
        _close(turn, completed=node.ends or (node.next is None and not node.responses))


def refresh_conversation(turn: AnyTurnCore) -> None:
    """Moves a conversation to the newest edition of its node, without effects. If that is gone, so is it."""
    state, talk = turn.state, turn.state.conversation
    if talk is None:
        return
    dialogue = turn.book.dialogues.get(talk.dialogue)
    if dialogue is None or talk.node not in dialogue.nodes:
        state.conversation = None
    elif dialogue.edition != talk.edition:
        node = dialogue.nodes[talk.node]
        talk = replace(talk, edition=dialogue.edition)
        state.conversation = _showing(talk, node, _line(turn, node), _offered(turn, talk, node))


def _follow(turn: AnyTurnCore, talk: Conversation, node_id: str | None) -> bool:
    if node_id is not None:
        return _enter(turn, talk, node_id, talk.history.appended(talk.node))
    _close(turn, completed=True)
    return True


def _offered(turn: AnyTurnCore, talk: Conversation, node: Node) -> tuple[str, ...]:
    state = turn.state
    return tuple(
        each.id for each in unspent_responses(state, talk, node) if each.condition(state, turn.budget)
    )


def _line(turn: AnyTurnCore, node: Node) -> Line:
    if node.passages is None:
        return node.text(turn.state, turn)
    return joined(lines_of(node.passages, turn.state, turn))


def _showing(talk: Conversation, node: Node, line: Line, offered: tuple[str, ...]) -> Conversation:
    return replace(talk, parts=line.parts, responses=offered, said=node.passages and line)


def _count_visit(turn: AnyTurnCore, dialogue: str, node: str) -> None:
    if turn.book.settings.count_visits:
        memory_of(turn.state).visits[f"{dialogue}/{node}"] = turn.state.visits(dialogue, node) + 1


def _enter(
    turn: AnyTurnCore, talk: Conversation, node_id: str, history: Log[str], again: bool = False
) -> bool:
    """Enters a node or, coming back from a side conversation, shows it `again` without its effects."""
    state, dialogue = turn.state, turn.book.dialogues.get(talk.dialogue)
    if dialogue is None or node_id not in dialogue.nodes:
        _finish(turn, completed=False)
        return False
    node = dialogue.nodes[node_id]
    late, speaker = node.after_effects, node.speaker or dialogue.speaker
    if not again:
        _count_visit(turn, talk.dialogue, node_id)
        play_sound(turn, node.sound)
    talk = Conversation(
        talk.dialogue, talk.npc, node_id, dialogue.edition, history=history, returns=talk.returns
    )
    line = node.text.line if "text" in late else _line(turn, node)
    offered = () if "responses" in late else _offered(turn, talk, node)
    talk = state.conversation = _showing(talk, node, line, offered)
    if "text" not in late:
        turn.ctx.emit(Spoke(talk.dialogue, node_id, speaker, line))
    turn.run(() if again else node.effects)
    if late:
        line = _line(turn, node) if "text" in late else line
        if state.conversation is talk:
            offered = _offered(turn, talk, node) if "responses" in late else offered
            state.conversation = _showing(talk, node, line, offered)
        if "text" in late:
            turn.ctx.emit(Spoke(talk.dialogue, node_id, speaker, line))
    return True


def _close(turn: AnyTurnCore, *, completed: bool) -> None:
    """Ends the conversation and, if it was a side one, takes up the one that it came from."""
    state, talk = turn.state, turn.state.conversation
    _finish(turn, completed=completed)
    if talk is not None and talk.returns and state.conversation is None:
        back = talk.returns[-1]
        outer = state.conversation = Conversation(
            back.dialogue, back.npc, back.node, "", returns=talk.returns[:-1]
        )
        _enter(turn, outer, back.node, outer.history, back.again)


def _finish(turn: AnyTurnCore, *, completed: bool) -> None:
    state, talk = turn.state, turn.state.conversation
    if talk is not None:
        state.conversation = None
        if completed and talk.dialogue not in state.completed_dialogues:
            state.completed_dialogues += (talk.dialogue,)
        turn.ctx.emit(DialogueEnded(talk.npc or "", talk.dialogue, talk.node))
