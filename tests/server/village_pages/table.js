import { Connection, frame, h, show } from "../../web/rulewright.js";

const connection = new Connection();
const main = document.body.appendChild(h("main"));
frame(connection);
const chant = () => connection.action("chant", { texts: ["hey", "ho"] });
const hush = async () => (await connection.amend([{ do: "drop", number: 1 }])).commit();
connection.on("change", ({ data }) =>
  show(main, h("p", null, `Heard ${data.heard}`), h("button", { onclick: chant }, "Chant"), h("button", { onclick: hush }, "Hush")),
);
