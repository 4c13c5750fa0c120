// The duel's setup page: a deck for each side, and a person or a bot to play it.
import "./locale.js";
import { banner, bar, createGame, draft, enterOrShare, fileButton, form, h, lobbyUrl, same, say, seatFields, seating, servedOffer, setupQuery, show } from "../../web/rulewright.js";
import { symbol } from "./icons.js";
import { handedOver, keptDecks, requested } from "./kept-decks.js";

const header = document.body.appendChild(h("header", { class: "bar" }, bar("Rulewright")));
const main = document.body.appendChild(h("main", { class: "setup" }));

const MOST_DECK_BYTES = 100_000;

/** The deck in a file. The server reads its bytes, as it would those of a file given to the command. */
async function readDeck(file) {
  if (file.size > MOST_DECK_BYTES) throw new Error(say("{name} is too large to be a deck.", { name: file.name }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  return setupQuery("read_deck", { name: file.name, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) });
}

const builderLink = (label, request) => h("a", { class: "button", href: `builder.html${location.hash}`, onclick: () => requested.write(request) }, label);

const deckPreview = ({ team, cards }) => [
  h("span", { class: "trio" }, team.map(({ name, element }) => h("span", { class: "character", "data-element": element }, symbol(element), h("strong", null, name)))),
  h("details", null, h("summary", null, say("Cards")), h("ul", null, cards.map(([card, copies]) => h("li", null, h("b", null, `${copies}`), card)))),
];

/** What a query gave, if it is a legal deck. */
function legal(summary) {
  if (summary.problems.length) throw new Error(summary.problems.join("\n"));
  return summary;
}

/** One seat's deck: a bundled one, one kept in this browser, a share code or a file. After a bad one none is chosen, until the host picks again. */
function deckField(decks, seat, usual) {
  const saved = draft(`deck:${seat}`);
  const first = Math.max(decks.findIndex(({ deck }) => same(deck, usual)), 0);
  // `source` is the value of the menu's option, `own` a deck from a code or file, and `typed` what is in the code's box.
  let state = saved.read() ?? { source: `bundled:${first}`, own: null, typed: "", fault: "" };
  let chosen = null;
  let reading = null;
  const [preview, faults, links] = [h("div", { class: "deck" }), h("div", { role: "alert" }), h("div", { class: "links" })];
  const menu = h("select", { "aria-label": say("Deck"), onchange: () => pick(menu.value) });
  const hint = say("Or paste a share code");
  const code = h("input", { value: state.typed, maxlength: 2000, placeholder: hint, "aria-label": hint, autocomplete: "off", autocapitalize: "off", spellcheck: "false", oninput: () => paste(code.value) });

  const draw = () => {
    const option = (value, label) => h("option", { value }, label);
    const mine = keptDecks().map(({ key, name }, at) => option(`kept:${key}`, name || say("Deck {n}", { n: at + 1 })));
    show(
      menu,
      !state.source && h("option", { value: "", disabled: true }, say("No deck is chosen")),
      state.own && option("own", state.own.name || say("From a code")),
      mine.length > 0 && h("optgroup", { label: say("Your decks") }, mine),
      h("optgroup", { label: say("Bundled decks") }, decks.map(({ name }, at) => option(`bundled:${at}`, name || say("From a file")))),
    );
    menu.value = state.source;
    show(preview, chosen && deckPreview(chosen));
    show(faults, state.fault && banner("bad", state.fault));
    show(links, chosen && builderLink(say("Read or change…"), { seat, name: chosen.name, deck: chosen.deck }), builderLink(say("Build a deck…"), { seat }));
  };
  const reveal = () => faults.scrollIntoView({ block: "center" });
  /** Chooses the deck that a promise gives, unless another has been asked for meanwhile. */
  const take = (source, found) => {
    const settle = (summary, fault) => {
      if (reading !== mine) return;
      chosen = summary;
      const brought = source === "own";
      state = { source: brought && !summary ? "" : source, own: brought && summary ? summary : state.own, typed: code.value, fault };
      saved.write(state);
      draw();
    };
    const mine = (reading = found.then(legal).then((summary) => settle(summary, ""), (error) => settle(null, error.message)));
    return mine;
  };
  const find = async (source) => {
    const [kind, key] = source.split(":");
    const entry = kind === "kept" ? keptDecks().find((each) => each.key === key) : kind === "own" ? state.own : decks[key];
    if (!entry) throw new Error(state.fault);
    return kind === "kept" ? setupQuery("check_deck", { deck: entry.deck }) : entry;
  };
  const pick = (source) => {
    code.value = "";
    return take(source, find(source));
  };
  const paste = (text) => (text.trim() ? take("own", setupQuery("read_code", { code: text })) : pick(`bundled:${first}`));
  const bring = async (file) => {
    code.value = "";
    await take("own", readDeck(file));
    if (state.fault) reveal();
  };
  /** The chosen deck or, with the reason brought into sight, null. */
  const deck = async () => {
    await reading;
    if (chosen) return chosen.deck;
    show(faults, banner("bad", state.fault, state.fault && "\n", say("Choose a deck, or bring another.")));
    reveal();
    return null;
  };
  const handed = seat === (requested.read()?.seat ?? 0) && handedOver.read();
  if (handed) {
    handedOver.write(null);
    pick(`kept:${handed}`);
  } else take(state.source, find(state.source));
  draw();
  const others = h("div", { class: "row" }, fileButton(say("Open a file…"), bring, ".yaml,.yml,.json,.txt"), links);
  return { parts: [menu, preview, code, faults, others], deck };
}

function sideFields(offer, decks, seat) {
  const player = seatFields(offer, seat);
  const { parts, deck } = deckField(decks, seat, offer.defaults?.decks?.[seat]);
  const element = h("section", { class: "card stack", "data-seat": seat }, h("h2", null, seat ? say("Plays second") : say("Plays first")), player, parts);
  return { element, player, deck };
}

async function start(sides) {
  const decks = await Promise.all(sides.map((side) => side.deck()));
  if (decks.includes(null)) return;
  const seated = seating(sides.map((side) => side.player));
  const { id } = await createGame({ ...seated, options: { decks } });
  if (!(await enterOrShare({ id, ...seated }))) location.assign(lobbyUrl);
}

// The kept decks may have changed since this page was left for the builder.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

try {
  const offer = await servedOffer();
  const decks = await setupQuery("decks", { usual: offer.defaults?.decks ?? [] });
  const sides = [0, 1].map((seat) => sideFields(offer, decks, seat));
  document.title = offer.title;
  show(header, bar(offer.title, say("New game"), h("a", { class: "button quiet", href: lobbyUrl }, say("Cancel"))));
  show(
    main,
    form(
      () => start(sides),
      h("div", { class: "columns even" }, sides.map((side) => side.element)),
      h("div", { class: "row end" }, h("button", { class: "primary" }, say("Start"))),
    ),
  );
} catch (error) {
  show(main, banner("bad", error.message));
}
