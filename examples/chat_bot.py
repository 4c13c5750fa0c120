"""A chat bot that runs a game of Bluff in each channel. Try it: python -m examples.chat_bot

`Chat` stands in for Discord, Slack or Telegram. Hands and questions go by private message. The bot
keeps nothing but its store, so it can be restarted at any moment, even in the middle of a question.
"""

import asyncio
import tempfile
from collections import defaultdict
from pathlib import Path

from examples.bluff import bluff
from rulewright import Game, RulewrightError
from rulewright.frontend import Screen, Sitting, render
from rulewright.storage import GameStore, open_store


class Chat:
    """Delivers a message to a `#channel` or an `@person`."""

    def __init__(self) -> None:
        self.sent: list[tuple[str, str]] = []

    async def send(self, to: str, text: str) -> None:
        self.sent.append((to, text))


class Table:
    """One channel's game, with a Sitting for each player. Its methods wait for the store."""

    def __init__(self, channel: str, game: Game) -> None:
        self.channel, self.game, self.screen = channel, game, Screen(game)
        players = game.header.about["players"].split()
        self.sittings = {name: Sitting(game, seat=seat, resumed=True) for seat, name in enumerate(players)}
        self.public: list = []
        game.watch(None, lambda played: self.public.extend(fact.event for fact in played.facts))

    def reply(self, player: str, text: str) -> list[tuple[str, str]]:
        """Takes one line from a player, and returns the messages to send."""
        position, sitting = self.game.revision, self.sittings[player]
        said = sitting.reply(text)
        if self.game.revision == position:
            return [(player, render([*said, *sitting.prompt()]))]
        return self.turn()

    def turn(self) -> list[tuple[str, str]]:
        """What anyone may know goes to the channel, and the rest to its player."""
        game, screen = self.game, self.screen
        shown = [line for event in self.public if (line := screen.event(event, game, None))]
        shown += [screen.outcome(game.outcome)] if game.outcome else []
        self.public.clear()
        private = [(name, render([*each.news(), *each.prompt()])) for name, each in self.sittings.items()]
        return [(self.channel, render(shown)), *private] if shown else private


class Bot:
    def __init__(self, chat: Chat, store: GameStore) -> None:
        self.chat, self.store = chat, store
        self.tables: dict[str, Table] = {}
        self.busy: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def on_message(self, where: str, sender: str, text: str) -> None:
        """In a channel: `!bluff @rival`. In private, where `where` is the sender: `#channel CHOICE`."""
        word, _, rest = text.strip().partition(" ")
        if where == sender:
            channel, act = word, self.play
        elif word == "!bluff":
            channel, act = where, self.start
        else:
            return
        # A game takes one caller at a time. On a thread, its wait for the disk holds up no other channel.
        async with self.busy[channel]:
            try:
                messages = await asyncio.to_thread(act, channel, sender, rest.strip())
            except RulewrightError as error:
                messages = [(where, str(error))]
            for to, message in messages:
                await self.chat.send(to, message if to == channel else f"[{channel}]\n{message}")

    def start(self, channel: str, sender: str, rival: str) -> list[tuple[str, str]]:
        if not rival.startswith("@") or rival == sender or len(rival.split()) > 1:
            raise RulewrightError("Name one rival, as in: !bluff @name")
        if channel in self.store and not self.table(channel).game.over:
            raise RulewrightError("A game is already going on here.")
        self.store.delete(channel)
        game = self.store.create(channel, bluff, about={"players": f"{sender} {rival}"})
        self.tables[channel] = Table(channel, game)
        return [(channel, f"Answer me in private, as in: {channel} 1"), *self.tables[channel].turn()]

    def play(self, channel: str, sender: str, line: str) -> list[tuple[str, str]]:
        if channel not in self.store or sender not in self.table(channel).sittings:
            raise RulewrightError("Start with the channel of a game that you are in, as in: #cards 1")
        return self.table(channel).reply(sender, line)

    def table(self, channel: str) -> Table:
        if channel not in self.tables:
            self.tables[channel] = Table(channel, self.store.resume(channel, bluff))
        return self.tables[channel]


async def main(database: Path) -> Chat:
    chat = Chat()
    with open_store(database) as store:
        bot = Bot(chat, store)
        await bot.on_message("#cards", "@north", "!bluff @south")
        await bot.on_message("@north", "@north", "#cards 1")
    # South has been asked whether to believe North, and the bot goes down.
    with open_store(database) as store:
        await Bot(chat, store).on_message("@south", "@south", "#cards doubt")
    return chat


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for to, text in asyncio.run(main(Path(folder, "games.db"))).sent:
            print(f"--> {to}\n{text}\n")
