// The pad: who is picked, asking the server to draw it, and what a roll leaves of it.
import { hide, show, shown } from "../../frame/panel.js";
import { ask, patiently } from "../../static/asking.js";
import { all, byId, first } from "../../static/dom.js";
import { enter, paint, press } from "./controls.js";
import { fresh, picked, spent } from "./state.js";

/** @typedef {import("./state.js").Pad} Pad */

const TYPING_MS = 150;
// After the result is painted, and once for a burst of news.
const NEWS_MS = 40;
// News that comes so soon after a refusal may be the reason for it.
const REFUSAL_MS = 1000;
const ROLLS = ["do/roll", "do/cast"];

export const form = byId("pad", HTMLFormElement);
const isGM = document.body.dataset.role === "gm";

let pad = fresh({ tn: 10 });
/** Whether it is being set up. After a roll it is put away, and its picks stay until the result is dismissed. */
let isOpen = false;
let isRaising = false;
/** Counts the changes, so that an answer about an earlier state is dropped. */
let version = 0;
/** The id of a part that has been opened, and is to be brought into view once it is drawn. */
let unfolding = "";
let refusedAt = 0;
let told = "[[],[]]";

/** @returns {Readonly<Pad>} */
export const state = () => pad;
export const isSettingUp = () => isOpen;
const sent = () => ({ pad: JSON.stringify(pad) });

function tellPicks() {
  const detail = { first: pad.first, second: pad.second };
  const picks = JSON.stringify(Object.values(detail));
  if (told === picks) return;
  told = picks;
  document.dispatchEvent(new CustomEvent("risus:picked", { detail }));
}

/**
 * Morphed, so that a button is not taken from under a finger.
 * @param {Element} target
 * @param {DocumentFragment} drawn
 */
async function morph(target, drawn) {
  const holder = document.createElement("div");
  holder.append(drawn);
  await htmx.swap({ sourceElement: target, target, text: holder.innerHTML, swap: "innerMorph" });
  paint(pad, form);
}

/** The parts that are yet to be worked out for the pad as it is drawn. */
function outdated() {
  const basis = form.querySelector("#pad-picks")?.getAttribute("data-basis");
  return all(form, "[data-asks]").filter((part) => !part.querySelector(`[data-basis="${basis}"]`));
}

const workOut = patiently(async () => {
  const asked = version;
  // The odds first, since most taps are for them.
  for (const part of outdated().sort((one) => (one.id === "odds" ? -1 : 0))) {
    if (!isOpen || asked !== version) return;
    const answer = await ask(part.dataset.asks ?? "", sent());
    if (asked !== version) return;
    await morph(part, answer);
    part.ariaBusy = null;
    part.dispatchEvent(new Event("risus:answered", { bubbles: true }));
  }
}, 0);

const redraw = patiently(async () => {
  const asked = version;
  if (!isOpen) return;
  const basis = form.querySelector("#odds [data-basis]")?.getAttribute("data-basis") ?? "";
  const drawn = await ask("pad", { ...sent(), basis });
  if (asked !== version) return;
  if (!drawn.querySelector("#pad-picks")) {
    for (const part of all(form, "[data-asks]")) part.replaceChildren();
    if (!isRaising) return form.querySelector(".verdict")?.replaceChildren(drawn);
    clear();
    return byId("result").replaceChildren(drawn);
  }
  Object.assign(pad, JSON.parse(first(drawn, "#pad-picks").dataset.picks ?? ""));
  if (!pad.first.length) return clear();
  tellPicks();
  const odds = drawn.querySelector("#ready-odds");
  odds?.remove();
  await morph(form, drawn);
  if (odds instanceof HTMLTemplateElement) await morph(byId("odds"), odds.content);
  const waiting = outdated();
  for (const part of all(form, "[data-asks]")) part.ariaBusy = waiting.includes(part) ? "true" : null;
  if (isRaising && isOpen) {
    show("pad");
    if (pad.second.length) form.focus({ preventScroll: true }); // by keyboard it is past everyone's row
    isRaising = false;
  }
  if (unfolding) document.getElementById(unfolding)?.scrollIntoView({ block: "nearest" });
  unfolding = "";
  workOut();
}, 0);

/** @param {number} [wait] */
function changed(wait) {
  version += 1;
  paint(pad, form);
  tellPicks();
  form.querySelector(".verdict")?.replaceChildren();
  redraw(wait);
}

/** @param {Pad} next */
export function open(next) {
  pad = next;
  isOpen = isRaising = true;
  // What was worked out for other people must not be there to tap.
  for (const part of all(form, "[data-asks]")) part.replaceChildren();
  changed();
}

/** @param {Pad} next */
function putAway(next) {
  pad = next;
  isOpen = false;
  version += 1;
  hide("pad");
  tellPicks();
}

export const clear = () => putAway(picked(pad, [], []));

export const spend = () => putAway(spent(pad));

export const roll = () => htmx.trigger(form, "submit");

/** @param {number} id */
function pick(id) {
  const [mine, theirs] = isOpen && !pad.correcting ? [pad.first, pad.second] : [[], []];
  if (mine[0] === id && !theirs.length) return clear();
  // The server knows who is a player's own, and puts them first.
  if (!isGM) return open(pad.first.includes(id) ? picked(pad, [id], []) : picked(pad, pad.first, [id]));
  // While a team is being formed, a friend joins it and a foe is attacked by it.
  const team = theirs.length && form.querySelector("#sides.team") ? [...mine, ...theirs] : [];
  if (team.length && !team.includes(id)) return open({ ...picked(pad, team, [id]), leader: pad.leader });
  open(mine.length && !theirs.length ? picked(pad, mine, [id]) : picked(pad, [id], []));
}

/** @param {Partial<Pad> & { cliche?: number, roll?: boolean }} given */
function openOn({ cliche, roll: rolls, ...given }) {
  const next = { ...picked(pad, given.first ?? [], given.second ?? []), ...given };
  if (cliche !== undefined) next.choices = { [next.first[0]]: { using: cliche } };
  open(next);
  if (!rolls) return;
  isRaising = false;
  roll();
}

document.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-pick], [data-pad], [data-sheet]");
  const { pick: id, pad: given } = control instanceof HTMLElement ? control.dataset : { pick: "", pad: "" };
  if (id) pick(Number(id));
  else if (given) openOn(JSON.parse(given));
});

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.matches("[data-clears]")) return clear();
  if (!button || !press(pad, button)) return;
  changed();
  if (button.matches("[data-rolls]")) roll();
  if (button.ariaExpanded === "true") unfolding = button.getAttribute("aria-controls") ?? "";
});

form.addEventListener("input", ({ target }) => {
  enter(pad, target);
  if (!target.matches("#purpose, #dice, [data-of=faces] *")) changed(target.matches("select") ? 0 : TYPING_MS);
});

/** @type {WeakMap<RequestContext, Pad>} */
const rolled = new WeakMap();

form.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.request.body.set("pad", sent().pad);
  if (ROLLS.includes(ctx.request.action)) rolled.set(ctx, pad);
});

form.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (rolled.get(ctx) !== pad) return; // others have been picked meanwhile
  if (ctx.response.status >= 400) {
    refusedAt = performance.now();
    if (isOpen && shown() !== "pad") show("pad");
  } else if (form.querySelector("#sides.team"))
    open(picked(pad, pad.first.slice(0, 1), [])); // a foe comes next
  else spend();
});

let paneBefore = shown();
// A result that makes way in the middle of a fight was not dismissed, so the keys can still roll the same pair.
document.addEventListener("risus:fighting-on", () => {
  paneBefore = undefined;
});
document.addEventListener("risus:pane", () => {
  const wasDismissed = paneBefore === "result" && !shown();
  paneBefore = shown();
  if (wasDismissed && !isOpen) clear();
});

const isFighting = () => first(document, "main").classList.contains("fighting");
let wasFighting = isFighting();
document.addEventListener("risus:changed", () => {
  const hasEnded = wasFighting && !isFighting();
  wasFighting = isFighting();
  if (!isOpen) return;
  // A tap on a cliché would start the fight again.
  if (hasEnded && !isGM && pad.second.length) return clear();
  if (!pad.correcting && performance.now() - refusedAt > REFUSAL_MS) form.querySelector(".verdict")?.replaceChildren();
  redraw(NEWS_MS);
});
document.addEventListener("risus:places", () => isOpen && document.getElementById("range") && redraw(NEWS_MS));
