// The deck builder's page: all cards beside the open deck, or on a phone one of the two at a time.
import "./locale.js";
import { banner, bar, confirm, copy, dialog, field, form, h, listed, same, say, setupQuery, show } from "../../web/rulewright.js";
import { BuilderState } from "./builder-state.js";
import { cardList, explanation, stepper } from "./card-list.js";
import { cost, symbol } from "./icons.js";
import { handedOver, keptDecks, newDeck, requested } from "./kept-decks.js";

const builder = new BuilderState(draw);
const pool = cardList(builder);
// A visitor has come from a table in another tab, and takes the code back there.
const setupUrl = location.hash !== "#visitor" && `setup.html${location.hash}`;

const name = h("input", { maxlength: 60, placeholder: say("The deck's name"), "aria-label": say("The deck's name"), oninput: () => builder.rename(name.value) });
const [contents, tabs] = [h("div", { class: "stack" }), h("nav", { id: "tabs" })];
const tools = h(
  "div",
  { class: "row" },
  h("button", { onclick: () => void decksDialog() }, say("Decks…")),
  h("button", { onclick: () => void pasteDialog() }, say("Paste a code…")),
  h("button", { class: "quiet", onclick: remove }, say("Delete")),
);
const main = h("main", { class: "builder", "data-tab": "pool", hidden: true }, pool.element, h("section", { id: "deck", class: "stack", "aria-label": say("Deck") }, tools, name, contents), tabs);
document.title = say("Deck builder");
document.body.append(h("header", { class: "bar" }, bar(document.title, null, setupUrl && h("a", { class: "button quiet", href: setupUrl }, say("Back")))), main);

/** An id that the pool has lost still shows, so that it can be taken out. */
const cardOf = (id, kind) => builder.cards.get(id) ?? { id, kind, name: `${id}`, copies: 0, see: [] };
const teamOf = ({ characters }) => listed(characters.map((id) => cardOf(id).name));
const titleOf = ({ name, deck }) => name || teamOf(deck) || say("Unnamed deck");
const read = (card) => void dialog(card.name, () => explanation(card, builder.words));

async function remove() {
  if (await confirm(say("Delete {name}?", { name: titleOf(builder.open) }), say("It cannot be brought back without its code."), say("Delete"))) builder.remove();
}

async function decksDialog() {
  const bundled = await setupQuery("decks");
  const choice = (close, entry, open) =>
    h("button", { class: "choice", onclick: () => close(open) }, h("strong", null, titleOf(entry)), h("small", null, `${teamOf(entry.deck)} · ${entry.deck.cards.length}/${builder.sizes.cards}`));
  const chosen = await dialog(say("Decks"), (close) => [
    h("div", { class: "row" }, h("button", { class: "primary", onclick: () => close(newDeck()) }, say("New deck")), h("button", { onclick: () => close(newDeck(say("Copy of {name}", { name: titleOf(builder.open) }), builder.open.deck)) }, say("Copy this deck"))),
    keptDecks().length > 0 && [h("h3", null, say("Your decks")), keptDecks().map((each) => choice(close, each, each))],
    h("h3", null, say("Start from a bundled deck")),
    bundled.map((each) => choice(close, each, newDeck(each.name, each.deck))),
  ]);
  if (chosen) builder.switchTo(chosen);
}

/** A code opens as a new deck. One that is only unfinished or illegal can be mended here, so it is let in on asking. */
async function pasteDialog() {
  const code = h("input", { required: true, autocomplete: "off", autocapitalize: "off", spellcheck: "false", maxlength: 2000 });
  const faults = h("div", { class: "stack", role: "alert" });
  const deck = await dialog(say("Paste a code"), (close) => {
    const submit = async () => {
      const { deck, problems } = await setupQuery("read_code", { code: code.value });
      if (!problems.length) return close(deck);
      const partly = deck.characters.length + deck.cards.length > 0;
      show(faults, banner("bad", problems.join("\n")), partly && h("button", { type: "button", onclick: () => close(deck) }, say("Open what it holds")));
    };
    return form(submit, field(say("Share code"), code), faults, h("div", { class: "row end" }, h("button", { class: "primary" }, say("Open"))));
  });
  if (deck) builder.switchTo(newDeck("", deck));
}

function teamSlot(slot) {
  const id = builder.open.deck.characters[slot];
  if (id === undefined) return h("i");
  const card = cardOf(id, "character");
  const tool = (sign, label, onclick) => h("button", { class: "quiet", "data-key": `${sign}:${id}`, "aria-label": label, title: label, onclick }, sign);
  return h(
    "div",
    null,
    h("button", { class: "character", "data-element": card.element, "data-key": `read:${id}`, onclick: () => read(card) }, symbol(card.element), h("strong", null, card.name)),
    slot > 0 && tool("←", say("Move {name} left", card), () => builder.moveForward(slot)),
    tool("×", say("Remove {name}", card), () => builder.change(card, -1)),
  );
}

function deckRow(id) {
  const card = cardOf(id, "card");
  return h(
    "li",
    { class: builder.checked?.unfit[id] && "unfit" },
    h("button", { class: "quiet grow", "data-key": `read:${id}`, onclick: () => read(card) }, card.cost && cost(card.cost, builder.words), card.name),
    stepper(builder, card).element,
  );
}

function play() {
  handedOver.write(builder.open.key);
  location.assign(setupUrl);
}

function draw() {
  const { open, checked, checking, sizes } = builder;
  if (!sizes) return;
  const { characters, cards } = open.deck;
  const legal = !checking && !checked.problems.length;
  const code = !checking && checked.code;
  main.hidden = false;
  if (name.value !== open.name) name.value = open.name;
  show(
    contents,
    h("div", { class: "line-up" }, Array.from({ length: sizes.characters }, (_, slot) => teamSlot(slot))),
    h("div", { id: "verdict", role: "status", "aria-busy": checking }, checked && (checked.problems.length ? banner("warn", checked.problems.join("\n")) : banner("good", say("This deck is legal.")))),
    h(
      "div",
      { class: "paired" },
      h("input", { readonly: true, value: code || "", "aria-label": say("Share code"), placeholder: say("Share code"), onfocus: ({ target }) => target.select() }),
      h("button", { "data-key": "copy", disabled: !code, onclick: () => copy(code) }, say("Copy code")),
      setupUrl && h("button", { class: "primary", "data-key": "play", disabled: !legal, onclick: play }, say("Play")),
    ),
    h("h3", null, `${say("Cards")} · ${cards.length}/${sizes.cards}`),
    h("ul", { class: "deck-list" }, [...new Set(cards)].map(deckRow)),
  );
  const tab = (key, ...label) => h("button", { "data-key": key, "aria-pressed": main.dataset.tab === key, onclick: () => openTab(key) }, label);
  show(tabs, tab("pool", say("Cards")), tab("deck", say("Deck"), h("small", null, `${characters.length}/${sizes.characters} · ${cards.length}/${sizes.cards}`), legal && "✓"));
  pool.refresh();
}

const scrolled = {};

function openTab(key) {
  scrolled[main.dataset.tab] = scrollY;
  main.dataset.tab = key;
  draw();
  scrollTo(0, scrolled[key] ?? 0);
}

/** Opens the deck that the setup page has sent, or the kept one that is the same. A reload then keeps the changes to it. */
function openRequested() {
  const { seat, name, deck } = requested.read() ?? {};
  if (!deck) return;
  requested.write({ seat });
  const contentsOf = ({ characters, cards }) => [characters, cards.toSorted()];
  main.dataset.tab = "deck";
  builder.switchTo(keptDecks().find((each) => same(contentsOf(each.deck), contentsOf(deck))) ?? newDeck(name, deck));
}

openRequested();
addEventListener("storage", () => builder.reread());
await builder.load().catch((error) => main.before(banner("bad", error.message)));
