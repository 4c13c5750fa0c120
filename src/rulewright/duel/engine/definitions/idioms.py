"""Idioms: the plainer way to say a phrase whose blanks hold certain others.

Terms word themselves one by one, which gives "1 at random of the cards in your hand". An idiom makes that
"a random card in your hand". The parts of the inner phrase are then parts of the whole.
"""

from collections import defaultdict
from typing import Final, NamedTuple

from rulewright.translation import translatable

ANY_PHRASE: Final = object()
"""Matches a blank that holds words, and no plain number or name."""
ANY_NUMBER: Final = object()
"""Matches a blank that holds a plain number."""


class Idiom(NamedTuple):
    """A `template` to use where each blank in `holding` has that number, that word, or that template."""

    template: str
    holding: dict[str, object]


IDIOMS: Final[dict[str, list[Idiom]]] = defaultdict(list)
"""By the template that they replace. The first that matches is used, and its result is tried in turn."""


def _idiom(template: str, plainer: str, /, **holding: object) -> str:
    IDIOMS[template].append(Idiom(plainer, holding))
    return plainer


# Cards

_CARDS = "the cards in {zone}"
_RANDOM = "{n} of {these} at random"
_ALL = "all {tags} cards"
_TAGGED = _idiom("{these} ({tags})", translatable("the {tags} cards in {zone}"), these=_CARDS)
_COPIES = _idiom("{what} among {these}", translatable("the copies of {what} in {zone}"), these=_CARDS)
_idiom(_RANDOM, translatable("a random card in {zone}"), n=1, these=_CARDS)
_idiom(_RANDOM, translatable("a random {tags} card in {zone}"), n=1, these=_TAGGED)
_ONE = _idiom(_RANDOM, translatable("one {what} in {zone}"), n=1, these=_COPIES)
_idiom(_RANDOM, translatable("a random one of {these}"), n=1)
_idiom(_RANDOM, translatable("{n} random cards in {zone}"), these=_CARDS)
_idiom(_RANDOM, translatable("{n} random {tags} cards in {zone}"), these=_TAGGED)
_idiom(_RANDOM, translatable("{n} random {tags} cards"), these=_ALL)
_idiom("the first of {these}", _ONE, these=_COPIES)
_idiom("the first {n} of {these}", translatable("up to {n} {what} in {zone}"), these=_COPIES)
_idiom("the first {n} of {these}", translatable("the first {n} cards in {zone}"), these=_CARDS)
_idiom("the {n} costliest of {these}", translatable("the costliest card in {zone}"), n=1, these=_CARDS)
_idiom("the {n} costliest of {these}", translatable("the costliest of {these}"), n=1)
_idiom("the {n} costliest of {these}", translatable("the {n} costliest cards in {zone}"), these=_CARDS)
_idiom("the {n} cheapest of {these}", translatable("the cheapest card in {zone}"), n=1, these=_CARDS)
_idiom("the {n} cheapest of {these}", translatable("the cheapest of {these}"), n=1)
_idiom("the {n} cheapest of {these}", translatable("the {n} cheapest cards in {zone}"), these=_CARDS)
_idiom("the number of {what}", translatable("the number of cards in {zone}"), what=_CARDS)
_idiom("the number of {what}", translatable("the number of {what} in {zone}"), what=_COPIES)
_idiom(
    "the number of {what}",
    translatable("the number of {what} in {zone} (up to {n})"),
    what="up to {n} {what} in {zone}",
)
_idiom("draw {what}", translatable("draw a card"), what=1)
_idiom("draw {what}", translatable("draw a random {tags} card"), what="a random {tags} card in {zone}")
_idiom("draw {what}", translatable("draw {n} random {tags} cards"), what="{n} random {tags} cards in {zone}")
_idiom("draw {what}", translatable("draw one {what}"), what=_ONE)
_idiom("draw {what}", translatable("draw a card for each of its {name}"), what="its {name}")
_idiom("draw {what}", translatable("draw {what} cards"), what=ANY_NUMBER)
_idiom("add {n} {what} to your hand", translatable("add {what} to your hand"), n=1)
_idiom(
    "put {n} {what} in your pile, {place}",
    translatable("shuffle {n} {what} into your pile"),
    place="at random",
)
_idiom(
    "put {n} {what} in your pile, {place}", translatable("put {n} {what} on top of your pile"), place="on top"
)
_idiom(
    "put {n} {what} in your pile, {place}",
    translatable("put {n} {what} under your pile"),
    place="at the bottom",
)
_idiom("get {n} at random of {these}", translatable("get a random {tags} card"), n=1, these=_ALL)
_idiom("get {n} at random of {these}", translatable("get {n} random {tags} cards"), these=_ALL)
_idiom("get {n} at random of {these}", translatable("get {these}, at random"), n=1)

# Selections and conditions

_ITS = "its {name}"
_HAS = "{who} has {what}"
_idiom("{these} (if {test})", translatable("{these} with {what}"), test=_HAS)
_idiom("{these} (if {test})", translatable("{these} without {what}"), test="{who} lacks {what}")
_idiom(
    "{these} (if {test})",
    translatable("{these} with an aura of {element}"),
    test="{who} has an aura of {element}",
)
_idiom("{these} (if {test})", translatable("{these} that are hurt"), test="{who} is hurt")
_idiom("{these} (if {test})", translatable("{these} that cost {other}"), test="its cost is {other}")
_idiom("{one} is {other}", translatable("its cost is {other}"), one="its cost")
_idiom(
    "whichever of {these} is highest in {what}",
    translatable("whichever of {these} has the most hp"),
    what="the hp of {who}",
)
_idiom(
    "whichever of {these} is lowest in {what}",
    translatable("whichever of {these} has the least hp"),
    what="the hp of {who}",
)
_idiom("there is any of {what}", translatable("you have {what}"), what="your {what}")
_idiom("there is any of {what}", translatable("the opponent has {what}"), what="the opposing {what}")
_idiom("there is any of {what}", "{who} has {what}", what="{what} on {who}")
_idiom("there is any of {what}", translatable("{zone} is not empty"), what=_CARDS)
_idiom("there is any of {what}", translatable("{zone} has any {tags} card"), what=_TAGGED)
_idiom("there is any of {what}", translatable("{zone} has {what}"), what=_COPIES)
_idiom("there is any of {what}", translatable("you have a summon"), what="your summons")
_idiom(
    "there is any of {what}",
    translatable("your team has any {tags} character"),
    what="your {tags} characters, defeated or not",
)
_idiom(
    "{these} ({tags})",
    translatable("your {tags} characters, defeated or not"),
    these="your characters, defeated or not",
)
_idiom("{these} ({tags})", translatable("your {tags} characters"), these="your characters")
_idiom("there is none of {what}", translatable("you have no {what}"), what="your {what}")
_idiom("there is none of {what}", translatable("{zone} is empty"), what=_CARDS)
_idiom(_HAS, translatable("a card in {zone} has {what}"), who=_CARDS)
_idiom(_HAS, translatable("an opposing character has {what}"), who="the opposing characters")
_idiom(_HAS, translatable("one of your characters has {what}"), who="your characters")
_idiom("{one} is at least {other}", translatable("{who} has at least {other} hp"), one="the hp of {who}")
_idiom("{one} is at most {other}", translatable("{who} has at most {other} hp"), one="the hp of {who}")
_idiom("{one} is at most {other}", translatable("{who} has no energy"), one="the energy of {who}", other=0)
_idiom(
    "{one} is at most {other}", translatable("{who} has at most {other} energy"), one="the energy of {who}"
)
_idiom(
    "{one} is at least {other}",
    translatable("{who} has at least {other} nightsoul"),
    one="the nightsoul of {who}",
)
_idiom(
    "{one} is at most {other}", translatable("{who} has no nightsoul"), one="the nightsoul of {who}", other=0
)
_idiom("{one} is at least {other}", translatable("its {name} reach {other}"), one=_ITS)
_idiom("{one} is {other}", translatable("its {name} are exactly {other}"), one=_ITS)
_idiom("{one} is at most {other}", translatable("it has no {name} left"), one=_ITS, other=0)
_idiom("{one} is above {other}", translatable("it has any {name}"), one=_ITS, other=0)
_idiom(
    "{one} and {other}",
    translatable("it is on the opposing active character"),
    one="it is on the opponent",
    other="it is on an active character",
)
_idiom("it comes from {what}", translatable("it comes from any {tags}"), what="any {tags} card")
_idiom("it is {what}", translatable("it is {type} damage"), what="a hit of {type}")
_OUT = _idiom("it is {what}", translatable("{who} is switched out"), what="a switch away from {who}")
_idiom("there is any of {what}", translatable("you have a benched character"), what="your benched characters")
_idiom(
    "there is none of {what}", translatable("you have no benched character"), what="your benched characters"
)
_idiom("{who} lacks {what}", translatable("one of your characters lacks {what}"), who="your characters")
_idiom("{these} (if {test})", translatable("your {what}, if {test}"), these="your {what}")
_idiom("choose one of {targets}", translatable("for your {what}"), targets="your {what}")
_idiom(
    "choose one of {targets}", translatable("for your {what}, if {test}"), targets="your {what}, if {test}"
)

# Steps

_idiom("deal {n} {type} damage", translatable("deal {n} damage of its element"), type="of its element")
_idiom("deal {n} {type} damage", translatable("deal {n} damage of {type}"), type=ANY_PHRASE)
_idiom("deal {n} {type} damage", translatable("deal {type} damage equal to {n}"), n=ANY_PHRASE)
_idiom(
    "deal {n} {type} damage to {whom}", translatable("deal {n} damage of {type} to {whom}"), type=ANY_PHRASE
)
_idiom(
    "deal {n} {type} damage to {whom}",
    translatable("deal {type} damage to {whom}, equal to {n}"),
    n=ANY_PHRASE,
)
_idiom("the opponent does this: {effect}", translatable("give the opponent {what}"), effect="create {what}")
_idiom("the opponent does this: {effect}", translatable("the opponent draws a card"), effect="draw a card")
_idiom(
    "the opponent does this: {effect}",
    translatable("the opponent draws {what} cards"),
    effect="draw {what} cards",
)
_idiom("{n} {face} die", translatable("{n} any-element die"), face="any")
_idiom("{n} {face} dice", translatable("{n} any-element dice"), face="any")
_idiom("{dice} of {face}", translatable("{dice} of {who}'s element"), face="the element of {who}")

# Moments

_idiom("after {player} plays {what}", translatable("after you play {what}"), player="you")
_idiom("after {player} discards {what}", translatable("after you discard {what}"), player="you")
_idiom("after {player} gains {what}", translatable("after you gain {what}"), player="you")
_idiom("after {player} tunes with {what}", translatable("after you tune with {what}"), player="you")
_idiom("after {player} ends the round", translatable("after you end the round"), player="you")
_idiom("before an action by {player}", translatable("before each of your actions"), player="you")
_idiom("after a selection by {player}", translatable("after you make a selection"), player="you")
_idiom("after an adventure by {player}", translatable("after you go on an adventure"), player="you")
_idiom(
    "after {owner} causes {what}", translatable("after a skill of yours hits"), owner="you", what="a skill"
)
_idiom("after {owner} causes {what}", translatable("after a skill of {owner} hits"), what="a skill")
_idiom("after {owner} causes {what}", translatable("after you cause {what}"), owner="you")
_idiom("after {whom} takes {what}", translatable("after {whom} takes damage"), what="a hit")
_idiom("after {whom} takes {what}", translatable("after {whom} takes {type} damage"), what="a hit of {type}")
_idiom(
    "{clause}, if {test}",
    translatable("after {who} is switched out"),
    clause="after {whom} becomes active",
    test=_OUT,
)
_idiom(
    "{one} or {other}",
    translatable("after {whom} starts or becomes active"),
    one="after {whom} becomes active",
    other="after {whom} is chosen to start",
)

# Changes to damage and prices

_idiom(
    "{owner} deals {n} more damage with {what}",
    translatable("{owner} deals more damage with {what}, by {n}"),
    n=ANY_PHRASE,
)
_YOU_DEAL = _idiom(
    "{owner} deals {n} more damage with {what}",
    translatable("you deal {n} more damage with {what}"),
    owner="you",
)
_idiom(
    "{owner} deals more damage with {what}, by {n}",
    translatable("you deal more damage with {what}, by {n}"),
    owner="you",
)
_idiom(
    "{owner} deals {n} more damage with {what}", translatable("{owner} deals {n} more damage"), what="a hit"
)
_idiom(
    "{owner} deals {n} more damage with {what}",
    translatable("{owner} deals {n} more {type} damage"),
    what="a hit of {type}",
)
_idiom(_YOU_DEAL, translatable("you deal {n} more damage"), what="a hit")
_idiom(_YOU_DEAL, translatable("you deal {n} more {type} damage"), what="a hit of {type}")
_idiom("{whom} takes {n} more damage from {what}", translatable("{whom} takes {n} more damage"), what="a hit")
_idiom(
    "{whom} takes {n} more damage from {what}",
    translatable("{whom} takes {n} more {type} damage"),
    what="a hit of {type}",
)
_idiom(
    "{target} takes {n} less damage from {what}", translatable("{target} takes {n} less damage"), what="a hit"
)
_idiom(
    "{target} takes {n} less damage from {what}",
    translatable("{target} takes {n} less {type} damage"),
    what="a hit of {type}",
)
_idiom("{owner} pays {dice} less for {what}", translatable("you pay {dice} less for {what}"), owner="you")
_idiom("{owner} pays {dice} more for {what}", translatable("you pay {dice} more for {what}"), owner="you")
_idiom("{what} by {player} is fast", translatable("{what} is a fast action for you"), player="you")
_TYPED = translatable("{owner} deals {n} more {type} damage with {what}")
_idiom("{clause}, if {test}", _TYPED, clause="{owner} deals {n} more {type} damage", test="it is {what}")
_idiom(
    "{clause}, if {test}",
    _TYPED,
    clause="{owner} deals {n} more damage with {what}",
    test="it is {type} damage",
)
_idiom("{n} dice", translatable("a die for each of its {name}"), n=_ITS)
_idiom(
    "{owner} pays {dice} less for {what}",
    translatable("{owner} pays a die less for {what} for each of its {name}"),
    dice="a die for each of its {name}",
)
