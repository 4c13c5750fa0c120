"""What an adventure shows its player, in the terminal and the browser alike."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from rulewright import Outcome
from rulewright.adventure.amounts import Amount, shown
from rulewright.adventure.definitions import Achievement, Objective, Stat
from rulewright.adventure.lines import Line
from rulewright.adventure.state import (
    AchievementProgress,
    AnyState,
    Conversation,
    Progress,
    node_of,
    speaker_of,
)
from rulewright.frontend import Picture


def tells_time(state: AnyState) -> bool:
    """A game with no places shows the time only once some has passed."""
    return (
        state.location is not None
        or state.book.settings.calendar is not None
        or (state.day, state.hour) != (1, 0)
    )


def stats(state: AnyState) -> Iterator[tuple[str, Stat]]:
    return ((id, stat) for id, stat in state.book.stats.items() if not stat.hidden)


def objectives(state: AnyState, quest: str) -> Iterator[tuple[str, Objective, Progress]]:
    """Those of an active quest. A hidden one appears once it is completed."""
    for id, objective in state.book.quests[quest].objectives.items():
        progress = state.active_quests[quest].progress(id)
        if progress.completed or not objective.hidden:
            yield id, objective, progress


def awaits_host(state: AnyState, progress: Progress) -> bool:
    """Whether only a host program can advance an objective, since the game has no places or actions."""
    return not (progress.completed or state.book.locations or state.book.actions)


def achievements(state: AnyState) -> Iterator[tuple[str, Achievement, AchievementProgress]]:
    """A hidden one appears once it is unlocked, in this game or an earlier one."""
    for id, achievement in state.book.achievements.items():
        progress = state.achievement(id)
        if id in state.legacy.achievements:
            progress = replace(progress, unlocked=True)
        if progress.unlocked or not achievement.hidden:
            yield id, achievement, progress


def count(current: Amount, target: Amount) -> str:
    """Such as 2/5, or nothing for what is done in one step."""
    return "" if target == 1 else f"{shown(current)}/{shown(target)}"


class Surroundings(NamedTuple):
    """Where the player is: a scene, or else a location. Its name and description are yet to be worded."""

    id: str
    name: object
    description: object
    image: Picture | None


def surroundings(state: AnyState) -> Surroundings | None:
    """A scene takes from its location whatever it does not have of its own, but for the description."""
    book, found = state.book, None
    if (id := state.location) in book.locations:
        place = book.locations[id]
        found = Surroundings(
            id, Line(place.name or id, (), f"locations.{id}.name"), place.description, place.image
        )
    if scene := book.scenes.get(state.scene):
        name = scene.name or (found.name if found else state.scene)
        return Surroundings(
            found.id if found else "", name, scene.description, scene.image or (found and found.image)
        )
    return found


def portrait(state: AnyState, talk: Conversation) -> Picture | None:
    speaker = state.book.speakers.get(speaker_of(state, talk))
    return node_of(state, talk).portrait or (speaker.portrait if speaker else None)


def music(state: AnyState, ending: str | None) -> str:
    """What loops now: the ending's, the scene's, a step's choice, the location's, or the story's."""
    book = state.book
    last, scene, place = (
        book.endings.get(ending or ""),
        book.scenes.get(state.scene),
        book.locations.get(state.location or ""),
    )
    tracks = (
        last and last.music,
        scene.music if scene else None,
        state.remembered.music,
        place and place.music,
    )
    return next(filter(None, tracks), book.settings.music)


def gauge(state: AnyState, id: str) -> tuple[Amount, float] | None:
    """A stat's most, and how full it is from 0 to 1. A rank has no gauge."""
    stat = state.book.stats[id]
    low, high = stat.limits(state)
    low = low or 0
    if stat.names or high is None or high <= low:
        return None
    return high, (state.stats[id] - low) / (high - low)


def endings(state: AnyState, outcome: Outcome | None) -> list[str]:
    """Those that the player has reached, in this game or an earlier one."""
    present = outcome.reason if outcome else None
    return [id for id in state.book.endings if id == present or id in state.legacy.endings]
