// The decks that this browser keeps, each {key, name, deck}. Every change reads them afresh, since another tab may have some too.
import { kept } from "../../web/rulewright.js";

const folder = new URL(".", location).pathname;
const stored = kept(localStorage, `duel-decks:${folder}`);

/** The key of the deck that the builder last had open. */
export const lastOpen = kept(localStorage, `duel-deck-open:${folder}`);
/** The key of a deck that the builder has handed to the setup page. */
export const handedOver = kept(sessionStorage, `duel-deck-to-play:${folder}`);
/** What the setup page has asked of the builder: the `seat` that the deck is for, and any `deck` to open with its `name`. */
export const requested = kept(sessionStorage, `duel-deck-to-build:${folder}`);

export const keptDecks = () => stored.read() ?? [];

export const newDeck = (name = "", { characters = [], cards = [] } = {}) => ({
  key: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  name,
  deck: { characters: [...characters], cards: [...cards] },
});

/** Adds a deck, or replaces the one with its key. Gives whether it will outlive the page. */
export function keep(entry) {
  const decks = keptDecks();
  const at = decks.findIndex(({ key }) => key === entry.key);
  return stored.write(at < 0 ? [...decks, entry] : decks.with(at, entry));
}

export const forget = (entry) => stored.write(keptDecks().filter(({ key }) => key !== entry.key));
