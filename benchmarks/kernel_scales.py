"""The kernel's calls at their usual size, and at ten times that."""

from collections.abc import Callable
from typing import Any

from benchmarks.kernel import Count, long_game, tally
from rulewright import (
    Answer,
    Bus,
    Content,
    Context,
    Drop,
    Event,
    Game,
    Log,
    Move,
    Pick,
    Picks,
    Question,
    Rules,
    Struct,
    Value,
)

Work = Callable[[], object]
MOVES = 2000


class Page(Value):
    number: int
    text: str


class Diary(Struct):
    content: Content[int]
    pages: Log[Page] = Log()
    items: dict[str, int] = {}


class Write(Move): ...


class Choose(Move):
    item: str


class Ticked(Event): ...


def diary(
    rule: Callable[[Diary, Context], object] | None = None, items: int = 0, version: int = 1
) -> Rules[Diary]:
    def setup(ctx: Context) -> Diary:
        return Diary(ctx.content, items={f"item {index}": 0 for index in range(items)})

    def write(state: Diary, ctx: Context) -> None:
        state.pages = state.pages.appended(Page(len(state.pages), "Rain again."))

    rules = Rules("diary", state=Diary, setup=setup, version=version)
    rules.use_packs(len)
    rules.move(Write)(lambda state, move, ctx: (rule or write)(state, ctx))
    rules.move(Choose, inputs={"item": lambda state, seat: Pick(state.items)})(
        lambda state, move, ctx: state.items.update({move.item: 1})
    )
    return rules


def check(holds: object) -> None:
    assert holds


def written(moves: int) -> Game[Diary]:
    game = Game(diary())
    for _ in range(moves):
        game.play(Write())
    return game


def on_game(work: Callable[[Game[Any]], object], *, loaded: bool = False) -> Callable[[int], Work]:
    def scale(factor: int) -> Work:
        game = long_game(MOVES * factor)
        game = Game.load(tally, game.export()) if loaded else game
        return lambda: check(work(game))

    return scale


def on_diary(
    work: Callable[[Game[Diary]], object], moves: int = 500, version: int = 1
) -> Callable[[int], Work]:
    def scale(factor: int) -> Work:
        game = Game.load(diary(version=version), written(moves * factor).export())
        return lambda: check(work(game))

    return scale


def in_one_move(rule: Callable[[Diary, Context, int], object], usual: int) -> Callable[[int], Work]:
    def scale(factor: int) -> Work:
        game = Game(diary(lambda state, ctx: [rule(state, ctx, index) for index in range(usual * factor)]))
        return lambda: (game.play(Write()), check(len(game.export()) == 3))

    return scale


def undo_and_redo(game: Game[Any]) -> bool:
    moves = game.moves
    while game.moves:
        game.undo()
    while game.moves < moves:
        game.redo()
    return game.replay().state == game.state


def snapshots(game: Game[Any]) -> bool:
    moves = game.moves
    for turn in range(moves // 2):
        game.snapshots.take()
        game.play(Count(turn))
    while game.snapshots.back():
        pass
    return game.moves == moves


def each_position(game: Game[Any]) -> bool:
    return all(game.at(number).has_state for number in range(game.moves + 1))


def migrating(factor: int) -> Work:
    rules = diary(version=2)
    rules.migration(2)(lambda state: {**state, "items": {"pages": len(state["pages"])}})
    game = Game.load(rules, written(100 * factor).export())
    return lambda: check(each_position(game))


def load(factor: int) -> Work:
    lines = long_game(MOVES * factor).export()
    return lambda: check(Game.load(tally, lines).moves == MOVES * factor)


def adopt(factor: int) -> Work:
    game, other = long_game(MOVES * factor), long_game(MOVES * factor)
    return lambda: (game.adopt(other), check(game.seed == other.seed))


def listing(factor: int) -> Work:
    game = Game(diary(items=500 * factor))
    return lambda: check(all(game.check(move) for move in game.legal()) and len(game.choices()) > 500)


def picking(factor: int) -> Work:
    cards = list(range(200 * factor))
    asked = Question("order", Picks(cards, len(cards)))
    game = Game(diary(lambda state, ctx: ctx.ask(0, asked)))
    game.play(Write())
    return lambda: (game.play(Answer(cards[::-1])), check(game.moves == 1))


def shuffling(factor: int) -> Work:
    cards = [f"card {index}" for index in range(200 * factor)]
    game = Game(diary(lambda state, ctx: ctx.random.sample(cards, len(cards))))
    return lambda: (game.play(Write(), dice=[cards[::-1]]), check(game.replay().has_state))


def installing(factor: int) -> Work:
    game = Game(diary())

    def work() -> None:
        for version in range(20 * factor):
            game.install({"id": "pages", "version": version})
        check(Game.load(game.rules, game.export()).packs["pages"].version == version)

    return work


def subscribing(factor: int) -> Work:
    bus, heard = Bus(), []

    def work() -> None:
        for index in range(500 * factor):
            bus.once(f"event {index}", heard.append)
        for index in range(500 * factor):
            bus.emit(f"event {index}")
        check(len(heard) == 500 * factor)

    return work


def indexing(factor: int) -> Work:
    pages = written(MOVES * factor).state.pages
    return lambda: check(all(pages[index].number == index for index in range(len(pages))))


SCALES = {
    "play 2,000 moves": lambda factor: lambda: check(long_game(MOVES * factor).moves),
    "undo and redo 2,000 moves": on_game(undo_and_redo),
    "undo and redo 2,000 loaded moves": on_game(undo_and_redo, loaded=True),
    "take and restore 1,000 snapshots": on_game(snapshots),
    "history of 2,000 moves": on_game(lambda game: len(list(game.history())) > MOVES),
    "each position of 2,000 moves": on_game(each_position),
    "replay 2,000 moves": on_game(lambda game: game.replay().has_state),
    "verify 2,000 loaded moves": on_game(Game.verify, loaded=True),
    "audit 2,000 moves": on_game(lambda game: game.audit().clean),
    "amend the first of 2,000 moves": on_game(lambda game: game.amend(Drop(1)).commit() or game.export()),
    "export 2,000 moves": on_game(Game.export),
    "load 2,000 moves": load,
    "adopt 2,000 moves": adopt,
    "save 500 moves that grow a Log": lambda factor: lambda: check(written(500 * factor).export()),
    "verify 500 moves that grow a Log": on_diary(Game.verify),
    "undo and redo 500 moves that grow a Log": on_diary(undo_and_redo),
    "each position of 100 moves that grow a Log, migrated": on_diary(each_position, 100, version=2),
    "each position of 100 moves that grow a Log, through a step that takes the whole state": migrating,
    "read a Log of 2,000 by index": indexing,
    "list and check 500 moves": listing,
    "answer with 200 picks": picking,
    "supply a shuffle of 200": shuffling,
    "a move of 1,000 events": in_one_move(lambda state, ctx, index: ctx.emit(Ticked(), to=0), 1000),
    "a move of 500 rulings": in_one_move(lambda state, ctx, index: ctx.judge("so", lambda: True, index), 500),
    "a move of 1,000 draws": in_one_move(lambda state, ctx, index: ctx.random.randint(1, 6), 1000),
    "install 20 packs": installing,
    "500 observers that each hear once": subscribing,
}
