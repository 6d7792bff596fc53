// The Prep page. Its address says what is open, and the scenes that are in view are rated as the game changes.
import "../play/cast/adding.js";
import "../play/in-place.js";
import "./intake.js";
import { closeSheet, isInView } from "../play/views.js";
import { openSheet } from "../sheet/sheet.js";
import { ask, patiently } from "../static/asking.js";
import { all, byId } from "../static/dom.js";
import { isTyped } from "../static/patch.js";
import { redrawSoon } from "../static/regions.js";

const [prep, thing, find] = [byId("prep"), byId("prep-thing"), byId("prep-find", HTMLInputElement)];
const wide = matchMedia("(width >= 64rem)");
const asked = () => new URLSearchParams(location.search).get("open") ?? "";
/** @type {string | undefined} The key of what was last drawn. */
let shown;
/** What a character's sheet was opened from, and goes back to. */
let underSheet = "people";
let listTop = 0;

/** @param {string} name @param {string} value */
function addressWith(name, value) {
  const address = new URL(location.href);
  if (value) address.searchParams.set(name, value);
  else address.searchParams.delete(name);
  return address;
}

/** @param {string} key */
function open(key) {
  if (key !== asked()) history.pushState(null, "", addressWith("open", key));
  redrawSoon(0);
}

/** @param {string} key */
function arrive(key) {
  const [kind, id] = key.split(":");
  const isFirst = shown === undefined;
  shown = key;
  prep.dataset.scene = kind === "scene" && Number(id) ? id : "";
  openSheet(kind === "character" ? id : "");
  if (kind !== "character") {
    underSheet = key;
    closeSheet();
  }
  for (const part of [byId("prep-open"), thing]) part.scrollTop = 0;
  if (!isFirst) all(thing, "h2, [data-then] [name=title]").at(0)?.focus({ preventScroll: true });
  if (!wide.matches) scrollTo(0, 0);
  else if (!(isFirst && location.search.includes("page="))) document.getElementById("to-place")?.click();
  document.dispatchEvent(new Event("risus:opened"));
}

function drawn() {
  const key = thing.dataset.live ?? "";
  // The first scene, or the last, may soon be another. A phone that has asked for nothing is showing the list.
  if (asked() || wide.matches) history.replaceState(null, "", addressWith("open", key));
  prep.toggleAttribute("data-chosen", Boolean(asked()));
  if (key !== shown) arrive(key);
  document.getElementById("scene-list")?.scrollTo(0, listTop);
  const list = thing.querySelector("[data-list]")?.getAttribute("data-list");
  for (const link of all(document, "#prep-lists [aria-current]")) link.removeAttribute("aria-current");
  for (const one of [key, list]) document.getElementById(`to-${one}`)?.setAttribute("aria-current", "true");
  for (const form of all(thing, ".drafted")) form.closest("details")?.setAttribute("open", "");
  for (const gone of inView) if (!gone.isConnected) inView.delete(gone);
  for (const place of all(prep, "[data-rates]:empty")) watcher.observe(place.closest("li, article") ?? place);
  showRatings();
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const person = target.closest("#cards [data-pick], #cards [data-sheet], #found [data-sheet]");
  const link = target.closest("[data-opens-prep]");
  if (person instanceof HTMLElement) open(`character:${person.dataset.pick ?? person.dataset.sheet}`);
  if (link && !(event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    // Whoever taps their way to something else has read the last reply.
    if (event.isTrusted) byId("result").replaceChildren();
    open(link.getAttribute("data-opens-prep") ?? "");
  }
  if (target.matches("[data-unfolds]")) {
    all(thing, ".editor")[0].setAttribute("open", "");
    all(thing, ".editor textarea")[0].focus();
  }
});
prep.addEventListener(
  "scroll",
  ({ target }) => {
    if (target instanceof Element && target.id === "scene-list") listTop = target.scrollTop;
  },
  true,
);
addEventListener("popstate", () => {
  find.value = new URLSearchParams(location.search).get("find") ?? "";
  redrawSoon(0);
});
find.addEventListener("input", () => {
  history.replaceState(null, "", addressWith("find", find.value));
  redrawSoon(150);
});
document.addEventListener(
  "risus:view",
  () => shown?.startsWith("character:") && !isInView("sheet") && open(underSheet),
);

/** @param {Element} form */
function closeEditor(form) {
  if (!form.closest(".editor")) return;
  form.closest(".editor")?.removeAttribute("open");
  all(thing, "[data-unfolds]")[0].focus();
}

thing.addEventListener("risus:dropped", ({ target }) => (shown === "scene:new" ? open("") : closeEditor(target)));
thing.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  const next = form.closest("[data-then]")?.getAttribute("data-then");
  if (ctx.response.status !== 200) return;
  closeEditor(form);
  if (next) open(next);
});

new MutationObserver(([{ target }]) => {
  if (target instanceof Element && target.id === "proposal") target.scrollIntoView({ block: "nearest" });
}).observe(thing, { childList: true, subtree: true });

// Ratings

/** @type {Set<Element>} */
const inView = new Set();
/** @type {Map<string, string>} The HTML of each rating, by the id of its place. An old one stands until the next. */
const ratings = new Map();
/** @type {Set<string>} The scenes that have been rated since the game last changed. */
let rated = new Set();

function showRatings() {
  for (const place of all(prep, "[data-rates]:empty")) place.innerHTML = ratings.get(place.id) ?? "";
}

const rate = patiently(async () => {
  const done = rated;
  const ids = [...inView].map((one) => all(one, "[data-rates]")[0].dataset.rates ?? "").filter((id) => !done.has(id));
  if (!ids.length) return;
  for (const { id, innerHTML } of (await ask("ratings", { scenes: ids.join(" ") })).querySelectorAll("[id]")) {
    ratings.set(id, innerHTML);
    document.getElementById(id)?.replaceChildren();
  }
  for (const id of ids) done.add(id);
  showRatings();
}, 60);

const watcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) inView[isIntersecting ? "add" : "delete"](target);
  rate();
});

document.addEventListener("risus:changed", () => {
  rated = new Set();
  rate(200);
});
document.addEventListener("risus:redrawn", drawn);
// The book's own script must be listening before a scene turns to its page.
document.addEventListener("DOMContentLoaded", () => {
  drawn();
  document.querySelector("#scene-list [aria-current]")?.scrollIntoView({ block: "nearest" });
});

addEventListener("beforeunload", (event) => {
  if (all(thing, "textarea", HTMLTextAreaElement).some(isTyped)) event.preventDefault();
});
