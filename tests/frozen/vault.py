"""The rules of vault.jsonl, which holds every kind of record. They must never change."""

from rulewright import (
    Content,
    Extension,
    Log,
    Move,
    Number,
    Outcome,
    Pick,
    Question,
    Rules,
    Struct,
    everything_public,
)


class Vault(Struct):
    content: Content[int]
    coins: list[int]
    cards: list[str]
    notes: Log[str] = Log()
    keys: dict[str, float] = {}


class Dig(Move): ...


class Shuffle(Move): ...


class Bid(Move): ...


class Fall(Move): ...


class Spend(Move):
    coins: int


def vault_rules(version):
    rules = Rules(
        "vault",
        state=Vault,
        seats=2,
        options=dict[str, int],
        setup=lambda ctx: Vault(ctx.content, [ctx.options["coins"]] * 2, ctx.random.sample("ABCDEFGH", 8)),
        view=everything_public,
        outcome=lambda state: Outcome((0,), "Rich.") if state.coins[0] > 1000 else None,
        version=version,
    )
    rules.use_packs(lambda packs: packs[-1].data["wage"], initial=[{"id": "wages", "version": 1, "wage": 1}])
    gifts = rules.extend(Extension("gifts", int, 0))
    gifts.on("gift")(lambda count, event: count + event.payload)
    if version > 1:
        rules.migration(2)(lambda state: state["keys"].update(migrated=1.0))

    @rules.move(Dig)
    def dig(state, move, ctx):
        lucky = ctx.judge("lucky", lambda: state.coins[ctx.seat] % 2 == 0, ctx.seat)
        state.coins[ctx.seat] += ctx.random.randint(1, 6) + state.content.compiled + lucky
        state.notes = state.notes.appended(f"第 {ctx.seat} 号 dug")
        state.keys["time"] = ctx.now

    @rules.move(Shuffle)
    def shuffle(state, move, ctx):
        ctx.chance("deck", ctx.seat).shuffle(state.cards)
        state.cards += ctx.random.choices("XYZ", 2, weights=[1, 2, 5])
        state.keys["luck"] = ctx.random.random()
        state.keys.pop("time", None)

    @rules.move(Bid)
    def bid(state, move, ctx):
        prize = ctx.random.randint(1, 100)
        bids = ctx.ask_all({seat: Question("bid", Pick([1, 2, 3])) for seat in (0, 1)})
        state.coins[max(bids, key=bids.get)] += prize

    @rules.move(Fall)
    def fall(state, move, ctx):
        ctx.snapshots.take("fell")
        ctx.snapshots.back()

    @rules.move(Spend, inputs={"coins": lambda state, seat: Number(1, state.coins[seat])})
    def spend(state, move, ctx):
        state.coins[ctx.seat] -= move.coins

    return rules
