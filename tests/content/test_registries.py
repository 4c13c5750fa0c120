from rulewright import Struct
from rulewright.content import (
    PackTracker,
    Registry,
    evaluate_conditions,
    run_effects,
)


class Coins(Struct):
    amount: int


def wallet_effects():
    def add(params: Coins, wallet):
        wallet.append(params.amount)

    effects = Registry("effect")
    effects.register("add", add)
    effects.register("note", lambda params, wallet: wallet.append(params))
    effects.register("broken", lambda params, wallet: 1 / 0)
    return effects


def test_effects_run_in_order_and_bad_ones_are_skipped_with_a_warning(caplog):
    wallet = []
    references = [
        {"type": "add", "params": {"amount": 5}},
        {"type": "ad"},
        {"type": "broken"},
        {"type": "add", "params": {"amount": True}},
        {"type": "note"},
    ]
    run_effects(wallet_effects(), references, wallet)
    assert wallet == [5, {}]
    assert len(caplog.records) == 3 and "did you mean 'add'" in caplog.text


def test_a_name_keeps_its_first_handler_unless_overridden(caplog):
    effects, wallet = wallet_effects(), []
    effects.register("note", lambda params, wallet: wallet.append("second"))
    run_effects(effects, [{"type": "note"}], wallet)
    effects.register("note", lambda params, wallet: wallet.append("third"), override=True)
    run_effects(effects, [{"type": "note"}], wallet)
    assert wallet == [{}, "third"] and "already registered" in caplog.text
    assert effects.types() == ["add", "note", "broken"]


def test_conditions_are_a_short_circuit_and_that_fails_closed():
    conditions, asked = Registry("condition"), []
    conditions.register("is", lambda params, _: asked.append(params["value"]) or params["value"])
    conditions.register("broken", lambda params, _: 1 / 0)
    yes, no = ({"type": "is", "params": {"value": value}} for value in (True, False))
    assert evaluate_conditions(conditions, [], None)
    assert evaluate_conditions(conditions, [yes, {**no, "negate": True}], None)
    assert not evaluate_conditions(conditions, [no, yes], None)
    assert asked == [True, False, False]
    for name in ("broken", "unknown"):
        assert not evaluate_conditions(conditions, [{"type": name}], None)
        assert not evaluate_conditions(conditions, [{"type": name, "negate": True}], None)


def test_the_tracker_warns_of_an_older_version_and_still_records_it(caplog):
    tracker = PackTracker()
    tracker.record({"id": "town", "version": 2})
    assert not caplog.records
    tracker.record({"id": "town", "version": 1})
    assert "from 2 to 1" in caplog.text
    assert (tracker.version("town"), tracker.version("port"), tracker.applied) == (1, None, {"town": 1})
