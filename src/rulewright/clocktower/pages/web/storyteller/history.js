// The past: the board after any move, corrections, and the rulings that they unsettle.
import { banner, confirm, h, say } from "../../../web/rulewright.js";
import { stepsDialog } from "./dialogs.js";
import { button, icon } from "../parts.js";
import { effectList } from "./task.js";

const findingText = ({ number, move, text }) =>
  h("div", { class: "grow" }, h("small", null, `${number}. ${move}`), text);

/** Corrections to one move go together, since a move is corrected only once in an amendment. */
function keepingAll(findings) {
  const byMove = new Map();
  for (const { number, keep } of findings.flatMap((finding) => finding.keep)) {
    byMove.set(number, { do: "settle", number, keep: [...(byMove.get(number)?.keep ?? []), ...keep] });
  }
  return [...byMove.values()];
}

function findingList(controller) {
  const { findings, connection } = controller;
  const keep = (some) => () => controller.correct(() => connection.change("amend", { corrections: keepingAll(some) }));
  const row = (finding) =>
    h(
      "li",
      null,
      findingText(finding),
      h(
        "div",
        { class: "row" },
        button(say("Keep"), keep([finding])),
        finding.insert && button(say("Insert the step"), () => controller.start(finding.insert)),
        finding.task
          ? button(say("Answer again"), () => controller.start(finding.task))
          : button(finding.insert ? say("Skip") : say("Accept"), () => controller.set({ review: finding.accept })),
      ),
    );
  return h(
    "section",
    { class: "findings", "data-wanted": controller.state.viewed === connection.sight.moves },
    h(
      "div",
      { class: "row spread" },
      h("h3", null, say("No longer holds: {n}", { n: findings.length })),
      findings.length > 1 && button(say("Keep all"), keep(findings), { class: "quiet" }),
    ),
    h("ul", { class: "list" }, findings.map(row)),
  );
}

export function historyPanel(controller) {
  const { entries, state, findings, connection } = controller;
  const { viewed } = state;
  const rewind = async () => {
    const warning = say("Every later move is taken back.");
    if (await confirm(say("Go back to here"), warning, say("Go back")))
      await controller.act(() => connection.rewind(viewed).then(() => (state.viewed = null)));
  };
  const corrections = ({ number, task }) =>
    h(
      "div",
      { class: "cast" },
      task && button(say("Change"), () => controller.start(task), { class: "option" }),
      button(say("Insert after"), () => stepsDialog(controller), { class: "option" }),
      button(say("Remove"), () => controller.set({ review: [{ do: "drop", number }] }), { class: "option" }),
      number < entries.length - 1 && button(say("Go back to here"), rewind, { class: "option" }),
    );
  const row = (entry) => {
    const here = entry.number === viewed;
    return h(
      "li",
      {
        class: [entry.begins && "begins", entry.skipped && "skipped", here && "here"],
        "data-wanted": here && !(findings.length && viewed === entries.length - 1),
      },
      button([h("small", null, entry.number), h("span", null, entry.text)], () => controller.set({ viewed: entry.number }), {
        class: "entry",
        "data-key": `move ${entry.number}`,
        "aria-current": here,
      }),
      entry.skipped && h("small", null, say("Left out: {reason}", { reason: entry.skipped })),
      here && entry.number > 0 && corrections(entry),
      effectList(entry.effects),
    );
  };
  const seek = ({ target }) => controller.set({ viewed: target.valueAsNumber });
  return {
    name: "history",
    head: h("h2", null, icon("history"), say("After move {n} of {all}", { n: viewed, all: entries.length - 1 })),
    body: [findings.length > 0 && findingList(controller), h("ol", { class: "story" }, entries.map(row))],
    foot: [
      h("input", {
        type: "range",
        min: 0,
        max: entries.length - 1,
        value: viewed,
        onchange: seek,
        "aria-label": say("Move"),
        "data-key": "seek",
      }),
      button(say("Back to the game"), () => controller.set({ viewed: null }), { class: "primary" }),
    ],
  };
}

/** What a correction would change, before it is made. The ring shows the present as it would be. */
export function reviewPanel(controller) {
  const { amendment, state, connection } = controller;
  const { consequences, findings } = amendment.data;
  const commit = async () => {
    await amendment.commit();
    state.viewed = connection.sight.moves;
  };
  return {
    name: "review",
    head: h("h2", null, say("Review the correction")),
    body: [
      consequences.length
        ? consequences.map((line) => banner("warn", line))
        : banner("good", say("Nobody's character, life or reminders change now.")),
      findings.length > 0
        ? [
            h(
              "p",
              { class: "summary" },
              say("These rulings would no longer hold. Each stands until you accept the change."),
            ),
            h(
              "ul",
              { class: "list findings" },
              findings.map((finding) => h("li", null, findingText(finding))),
            ),
          ]
        : h("p", { class: "summary" }, say("Every later ruling still holds.")),
    ],
    foot: [
      button(say("Back"), () => controller.set({ review: null }), { class: "quiet" }),
      button(say("Make the correction"), () => controller.correct(() => controller.amendment === amendment && commit()), {
        class: "primary",
        "data-key": "submit",
      }),
    ],
  };
}
