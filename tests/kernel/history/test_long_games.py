"""Going back through a long game gives the states that were played, and a save holds only what is new."""

import enum
from random import Random
from typing import Annotated

import pytest

from rulewright import (
    UNSEEN,
    Content,
    Extension,
    Game,
    Hidden,
    Log,
    Move,
    Number,
    Rules,
    Struct,
    Value,
    to_json,
)


class Suit(enum.Enum):
    CUPS = "cups"
    COINS = "coins"


class Gem(Value):
    cuts: tuple[int, ...] = ()
    weight: float = 1.0


class Chest(Struct, rename="camel"):
    gem_count: int = 0
    gems: list[Gem] = []


class Hoard(Struct):
    by_number: dict[int, list[int]] = {}
    by_suit: dict[Suit, Gem] = {}
    chests: list[Chest] = []
    open_chest: Chest | None = None
    either: int | str | list[int] = 0
    anything: dict[str, object] = {}
    diary: Log[str] = Log()


class Stir(Move):
    seed: int


def hoard_rules(state=Hoard, version=1):
    rules = Rules("hoard", state=state, setup=lambda ctx: state(), version=version)
    tally = rules.extend(Extension("tally", dict[str, list[int]], {}))

    @rules.move(Stir, inputs={"seed": Number(0, 10**6)})
    def stir(state, move, ctx):
        pick = Random(move.seed).randrange
        state.diary = state.diary.appended(f"stirred {move.seed}") if pick(400) else Log(["anew"])
        state.by_number.setdefault(pick(4), []).append(pick(9))
        state.by_number.pop(pick(12), None)
        suit = [*Suit][pick(2)]
        state.by_suit[suit] = Gem((*state.by_suit.get(suit, Gem()).cuts[-3:], pick(9)), pick(9) / 2)
        state.chests.insert(pick(3), Chest())
        state.chests[-1].gems.append(Gem())
        state.chests[0].gem_count += 1
        del state.chests[4:]
        state.open_chest = state.open_chest or Chest()
        state.open_chest.gem_count += 1
        state.open_chest = state.open_chest if pick(5) else None
        state.either = [pick(3), "word", [pick(3)]][pick(3)]
        state.anything[f"key {pick(3)}"] = {"deep": [pick(2)]}
        tally.update(ctx, lambda held: held.setdefault(f"key {pick(3)}", []).append(pick(3)))

    return rules


def picture(game):
    return to_json([game.state, game.extensions])


def stirred(rules, moves):
    game, pictures = Game(rules), []
    for seed in range(moves):
        pictures.append(picture(game))
        game.play(Stir(seed))
    return game, pictures


@pytest.mark.parametrize("loaded", [False, True])
def test_each_undo_and_redo_of_a_long_game_gives_the_state_that_was_played(loaded):
    rules = hoard_rules()
    game, pictures = stirred(rules, 300)
    game = Game.load(rules, game.export()) if loaded else game
    for expected in reversed(pictures):
        game.undo()
        assert picture(game) == expected
    for expected in pictures:
        assert picture(game) == expected
        game.redo()
    assert game.verify() == 300


def test_a_game_that_follows_another_writer_keeps_up_move_by_move():
    rules = hoard_rules()
    game = Game(rules)
    follower = Game.load(rules, game.export())
    for seed in range(150):
        game.play(Stir(seed))
        follower.follow(game.export()[follower.revision :])
        assert picture(follower) == picture(game)


def test_undo_reaches_moves_that_saved_a_field_which_has_since_gone():
    class Bare(Struct):
        diary: Log[str] = Log()

    game, _ = stirred(hoard_rules(), 40)
    rules = hoard_rules(Bare, version=2)
    rules.migration(2)(lambda state: {"diary": state["diary"]})
    loaded = Game.load(rules, game.export())
    for _ in range(30):
        loaded.undo()
    assert loaded.state.diary == game.at(10).state.diary


def test_each_position_from_before_a_migration_is_migrated_once_in_any_order():
    class Bare(Struct):
        diary: Log[str] = Log()

    def migrate(state):
        state["diary"].append("migrated")
        return {"diary": state["diary"]}

    game, _ = stirred(hoard_rules(), 40)
    rules = hoard_rules(Bare, version=2)
    rules.migration(2)(migrate)
    loaded = Game.load(rules, game.export())
    for number in [*range(20), 35, 25, 3, 4]:
        assert [*loaded.at(number).state.diary] == [*game.at(number).state.diary, "migrated"]


@pytest.mark.parametrize("version", [1, 2])
def test_the_positions_of_a_loaded_game_share_their_log_unless_a_migration_changes_the_state(version):
    class Page(Value):
        number: int

    class Book(Struct):
        pages: Log[Page] = Log()

    def book_rules(version):
        rules = Rules("book", state=Book, setup=lambda ctx: Book(), version=version)

        @rules.move(Stir, inputs={"seed": Number(0, 999)})
        def write(state, move, ctx):
            state.pages = state.pages.appended(Page(move.seed))

        return rules

    game = Game(book_rules(1))
    for number in range(540):
        game.play(Stir(number))
    loaded, first_pages = Game.load(book_rules(version), game.export()), []
    while len(loaded.state.pages) > 128:
        assert [page.number for page in loaded.state.pages] == [*range(540 - len(first_pages))]
        first_pages.append(loaded.state.pages[0])
        loaded.undo()
    # Only the present and the checkpoints are read whole.
    assert len(set(map(id, first_pages))) <= 4


def test_each_position_from_an_older_version_with_no_migration_is_as_it_was_played():
    game, pictures = stirred(hoard_rules(), 300)
    loaded = Game.load(hoard_rules(version=2), game.export())
    for number in [*range(140), *Random(0).sample(range(300), 300)]:
        assert picture(loaded.at(number)) == pictures[number]


def test_a_migration_of_an_extension_alone_reaches_each_earlier_position():
    game, _ = stirred(hoard_rules(), 20)
    rules = hoard_rules(version=2)
    rules.migration(2, rules.extensions["tally"])(
        lambda held: {key: [len(each)] for key, each in held.items()}
    )
    loaded = Game.load(rules, game.export())
    for number in range(21):
        played = game.at(number).extensions.values["tally"]
        assert loaded.at(number).extensions.values["tally"] == {key: [len(played[key])] for key in played}


def test_the_line_of_an_install_names_no_earlier_pack():
    class Shelf(Struct):
        content: Content[int]

    rules = Rules("shelf", state=Shelf, setup=lambda ctx: Shelf(ctx.content))
    rules.use_packs(len)
    game = Game(rules)
    for version in range(30):
        game.install({"id": "pages", "version": version})
    lines = game.export()
    assert sum(game.state.content.refs[0].encode() in line for line in lines) == 1
    loaded = Game.load(rules, lines)
    assert [loaded.at(number).state.content.compiled for number in range(31)] == [*range(31)]
    assert loaded.verify() == 30


def test_a_save_holds_each_entry_of_a_log_once_outside_its_checkpoints():
    game, _ = stirred(hoard_rules(), 300)
    game.edit(lambda state: state.anything.update(edited=True))
    changes = b"".join(line for line in game.export() if b'"world"' not in line)
    assert changes.count(b'"stirred 1"') == changes.count(b'"stirred 299"') == 1


def test_any_entry_of_a_long_log_is_found_by_its_index():
    log, entries = Log(range(70)), list(range(70))
    for size in Random(0).choices([0, 1, 1, 3, 100], k=400):
        added = range(len(entries), len(entries) + size)
        log, entries = log.appended(*added), [*entries, *added]
    assert [log[index] for index in range(len(log))] == entries
    assert log.added_since(Log(entries[:-2])) == entries[-2:] and log.added_since(Log([1])) is None


def test_seats_remember_nothing_in_the_positions_of_an_older_version():
    class Table(Struct):
        deck: Annotated[list[int], Hidden()]

    def peeks(version):
        rules = Rules("peeks", state=Table, setup=lambda ctx: Table([1, 2, 3]), version=version)
        rules.move(Stir, inputs={"seed": Number(0, 2)})(
            lambda state, move, ctx: ctx.show(state.deck, at=move.seed)
        )
        return rules

    game = Game(peeks(1))
    for place in range(3):
        game.play(Stir(place))
    loaded = Game.load(peeks(2), game.export())
    assert game.at(2).view(0).deck == [1, 2, UNSEEN]
    assert [loaded.at(number).view(0).deck for number in range(4)] == [[UNSEEN] * 3] * 4
