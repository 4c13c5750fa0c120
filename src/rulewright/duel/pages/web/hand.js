// The player's controls: dice, the active character's skills, the hand, and the line between the sides.
import { h, playAgainButton, say, waitingText } from "../../web/rulewright.js";
import { cost, die, symbol } from "./icons.js";

export function tray(table, seat) {
  const { words } = table.data;
  const spending = table.spending;
  const one = (face, index) => {
    if (table.asking === "reroll") {
      const pressed = table.picked.includes(index);
      return die(face, words, { "data-key": `die-${index}`, "data-digit": index + 1, "aria-pressed": pressed, onclick: () => table.togglePick(index) }, pressed);
    }
    const spent = spending.includes(face) && spending.splice(spending.indexOf(face), 1);
    return die(face, words, null, spent);
  };
  const faces = table.asking === "reroll" ? table.question.input.options.map(({ value }) => value) : table.view.sides[seat].dice;
  return h("div", { class: ["tray", table.asking === "reroll" && "picking"], role: "group", "aria-label": say("Dice") }, faces.map(one));
}

const priced = (table, action, { cost: printed }) => cost(table.choices(...action)[0]?.data.cost ?? printed, table.data.words, printed);

/** Dimmed only on the player's own turn, when it means that this one cannot be done. */
const barred = (table, action) => table.choices(...action).length > 0 && !table.allowed(...action);

export function skills(table, seat) {
  const side = table.view.sides[seat];
  const user = side.characters[side.active_slot];
  const skill = (id, index) => {
    const about = table.about(id, seat);
    const key = `skill-${id}`;
    const action = ["UseSkill", id];
    return h(
      "button",
      {
        class: ["skill", barred(table, action) && "barred", table.allowed(...action) && "ready"],
        "data-key": key,
        "data-digit": index + 1,
        "aria-expanded": table.focus?.key === key,
        onclick: () => table.look({ key, id, owner: seat, action }),
      },
      h("span", null, about.kind === "technique" && symbol("technique"), about.name),
      priced(table, action, about),
    );
  };
  return user?.alive && table.asking !== "reroll" &&
    h("div", { class: "skills", "data-element": user.element, role: "group", "aria-label": say("Skills") }, table.data.skills[seat].map(skill));
}

export function hand(table, seat) {
  const exchanging = table.asking === "mulligan";
  const card = (id, index) => {
    const about = table.about(id, seat);
    const key = `card-${seat}-${index}`;
    const marks = table.data.marks[seat][index];
    const action = ["PlayCard", id, marks ? index : null];
    const use = exchanging
      ? { "data-digit": index + 1, "aria-pressed": table.picked.includes(index), onclick: () => table.togglePick(index) }
      : { "aria-expanded": table.focus?.key === key, onclick: () => table.look({ key, id, owner: seat, hand: index, action }) };
    return h(
      "button",
      { class: ["playing-card", barred(table, action) && "barred"], "data-key": key, "data-kind": about.kind, ...use },
      h("span", { class: "face" }, priced(table, action, about), symbol(about.sign)),
      h("strong", null, about.name),
      marks && h("span", { class: "marks" }, symbol("mark"), h("span", null, marks)),
      h("small", null, about.text),
    );
  };
  return h("div", { class: ["hand", exchanging && "picking"], role: "group", "aria-label": say("Hand") }, table.view.sides[seat].hand.map(card));
}

function status(table) {
  const { sight, view, question, seat } = table;
  if (sight.outcome) return sight.outcome.text;
  if (question) return question.prompt;
  if (sight.choices.length) return say("Your move");
  return waitingText(sight, sight.turn ?? (seat !== null ? [1 - seat] : view.phase === "action" ? [view.turn] : []));
}

function mainButton(table) {
  const { asking, picked, sight } = table;
  if (sight.outcome) return playAgainButton(table.connection);
  const [end] = sight.choices.filter(({ move }) => move?.$type === "DeclareEnd");
  if (end) {
    const onclick = () => table.look({ key: "end", action: ["DeclareEnd"] });
    return h("button", { "data-key": "end", "data-digit": 9, "aria-expanded": table.focus?.key === "end", onclick }, end.label);
  }
  const n = picked.length;
  const label = {
    mulligan: n ? say("Exchange {n}", { n }) : say("Keep them all"),
    reroll: n ? say("Roll {n} again", { n }) : say("Keep them all"),
  }[asking];
  return label && h("button", { class: "primary", "data-key": "answer", onclick: () => table.answer() }, label);
}

/** All that the other side has done since this one's last action, and the hits of an end phase. Failing those, the last action. */
function news(table) {
  const { sight, view, seat } = table;
  if (sight.outcome || !view.round) return "";
  const isDeed = (line) => line.data?.kind === "deed" && !["Exchanged", "StarterChosen"].includes(line.event?.$type);
  const start = sight.log.findLastIndex((line) => line.event?.$type === "ActionPhase" || (isDeed(line) && (seat === null || line.event?.seat === seat)));
  const since = sight.log.slice(start + 1);
  const ending = since.findIndex((line) => line.event?.$type === "EndPhase");
  const told = since.filter((line, at) => isDeed(line) || (ending >= 0 && at > ending && line.event?.$type === "Damaged"));
  const lines = told.length || start < 0 ? told : [sight.log[start]].filter(isDeed);
  const card = lines.length === 1 && lines[0].event.card && table.about(lines[0].event.card, lines[0].event.seat);
  const sentence = (line) => (isDeed(line) ? line.text : `${line.text.trim()} ·`);
  return [...lines.map(sentence), card?.text ?? ""].join(" ").replace(/[ ·]+$/, "");
}

/** What the line between the sides says. */
export function middle(table) {
  const { sight, data, question } = table;
  return {
    urgent: Boolean(question || sight.choices.length || sight.outcome),
    round: data.round,
    status: status(table),
    last: news(table),
    button: mainButton(table),
  };
}
