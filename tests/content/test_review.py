"""What any format's checks are built from."""

import pytest

from rulewright import PackError, Struct
from rulewright.content import BadPack, Place, Review, bare, called, read_bytes, schema_of


class Card(Struct):
    beats: list[str] = []
    under: "Card | None" = None


def test_a_review_gathers_problems_with_their_lines_and_refuses_for_the_errors():
    top, review = Place(read_bytes(b"cards:\n- id: rock\n  beats: [sissors]\n", "hands.yaml")), Review()
    beaten = top.at("cards").at(0, "rock").at("beats")
    review.report(top.at("cards"), "only one card", "warning")
    review.raise_errors()
    assert review.known("card", "rock", {"rock"}, beaten)
    assert not review.known("card", "sissors", {"rock", "scissors"}, beaten.at(0))
    assert (beaten.key, beaten.at(0).key, str(beaten)) == ("cards.rock.beats", "", "hands.yaml:3")
    with pytest.raises(PackError) as refused:
        review.raise_errors()
    assert isinstance(refused.value, BadPack)
    assert (
        str(refused.value)
        == "hands.yaml:3: cards[0].beats[0]: unknown card 'sissors' (did you mean 'scissors'?)"
    )


def test_a_schema_is_closed_to_unknown_keys_and_may_refer_to_itself():
    schema = schema_of(Card, "A card")
    assert (schema["title"], schema["additionalProperties"]) == ("A card", False)
    assert set(schema["properties"]) == {"beats", "under", "$schema"} and "Card" in schema["$defs"]


def test_a_name_is_found_however_it_is_typed_and_an_exact_one_wins():
    names = {1: ["Brass Lamp", "铜灯"], 2: ["Rosé"], 3: ["Rose"], 4: ["???"]}
    assert bare(" ＢRASS-lamp!") == "brasslamp"
    assert [called(text, names) for text in ("brass lamp", "铜灯。", "Rose", "rose", "???", "!")] == [
        [1], [1], [3], [2, 3], [4], [],
    ]  # fmt: skip
