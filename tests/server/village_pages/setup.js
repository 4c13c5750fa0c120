import { createGame, enter, h, setupQuery } from "../../web/rulewright.js";

async function start() {
  const seats = await setupQuery("count", { text: "one two three" });
  enter((await createGame({ seats })).links.referee);
}
document.body.append(h("button", { onclick: start }, "Found a village"));
