// Correct and Undo both put the pad as it was. The server works that out from the entry.
import { ask } from "../../static/asking.js";
import { byId } from "../../static/dom.js";
import { openForm } from "../in-place.js";
import { clear, form, isSettingUp, open, state } from "./pad.js";
import { fresh } from "./state.js";

/** Whether this page has rolled, so that an undo from anywhere may concern it. */
let hasRolled = false;
/** @type {object | null} The pad that an undo has put back. Another undo may replace it. */
let restored = null;

document.addEventListener("click", async ({ target }) => {
  const stamp = target.closest("[data-correct]")?.getAttribute("data-correct");
  if (!stamp) return;
  const answer = await ask("correct", { stamp });
  const was = answer.getElementById("as-it-was")?.dataset;
  if (!was) byId("result").replaceChildren(answer);
  else if (was.form) openForm(was.form);
  else open(fresh(JSON.parse(was.state ?? "")));
});

async function putBack() {
  const before = state();
  if (isSettingUp() && before !== restored && !before.correcting) return;
  const was = (await ask("undone", {})).getElementById("as-it-was")?.dataset;
  if (!was || state() !== before) return;
  const pad = fresh(JSON.parse(was.state ?? ""));
  [restored, hasRolled] = [pad, false];
  open(pad);
}

form.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  hasRolled ||= ctx.request.action === "do/roll" && ctx.response.status < 400;
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.request?.action === "do/undo" && ctx.text.includes("data-undoes")) putBack();
  if (ctx.request?.action === "do/redo" && ctx.response.status < 400 && state() === restored) clear();
});

// News that adds no entries has rewritten the log, as an undo does.
document.addEventListener("risus:changed", ({ detail: news }) => hasRolled && !news.entries && putBack());
