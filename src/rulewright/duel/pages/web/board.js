// One side of the table: its characters, what is in play, and its counts.
import { h, same, say } from "../../web/rulewright.js";
import { cardsDialog } from "./details.js";
import { symbol } from "./icons.js";

const ZONE = 4;

/** The choice that aims the chosen card or skill at this place, as its first target or else its second. */
function aimedAt({ plan }, place) {
  if (!plan || plan.choice.locked) return undefined;
  const { choice, others } = plan;
  if (same(choice.move.target, place)) return choice;
  const open = others.filter(({ locked }) => !locked);
  const second = open.find(({ move }) => same(move.target, choice.move.target) && same(move.second, place));
  return open.find(({ move }) => same(move.target, place)) ?? second;
}

/** A press aims the card in hand here if it can go here, and otherwise looks at this. */
function pressable(table, focus, place) {
  const aim = place && aimedAt(table, place);
  return {
    "data-key": focus.key,
    "data-target": aim && (aim === table.plan.choice || same(table.plan.choice.move.second, place) ? "chosen" : "open"),
    "aria-expanded": table.focus?.key === focus.key,
    onclick: () => (aim ? table.prepare(aim) : table.look(focus)),
  };
}

function token(table, entity, place) {
  const { id, seat: owner, serial } = entity;
  const { name, kind, sign, text } = table.about(id, owner);
  const counter = table.data.counters[serial];
  const label = counter.text ? `${name} (${counter.text})` : name;
  return h(
    "button",
    {
      class: ["token", counter.spent && "spent"],
      "data-kind": kind,
      "data-sign": sign,
      title: `${label}\n${text}`,
      "aria-label": label,
      ...pressable(table, { key: `entity-${serial}`, id, owner, serial }, place),
    },
    symbol(sign),
    h("span", null, name),
    counter.number !== null && h("b", null, `${counter.number}`),
  );
}

function zone(table, seat, area, title) {
  const entities = table.view.sides[seat][area];
  const vacant = Array.from({ length: Math.max(ZONE - entities.length, 0) }, () => h("i"));
  return h(
    "div",
    { class: ["zone", area], role: "group", "aria-label": title },
    h("small", null, title),
    entities.map((entity, index) => token(table, entity, { seat, area, index })),
    vacant,
  );
}

function character(table, side, each) {
  const { id, seat, slot, element, hp, max_hp: most, energy, max_energy: capacity, alive, aura } = each;
  const { words } = table.data;
  const { name } = table.about(id, seat);
  const own = seat === table.seat;
  const active = side.active_slot === slot;
  const after = table.plan?.preview?.characters[seat][slot] ?? each;
  const { energy: special, text: variables } = table.data.characters[seat][slot];
  const preparing = each.attached.some((entity) => table.about(entity.id, seat).sign === "preparation");
  const candidate = own && table.asking === "active" && table.question.input.options.some(({ value }) => value === slot);
  const mark = (element, state) => h("span", { class: ["aura", state], "data-element": element, title: words[element] }, symbol(element));
  const state = alive
    ? [say("{hp} of {most} hp", { hp, most }), special === null ? `${words.energy} ${energy}/${capacity}` : variables, ...aura.map((each) => words[each]), preparing && say("preparing"), active && say("active")]
    : [words.defeated];
  const focus = { key: `character-${seat}-${slot}`, id, owner: seat, slot, action: own && ["Switch", slot] };
  return h(
    "div",
    { class: ["seat", active && "active"], "data-character": `${seat}-${slot}` },
    h(
      "button",
      {
        class: ["character", !alive && "fallen", candidate && "candidate"],
        "data-element": element,
        "aria-label": [name, ...state].filter(Boolean).join(", "),
        ...pressable(table, focus, { seat, area: "characters", index: slot }),
      },
      symbol(element),
      h("b", { class: "hp" }, `${hp}`, h("small", null, `/${most}`)),
      h("span", { class: "energy" }, Array.from({ length: capacity }, (_, n) => h("i", { class: n < energy && "full" })), special !== null && h("b", null, `${special}`)),
      preparing && after.hp === hp && h("span", { class: "foreseen preparing" }, say("preparing")),
      h(
        "span",
        { class: "auras" },
        aura.map((each) => mark(each, !after.aura.includes(each) && "going")),
        after.aura.filter((each) => !aura.includes(each)).map((each) => mark(each, "coming")),
      ),
      after.hp !== hp && h("span", { class: ["foreseen", after.hp > hp ? "gain" : "loss"] }, `${hp} → ${after.hp}`),
      h("strong", null, name),
      h("span", { class: "life", style: { "--now": hp / most, "--after": Math.min(hp, after.hp) / most } }),
    ),
    h("div", { class: "attached" }, each.attached.map((entity) => token(table, entity))),
  );
}

function nameplate(table, seat) {
  const { view, sight, data } = table;
  const side = view.sides[seat];
  const count = (name, n, title) => h("span", { class: "count", role: "img", title, "aria-label": `${title}: ${n}` }, symbol(name), `${n}`);
  const hidden = side.seen_cards.filter(({ zone }) => zone === "pile" || !side.hand);
  const [marked, known] = [hidden.filter(({ marks }) => marks.length), hidden.filter(({ id }) => id !== null)];
  const acting = !sight.outcome && view.phase === "action" && view.turn === seat;
  return h(
    "header",
    { class: ["nameplate", acting && "acting"] },
    h("h2", null, sight.game.names[seat]),
    sight.game.bots[seat] && h("small", null, say("bot")),
    side.ended && h("small", { class: "ended" }, data.words["has ended the round"]),
    h(
      "button",
      { class: "quiet counts", "data-key": `cards-${seat}`, onclick: () => cardsDialog(table, seat) },
      side.legend_used && h("span", { class: "count", role: "img", title: say("legend played"), "aria-label": say("legend played") }, symbol("arcane_legend")),
      marked.length > 0 && count("mark", marked.length, say("Marked cards")),
      known.length > 0 && count("seen", known.length, say("Known cards")),
      count("dice", side.dice_count, say("Dice")),
      count("hand", side.hand_size, say("Hand")),
      count("pile", side.pile_size, say("Pile")),
    ),
  );
}

export function sidePanel(table, seat) {
  const side = table.view.sides[seat];
  return [
    nameplate(table, seat),
    h("div", { class: "team" }, side.characters.map((each) => character(table, side, each))),
    h(
      "div",
      { class: "in-play" },
      zone(table, seat, "supports", say("Supports")),
      zone(table, seat, "summons", say("Summons")),
      h("div", { class: "combat", role: "group", "aria-label": say("Statuses") }, side.combat.map((entity) => token(table, entity))),
    ),
  ];
}

/** Numbers that rise from the characters whom `lines` hit or healed. */
export function showHits(layer, lines) {
  const hits = lines.map((line) => line.event).filter((event) => ["Damaged", "Healed"].includes(event?.$type) && event.value);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  hits.forEach(({ $type, seat, slot, value, type }, index) => {
    const { x, y, width, height } = document.querySelector(`[data-character="${seat}-${slot}"]`).getBoundingClientRect();
    const style = { left: `${x + width / 2}px`, top: `${y + height / 2}px`, "animation-delay": `${index * 0.3}s` };
    const text = $type === "Healed" ? `+${value}` : `−${value}`;
    layer.append(h("b", { "data-element": type ?? "dendro", style, onanimationend: ({ target }) => target.remove() }, text));
  });
}
