"""Choices, forms, questions and events as JSON, with the words and data that a rule set has for them."""

import logging
from collections.abc import Callable
from hashlib import blake2b
from typing import Any

import msgspec
from rich.console import RenderableType
from rich.text import Text as RichText

from rulewright import (
    Answer,
    Divergence,
    Event,
    Form,
    Game,
    Input,
    Move,
    Number,
    Outcome,
    Pick,
    Picks,
    Position,
    Question,
    Rules,
    Series,
    Text,
    Verdict,
    to_data,
    to_json,
)
from rulewright.frontend import Pages, Playable, Screen, Words, render
from rulewright.server.messages import Json

_log = logging.getLogger("rulewright")
_UNWRAPPED = 400
_MOST_NAMED = 20


def words_of(shown: RenderableType | None, width: int = _UNWRAPPED) -> str:
    if shown is None or isinstance(shown, str):
        return shown or ""
    return shown.plain if isinstance(shown, RichText) else render([shown], width)


def or_unsaid(describe: Callable[..., RenderableType | None], *what: object, width: int = _UNWRAPPED) -> str:
    """Words for something that has happened. It cannot be refused now, so a failure must not stop play."""
    try:
        return words_of(describe(*what), width)
    except Divergence:
        # The inspector reports it, and a traceback for each move of a log would tell no more.
        return ""
    except Exception:
        _log.exception("a move, event or scene could not be put into words")
        return ""


def translations_for(value: Any, say: Words) -> dict[str, str]:
    """The keys and texts of some JSON that the game has in the reader's language."""
    found, waiting = {}, [value]
    while waiting:
        each = waiting.pop()
        if isinstance(each, dict):
            waiting += [*(key.replace("_", " ") for key in each), *each.values()]
        elif isinstance(each, list):
            waiting += each
        elif isinstance(each, str) and say(each) != each:
            found[each] = say(each)
    return found


def read_move(rules: Rules[Any], move: Json) -> Move:
    """A move or an Answer. Raises msgspec.ValidationError."""
    if move.get("$type") == Answer.__struct_config__.tag:
        return msgspec.convert(move, Answer)
    return rules.read_move(to_json(move))


def question_id(game: Game[Any], seat: int, salt: str) -> str:
    """Tells a seat's open question from one like it in another move, and tells nobody which move that is."""
    question, asker = game.questions[seat], next(game.history(seat, start=-1), None)
    known = asker and [asker.move, [fact.event for fact in asker.facts]]
    named = to_json([game.moves, known, question.key, question.prompt])
    return blake2b(named, key=salt.encode(), digest_size=8).hexdigest()


def describe_question(screen: Screen, question: Question[Any], seat: int | None, id: str) -> Json:
    first = question.input.next(()) if isinstance(question.input, Series) else question.input
    return {
        "id": id,
        "seat": seat,
        "name": question.name,
        "subject": question.subject,
        "prompt": screen.say(question.prompt or question.name),
        "series": isinstance(question.input, Series),
        "input": first and describe_input(screen, first),
    }


def describe_choices(pages: Pages, seat: int, question: str | None, *, details: bool) -> list[Json]:
    """`question` is the id of the one that is open for this seat. `details` gives the terminal's menu."""
    screen, described = pages.screen, []
    for choice in pages.game.choices(seat):
        if details and not choice.verdict and not screen.mentions(choice):
            continue
        if choice.form is not None:
            kind = choice.form.kind
            described.append({"form": kind.__struct_config__.tag, "label": screen.kind(kind)})
        elif (move := choice.move) is not None:
            entry = describe_move(screen, move, choice.verdict, seat, question)
            if details and choice.verdict and (detail := screen.detail(move, seat)):
                entry["detail"] = detail
            if not isinstance(move, Answer) and (data := pages.choice_data(move, seat)) is not None:
                entry["data"] = data
            described.append(entry)
    return described


def describe_move(screen: Screen, move: Move, verdict: Verdict, seat: int, question: str | None) -> Json:
    described: Json = {"move": move, "label": screen.move(move, screen.game, seat)}
    if isinstance(move, Answer):
        described["move"] = Answer(move.value, question)
    elif (rule := screen.game.rules.moves[type(move)]).fields != rule.required:
        described["fields"] = [field.name for field in rule.fields]
    if not verdict:
        described["locked"] = {"code": verdict.code, "reason": screen.reason(verdict)}
    return described


def describe_form(screen: Screen, form: Form, seat: int, question: str | None) -> Json:
    if form.input is None and isinstance(form.move, Answer):
        return {"move": Answer(form.move.value, question), "label": screen.kind(Answer)}
    if form.input is None:
        return describe_move(screen, form.move, form.verdict, seat, question)
    return {
        "name": form.name,
        "label": screen.say(form.name.replace("_", " ")),
        "optional": form.optional,
        "input": describe_input(screen, form.input),
    }


def describe_input(screen: Screen, input: Input[Any]) -> Json:
    """An input of a class that a rule set has made itself is a pick among its values."""
    described: Json = {"prompt": screen.say(input.prompt), "suggested": input.suggested}
    if isinstance(input, Number | Text):
        kind = "number" if isinstance(input, Number) else "text"
        return described | {"type": kind, "least": input.least, "most": input.most}
    values = input.options if isinstance(input, Pick | Picks) else input.values()
    described["options"] = [{"value": value, "label": screen.option(input, value)} for value in values]
    if isinstance(input, Picks):
        most = input.sizes[-1] if input.sizes else input.least
        return described | {"type": "picks", "least": input.least, "most": most, "ordered": input.ordered}
    return described | {"type": "pick"}


def describe_event(pages: Pages, event: Event, position: Position[Any], seat: int | None) -> Json:
    described: Json = {"event": event, "text": or_unsaid(pages.screen.event, event, position, seat)}
    if pages.screen.fleeting(event):
        described["fleeting"] = True
    try:
        if (data := pages.event_data(event, position, seat)) is not None:
            described["data"] = to_data(data)
    except Exception:
        # Like its words, the data of what has already happened must not stop play.
        _log.exception("the pages could not give an event's data")
    return described


def seat_names(playable: Playable, language: str) -> list[str]:
    """What a game's Screen calls its seats, for the lobby. Empty if it numbers them."""
    if playable.screen.seat is Screen.seat:
        return []
    seats = playable.rules.seats[:_MOST_NAMED][-1]
    try:
        screen = playable.screen(playable.start(seats=seats), language, playable.translations)
        return [screen.seat(seat) for seat in range(seats)]
    except Exception:
        # It may need options that nobody has given yet. Starting it will report any other fault.
        return []


def describe_outcome(screen: Screen, outcome: Outcome | None) -> Json | None:
    if outcome is None:
        return None
    return {"winners": outcome.winners, "reason": outcome.reason, "text": words_of(screen.outcome(outcome))}
