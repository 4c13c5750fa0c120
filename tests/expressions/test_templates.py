"""Text with parts."""

import json

import pytest

from rulewright.expressions import CompileError, EvaluationError
from tests.expressions.world import ENV, new_state


@pytest.mark.parametrize(
    ("text", "rendered"),
    [
        ("It's plain: 100% {{safe}} }", "It's plain: 100% {safe} }"),
        ("{name}'s hp is { stats.hp * 2 }.", "Ada's hp is 5."),
        ("{{{day}}}", "{3}"),
        ("{day > 1 ? '}' : \"{\"} { {'a': 1}.a }", "} 1"),
        ("{0.1 + 0.2} [{limit}] {flags.x} {players.map(p, p.team)}", "0.3 [] false evil, good, good"),
        ("{day}" + "long " * 2000 + "{day}", "3" + "long " * 2000 + "3"),
    ],
    ids=range(6),
)
def test_a_template_renders_the_same_now_and_from_stored_parts(text, rendered):
    template = ENV.template(text)
    assert template.render(new_state()) == rendered
    assert template.wording.fill(json.loads(json.dumps(template.parts(new_state())))) == rendered


@pytest.mark.parametrize(
    ("text", "column", "reason"),
    [
        ("You have {stats.hpp}.", 17, "did you mean 'hp'"),
        ("Day {day", 9, "write {{ for a plain brace"),
        ("See {global}", 6, "global is Player, which has no text"),
        ("{}", 2, "expected a value"),
    ],
)
def test_a_mistake_has_its_column_in_the_whole_text(text, column, reason):
    with pytest.raises(CompileError) as caught:
        ENV.template(text)
    assert reason in caught.value.reason
    assert caught.value.column == column


def test_a_part_that_could_not_be_stored_fails():
    for text in ("{extra.who}", "{1.0 / 0.0}"):
        with pytest.raises(EvaluationError, match="has no text"):
            ENV.template(text).parts(new_state())


def test_a_translation_reorders_the_parts_and_adds_none():
    template = ENV.template("{name} has {stats.hp * 2} left.")
    assert template.translated("还剩 {stats.hp*2}：{1}").fill(template.parts(new_state())) == "还剩 5：Ada"
    with pytest.raises(CompileError, match="did you mean 'name'"):
        template.translated("{nmae}")


def test_a_part_that_is_a_number_is_not_taken_for_a_position():
    assert ENV.template("{name} {1}").translated("{1} {name}").fill(["Ada", 1]) == "1 Ada"


def test_parts_stored_before_the_text_grew_still_fill_it():
    assert ENV.template("{name} and {day}").wording.fill(["Ada"]) == "Ada and ?"
