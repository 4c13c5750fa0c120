"""Variables, typed input, dice, varied text, tables and routines."""

import pytest

from rulewright import Answer, Refused
from rulewright.adventure import Act, Go
from tests.adventure.tales import faults, reloaded, texts, written

NAMED = """
vars: {name: Nameless}
start: {effects: [{ask: {into: name, prompt: "Your name?"}}, {say: "Welcome, *dear* {vars.name}."}]}
locations: {yard: {name: Yard}}
"""


def test_the_opening_asks_for_a_name_and_a_save_loads_to_the_same_question(tmp_path):
    player = written(tmp_path, NAMED)
    assert "Your name?" in player.types()
    assert reloaded(player.game).questions[0].prompt == "Your name?"
    assert "Welcome, dear Li Wei." in player.types("  Li   Wei ")
    assert reloaded(player.game).state.vars == {"name": "Li Wei"}


@pytest.mark.parametrize("name", ["**bold** _x_", "{stats.hp} {_1}", "<b>[red]x", "Yard"])
def test_what_a_player_types_stays_text_in_every_language(tmp_path, name):
    zh = '"Your name?": 姓名？\nYard: 院子\n"Welcome, *dear* {vars.name}.": "*欢迎* {vars.name}。"'
    player = written(tmp_path, NAMED, "zh", lang__zh=zh)
    assert "姓名？" in player.types()
    assert f"欢迎 {name}。" in player.types(name)


def test_a_question_takes_a_number_or_a_pick_and_refuses_anything_else(tmp_path):
    game = written(
        tmp_path,
        """
vars: {bet: 0, path: "", foe: ""}
stats: {gold: 7}
tables: {foes: {bat: {name: Cave bat}, rat: {name: Rat}}}
actions:
  ask:
    effects:
      - ask: {into: bet, min: 1, max: stats.gold}
      - ask: {into: path, options: {sword: The sword, pill: The cauldron}}
      - ask: {into: foe, options: foes}
""",
    ).game
    game.play(Act("ask"))
    for wrong, right in ((8, 7), ("The sword", "sword"), ("cat", "rat")):
        with pytest.raises(Refused):
            game.play(Answer(wrong))
        game.play(Answer(right))
    assert game.state.vars == {"bet": 7, "path": "sword", "foe": "rat"}


def test_a_variable_takes_text_as_written_a_template_or_an_expression(tmp_path):
    game = written(
        tmp_path,
        """
vars: {a: "", b: "", c: "", n: 1, seen: [x]}
actions:
  go:
    effects:
      - vars: {a: night, n: vars.n + 0.5}
      - vars: {b: "Good {vars.a}", c: vars.a, seen: 'vars.seen + ["y"]'}
      - append: {seen: vars.a}
      - remove: {seen: x}
      - {if: '"y" in vars.seen && vars.seen == ["y", "night"]', say: "{vars.seen}"}
""",
    ).game
    game.play(Act("go"))
    assert game.state.vars == {
        "a": "night",
        "b": "Good night",
        "c": "night",
        "n": 1.5,
        "seen": ("y", "night"),
    }
    assert texts(game) == ["y, night"] and reloaded(game).state == game.state


def test_dice_fall_in_their_range_and_replay_the_same(tmp_path):
    game = written(
        tmp_path,
        """
vars: {n: 0}
items: {a: {}, b: {}}
actions: {throw: {effects: {vars: {n: "roll(2, 6)"}, give: 'pick(["a", "b"])'}, text: "{vars.n}"}}
""",
    ).game
    for _ in range(200):
        game.play(Act("throw"))
    assert set(map(int, texts(game))) == set(range(2, 13))
    assert 60 < game.state.inventory.count("a") == 200 - game.state.inventory.count("b") < 140
    assert reloaded(game).verify() == 200


@pytest.mark.parametrize(
    ("entry", "advice"),
    [
        ("effects: {stats: {hp: 1d6}}", "write roll(1, 6)"),
        ("effects: {stats: {hp: 2d8+1}}", "write roll(2, 8)"),
        ('effects: {stats: {hp: "random(1, 6)"}}', "write roll(1, 6)"),
        ('text: "You find {random(3, 8)} coins"', "write roll(1, 6) + 2"),
        ('when: "roll(1, 6) > 3"', "chance can only be used in effects"),
        ('requires: "1d6 > 3"', "chance can only be used in effects"),
        ("label: \"{pick(['a'])}\"", "chance can only be used in effects"),
    ],
)
def test_check_says_how_to_write_chance_and_keeps_it_out_of_conditions(tmp_path, entry, advice):
    [fault] = faults(tmp_path, f"stats: {{hp: 1}}\nactions: {{a: {{{entry}}}}}")
    assert advice in fault


def test_text_cycles_shuffles_and_changes_on_a_return(tmp_path):
    player = written(
        tmp_path,
        """
locations: {a: {description: {text: First., again: Back.}, exits: [b]}, b: {exits: [a]}}
actions:
  c: {text: {cycle: [x, y]}}
  q: {text: {sequence: [x, y]}}
  s: {text: {shuffle: [x, y, z]}}
""",
    )
    game = player.game
    for action in "cccqqq" + "s" * 30:
        game.play(Act(action))
    said = "".join(texts(game))
    assert said[:6] == "xyxxyy"
    assert all(set(said[at : at + 3]) == set("xyz") for at in range(6, 36, 3))
    assert all(said[at] != said[at + 1] for at in range(6, 35)) and "First." in player.types()
    game.play(Go("b"))
    game.play(Go("a"))
    assert "Back." in player.types()


RECIPES = """
stats: {qi: 10}
items: {herb: {fields: {weight: 2}}, pill: {name: Pill}, salve: {name: Salve}}
start: {inventory: {herb: 7}}
tables:
  recipes:
    pill: {name: Red pill, needs: {herb: 2}, qi: 3}
    salve: {name: Salve, needs: {herb: 9}}
actions:
  brew:
    for: recipes
    label: "Brew {row.name}"
    costs: {qi: row.qi}
    requires: {that: inventory.herb >= row.needs.herb, reason: "Needs {row.needs.herb} herbs"}
    amount: inventory.herb / row.needs.herb
    effects: {take: {herb: row.needs.herb * amount}, give: {"{row.id}": amount}}
    text: "Left: {inventory.herb * items.herb.weight}"
"""


def test_an_action_for_each_row_asks_for_an_amount_that_can_be_paid_for(tmp_path):
    assert faults(tmp_path, RECIPES) == []
    player = written(tmp_path, RECIPES)
    assert "Brew Salve  (Needs 9 herbs)" in player.types()
    assert "from 0 to 3" in player.types("red pill")
    assert "Left: 6" in player.types("2")
    assert (player.game.state.stats["qi"], player.game.state.inventory.totals) == (4, {"herb": 3, "pill": 2})


def test_an_amount_of_0_changes_nothing(tmp_path):
    player = written(tmp_path, RECIPES)
    before = player.game.state
    player.types("red pill", "0")
    assert player.game.state == before


def test_an_add_on_adds_a_row_and_so_an_action(tmp_path):
    game = written(tmp_path, RECIPES).game
    rows = {"tea": {"name": "Tea", "needs": {"herb": 7}}, "pill": {"qi": 11}}
    more = {"id": "more", "version": 1, "complete": True, "requires": ["tale"], "merge": True}
    game.install(more | {"tables": {"recipes": rows}, "items": {"tea": {}}})
    assert game.legal() == [Act("brew:tea")]
    game.play(Act("brew:tea"))
    assert game.state.inventory.totals == {"tea": 1}


def test_a_routine_takes_parameters_and_can_call_another(tmp_path):
    game = written(
        tmp_path,
        """
stats: {hp: 20}
routines:
  hurt:
    params: {by: 1, foe: something}
    effects: [{call: tell, with: {what: foe}}, {stats: {hp: -by}}]
  tell: {params: [what], effects: {say: "{what} bites."}}
actions: {a: {effects: [{call: hurt}, {call: hurt, with: {by: 2 * 3, foe: A wolf}}]}}
""",
    ).game
    game.play(Act("a"))
    assert (game.state.stats["hp"], texts(game)) == (13, ["something bites.", "A wolf bites."])


def test_check_reports_every_mistake_in_the_new_parts_in_one_pass(tmp_path):
    found = "\n".join(
        faults(
            tmp_path,
            """
vars: {name: X, n: 1}
stats: {a: {formula: stats.b}, b: {formula: stats.a}, gold: 0}
tables: {foes: {bat: {hp: 1}}}
items: {hat: {bonus: {luck: 1}, price: cheap}}
locations: {yard: {image: art/gone.png, music: tune.txt}}
shops: {stall: {sells: [hat, cap]}}
routines: {loop: {params: [x], effects: {call: loop, with: {x: 1}}}}
restart: {keep: [karma]}
actions:
  one: {effects: {vars: {nmae: Y, n: [1]}, stats: {a: 1}, call: loop, scene: fight, encounter: wilds}}
  two: {for: foes, label: "{row.hq} ", when: tables.foes.rat.hp > 0, effects: {later: {days: 1}, equip: hat}}
""",
        )
    )
    for expected in (
        "depends on itself",
        "unknown stat 'luck'",
        "items.hat.price",
        "'art/gone.png' is missing",
        "one of .mp3",
        "unknown item 'cap'",
        "'hat' has no price",
        "routines.loop -> routines.loop",
        "'karma' to keep",
        "did you mean 'name'",
        "same kind as 1",
        "follows its formula",
        "give it 'x'",
        "unknown scene 'fight'",
        "unknown pool 'wilds'",
        "unknown field 'hq'",
        "unknown row 'rat'",
        "either 'effects' or 'call'",
        "no 'slot'",
    ):
        assert expected in found


@pytest.mark.parametrize(
    ("given", "value"),
    [
        ('day > 3 ? "tired" : "fresh"', "fresh"),
        ('night ? "dark" : "light"', "dark"),
        ('!done("try") ? "new" : "old"', "old"),
        ('(hour + 1) * 2 > 1 ? "late" : "early"', "late"),
        ("night", "night"),
        ("day-2", "day-2"),
        ("2 + 2", "2 + 2"),
        ("What a night! (Well done.)", "What a night! (Well done.)"),
    ],
)
def test_text_is_an_expression_only_if_it_reads_the_game(tmp_path, given, value):
    story = f"vars: {{mood: ''}}\nactions: {{try: {{once: true, effects: {{vars: {{mood: '{given}'}}}}}}}}"
    game = written(tmp_path, story).game
    game.play(Act("try"))
    assert game.state.vars["mood"] == value


ROUTINE = """
routines: {note: {params: [what], effects: {say: "{what == true || what == 1 ? 'yes' : 'no'}"}}}
actions: {try: {once: true, effects: {call: note, with: {what: '%s'}}}}
"""


@pytest.mark.parametrize("given", ['done("try")', "dayOfYear", "night && true"])
def test_a_parameter_with_no_default_takes_any_reading_of_the_game(tmp_path, given):
    assert "yes" in written(tmp_path, ROUTINE % given).types("try")


def test_a_slip_in_a_test_that_is_given_as_a_parameter_is_reported(tmp_path):
    assert "unknown action 'tri'" in faults(tmp_path, ROUTINE % 'done("tri")')[0]
