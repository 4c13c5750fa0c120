// The duel's page: two sides, the player's hand, the details panel and the log.
import "./locale.js";
import { Connection, dialog, digitsChoose, frame, h, logPanel, reporting, say, show, usualTools } from "../../web/rulewright.js";
import { showHits, sidePanel } from "./board.js";
import { detailsPanel } from "./details.js";
import { hand, middle, skills, tray } from "./hand.js";
import { TableState } from "./table-state.js";

const connection = new Connection();
const table = new TableState(connection, draw);

/** A move's own line is left out, since its first event says the same. */
function logLine({ event, text, data }) {
  if (!event || !text) return null;
  return h("li", { class: [data?.kind ?? "effect", event.seat === table.seat && "own"], "data-element": event.type }, text.trim());
}

const part = (tag, id, attributes) => h(tag, { id, ...attributes });
const [far, near] = [part("section", "far", { class: "side" }), part("section", "near", { class: "side" })];
const [farHand, nearHand] = [part("div", "far-hand", { class: "holding" }), part("div", "near-hand", { class: "holding" })];
const [round, status, last, button] = [part("b", "round"), part("strong", "status", { role: "status" }), part("span", "last"), part("div", "main-button")];
const line = h("div", { id: "middle" }, round, status, h("button", { id: "news", class: "quiet", title: say("Log"), onclick: () => void openLog() }, last), button);
const focus = part("section", "focus", { "aria-label": say("Details"), "data-hint": say("Pick anything on the table to read it. An action shows what it would do before you commit to it.") });
const log = logPanel(connection, logLine);
const history = h("section", { id: "history" }, h("h2", null, say("Log")), log);
const hits = part("div", "hits", { "aria-hidden": true });
const main = h("main", { hidden: true }, h("div", { id: "table" }, farHand, far, line, near, nearHand), h("aside", null, focus, history));
document.body.append(main, hits);

async function openLog() {
  await dialog(say("Log"), () => log);
  history.append(log);
}

const openRules = () => dialog(say("Rules"), () => h("p", { class: "rules" }, table.sight.game.help), { wide: true });

// Every action reveals something, so only the referee can undo.
frame(connection, () => [
  h("button", { class: "quiet narrow-only", onclick: openLog }, say("Log")),
  h("button", { class: "quiet", onclick: openRules }, say("Rules")),
  table.seat === null && usualTools(connection),
]);
digitsChoose();

let looking = null;

/** The keyboard goes to the panel when it opens, and back to the table when it closes. */
function moveFocus(hadFocus) {
  const key = table.focus?.key ?? null;
  const find = (name) => main.querySelector(`[data-key="${name}"]`);
  if (key !== looking && key) (find("confirm") ?? find("tune"))?.focus({ preventScroll: true });
  else if (hadFocus && !main.contains(document.activeElement)) {
    (find(looking) ?? main.querySelector(".candidate, .skill, [data-key=answer]"))?.focus({ preventScroll: true });
  }
  looking = key;
}

function draw() {
  const { view, sight } = table;
  const seat = table.seat ?? 0;
  const hadFocus = main.contains(document.activeElement);
  const scrolled = nearHand.querySelector(".hand")?.scrollLeft;
  const held = (each) => view.sides[each].hand && [tray(table, each), each === table.seat && skills(table, each), hand(table, each)];
  main.hidden = false;
  main.dataset.asking = table.asking ?? "";
  show(far, sidePanel(table, 1 - seat));
  show(near, sidePanel(table, seat));
  show(farHand, held(1 - seat));
  show(nearHand, held(seat));
  nearHand.querySelector(".hand")?.scrollTo(scrolled, 0);
  const now = middle(table);
  line.className = sight.outcome ? "over" : now.urgent ? "urgent" : "";
  for (const [element, text] of [[round, now.round], [status, now.status], [last, now.last]]) {
    if (element.textContent !== text) element.textContent = text;
  }
  show(button, now.button);
  show(focus, detailsPanel(table));
  moveFocus(hadFocus);
}

connection.on("change", (sight, { previous, news }) => {
  reporting(() => table.update(previous))();
  showHits(hits, news);
});
addEventListener("keydown", ({ key }) => key === "Escape" && table.focus && !document.querySelector("dialog[open]") && table.look(null));
