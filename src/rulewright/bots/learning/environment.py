"""Any rules as a PettingZoo environment."""

from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from operator import index
from typing import Any, ClassVar, Self

from msgspec.structs import replace

from rulewright import (
    REFEREE,
    Chance,
    Decision,
    Move,
    Position,
    Rules,
    RulewrightError,
    Simulation,
    to_data,
    to_json,
)
from rulewright.bots.learning.derived import encoding_for
from rulewright.bots.learning.references import GameArgument, game_at, reference_to
from rulewright.bots.learning.turns import choices_for, decision_for, next_choices
from rulewright.bots.plans import Plan, check_plan
from rulewright.bots.random_bot import RandomBot
from rulewright.bots.search import SearchBot
from rulewright.bots.seating import bot_named, check_bot, seat_bot
from rulewright.extras import how_to_install
from rulewright.frontend import UsageError, render
from rulewright.frontend.turns import DEAD_END, NoMove

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
except ImportError as error:
    raise ImportError(f"learning needs PettingZoo: {how_to_install('rl')}") from error

Observation = dict[str, Any]
_MADE_AGAIN = ("_plan", "_episode", "encoding", "game", "_started", "_decision", "_offer", "_own_bots")
"""The attributes that a pickle leaves out, and that loading it makes again."""
_PETTINGZOO_PROBE = {"options": 1}
"""What PettingZoo's own test resets every environment with."""


class Environment(AECEnv):  # type: ignore[misc]
    """An AEC environment whose agents are `seat_0`, `seat_1` and so on, but for the seats of `bots`.

    At the end, each reward is as `Outcome.returns` says: the score, or else 1, -1 or 0 for a draw.
    A game is truncated after `most_steps` actions. `game` is its Simulation, secrets and all.
    """

    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["ansi", "human"], "is_parallelizable": False}
    game: Simulation[Any]

    def __init__(
        self,
        game: GameArgument,
        *,
        options: object = None,
        seats: int | None = None,
        bots: Mapping[int, str] | None = None,
        most_steps: int = 10_000,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self._plan = plan = Plan(game=game, options=options, seats=seats)
        check_plan(plan)
        rules, self._bots = plan.playable.rules, dict(bots or {})
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise RulewrightError(f"there is no render mode {render_mode!r}; give 'ansi' or 'human'")
        for seat, name in self._bots.items():
            if seat not in range(len(plan.players)):
                raise UsageError(f"there is no seat {seat!r} for a bot; give 0 to {len(plan.players) - 1}")
            check_bot(rules, name)
        self._seats = {f"seat_{seat}": seat for seat in range(len(plan.players)) if seat not in self._bots}
        if not self._seats:
            raise UsageError("bots have every seat; leave one for an agent")
        self.encoding = encoding = encoding_for(plan)
        self.metadata = {**self.metadata, "name": f"{rules.name}_v{rules.version}"}  # type: ignore[misc]
        self.render_mode, self._most_steps, self.possible_agents = render_mode, most_steps, [*self._seats]
        self._grids = {
            name: each for name, each in getattr(encoding, "layout", {}).items() if len(each.shape) > 2
        }
        shapes = {name: each.shape for name, each in self._grids.items()}
        shapes["observation"] = (encoding.features,)
        self.action_spaces = {agent: spaces.Discrete(encoding.actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                {name: spaces.Box(0, encoding.highest, shape, np.float32) for name, shape in shapes.items()}
                | {"action_mask": spaces.Box(0, 1, (encoding.actions,), np.int8)}
            )
            for agent in self._seats
        }
        self._seeds = Chance()
        self._seed: int | None = None
        self._options: dict[str, Any] = {}
        self._episode = plan
        self._route: list[tuple[int, Move]] = []
        self._decision: Decision | None = None
        self._offer: Mapping[int, Move | None] = {}

    @property
    def rules(self) -> Rules[Any]:
        return self._plan.playable.rules

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a game, in which `options` replace those of the same names.

        A seed fixes this game and those of later resets that give none.
        """
        options = {} if options is None or options == _PETTINGZOO_PROBE else dict(options)
        if options != self._options:
            self._episode, self._options = self._plan_with(options), options
        if seed is not None:
            self._seeds = Chance(int(seed))
        self._seed, self._route, self._steps = self._seeds.randint(0, 1 << 60), [], 0
        self._start()
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._advance()

    def observe(self, agent: str) -> Observation:
        seat, decision = self._seats[agent], self._decision
        if decision is not None and decision.seat == seat:
            return self._observation(decision, self._offer)
        return self._observation(decision_for(self.game, self.encoding, seat), ())

    def _observation(self, decision: Decision, allowed: Iterable[int]) -> Observation:
        mask = np.zeros(self.encoding.actions, np.int8)
        mask[list(allowed)] = 1
        numbers = np.array(self.encoding.observe(decision), np.float32)
        grids = {name: numbers[at].reshape(shape) for name, (at, shape) in self._grids.items()}
        return {**grids, "observation": numbers, "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Raises RulewrightError, and changes nothing, if the mask does not allow the action."""
        decision = self._decision
        if decision is None:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._offer:
            raise RulewrightError(
                f"{self.agent_selection} cannot take action {action} now; see its action_mask"
            )
        move = self._offer[int(action)]
        if move is not None:
            self._play(move, decision.seat)
        self._steps += 1
        if move is None and self._steps < self._most_steps:
            self._decide(replace(decision, taken=(*decision.taken, int(action))))
        else:
            self._advance()
        if self.render_mode == "human":
            self.render()

    def move_by(self, policy: Callable[[Observation], Any], position: Position[Any], seat: int) -> Move:
        """The move that a policy's actions make for a seat in any game of these rules. It plays nothing."""
        if not (choices := choices_for(position, self.encoding, seat)):
            raise NoMove("there is no legal move")
        decision = decision_for(position, self.encoding, seat, choices)
        for _ in range(self._most_steps):
            offer = self.encoding.offer(decision)
            given = policy(self._observation(decision, offer))
            try:
                action = index(given)
            except TypeError:
                raise RulewrightError(
                    f"the policy gave {given!r:.80}, which is not one action's number"
                ) from None
            if action not in offer:
                raise RulewrightError(
                    f"the policy gave action {action}, which its action_mask does not allow"
                )
            if (move := offer[action]) is not None:
                return move
            decision = replace(decision, taken=(*decision.taken, action))
        raise RulewrightError(f"the policy did not finish a move in {self._most_steps:,} actions")

    def render(self) -> str | None:
        """The game as the selected agent sees it."""
        screen = self._episode.playable.screen(self._started)
        text = render([screen.scene(self.game, self._seats[self.agent_selection])], width=100)
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    # Copying. Rules hold functions, so a copy shares them and a pickle names them.

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        copy = memo[id(self)] = object.__new__(type(self))
        shared = {name: value for name, value in vars(self).items() if name in (*_MADE_AGAIN, "_grids")}
        own = {name: value for name, value in vars(self).items() if name not in (*shared, "_route")}
        copy.__dict__.update(shared, _route=[*self._route], _own_bots={}, **deepcopy(own, memo))
        if self._seed is not None:
            copy.game = self.game.fork(self._started.seed)
            copy._resume(self._taken)
        return copy

    def __getstate__(self) -> dict[str, Any]:
        plan = self._plan
        kept = {name: value for name, value in vars(self).items() if name not in _MADE_AGAIN}
        return kept | {
            "_route": [(seat, to_json(move)) for seat, move in self._route],
            "_plan": (reference_to(plan.game), plan.options, plan.seats),
            "_decision": self._taken,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, _decision=None, _offer={}, _route=[])
        reference, options, seats = state["_plan"]
        self._plan = Plan(game=game_at(reference), options=options, seats=seats)
        self.encoding, self._episode = encoding_for(self._plan), self._plan_with(self._options)
        if self._seed is not None:
            self._start()
            for seat, move in state["_route"]:
                self._play(self.game.rules.read_move(move), seat)
            self._resume(state["_decision"])

    @property
    def _taken(self) -> tuple[int, ...] | None:
        return None if self._decision is None else self._decision.taken

    def _resume(self, taken: tuple[int, ...] | None) -> None:
        """Makes the open decision again, if there is one, with the actions `taken` toward it."""
        if taken is not None and (turn := next_choices(self.game, self.encoding, self._last_seat)):
            self._decide(replace(decision_for(self.game, self.encoding, *turn), taken=taken))

    # Playing

    def _plan_with(self, options: dict[str, Any]) -> Plan:
        if not options:
            return self._plan
        usual = self._plan.options if isinstance(self._plan.game, str) else self._plan.playable.options
        plan = replace(self._plan, options={**(to_data(usual) or {}), **options})
        if plan.start(0).seats != len(self._plan.players):
            raise UsageError("these options change the number of seats; make another environment for them")
        return plan

    def _start(self) -> None:
        assert self._seed is not None
        self._started = self._episode.start(self._seed)
        self.game = self._started.simulate(self._started.seed)
        self._own_bots: dict[int, Callable[[], Move]] = {}

    @property
    def _last_seat(self) -> int | None:
        return self._route[-1][0] if self._route else None

    def _play(self, move: Move, seat: int) -> None:
        self.game.play(move, seat)
        self._route.append((seat, move))

    def _bot_move(self, seat: int) -> Move:
        """The built-in bots are made anew for each move, so that a copy plays on as the original does."""
        if (choose := self._own_bots.get(seat)) is None:
            bot = bot_named(self._bots.get(seat, "random"))(f"{self._seed}/{len(self._route)}")
            choose = seat_bot(self.game, seat, bot)
            if not isinstance(bot, RandomBot | SearchBot):
                self._own_bots[seat] = choose
        return choose()

    def _advance(self) -> None:
        """Goes on to the next agent that has a decision. The referee moves at random."""
        game, self._decision = self.game, None
        while not game.over and self._steps < self._most_steps:
            if (turn := next_choices(game, self.encoding, self._last_seat)) is None:
                raise NoMove(DEAD_END)
            seat = turn[0]
            if seat != REFEREE and seat not in self._bots:
                self._decide(decision_for(game, self.encoding, *turn))
                return
            self._play(self._bot_move(seat), seat)
            self._steps += 1
        outcome = game.outcome
        for agent, seat in self._seats.items():
            self.terminations[agent], self.truncations[agent] = game.over, not game.over
            if outcome is not None:
                self.rewards[agent] = outcome.returns(game.seats)[seat]
        self._accumulate_rewards()

    def _decide(self, decision: Decision) -> None:
        self._decision, self._offer = decision, self.encoding.offer(decision)
        self.agent_selection = f"seat_{decision.seat}"
        if not self._offer:
            raise NoMove(f"the encoding offers seat {decision.seat} no action, though it has a legal move")
