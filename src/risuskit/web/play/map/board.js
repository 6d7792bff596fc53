// Draws the map in hand: its picture, each figure on it or in the tray, who is picked, and pings.
import "./gestures.js";
import { announce } from "../../frame/result.js";
import { all, byId, inputOf } from "../../static/dom.js";
import { picks } from "../cast/cast.js";
import { frame, holdStill, pin, reveal, sheet, showWhole } from "./lens.js";
import { inHand } from "./map.js";
import { measure } from "./measuring.js";
import { arrangeNames } from "./names.js";
import { picture, placeOf } from "./places.js";

// A ping waits this long for someone who is looking at something else.
const PING_KEPT_MS = 15_000;

const image = byId("map-image", HTMLImageElement);
const [placed, waiting, tray] = ["map-placed", "map-waiting", "map-tray"].map((id) => byId(id));
const placer = document.getElementById("map-place");
/** @type {Map<number, { html: string, token: HTMLElement }>} */
let figures = new Map();
let drawn = "";
let isPlacing = false;

const arrange = () => arrangeNames((token) => placeOf(Number(token.dataset.id)) ?? [0, 0]);

export function draw() {
  if (!picture()) return;
  if (drawn !== picture()) {
    drawn = picture();
    isPlacing = false;
    sheet.classList.remove("loaded");
    image.src = byId("map-backdrop", HTMLImageElement).src = `picture/${drawn}`;
    for (const old of all(sheet, ".ping, .token")) old.remove(); // nobody glides from one map to another
    for (const way of all(document, ".pinged")) way.classList.remove("pinged");
    showWhole();
  }
  image.alt = inHand()?.dataset.caption ?? "";
  const before = figures;
  figures = new Map();
  for (const fresh of all(byId("map-figures", HTMLTemplateElement).content, ".token")) {
    const [id, html] = [Number(fresh.dataset.id), fresh.outerHTML];
    const old = before.get(id);
    figures.set(id, old?.html === html ? old : { html, token: document.importNode(fresh, true) });
  }
  const focused = document.activeElement;
  for (const [id, { token }] of before) if (figures.get(id)?.token !== token) token.remove();
  put(focused);
}

function put(focused = document.activeElement) {
  const { first, second } = picks();
  holdStill(document.body.dataset.role === "gm" && first.length > 0 && !second.length);
  let next = waiting.firstElementChild;
  for (const [id, { token }] of figures) {
    const spot = placeOf(id);
    const isFirst = token.classList.toggle("first", first.includes(id));
    const isSecond = token.classList.toggle("second", second.includes(id));
    if (token.dataset.pick) token.ariaPressed = String(isFirst || isSecond);
    if (spot) pin(token, spot);
    if (token === next) {
      next = token.nextElementSibling;
      if (!spot) continue;
    }
    if (!spot) waiting.insertBefore(token, next);
    else if (token.parentElement !== placed) placed.append(token);
  }
  // Until someone is placed, the picture may be only an illustration.
  const isInUse = isPlacing || placed.hasChildNodes();
  tray.hidden = !(isInUse && waiting.hasChildNodes());
  tray.classList.toggle("begun", placed.hasChildNodes());
  if (placer) {
    placer.hidden = placed.hasChildNodes() || !waiting.querySelector(".movable");
    placer.ariaPressed = String(isPlacing);
  }
  offerReveal([...first, ...second]);
  if (focused?.matches(".token")) document.getElementById(focused.id)?.focus({ preventScroll: true });
  arrange();
  measure();
}

/** @param {number[]} picked */
function offerReveal(picked) {
  const offer = document.getElementById("map-hidden");
  if (!offer) return;
  const [who = "", another] = picked.flatMap((id) => figures.get(id)?.token.dataset.hiddenAs ?? []);
  offer.hidden = !who || Boolean(another);
  inputOf(offer.querySelector("form"), "who").value = who;
}

placer?.addEventListener("click", () => {
  isPlacing = !isPlacing;
  put();
});
document.addEventListener("risus:placed", () => put());
document.addEventListener("risus:picked", () => put());
frame.addEventListener("risus:looked", arrange);
document.fonts.addEventListener("loadingdone", arrange);

document.addEventListener("risus:ping", ({ detail: { map, at, by } }) => {
  if (map !== picture()) return document.querySelector(`[data-looks-at="${map}"]`)?.classList.add("pinged");
  const ping = Object.assign(document.createElement("p"), { className: "ping pinned" });
  ping.append(Object.assign(document.createElement("bdi"), { className: "name", textContent: by }));
  pin(ping, at);
  sheet.append(ping);
  announce(`${by} points at the map.`);
  if (!frame.clientHeight) for (const way of all(document, "#tab-map, #show-map")) way.classList.add("pinged");
  else if (!frame.matches(".held")) reveal(at);
  ping.addEventListener("animationend", ({ pseudoElement }) => pseudoElement || ping.remove());
  setTimeout(() => ping.remove(), PING_KEPT_MS);
});

frame.addEventListener("risus:looked", () => {
  if (frame.clientHeight)
    for (const way of all(document, ".pinged:not([data-looks-at])")) way.classList.remove("pinged");
});
