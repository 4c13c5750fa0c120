import pytest
from msgspec.structs import replace

from rulewright import (
    CANCEL,
    EVERYONE,
    REFEREE,
    Change,
    Event,
    Game,
    Instead,
    Interceptor,
    Move,
    Named,
    Outcome,
    PublicEvent,
    RuleError,
    Rules,
    Struct,
    TriggerLoop,
)


class Board(Struct):
    heard: list[str] = []
    ears: list[str] = []


class Go(Move): ...


class Ping(PublicEvent):
    name: str


class Whisper(Event): ...


class Hit(Change):
    stages = ("add", "reduce")
    target: str
    value: int


def game_of(rule, **settings):
    rules = Rules("events", state=Board, setup=lambda ctx: Board(ears=["left", "right"]), **settings)
    rules.move(Go)(lambda state, move, ctx: rule(state, ctx))
    return rules, Game(rules)


def test_delivery_is_depth_first_and_the_log_lists_a_cause_before_its_consequences():
    rules, game = game_of(lambda state, ctx: (ctx.emit(Ping("a")), ctx.emit(Ping("b"))))
    rules.on(Ping)(lambda state, event, ctx: len(event.name) == 1 and ctx.emit(Ping(event.name * 2)))
    rules.on("Ping")(lambda state, event, ctx: state.heard.append(event.name))
    assert game.play(Go()) == [Ping("a"), Ping("aa"), Ping("b"), Ping("bb")]
    assert game.state.heard == ["aa", "a", "bb", "b"]
    assert [fact.cause for fact in list(game.history())[-1].facts] == [None, 0, None, 2]


def test_rules_may_queue_events_supply_listeners_from_the_state_and_wrap_each_response():
    def rule(state, ctx):
        tickets = [ctx.record(Ping("a")), ctx.record(Ping("b"))]
        for ticket in reversed(tickets):
            ctx.deliver(ticket)

    rules, game = game_of(rule)
    rules.listeners(Ping)(lambda state, event: state.ears)

    @rules.respond
    def respond(state, ear, event, ctx):
        state.heard.append(f"{ear} {event.name}")
        state.ears[:] = ["new"]

    game.play(Go())
    assert game.state.heard == ["left b", "right b", "new a"]


def test_a_trigger_loop_ends_in_an_error_that_shows_the_chain():
    rules, game = game_of(lambda state, ctx: ctx.emit(Whisper()))
    rules.on(Whisper)(lambda state, event, ctx: ctx.emit(Ping("")))
    rules.on(Ping)(lambda state, event, ctx: ctx.emit(Whisper()))
    with pytest.raises(TriggerLoop, match="Ping -> Whisper -> Ping"):
        game.play(Go())
    assert game.moves == 0


def test_in_rules_with_secrets_an_event_reaches_only_its_audience():
    def rule(state, ctx):
        ctx.emit(Whisper())
        ctx.emit(Ping("mine"), to=1)
        ctx.emit(Named("shout"), to=EVERYONE)

    rules, game = game_of(rule, seats=2, view=lambda state, seat: None)
    rules.on(Whisper)(lambda state, event, ctx: ctx.emit(Ping("open")))
    assert game.play(Go(), 0) == [Ping("open"), Named("shout")]
    [other], [spectator] = game.history(1), game.history(None)
    assert [(fact.event, fact.cause) for fact in other.facts] == [
        (Ping("open"), None),
        (Ping("mine"), None),
        (Named("shout"), None),
    ]
    assert (other.move, other.seat, other.number, len(spectator.facts)) == (None, None, -1, 2)
    assert len(list(game.history(REFEREE))[-1].facts) == 4


def test_a_seat_hears_nothing_of_a_move_that_it_may_not_know_of():
    _, game = game_of(lambda state, ctx: ctx.emit(Whisper()), seats=2, view=lambda state, seat: None)
    told = []
    stop = game.watch(1, told.append)
    game.play(Go(), 0)
    assert told == []
    game.play(Go(), 1)
    stop()
    game.play(Go(), 1)
    assert [played.move for played in told] == [Go()]


def test_an_event_keeps_the_values_it_had_when_it_was_emitted():
    def rule(state, ctx):
        ctx.emit(Named("ears", state.ears))
        state.ears.clear()

    assert game_of(rule)[1].play(Go()) == [Named("ears", ["left", "right"])]


def test_ending_the_game_stops_the_move_and_commits_it():
    rules, game = game_of(
        lambda state, ctx: (state.heard.append("before"), ctx.emit(Ping("")), state.heard.clear())
    )
    rules.on(Ping)(lambda state, event, ctx: ctx.end(Outcome((0,))))
    game.play(Go())
    assert (game.state.heard, game.outcome) == (["before"], Outcome((0,)))


def test_observers_run_after_the_commit_and_a_move_played_from_one_is_queued(caplog):
    _, game = game_of(lambda state, ctx: (ctx.emit(Ping("a")), ctx.emit(Ping("b"))))
    seen = []
    game.bus.on(Ping, lambda event: 1 / 0)
    game.bus.once(Ping, lambda event: game.play(Go()))
    game.bus.on(Ping, lambda event: seen.append((event.name, game.moves)))
    game.play(Go())
    assert seen == [("a", 1), ("b", 1), ("a", 2), ("b", 2)]
    assert "ZeroDivisionError" in caplog.text


def test_an_outside_event_is_logged_only_if_a_rule_hears_it():
    rules, game = game_of(lambda state, ctx: None)
    rules.on("door:opened")(lambda state, event, ctx: state.heard.append(event.payload["door"]))
    seen = []
    game.bus.on_any(lambda name, payload: seen.append(name))
    game.feed("player:moved", {"distance": 1})
    game.feed("door:opened", {"door": "red"})
    assert (game.moves, game.replay().state.heard, seen) == (1, ["red"], ["player:moved", "door:opened"])


def test_interceptors_act_in_stages_and_a_preview_spends_nothing():
    def rule(state, ctx):
        state.heard.append(str(ctx.propose(Hit("knight", 3)).change.value))

    rules, game = game_of(rule)
    rules.interceptors(Hit)(
        lambda state, hit: [
            Interceptor(
                ear,
                lambda _, hit: replace(hit, value=hit.value // 2),
                "reduce",
                lambda state, *_: state.ears.pop(),
            )
            for ear in state.ears[:1]
        ]
    )

    @rules.intercept(Hit, stage="add")
    def sword(state, hit):
        return replace(hit, value=hit.value + 5)

    state = game.state
    preview = rules.preview(state, Hit("knight", 3))
    assert (preview.change.value, [each.source for each in preview.interceptions]) == (4, ["sword", "left"])
    assert state == game.state
    for _ in range(3):
        game.play(Go())
    assert game.state.heard == ["4", "4", "8"]


def test_a_replacement_is_proposed_afresh_and_an_interceptor_may_decline():
    rules, game = game_of(lambda state, ctx: state.heard.append(repr(ctx.propose(Hit("mayor", 1)).change)))

    @rules.intercept(Hit, stage="add")
    def monk(state, hit):
        return CANCEL if hit.target == "monk's friend" else None

    @rules.intercept(
        Hit, stage="reduce", decide=lambda state, hit, response, ctx: None if state.heard else response
    )
    def bounce(state, hit):
        return Instead(Hit("monk's friend", 1))

    game.play(Go())
    game.play(Go())
    assert game.state.heard == ["None", "Hit(target='mayor', value=1)"]


def test_a_rule_may_not_call_its_own_game():
    _, game = game_of(lambda state, ctx: game.edit(lambda state: state.ears.clear()))
    with pytest.raises(RuleError, match="a rule has only its ctx"):
        game.play(Go())
    assert game.replay().state == game.state


def test_a_listener_to_an_outside_event_can_compare_with_the_state_before_it():
    rules, game = game_of(lambda state, ctx: None)
    rules.on("knock")(lambda state, event, ctx: (state.ears.clear(), state.heard.extend(ctx.original.ears)))
    game.feed("knock")
    assert game.state.heard == game.replay().state.heard == ["left", "right"]
