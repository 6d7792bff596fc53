// What is new in the log: a roll lands in the panel, and anything else is said to a screen reader.
import { isActing } from "../../frame/actions.js";
import { shown } from "../../frame/panel.js";
import { announce, resultEntry } from "../../frame/result.js";
import { all, byId, first } from "../../static/dom.js";
import { patch } from "../../static/patch.js";

const log = byId("log");
const result = byId("result");

/** @param {Element} entry */
const stampOf = (entry) => Number(entry.id.replace("entry-", ""));
let newest = Math.max(0, ...all(log, ".entry").map(stampOf));

/** @param {HTMLElement} entry */
function resultIn(entry) {
  const drawn = entry.querySelector("template")?.content;
  return drawn && first(document.importNode(drawn, true), ".landed");
}

/** Keeps the next steps of the roll in the panel true, and takes the roll away once it is undone or hidden. */
function followResult() {
  const steps = result.querySelector(".steps");
  const entry = document.getElementById(`entry-${resultEntry()}`);
  if (!steps) return;
  if (!entry) {
    // One's own roll may come before the news of it.
    if (Number(resultEntry()) <= newest) result.replaceChildren();
    return;
  }
  const [likely, fresh] = [first(steps, ".likely"), resultIn(entry)?.querySelector(".likely")];
  if (!fresh) for (const stale of all(steps, "[data-correct], .likely > *")) stale.remove();
  else if (fresh.textContent !== likely.textContent) patch(likely, fresh);
}

/** Tells of the entries that have come since it was last called. */
export function tellOfNews() {
  const fresh = all(log, ".entry:not(.bookkeeping)").filter((entry) => stampOf(entry) > newest);
  newest = Math.max(newest, ...fresh.map(stampOf));
  for (const entry of fresh) {
    const detail = { stamp: String(stampOf(entry)), kind: entry.dataset.kind, mine: "own" in entry.dataset };
    const [landed, isTold] = [resultIn(entry), resultEntry() === detail.stamp];
    const isFree = !isActing() && (shown() ?? "result") === "result" && !result.querySelector(".clash");
    if (landed && isFree && !isTold) {
      result.replaceChildren(landed);
      htmx.process(landed);
    } else if (!(isTold || detail.mine)) announce(first(entry, ".told").textContent);
    if (detail.kind === "scene" && result.querySelector(".landed")) result.replaceChildren();
    document.dispatchEvent(new CustomEvent("risus:told", { detail }));
  }
  followResult();
  return { hasOwn: fresh.some((entry) => "own" in entry.dataset) };
}
