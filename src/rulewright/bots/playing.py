"""One game between bots, as a worker process plays it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from traceback import walk_tb
from typing import Any

from rulewright import REFEREE, WAIT, Answer, Game, Move, Question, Refused, Simulation, Struct, explain
from rulewright.bots.content import Piece, all_pieces, ending_of, pieces_of_setup, pieces_used
from rulewright.bots.global_chance import seeded_globally
from rulewright.bots.move_limit import OutOfTime, within
from rulewright.bots.plans import Plan
from rulewright.bots.random_bot import Bot, RandomBot
from rulewright.bots.routes import Route, save_after
from rulewright.bots.seating import bot_named, seat_bot
from rulewright.bots.text_bot import TextBot
from rulewright.bots.trajectories import decision_line, finished_lines
from rulewright.frontend.turns import DEAD_END, NoMove, next_turn, usable_menu


class Result(Struct):
    """How one game went. `players` gives, for each seat, its bot's place in the plan.

    One that crashed has an `error`, and a `save` of the moves before unless its setup failed. One that
    was given up has no `ending`. `at_fault` is the seat whose bot caused the crash, if the rules did not.
    `used` counts its pieces of content, and `unused` are the rest.
    """

    number: int
    seed: int
    players: list[int]
    moves: int = 0
    winners: tuple[int, ...] = ()
    ending: str = ""
    used: dict[Piece, int] = {}
    unused: list[Piece] = []
    error: str = ""
    save: list[bytes] = []
    scores: Sequence[float] = ()
    returns: Sequence[float] = ()
    trajectory: list[bytes] = []
    at_fault: int | None = None

    @property
    def state(self) -> str:
        return "crashed" if self.error else "ended" if self.ending else "unfinished"


def play_game(plan: Plan, number: int) -> Result:
    """Plays one game of a plan. If a rule or a bot raises, the result says what was being done."""
    if not plan.bot_files:
        return _play(plan, number)
    with seeded_globally(plan.seed_of(plan.deal_of(number), REFEREE)):
        return _play(plan, number)


def _play(plan: Plan, number: int) -> Result:
    deal, (players, names) = plan.deal_of(number), zip(*plan.lineup_of(number), strict=True)
    result = Result(number, seed := plan.seed_of(deal), [*players])
    decisions: list[dict[str, Any]] = []
    route: Route = []
    used: Counter[Piece] = Counter()
    content: list[Piece] = []
    game, seat, outcome, doing = None, None, None, "the setup"
    asked = REFEREE

    def ask(seat: int) -> Move:
        nonlocal asked
        asked = seat
        if plan.move_seconds and seat != REFEREE and names[seat] in plan.bot_files:
            return within(plan.move_seconds, seated[seat])
        return seated[seat]()

    try:
        game = plan.start(number)
        last, content = pieces_of_setup(game), all_pieces(game)
        used.update(last)
        simulation = game.simulate(game.seed)
        bots: dict[int, Bot | TextBot] = {}
        for asked, name in enumerate(names):
            bots[asked] = bot_named(name)(str(plan.seed_of(deal, asked)))
        asked = REFEREE
        bots[REFEREE] = RandomBot(f"{seed}/referee")
        seated, shown = _seat_all(plan, game, simulation, bots)
        if not plan.trajectories and all(type(bot) is RandomBot for bot in bots.values()):
            simulation.answer_with(_Answerer(bots, route, plan.most_moves))
            simulation.stop_remembering()
        while not simulation.over and len(route) < plan.most_moves:
            doing = "choosing a move"
            turn = next_turn(simulation, ask, after=seat)
            asked = REFEREE
            if turn is None:
                raise NoMove(DEAD_END)
            seat, move = turn
            if plan.trajectories:
                decisions.append(decision_line(simulation, seat, move, bots[seat]))
            route.append(turn)
            doing, answers_from = "", len(route)
            simulation.play(move, seat)
            if shown is not None:
                shown.play(move, seat)
            last = list(pieces_used(simulation, move, simulation.events))
            for _, answer in route[answers_from:]:
                last += pieces_used(simulation, answer, ())
            used.update(last)
            content = content or all_pieces(simulation)
        if (outcome := simulation.outcome) is not None:
            result.winners, result.ending = outcome.winners, ending_of(outcome, plan.seat_names, last)
            result.scores, result.returns = outcome.scores, outcome.returns(len(names))
    except (Exception, SystemExit, OutOfTime) as error:
        refused = None
        if not doing:
            asked, move = route.pop()
            doing, refused = f"seat {asked} playing {move!r:.200}", move
        file = None if asked == REFEREE else plan.bot_files.get(names[asked])
        if file and (asked not in bots or _is_bots_fault(error, simulation, asked, refused)):
            result.at_fault = asked
            result.error = f"the bot {names[asked]}, {doing}: {_explained_from(file, error)}"
        else:
            result.error = f"{doing}: {explain(error)}"
        result.save = [] if game is None else save_after(game, route)
    result.moves, result.used = len(route), dict(used)
    result.unused = [piece for piece in content if piece not in used]
    if decisions:
        result.trajectory = finished_lines(
            decisions, {"game": number, "seed": seed}, names, result.state, outcome
        )
    return result


def _is_bots_fault(error: BaseException, simulation: Simulation[Any], seat: int, move: Move | None) -> bool:
    """Whether the rules refused the bot's `move` or, if it gave none, were able to offer it one."""
    try:
        if move is not None:
            return isinstance(error, Refused) and not simulation.check(move, seat)
        simulation.view(seat)
        usable_menu(simulation, seat)
    except Exception:
        return False
    return True


def _explained_from(file: Path, error: BaseException) -> str:
    """An error with the last line of a bot's file that led to it, since it may have arisen in a library."""
    lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == str(file)]
    if isinstance(error, OutOfTime):
        return f"{error}, and was stopped at {file}:{lines[-1]}" if lines else str(error)
    said = explain(error)
    return said if not lines or f"{file}:" in said else f"{said} (from {file}:{lines[-1]})"


def _seat_all(
    plan: Plan, game: Game[Any], simulation: Simulation[Any], bots: Mapping[int, Bot | TextBot]
) -> tuple[dict[int, Callable[[], Move]], Game[Any] | None]:
    """Each seat's function for its next move, and the game that any text bots are shown.

    Their screens read its history, which a simulation does not keep, so each move must be made there too.
    """
    shown = game.fork() if any(isinstance(bot, TextBot) for bot in bots.values()) else None
    seated = {
        seat: seat_bot(shown if shown and isinstance(bot, TextBot) else simulation, seat, bot, plan.playable)
        for seat, bot in bots.items()
    }
    return seated, shown


class _Answerer:
    """Gives random bots' answers on the spot, so that no move is run twice, and adds them to a route."""

    def __init__(self, bots: Mapping[int, Bot | TextBot], route: Route, most: int) -> None:
        self._bots, self._route, self._most = bots, route, most

    def __call__(self, seat: int, question: Question[Any]) -> object:
        bot = self._bots[seat]
        assert isinstance(bot, RandomBot)
        if len(self._route) >= self._most:
            return WAIT
        try:
            value = bot.answer(question.input)
        except ValueError:
            return WAIT
        self._route.append((seat, Answer(value)))
        return value
