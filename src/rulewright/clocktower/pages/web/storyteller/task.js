// The panel of a form: whom to wake, what to choose, and what would come of it.
import { banner, form as submitting, h, listed, same, say } from "../../../web/rulewright.js";
import { cardPreview, truthTag } from "./cards.js";
import { KINDS, seatDialog, stepButton } from "./dialogs.js";
import { hintBanners } from "./hints.js";
import { button, byTeam, cautionBanner, icon, nominationList } from "../parts.js";
import { hubOf } from "../ring.js";

const onRing = (ask) => ask.kind.startsWith("player");
const inline = (ask) => !onRing(ask) && !ask.kind.startsWith("character") && ask.kind !== "text";
const picks = (ask) => (ask.sizes ? (ask.value ?? []) : ask.filled ? [ask.value] : []);

const editedAsk = ({ form, state }) => form.asks.find((ask) => ask.name === state.editing);

/**
 * The choice that is being made: one that was reopened, or else the first that has no value. Seats that may yet
 * be added to hold up no choice in the panel.
 */
function openAsk(controller) {
  const [edited, empty] = [editedAsk(controller), controller.form.asks.find((ask) => !ask.filled)];
  const alongside = edited?.filled && edited.sizes && onRing(edited) && empty && !onRing(empty);
  return alongside ? empty : (edited ?? empty);
}

/** The choice that a tap on a seat makes, if any. */
function ringAsk(controller) {
  const open = editedAsk(controller) ?? openAsk(controller);
  const untouched = Object.keys(controller.state.values).length === 0 && controller.task.do === "replace";
  return open && onRing(open) ? open : controller.form.asks.filter(onRing).at(untouched ? 0 : -1);
}

function pick(controller, ask, value) {
  if (!ask.sizes) return controller.give(ask, value);
  const [chosen, most] = [picks(ask), ask.sizes.at(-1)];
  const next = chosen.includes(value)
    ? chosen.filter((each) => each !== value)
    : chosen.length < most
      ? [...chosen, value]
      : [value];
  controller.give(ask, next, { stay: next.length < most });
}

/** Acts on the choice of this name as it is when the tap's turn comes. */
const withAsk =
  (controller, { name }, change) =>
  () =>
    controller.act(() => {
      const ask = controller.form?.asks.find((each) => each.name === name);
      return ask && change(ask);
    });

function optionButton(controller, ask, option) {
  const telling = option.truth && (option.allowed || !inline(ask)) && (option.truth !== "false" || inline(ask));
  return button(
    [option.label, telling && truthTag(option.truth)],
    withAsk(controller, ask, (now) => pick(controller, now, option.value)),
    {
      class: ["option", !option.allowed && "barred"],
      "data-key": `${ask.name} ${option.value}`,
      "data-value": String(option.value),
      "data-team": option.team,
      "aria-pressed": picks(ask).some((value) => same(value, option.value)),
    },
  );
}

function characterOptions(controller, ask) {
  const grid = (options) => {
    const passing = options.filter(({ team }) => !team);
    const characters = byTeam(options.filter(({ team }) => team)).flatMap(([, some]) => some);
    return h(
      "div",
      { class: "cast" },
      [...passing, ...characters].map((option) => optionButton(controller, ask, option)),
    );
  };
  const others = ask.options.filter((option) => !option.allowed);
  const forced = others.some((option) => picks(ask).includes(option.value));
  return [
    grid(ask.options.filter((option) => option.allowed)),
    others.length > 0 && h("details", { open: forced }, h("summary", null, say("Against the rules")), grid(others)),
  ];
}

function textOptions(controller, ask) {
  const box = h("input", {
    value: ask.value ?? "",
    maxlength: 1000,
    "aria-label": ask.prompt,
    "data-key": ask.name,
    "data-draft": JSON.stringify([controller.task, ask.name]),
    enterkeyhint: "done",
  });
  const done = () => withAsk(controller, ask, (now) => controller.give(now, box.value))();
  return [
    submitting(done, h("div", { class: "paired" }, box, h("button", null, say("OK")))),
    h(
      "div",
      { class: "cast" },
      ask.options.map((option) => optionButton(controller, ask, option)),
    ),
  ];
}

function askRow(controller, ask) {
  const open = ask === openAsk(controller);
  const prompt = h("span", { class: "prompt" }, ask.prompt);
  const attributes = { class: ["ask", open && "open"], "data-kind": ask.kind, "data-wanted": open };
  if (inline(ask))
    return h(
      "div",
      attributes,
      prompt,
      h(
        "div",
        { class: "segments" },
        ask.options.map((option) => optionButton(controller, ask, option)),
      ),
    );
  const [least, most] = [ask.sizes?.[0], ask.sizes?.at(-1)];
  const wanted =
    !ask.sizes || most === 1
      ? say("Tap a seat")
      : least === most || ask.sizes.length === 2
        ? say("Tap {n} seats", { n: most })
        : say("Tap seats");
  const begun = ask.filled || picks(ask).length > 0;
  const value = button(
    begun ? ask.text || "…" : onRing(ask) ? wanted : ask.sizes ? say("Pick {n}", { n: most }) : "…",
    () => controller.set({ editing: open ? null : ask.name }),
    {
      class: ["chosen", !begun && "empty", ask === ringAsk(controller) && "live"],
      "data-key": `value ${ask.name}`,
    },
  );
  const seated = new Set(controller.board.seats.map(({ seat }) => seat));
  const offRing = onRing(ask) ? ask.options.filter((option) => !seated.has(option.value)) : [];
  const none =
    least === 0 &&
    !ask.filled &&
    button(
      say("None"),
      withAsk(controller, ask, (now) => controller.give(now, [])),
      { class: "option" },
    );
  return h(
    "div",
    attributes,
    prompt,
    !(open && (ask.kind === "text" || (ask.kind === "character" && !begun))) && value,
    offRing.map((option) => optionButton(controller, ask, option)),
    none,
    open &&
      !onRing(ask) &&
      h("div", { class: "unfolded" }, (ask.kind === "text" ? textOptions : characterOptions)(controller, ask)),
  );
}

const laterSteps = ({ form, task, present }) =>
  !task.do &&
  form.due &&
  present.steps.filter(({ task: { given } }) => given.seat !== form.actor || given.ability !== task.given.ability);

function heading(controller) {
  const { form, task, board } = controller;
  const dawn = task.kind === "Advance" && board.phase === "night";
  const title = form.title ?? (dawn ? say("Dawn") : task.kind === "Advance" ? board.following : KINDS[task.kind]);
  const who = form.who ?? board.names[form.actor];
  const later = laterSteps(controller);
  const policy = form.policy && form.policy.name !== (form.impaired ? "" : "true") ? [form.policy.text] : [];
  const warnings = form.impaired ? [say("No effect"), ...form.impairments, ...policy] : policy;
  const edit = () => controller.set({ task: { ...task, given: { ...task.given, edit: true } } });
  return [
    task.kind === "Use" &&
      form.editable &&
      !task.given.edit &&
      button(say("Edit"), edit, { class: "quiet edit", "aria-label": say("Edit what is shown") }),
    h(
      "h2",
      { "data-team": form.team },
      icon(dawn ? "day" : form.team),
      h("span", null, form.wakes ? say("Wake {who}", { who }) : who, who && " · ", h("em", null, title)),
    ),
    later &&
      h(
        "small",
        { class: "later" },
        later.length ? say("Then: {steps}", { steps: listed(later.map((step) => step.what)) }) : say("The last step"),
      ),
    task.do && h("small", null, say("Correcting {phase}", { phase: board.title })),
    warnings.length > 0 && banner("harm", warnings.join(" · ")),
  ];
}

function advice(controller) {
  const { form, task, board } = controller;
  const dawn = task.kind === "Advance" && board.phase === "night" && form.ready;
  const hints = task.kind === "Use" ? (form.hints ?? []) : [];
  return [
    form.summary && h("p", { class: "summary" }, form.summary),
    form.ability && h("p", { class: "summary" }, form.ability),
    form.byHand && banner("warn", say("Run by hand: tap a seat to change it.")),
    cautionBanner(form.cautions),
    form.claim && !hints.length && banner("warn", say("This is only a claim.")),
    hints.map((hint) => banner("warn", hint)),
    hintBanners(controller),
    dawn &&
      h(
        "div",
        { class: "announce" },
        h("small", null, say("Announce")),
        (form.announce.length ? form.announce : [say("Nobody died in the night.")]).map((line) => h("p", null, line)),
      ),
  ];
}

export const effectList = (effects) =>
  effects.length > 0 &&
  h(
    "ul",
    { class: "effects" },
    effects.map(({ kind, text }) => h("li", { "data-kind": kind }, text)),
  );

/** The two players between whom the storyteller must still choose, such as the Innkeeper's guests. */
function rivals(controller) {
  const open = openAsk(controller);
  const follows = controller.task.kind === "Use" && !controller.task.do && open && controller.form.asks.indexOf(open) > 0;
  const allowed = follows && open.kind === "player" && !open.filled ? open.options.filter((each) => each.allowed) : [];
  return allowed.length === 2 ? allowed : [];
}

function buttons(controller) {
  const { form, task, state, board } = controller;
  const forced = form.ready && form.refusals.length > 0;
  const disabled = !form.ready || openAsk(controller)?.kind === "text";
  const showing = form.cards.length > 0 && !task.do && controller.mayShowAtOnce(form);
  const skip = { kind: "Skip", given: task.given, ...(task.do && { do: task.do, number: task.number }) };
  const usual = task.kind === "Advance" ? say("Begin {phase}", { phase: board.following }) : say("Done");
  const main = { class: forced ? "danger" : "primary", disabled, "data-key": "submit" };
  const leaving = [
    state.task && button(say("Cancel"), controller.cancel, { class: "quiet" }),
    task.kind === "Use" && form.due && button(say("Skip"), () => controller.start(skip, { hasty: true }), { class: "quiet" }),
  ];
  const concluding = rivals(controller).map(({ label, value }) =>
    button(
      say("Done: {who}", { who: label }),
      withAsk(controller, openAsk(controller), (now) => controller.conclude(now, value)),
      { class: "primary" },
    ),
  );
  if (concluding.length) return [...leaving, ...concluding];
  return [
    ...leaving,
    showing && button(forced ? say("Force it") : say("Done"), () => controller.submit(form, false), { disabled }),
    showing
      ? button(say("Show {who}", { who: listed(form.cards[0].to) }), () => controller.submit(form, true), main)
      : button(forced ? say("Force it") : task.do ? say("Review") : usual, () => controller.submit(form, true), main),
  ];
}

export function taskPanel(controller) {
  const { form, task, board } = controller;
  const ask = ringAsk(controller);
  const { count } = form;
  const [later, voting] = [laterSteps(controller), task.kind === "Vote" && form.ready];
  const optional = ["Advance", "Vote"].includes(task.kind) && !task.do && board.actions;
  const claims = task.kind === "Vote" && !task.do ? board.claims : [];
  const look = ({ seat }) => {
    const option = ask?.options.find(({ value }) => value === seat);
    const place = ask ? picks(ask).indexOf(seat) : -1;
    const note = option?.truth === "registered" ? say("by misregistering") : option?.reason;
    return {
      acting: seat === form.actor,
      picked: ask && place >= 0,
      order: ask?.ordered ? place + 1 : null,
      barred: ask && !option?.allowed,
      note,
    };
  };
  const onSeat = (seat) =>
    controller.act(() => {
      const now = controller.form && ringAsk(controller);
      if (now) pick(controller, now, seat.seat);
      else seatDialog(controller, seat);
    });
  const tally =
    count &&
    h(
      "p",
      { class: ["tally", count.have >= count.need && "enough"] },
      h("b", null, count.have),
      say("{n} needed", { n: count.need }),
    );
  return {
    name: JSON.stringify(task),
    head: heading(controller),
    body: [
      advice(controller),
      form.asks.map((each) => askRow(controller, each)),
      h(
        "div",
        {
          class: "outlook",
          "data-wanted": form.ready && form.asks.length > 0 && !openAsk(controller) && task.kind !== "Deal",
        },
        form.refusals.map((reason) => banner("bad", reason)),
        form.cards.map(cardPreview),
        effectList(form.effects.filter(({ kind }) => !(form.impaired && kind === "impairment"))),
        voting &&
          banner(
            form.block === null ? "info" : "bad",
            form.block === null
              ? say("Nobody would be on the block.")
              : say("{who} would be on the block.", { who: board.names[form.block] ?? say("the storyteller") }),
          ),
      ),
      voting && nominationList({ ...board, nominations: board.nominations.filter((each) => !each.open) }),
      later?.length > 0 &&
        h(
          "section",
          { class: "sheet upcoming" },
          h("h3", null, say("Still to come")),
          h(
            "ol",
            { class: "order" },
            later.map((step) =>
              h(
                "li",
                null,
                stepButton(step, () => controller.start(step.task)),
              ),
            ),
          ),
        ),
      (optional?.length > 0 || claims.length > 0) &&
        h(
          "div",
          { class: "cast" },
          claims.map((claim) => button(say("Claim: {what}", claim), () => controller.start(claim.task), { class: "option" })),
          optional.map((step) => stepButton(step, () => controller.start(step.task))),
        ),
    ],
    foot: buttons(controller),
    hub: tally && hubOf({ ...board, needed: null }, tally),
    look,
    onSeat,
  };
}
