// Keeps the log current, and announces what other seats do.
import { isActing } from "./actions.js";

const log = document.getElementById("log");
const result = document.getElementById("result");
let newest = null;

document.addEventListener("risus:changed", () => htmx.trigger(log, "reread"));

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.target !== log || ctx.request.body.get("search")?.trim()) return;
  const entry = log.querySelector("[data-newest]");
  const [was, number] = [newest, Number(entry?.dataset.newest ?? 0)];
  newest = number;
  const shown = Number(result.firstElementChild?.dataset.entry || 0);
  if (was === null || isActing() || shown === number) return;
  if (number > was) {
    const told = entry.querySelector(".told").cloneNode(true);
    told.dataset.entry = number;
    result.replaceChildren(told);
  } else if (number < was && shown === was) {
    result.replaceChildren(); // undone, or hidden
  }
});
