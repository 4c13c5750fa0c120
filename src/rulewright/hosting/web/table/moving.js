// A move that is being made by touch: which steps are open, what has been touched so far, and the controls beside the table.
import { same } from "../json.js";
import { draft } from "../storage.js";
import { h } from "../widgets/dom.js";
import { filtered, inputControl, pickCount, suggestedIndexes } from "../widgets/inputs.js";
import { say } from "../words.js";

const MOST_AT_ONCE = 8;
const MOST_UNFILTERED = 30;
const isPicks = (step) => step.input?.type === "picks";

export class Moving {
  /** The steps taken: each has its `values`, and the `spots` and `label` that stood for them. */
  #trail = [];
  /** The step that follows the trail. With none, the first steps of all moves are open. */
  #next = null;
  /** For each kind of move whose step is of several picks, the indexes of the options picked. */
  #picked = {};
  /** A spot that several moves could start from, while the player has yet to say which. */
  #fork = null;
  #note = "";
  #saved = draft("touched");
  #entered = draft("entered");

  /** `changed()` is called whenever there is something new to show. */
  constructor(connection, changed) {
    Object.assign(this, { connection, changed });
  }

  get #steps() {
    return this.#next ? [this.#next] : this.connection.sight.steps;
  }

  /** Starts afresh, or goes on with what was begun if the moves on offer are the same, as after a reload or another seat's move. */
  async resume() {
    const { steps } = this.connection.sight;
    const saved = this.#saved.read();
    const begun = same(saved?.steps, steps) ? saved : { trail: [], picked: {} };
    if (begun !== saved) this.#entered.write(null);
    if (!same(begun.trail, this.#trail)) [this.#trail, this.#next] = [[], null];
    [this.#picked, this.#fork, this.#note] = [begun.picked, null, ""];
    this.changed();
    if (begun.trail.length) await this.#go(begun.kind, begun.trail, begun.picked).catch(() => this.cancel());
  }

  cancel() {
    [this.#trail, this.#next, this.#picked, this.#fork] = [[], null, {}, null];
    this.#update();
  }

  /** What touching each spot would do: {open: [[step, option]], locked, chosen}. */
  spots() {
    const found = new Map();
    const entry = (id) => found.get(id) ?? found.set(id, { open: [] }).get(id);
    for (const step of this.#steps) {
      const picked = this.#pickedIn(step);
      step.options.forEach((option, index) => {
        for (const id of option.spots) {
          if (option.locked) entry(id).locked ??= option.locked.reason;
          else entry(id).open.push([step, option]);
          if (isPicks(step) && !option.locked) entry(id).chosen = picked.includes(index);
          if (step.input?.ordered && picked.includes(index)) entry(id).order = picked.indexOf(index) + 1;
        }
      });
    }
    for (const id of [...this.#trail.flatMap(({ spots }) => spots), this.#fork]) if (id) entry(id).chosen = true;
    return found;
  }

  get begun() {
    return this.#trail.length > 0;
  }

  /** Acts on a touch of the first of `ids`, which are a spot and those around it, that means anything now. */
  touch(ids) {
    const spots = this.spots();
    const id = ids.find((each) => spots.has(each));
    const { open = [], locked, chosen } = spots.get(id) ?? {};
    if (id === this.#fork) return this.cancel();
    const kinds = new Map(open.toReversed());
    if (kinds.size === 1) return this.#choose(...open[0]);
    if (kinds.size) return this.#update("", id);
    if (chosen) return this.#back(this.#trail.findIndex((taken) => taken.spots.includes(id)));
    // A touch of another piece takes that one up instead.
    const starts = (step) => step.options.some((option) => !option.locked && option.spots.some((spot) => ids.includes(spot)));
    if (!locked && this.begun && this.connection.sight.steps.some(starts)) {
      this.cancel();
      return this.touch(ids);
    }
    return this.#update(locked);
  }

  /** The prompts, and buttons for all that is not on the table. */
  controls() {
    const fork = this.spots().get(this.#fork)?.open.map(([step, option]) => this.#button(step, option, step.label));
    // Among several moves, one that needs a box to type in or many buttons waits behind a button of its own.
    const bulky = ({ input, options }) => input || options.filter(({ spots }) => !spots.length).length > MOST_AT_ONCE;
    // Pieces that are all locked say why when they are touched, and nobody is asked to choose among them.
    const barred = ({ prompt, options, optional }) => prompt && !optional && !this.begun && options.length > 0 && options.every(({ locked, spots }) => locked && spots.length);
    const steps = this.#steps.filter((step) => !barred(step));
    const several = steps.filter(({ prompt }) => prompt).length > 1;
    const shut = (step) => !step.prompt || (several && !isPicks(step) && bulky(step));
    const opening = ({ prompt, label, options }) => (prompt ? { values: [], spots: [], label: `${label}…` } : options[0]);
    const [asking, plain] = [steps.filter((step) => !shut(step)), steps.filter(shut)];
    const back = h("button", { "data-key": "back", onclick: () => (fork ? this.cancel() : this.#back(this.#trail.length - 1)) }, say("Back"));
    const buttons = fork ?? plain.map((step) => this.#button(step, opening(step)));
    return [
      !fork && asking.map((step) => this.#stepControls(step)),
      h("div", { class: "row" }, buttons, (this.begun || fork) && back),
    ];
  }

  /** Why the last touch did nothing, if it did. */
  get note() {
    return this.#note;
  }

  #stepControls(step) {
    const { prompt, input, options, optional } = step;
    const give = (value, label = "") => this.#choose({ ...step, input: null }, { values: [value], spots: [], label });
    const taken = this.#trail.filter(({ values, spots, label }) => values.length && !spots.length && label).map(({ label }) => label);
    const heading = h("p", { class: "prompt" }, prompt, taken.length > 0 && h("small", null, taken.join(" · ")));
    const skip = optional && h("button", { onclick: () => give(null) }, say("Leave out"));
    if (input && !isPicks(step)) return h("div", { class: "step" }, heading, inputControl(input, give, this.#entered), skip);
    const buttons = options.filter(({ spots }) => !spots.length).map((option) => this.#button(step, option));
    const list = buttons.length > 0 && filtered(buttons.length > MOST_UNFILTERED ? buttons : [], h("div", { class: "options" }, buttons));
    return h("div", { class: "step" }, heading, list, input && this.#confirmation(step), skip);
  }

  #confirmation(step) {
    const picked = this.#pickedIn(step).map((index) => step.options[index]);
    const whole = { values: [picked.map(({ values }) => values[0])], spots: picked.flatMap(({ spots }) => spots), label: "" };
    const onclick = () => this.#choose({ ...step, input: null }, whole);
    const button = h("button", { class: "primary", "data-key": "confirm", disabled: picked.length < step.input.least, onclick }, say("Confirm"));
    return h("div", { class: "row" }, h("small", null, pickCount(step.input)), button);
  }

  #button(step, option, label = option.label) {
    const attributes = {
      "data-key": JSON.stringify([step.kind, option.values]),
      "aria-disabled": Boolean(option.locked),
      "aria-pressed": isPicks(step) ? this.#pickedIn(step).includes(step.options.indexOf(option)) : null,
      class: !step.prompt && !option.locked && "primary",
      title: option.locked?.reason,
      onclick: () => (option.locked ? this.#update(option.locked.reason) : this.#choose(step, option)),
    };
    return h("button", attributes, label);
  }

  #pickedIn(step) {
    return isPicks(step) ? (this.#picked[step.kind] ?? suggestedIndexes(step.input)) : [];
  }

  #choose(step, option) {
    if (isPicks(step)) {
      const [picked, index] = [this.#pickedIn(step), step.options.indexOf(option)];
      const toggled = picked.includes(index) ? picked.filter((each) => each !== index) : [...picked, index];
      this.#picked = { ...this.#picked, [step.kind]: toggled.slice(Math.max(toggled.length - step.input.most, 0)) };
      return this.#update();
    }
    const { move, values, spots, label } = option;
    return move ? this.#play(move) : this.#go(step.kind, [...this.#trail, { values, spots, label }]);
  }

  #back(length) {
    return length ? this.#go(this.#next.kind, this.#trail.slice(0, length)) : this.cancel();
  }

  async #go(kind, trail, picked = {}) {
    const { steps } = this.connection.sight;
    const next = await this.connection.request("step", { kind, values: trail.flatMap(({ values }) => values) });
    if (!same(steps, this.connection.sight.steps)) return;
    if (!next.prompt) return next.options[0].locked ? this.#update(next.options[0].locked.reason) : this.#play(next.options[0].move);
    [this.#trail, this.#next, this.#picked] = [trail, next, picked];
    this.#update();
  }

  async #play(move) {
    if (this.connection.playing) return;
    const begun = this.#saved.read();
    // The move may leave the same moves on offer, and must not then be taken up again.
    this.#saved.write(null);
    try {
      await this.connection.play(move);
    } catch (error) {
      this.#saved.write(begun);
      throw error;
    }
    if (!this.#saved.read()) this.cancel();
  }

  #update(note = "", fork = null) {
    [this.#note, this.#fork] = [note, fork];
    const begun = this.begun || Object.keys(this.#picked).length > 0;
    this.#saved.write(begun ? { steps: this.connection.sight.steps, kind: this.#next?.kind, trail: this.#trail, picked: this.#picked } : null);
    this.changed();
  }
}
