"""Artifacts."""

from rulewright.duel.content import common, reactions
from rulewright.duel.content.cards.adventures import adventure, completed
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    FREE,
    ActionPhase,
    Damaged,
    Element,
    EndPhase,
    Healed,
    NightsoulChanged,
    Reacted,
    SkillUsed,
    Switched,
    TechniqueUsed,
    cost,
    do,
    its,
    nightsoul,
    the,
)


def elemental_set(element: Element, id: int, share: int, lesser: str, greater: str) -> None:
    """An element's two artifacts, whose ids are in a row. Both save a die, and one also fixes two."""
    cards = (
        pool.artifact(id, lesser, cost(any=2), share=share),
        pool.artifact(id + 1, greater, cost(same=2), share=share + 1),
    )
    for card in cards:
        card.discounts(1, element, when=its.skill | its.talent, per_round=1)
    cards[1].fixes_dice(element, 2)


elemental_set("cryo", 312101, 165, "Broken Rime's Echo", "Blizzard Strayer")
elemental_set("hydro", 312201, 167, "Wine-Stained Tricorne", "Heart of Depth")
elemental_set("pyro", 312301, 169, "Witch's Scorching Hat", "Crimson Witch of Flames")
elemental_set("electro", 312401, 171, "Thunder Summoner's Crown", "Thundering Fury")
elemental_set("anemo", 312501, 173, "Viridescent Venerer's Diadem", "Viridescent Venerer")
elemental_set("geo", 312601, 175, "Mask of Solitude Basalt", "Archaic Petra")
elemental_set("dendro", 312701, 177, "Laurel Coronet", "Deepwood Memories")

gain_own_die = do.gain_dice(the.element)

# Single pieces

bandana = pool.artifact(312001, "Adventurer's Bandana", cost(same=1), share=148)
bandana.on(SkillUsed, do.heal(1), when=its.normal_attack, per_round=3)

silver_circlet = pool.artifact(312002, "Lucky Dog's Silver Circlet", cost(any=2), share=149)
silver_circlet.on(SkillUsed, do.heal(2), when=its.elemental_skill, per_round=1)

handkerchief = pool.artifact(312003, "Traveling Doctor's Handkerchief", cost(same=1), share=150)
handkerchief.on(SkillUsed, do.heal(1, the.team), when=its.burst, per_round=1)

gamblers_earrings = pool.artifact(312004, "Gambler's Earrings", cost(same=1), share=151, usage=3, stays=True)
gamblers_earrings.on(Damaged, do.gain_dice("omni", 2), of="foe", when=its.lethal & its.active, spend=True)

instructors_cap = pool.artifact(312005, "Instructor's Cap", cost(any=2), share=152)
instructors_cap.on(SkillUsed, gain_own_die, when=its.skill_caused(its.reaction()), per_round=3)

exiles_circlet = pool.artifact(312006, "Exile's Circlet", cost(any=2), share=153)
exiles_circlet.on(SkillUsed, do.gain_energy(1, the.bench), when=its.burst, per_round=1)

baton = pool.status(301204, "Conductor's Top Hat (In Effect)", usage=1)
baton.discounts(1, when=its.skill | its.talent, spend=True)
top_hat = pool.artifact(312030, "Conductor's Top Hat", cost(same=1), share=427)
top_hat.on(
    Switched,
    do.discard(the.hand.costliest()),
    do.convert_dice("omni", 2),
    do.create(baton),
    when=the.hand,
    per_round=1,
)

fading_beauty = pool.artifact(312031, "Maiden's Fading Beauty", cost(same=1), share=439)
fading_beauty.on(Healed, do.heal(1, the.most_hurt), when=~its.caused_by_any("artifact"), per_round=2)

feather_mask = pool.artifact(312032, "Demon-Warrior's Feather Mask", cost(same=1), share=448)
feather_mask.on(TechniqueUsed, do.gain_energy(), per_round=1)

sanctity = pool.status(301205, "Crown of the Saints (In Effect)")
sanctity.boosts(1, when=its.skill | its.technique, once=True)
saints_crown = pool.artifact(312033, "Crown of the Saints", cost(same=1), share=484)
saints_crown.on(NightsoulChanged, do.create(sanctity), when=nightsoul.spent, per_round=2)

charge_one = do.gain_energy(1, the.first_uncharged)
scroll = pool.artifact(312034, "Scroll of the Hero of Cinder City", cost(any=3), share=485)
scroll.on(NightsoulChanged, do.repeat(2, charge_one), when=nightsoul.spent, per_round=1)

tassel = pool.artifact(312044, "Dyed Tassel", cost(any=2), share=552).boosts(1, when=its.charged, per_round=1)
tassel.on(SkillUsed, do.create(common.efficient_switch), when=its.plunging, per_round=1)

# Pairs of a piece and its full set

kabuto = pool.artifact(312007, "Ornate Kabuto", cost(same=1), share=154)
emblem = pool.artifact(312008, "Emblem of Severed Fate", cost(same=2), share=155)
for each in (kabuto, emblem):
    each.on(SkillUsed, do.gain_energy(), of="side", when=its.burst & ~the.character.includes(the.subject))
emblem.boosts(2, when=its.burst, per_round=1)

mountain = pool.status(301201, "Unmovable Mountain", shield=2)
helm = pool.artifact(312009, "General's Ancient Helm", cost(same=2), share=156)
tenacity = pool.artifact(312010, "Tenacity of the Millelith", cost(same=3), share=157)
for each in (helm, tenacity):
    each.on(ActionPhase, do.create(mountain))
tenacity.on(Damaged, gain_own_die, when=its.active, per_round=1)

poise = pool.artifact(312011, "Thundering Poise", cost(any=2), share=158)
hereafter = pool.artifact(312012, "Vermillion Hereafter", cost(any=3), share=159)
for each in (poise, hereafter):
    each.discounts(1, when=its.normal_attack | its.talent, per_round=1)
vermillion = pool.status(301203, "Vermillion Hereafter (In Effect)", duration=1)
hereafter.on(Switched, do.create(vermillion.boosts(1, when=its.normal_attack)))

visage = pool.artifact(312013, "Capricious Visage", cost(any=2), share=160)
reminiscence = pool.artifact(312014, "Shimenawa's Reminiscence", cost(any=3), share=161)
for each in (visage, reminiscence):
    each.discounts(1, when=its.elemental_skill | its.talent, per_round=1)
reminiscence.boosts(1, when=(its.normal_attack | its.elemental_skill) & (the.energy >= 2))

FOAM = (
    "Every 3 hp that your characters regain make a foam, up to 2. "
    "Its holder's next skill uses all foam, and deals 1 more for each."
)
foam = the.var("foam")
watatsumi = pool.artifact(
    312015, "Crown of Watatsumi", cost(same=1), FOAM, share=162, points=0, vars={foam.name: 0}
)
clam = pool.artifact(
    312016,
    "Ocean-Hued Clam",
    cost(any=3),
    f"Heal its holder by 2. {FOAM}",
    share=163,
    points=0,
    vars={foam.name: 0},
).does(do.heal(2))
for each in (watatsumi, clam):
    each.on(
        Healed,
        do.add(the.value),
        do.add(the.points // 3, foam, most=2),
        do.take(the.points // 3 * 3),
        of="side",
    )
    each.boosts(foam, when=its.skill, then=do.set(0, foam))

sand_king = pool.artifact(312017, "Shadow of the Sand King", cost(same=1), share=164).does(do.draw())
gilded_dreams = pool.artifact(312018, "Gilded Dreams", cost(same=3), share=304)
gilded_dreams.does(do.when(the.elements >= 3, do.gain_dice(the.element, 2), otherwise=gain_own_die))
for each, times in ((sand_king, 1), (gilded_dreams, 2)):
    each.on(Damaged, do.draw(), of="foe", when=its.reaction() & its.active, per_round=times)

rings = pool.artifact(312019, "Flowing Rings", FREE, share=305)
echoes = pool.artifact(312020, "Echoes of an Offering", cost(same=2), share=306)
for each in (rings, echoes):
    each.on(SkillUsed, do.draw(), when=its.normal_attack, per_round=1)
echoes.on(SkillUsed, gain_own_die, when=the.dice <= the.hand.count, per_round=1)

khvarena = pool.artifact(312021, "Heart of Khvarena's Brilliance", FREE, share=307)
khvarena.on(Damaged, do.draw(), when=its.active, per_round=1)
glow = pool.artifact(
    312022,
    "Vourukasha's Glow",
    cost(same=1),
    "Once a round, after its holder is hit while active: draw a card, and heal the holder by 1 in the end "
    "phase.",
    share=308,
    points=0,
)
glow.on(Damaged, do.draw(), do.set(1), when=its.active, per_round=1).on(
    EndPhase, do.heal(1), do.set(0), when=the.points >= 1
)

VETERAN = (
    "Counts the hits and heals on its holder in each round. "
    "The first gives a die of the holder's element, and the second draws a card."
)
veteran = pool.artifact(312023, "Veteran's Visage", cost(any=2), VETERAN, share=328, round_vars={"points": 0})
hunter = pool.artifact(
    312024,
    "Marechaussee Hunter",
    cost(any=3),
    f"{VETERAN} The fourth gives another die.",
    share=385,
    round_vars={"points": 0},
)
for each, most in ((veteran, 2), (hunter, 4)):
    each.on(
        (Damaged, Healed),
        do.add(1),
        do.when(the.points.equals(1) | the.points.equals(4), gain_own_die),
        do.when(the.points.equals(2), do.draw()),
        when=the.points < most,
    )

reward = pool.artifact(312025, "Golden Troupe's Reward", FREE, share=343, points=0)
troupe = pool.artifact(312026, "Golden Troupe", cost(same=2), share=386, points=0)
for each, earned in ((reward, 1), (troupe, 2)):
    each.on(EndPhase, do.add(earned, most=2 * earned), when=~its.active)
    each.discounts(the.points, when=its.elemental_skill | its.talent, then=do.take(the.difference))

amethyst = pool.artifact(312027, "Amethyst Crown", FREE, share=356, points=0)
paradise = pool.artifact(312028, "Flower of Paradise Lost", cost(same=2), share=387, points=0)
for each, most in ((amethyst, 2), (paradise, 5)):
    each.on(Damaged, do.add(1, most=most), of="foe", when=its.of_type("dendro") | its.reaction_with("dendro"))
crowned = pool.combat_status(301209, "Amethyst Crown (In Effect)", duration=1, usage=1)
amethyst.on(ActionPhase, do.create(crowned.boosts(2, when=its.reaction(), spend=True)), when=the.points >= 2)
blossom = (do.gain_dice("omni"), do.draw())
paradise.on(ActionPhase, *blossom, when=the.points >= 5, per_round=2)
paradise.on(Reacted, *blossom, by="side", when=the.points >= 5, per_round="same")

triumphus = pool.artifact(312029, "Gladiator's Triumphus", FREE, share=403)
triumphus.discounts(1, when=its.normal_attack & (the.hand.count <= 2), per_round=1)
last_stand = its.normal_attack & ~the.bench.exists
finale = pool.artifact(312045, "Gladiator's Finale", cost(any=2), share=590).boosts(
    1, when=its.skill & its.physical
)
finale.discounts(1, "any", when=last_stand, per_round=2).boosts(1, when=last_stand, per_round=2)

uncrowned = pool.status(
    301206, "Crownless Crown (In Effect)", usage=1, vars={"layer": 1}, stack={"layer": None}
)
uncrowned.exposes(the.layers, spend=True)
crownless = pool.artifact(312035, "Crownless Crown", FREE, share=498)
crownless.on(
    Reacted, do.create(uncrowned, the.foe_standing), by="side", when=its.reaction("burning"), per_round=1
)
reverie = pool.artifact(312038, "Unfinished Reverie", cost(same=2), share=513)
reverie.boosts(
    1, of="side", when=its.reaction("burning") | its.caused_by(reactions.burning_flame), per_round=2
)

withered = pool.artifact(312036, "Whimsical Dance of the Withered", FREE, share=499)
withered.on(SkillUsed, do.create(common.bond_of_life, the.active + the.foe_active), per_round=1)
harmony = pool.combat_status(301207, "Fragment of Harmonic Whimsy (In Effect)", usage=1)
harmony.discounts(1, when=its.skill, spend=True)
whimsy = pool.artifact(312039, "Fragment of Harmonic Whimsy", cost(same=2), share=514)
whimsy.on(SkillUsed, do.create(common.bond_of_life, the.team), do.create(harmony), per_round=1)

royalty = pool.status(301208, "Royal Masque (In Effect)", duration=1).boosts(1, when=its.by_character)
masque = pool.artifact(312037, "Royal Masque", FREE, share=512)
masque.on(SkillUsed, do.create(royalty, the.next_character), when=its.burst & the.bench, per_round=1)
nobility = pool.combat_status(301210, "Noblesse Oblige (In Effect)", usage=3).boosts(
    1, when=its.skill, spend=True
)
noblesse = pool.artifact(312041, "Noblesse Oblige", cost(any=3), share=529).does(do.gain_energy())
noblesse.on(SkillUsed, do.create(nobility), when=its.burst)

monocle = pool.artifact(312040, "Fell Dragon's Monocle", cost(same=1), share=528)
monocle.on(SkillUsed, adventure(), when=its.elemental_skill, per_round=1)
nymphs_dream = pool.artifact(312043, "Nymph's Dream", cost(same=2), share=539)
nymphs_dream.on(SkillUsed, adventure(), per_round=2).boosts(1, when=its.skill & the.own(completed))
