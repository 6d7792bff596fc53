// What is new in the log: a roll lands in the panel, and anything else is said to a screen reader.
import { isActing } from "../../frame/actions.js";
import { shown } from "../../frame/panel.js";
import { announce, resultEntry } from "../../frame/result.js";
import { all, byId, first } from "../../static/dom.js";
import { patch } from "../../static/patch.js";

/** For so long, a player's own result gives way to nobody else's. */
const OWN_RESULT_MS = 2500;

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

let shownAt = 0;
let waiting = 0;
new MutationObserver(() => {
  shownAt = performance.now();
}).observe(result, { childList: true });

/**
 * Shows an entry's roll in the panel, unless the panel is in use. Returns whether it will be shown.
 * @param {string} stamp
 */
function land(stamp) {
  const entry = document.getElementById(`entry-${stamp}`);
  const landed = entry && resultIn(entry);
  if (!landed || Number(resultEntry()) >= Number(stamp)) return Boolean(landed);
  const [isOwn, isMine] = ["own" in entry.dataset, "mine" in landed.dataset];
  const pane = shown() ?? "result";
  const isAnswer = entry.dataset.kind !== "roll"; // to an offer, which may have been made from a pad that is still open
  const isFree = isAnswer || pane === "result" || (pane === "question" && (isOwn || isMine));
  // The reply to one's own action is on its way, and a clash holds somebody's typing.
  if (!isFree || (isOwn && isActing()) || result.querySelector(".clash")) return false;
  // Everyone advances at once, and nobody's dice should take away another's choice.
  if (!(isOwn || isMine) && result.querySelector(".advanced .likely > *")) return false;
  const wait = !isMine && result.querySelector("[data-mine]") ? shownAt + OWN_RESULT_MS - performance.now() : 0;
  clearTimeout(waiting);
  if (wait > 0) waiting = setTimeout(land, wait, stamp);
  else {
    result.replaceChildren(landed);
    htmx.process(landed);
  }
  return true;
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
  if (!entry.matches(".secret")) result.querySelector("[data-secret]")?.remove();
  const [likely, fresh] = [first(steps, ".likely"), resultIn(entry)?.querySelector(".likely")];
  const passing = steps.closest(".advanced") ? "[data-correct]" : "[data-correct], .likely > *";
  if (!fresh) for (const stale of all(steps, passing)) stale.remove();
  else if (fresh.textContent !== likely.textContent) patch(likely, fresh);
}

/**
 * Takes a roll's result away once play has moved on, since it covers the scene's next step.
 * @param {HTMLElement} entry
 */
function makeWay(entry) {
  const isAnEnd = entry.matches("[data-kind=scene], [data-ends-fight]");
  if (!(isAnEnd || entry.matches("[data-kind=story][data-own]"))) return;
  if (!result.querySelector(".landed") || Number(resultEntry()) >= stampOf(entry)) return;
  if (!isAnEnd && all(result, ".follow-up").length > 1) return; // the answer to one leaves the others in view
  if (!isAnEnd && document.querySelector(".fight-bar")) document.dispatchEvent(new Event("risus:fighting-on"));
  result.replaceChildren();
}

/** Tells of the entries that have come since it was last called. */
export function tellOfNews() {
  const fresh = all(log, ".entry:not(.bookkeeping)").filter((entry) => stampOf(entry) > newest);
  newest = Math.max(newest, ...fresh.map(stampOf));
  for (const entry of fresh) {
    const detail = { stamp: String(stampOf(entry)), kind: entry.dataset.kind, mine: "own" in entry.dataset };
    if (!(land(detail.stamp) || detail.mine)) announce(first(entry, ".told").textContent);
    makeWay(entry);
    document.dispatchEvent(new CustomEvent("risus:told", { detail }));
  }
  followResult();
  return { hasOwn: fresh.some((entry) => "own" in entry.dataset) };
}
