"""All that is sent to the server and back. The OpenAPI description is made from these types."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

Key = Annotated[
    str, Meta(min_length=1, max_length=100, description="Unique to this request, kept on a retry.")
]
Name = Annotated[str, Meta(max_length=100)]
Count = Annotated[int, Meta(ge=0, le=2**31)]
SeatNumber = Annotated[int, Meta(ge=-1, le=10_000, description="From 0. The referee is -1.")]
Json = dict[str, Any]
Change = list[Any]

# From whoever holds a link to a game


class Request(Struct, tag_field="do", kw_only=True, forbid_unknown_fields=True):
    """On a WebSocket, the reply to a request has its `id`."""

    id: Count = 0


class Ping(Request, tag="ping"):
    """Succeeds if the link is valid and the connection alive."""


class Play(Request, tag="play"):
    """Makes a move or gives an answer. With `position`, it is refused if it has gone stale since then."""

    move: Json
    key: Key
    position: Name | None = None
    seat: SeatNumber | None = None


class Fill(Request, tag="form"):
    """Gives the next input of a move after `values`, or else the finished move."""

    kind: Name
    values: Annotated[list[Any], Meta(max_length=1000)] = []
    seat: SeatNumber | None = None


class Try(Request, tag="preview"):
    """One way that a move might go. Nothing changes."""

    move: Json
    seat: SeatNumber | None = None


class Undo(Request, tag="undo"):
    """Takes back the last move, if this seat may."""

    key: Key
    position: Name | None = None


class Redo(Request, tag="redo"):
    """Takes back the last undo, if this seat may."""

    key: Key


class Slot(Request, tag="slot"):
    """Keeps, returns to or forgets a named moment. For the referee, and the player of a solo game."""

    action: Literal["save", "load", "delete"]
    name: Name
    key: Key


class Older(Request, tag="log"):
    """The lines of this seat's log just before the one whose id is `before`."""

    before: Count


class Query(Request, tag="query"):
    """Calls a query of the rule set's pages or, with a `key`, an action."""

    name: Name
    arguments: Json = {}
    key: Key | None = None
    position: Name | None = None


class History(Request, tag="history"):
    """Up to 200 moves from number `start`, with their events and causes. For the referee."""

    start: Count = 0
    stop: Count | None = None


class At(Request, tag="at"):
    """The game after `number` moves as `seat` saw it (null is a spectator), and what that move changed."""

    number: Count
    seat: SeatNumber | None = -1


class Rewind(Request, tag="rewind"):
    """Goes back to just after a move. For the referee."""

    number: Count
    key: Key
    position: Name | None = None


class Correction(Struct, forbid_unknown_fields=True):
    do: Literal["replace", "insert", "drop", "settle"]
    number: Count
    move: Json | None = None
    seat: SeatNumber | None = None
    answers: Json = {}
    rulings: Json = {}
    rejudge: list[str] = []
    keep: list[str] = []


class Amend(Request, tag="amend"):
    """Previews corrections of the past or, with a `key`, commits them. With none, audits. For the referee."""

    corrections: Annotated[list[Correction], Meta(max_length=1000)] = []
    key: Key | None = None
    position: Name | None = None


GameRequest = Ping | Play | Fill | Try | Undo | Redo | Slot | Older | Query | History | At | Rewind | Amend


class Hello(Struct, forbid_unknown_fields=True):
    """The first message on a WebSocket. `plain` asks for the scene and details as the terminal has them."""

    token: Annotated[str, Meta(max_length=200)]
    language: Name = "en"
    position: Name | None = None
    plain: bool = False
    narrow: bool = False


class Update(Struct, omit_defaults=True):
    """All that a seat has, as `sight`, or the `changes` to what it had at the position that it named."""

    position: str
    sight: Json | None = None
    changes: list[Change] | None = None


class Reply(Struct):
    result: Any


class Problem(Struct):
    kind: str
    code: str
    message: str


class Failed(Struct):
    error: Problem


# From the host


class NewGame(Struct, forbid_unknown_fields=True):
    """`options` go to the rule set. `bots` names a bot by seat; left out, the game's usual ones play."""

    game: Name
    seats: Annotated[int, Meta(ge=1, le=10_000)] | None = None
    names: Annotated[list[Name], Meta(max_length=10_000)] = []
    bots: dict[str, Name] | None = None
    options: Any = None
    seed: Name | int | None = None
    label: Name = ""


class NewLinks(Struct, forbid_unknown_fields=True):
    """`roles` are seat numbers, `referee` and `spectator`; left out, all. `revoke` ends their old links."""

    roles: Annotated[list[Name], Meta(max_length=10_000)] | None = None
    revoke: bool = False


class Link(Struct):
    """`path` is relative to the server's address."""

    token: str
    path: str


class Links(Struct):
    id: str
    links: dict[str, Link]


class Listed(Struct):
    id: str
    game: str
    label: str
    names: list[str]
    bots: dict[str, str]
    created: float
    updated: float


class GameOnOffer(Struct):
    """`options` is a JSON Schema, and `setup` the path of the rule set's own page for starting a game."""

    name: str
    title: str
    least: int
    most: int
    seats: int
    seat_names: list[str]
    """Empty if the game numbers its seats, or has a setup page."""
    bots: dict[str, str]
    bot_names: list[str]
    options: Json | None
    defaults: Any
    setup: str | None
    packs: list[Json] | None


class Catalogue(Struct):
    games: list[GameOnOffer]


class Published(Struct):
    id: str
    version: float
    games: int
    """How many games in memory took it at once. The others take it as they load."""


class QrText(Struct, forbid_unknown_fields=True):
    text: Annotated[str, Meta(min_length=1, max_length=500)]


class QrCode(Struct):
    """`rows` are strings of 0 and 1, with no margin."""

    rows: list[str]


class Health(Struct):
    """`address` is where other devices reach this server, if they can."""

    status: Literal["ok"]
    address: str | None
